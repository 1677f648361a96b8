"""What the engine is told, and what is made of its answers."""
import os
import signal

from harness import LOGGED, BotTest

NO_CLOCK = ["INFO timeout_turn 5000", "INFO time_left 2147483647"]


def without_info(commands):
    return [command for command in commands if not command.startswith("INFO")]


class Dialogue(BotTest):
    async def test_points_count_from_the_top_left(self):
        person, bot = await self.game(*LOGGED, size=9)
        await person.play("c2", "d2")
        self.assertEqual((await person.turn())["moves"], ["c2", "a9", "d2", "b9"])
        self.assertEqual((person.opponent["name"], person.opponent["kind"]), ("Scripted", "bot"))
        await bot.stop()
        self.assertEqual(bot.commands(), ["START 9", "ABOUT", "INFO rule 0", "INFO timeout_match 0",
                                          *NO_CLOCK, "TURN 2,7", *NO_CLOCK, "TURN 3,7", "END"])

    async def test_each_rule_has_its_number(self):
        for rule, number in (("standard", "1"), ("renju", "4"), ("caro", "9")):
            _, bot = await self.game(*LOGGED, rule=rule, color="white")
            self.assertEqual((await bot.expect(r"> INFO rule (\d+)"))[1], number)
            await bot.expect("> BEGIN")

    async def test_it_is_given_a_share_of_the_clock_less_a_margin(self):
        for flags, cap, for_turn in (((), None, 11_970), ((), 4000, 3700), (("--move-time", "50ms"), None, 50)):
            clock = {"initial_ms": 100_000, "increment_ms": 2000, "move_ms": cap}
            _, bot = await self.game(*LOGGED, *flags, clock=clock, color="white")  # No clock runs before a stone.
            await bot.expect("> BEGIN")
            self.assertEqual(bot.commands()[3:6],
                             ["INFO timeout_match 100000", f"INFO timeout_turn {for_turn}", "INFO time_left 99700"])

    async def test_every_dialect_is_understood(self):
        for quirks in (["--chatty", "--newline", "\r"], ["--chatty", "--newline", "\r\n"], ["--info", "ERROR no"],
                       ["--info", "UNKNOWN"], ["--suggest", "echo"], ["--suggest", "silent"]):
            with self.subTest(quirks):
                person, bot = await self.game(quirks=quirks)
                await person.play("h8", "h9", "h10")
                self.assertEqual((await person.turn())["moves"][1::2], ["a15", "b15", "c15"])
                self.assertEqual(await bot.stop(), 0)
                self.assertNotIn("restarting", bot.text)

    async def test_its_name_is_one_that_the_server_takes(self):
        for about, name in (('author="A, B", name="五子, 棋"', "五子, 棋"), (f'name="{"é" * 40}"', "é" * 32),
                            ("Free text", "python3"), ('name=" "', "python3"), ("", "python3")):
            person, _ = await self.game(quirks=["--about", about])
            self.assertRegex(person.opponent["name"], f"^{name}[.0-9]*$")

    async def test_a_late_answer_to_about_is_not_taken_for_a_move(self):
        person, bot = await self.game(quirks=["--about", "Free text", "--late-about"])
        await person.play("h8")
        self.assertEqual((await person.turn())["moves"], ["h8", "a15"])
        await bot.stop()
        self.assertNotIn("restarting", bot.text)

    async def test_an_undo_is_followed_by_the_whole_board(self):
        for quirks, clearing in (([], ["RESTART"]), (["--lacks", "RESTART"], ["RESTART", "START 15"]),
                                 (["--lacks", "RESTART", "--unknown", ""], ["RESTART", "START 15"])):
            person, bot = await self.game(*LOGGED, quirks=quirks)
            await person.play("h8", "h9")
            await person.turn()
            await person.offer("undo")
            await person.play("b15")
            self.assertEqual((await person.turn())["moves"], ["h8", "a15", "b15", "c15"])
            await bot.stop()
            self.assertEqual(without_info(bot.commands())[4:-1],
                             [*clearing, "BOARD", "7,7,2", "0,0,1", "1,0,2", "DONE"])
            self.assertNotIn("restarting", bot.text)

    async def test_after_passes_the_board_starts_with_blacks_stone_and_ends_with_the_opponents(self):
        for color, moves, board in (
            ("black", ["pass"], ["0,14,2", "0,0,1", "2,14,2", "1,0,1", "2,0,1", "4,14,2"]),
            ("black", ["pass", "pass"], ["0,14,2", "0,0,1", "2,14,2", "1,0,1", "2,0,1", "3,0,1", "4,14,2"]),
            ("white", ["pass"], ["0,0,1", "0,14,2", "1,0,1", "2,14,2", "2,0,1", "3,0,1", "4,14,2"]),
        ):
            person, bot = await self.game(*LOGGED, rule="renju", color=color)
            await person.play("a1", "c1", "e1", *moves)
            self.assertEqual((await person.turn())["moves"][-2], "pass")
            await bot.stop()
            self.assertEqual(bot.commands()[-len(board) - 3:-1], ["BOARD", *board, "DONE"])

    async def test_the_built_in_opponent_stands_in_for_one_that_refuses_a_board_with_a_pass(self):
        person, bot = await self.game("--move-time", "20ms", "--grace", "2s", quirks=["--counts"], rule="renju",
                                      color="white")
        await person.play("a1", "c1", "e1", "pass")
        self.assertEqual(await person.result(), ("black", "five"))
        await bot.expect("the built-in opponent takes the moves after a pass")
        self.assertNotIn("restarting", bot.text)


class Interruptions(BotTest):
    async def thinking(self, bot):
        return int((await bot.expect(r"MESSAGE thinking (\d+)"))[1])

    async def test_no_answer_outlives_its_position(self):
        person, bot = await self.game(*LOGGED, quirks=["--on-cue"])
        for interruption in ("undo", "rematch", "undo"):
            await person.play("a15")  # To which it would answer b15.
            await self.thinking(bot)
            self.assertEqual((await person.offer(interruption))["moves"], [])
        await person.play("h8")
        os.kill(await self.thinking(bot), signal.SIGUSR1)
        self.assertEqual((await person.turn())["moves"], ["h8", "a15"])
        self.assertNotIn("restarting", bot.text)

    async def test_nor_its_game(self):
        person, bot = await self.game(*LOGGED, quirks=["--on-cue"])
        await person.play("a15")
        await self.thinking(bot)
        await person.ask("resign")
        await person.offer("rematch")
        os.kill(await self.thinking(bot), signal.SIGUSR1)
        self.assertEqual((await person.turn())["moves"], ["a15"])

    async def test_an_answer_waits_out_a_pause(self):
        person, bot = await self.game(*LOGGED, quirks=["--on-cue"])
        await person.play("h8")
        engine = await self.thinking(bot)
        self.assertTrue((await person.offer("pause"))["paused"])
        os.kill(engine, signal.SIGUSR1)
        await bot.expect("< 0,0")
        await person.ask("resume")
        self.assertEqual((await person.turn())["moves"], ["h8", "a15"])
        await bot.stop()
        self.assertNotIn("warning", bot.text)

    async def test_an_answer_waits_for_the_link(self):
        relay = await self.start_relay()
        person, bot = await self.game(*LOGGED, quirks=["--on-cue"], server=f"127.0.0.1:{relay.port}")
        await person.play("h8")
        engine = await self.thinking(bot)
        relay.is_open.clear()
        relay.cut()
        await bot.expect("no link to the server")
        os.kill(engine, signal.SIGUSR1)
        await bot.expect("< 0,0")
        relay.is_open.set()
        self.assertEqual((await person.turn())["moves"], ["h8", "a15"])

    async def test_it_declines_a_draw_and_a_restart_that_would_be_an_undo(self):
        person, _ = await self.game(undo=False)
        await person.play("h8")
        await person.turn()
        for kind in ("draw", "rematch"):
            room = await person.offer(kind)
            self.assertEqual((room["event"], room["moves"]), ("decline", ["h8", "a15"]))


class Swap2(BotTest):
    async def test_it_opens_and_then_chooses(self):
        for answer, black, added in (("SWAP", 1, []), ("3,3", 0, ["d12"])):
            quirks = ["--swap2", "0=7,7 8,7 9,9", f"5={answer}"]
            person, bot = await self.game(*LOGGED, quirks=quirks, opening="swap2", color="white")
            self.assertEqual((await person.turn())["moves"], ["h8", "i8", "j6"])
            await person.ask("choose", option="place_two")
            await person.play("a1", "b1")
            room = await person.turn()
            self.assertEqual((room["black"], room["moves"][5:]), (black, added))
            await bot.stop()
            self.assertEqual(bot.commands()[-8:-1], ["SWAP2BOARD", "7,7", "8,7", "9,9", "0,14", "1,14", "DONE"])

    async def test_each_answer_to_three_stones(self):
        for answer, black, added in (("SWAP", 1, []), ("3,3", 0, ["d12"]), ("3,3 4,4", 0, ["d12", "e11"])):
            person, _ = await self.game(quirks=["--swap2", f"3={answer}", "--info", "ERROR no"], opening="swap2")
            await person.play("h8", "i8", "j6")
            room = await person.turn()
            self.assertEqual((room["black"], room["moves"][3:]), (black, added))
            self.assertEqual(room["turn"]["action"], "choose" if len(added) == 2 else "move")

    async def test_one_that_wants_owners_gets_them_from_then_on(self):
        quirks = ["--swap2-owners", "--swap2", "0=7,7 8,7 9,9", "3=3,3", "5=SWAP"]
        person, bot = await self.game(*LOGGED, quirks=quirks, opening="swap2", color="white")
        await person.turn()
        await person.ask("choose", option="place_two")
        await person.play("a1", "b1")
        self.assertEqual(((await person.turn())["result"], person.room["black"]), (None, 1))
        await person.ask("resign")
        await person.offer("rematch")
        await person.play("h8", "i8", "j6")
        self.assertEqual((await person.turn())["moves"], ["h8", "i8", "j6", "d12"])
        await bot.stop()
        self.assertEqual([command for command in bot.commands() if command.startswith("7,7")],
                         ["7,7", "7,7,2", "7,7,2"])
        self.assertEqual(bot.commands()[-6:-1], ["SWAP2BOARD", "7,7,2", "8,7,1", "9,9,2", "DONE"])
        self.assertNotRegex(bot.text, "restarting|built-in")

    async def test_one_that_only_opens_is_spared_the_choice(self):
        person, bot = await self.game(quirks=["--swap2", "0=7,7 8,7 9,9"], opening="swap2", color="white")
        await person.turn()
        await person.ask("choose", option="place_two")
        await person.play("a1", "b1")
        self.assertIsNone((await person.turn())["result"])
        await bot.expect("the built-in opponent takes the steps")
        self.assertNotIn("restarting", bot.text)

    async def test_after_a_swap_the_black_stones_are_its_own(self):
        person, bot = await self.game(*LOGGED, quirks=["--swap2", "3=SWAP"], opening="swap2")
        await person.play("h8", "i8", "j6", "a1")
        self.assertEqual((await person.turn())["moves"][-1], "a15")
        await bot.stop()
        self.assertEqual(bot.commands()[-7:-1], ["BOARD", "7,7,1", "8,7,2", "9,9,1", "0,14,2", "DONE"])

    async def test_the_built_in_opponent_stands_in(self):
        for unknown in ("UNKNOWN", "ERROR what?", ""):
            person, bot = await self.game("--move-time", "20ms", "--grace", "2s", quirks=["--unknown", unknown],
                                          opening="swap2", color="white")
            self.assertEqual(len((await person.turn())["moves"]), 3)
            await person.ask("choose", option="black")
            self.assertEqual(len((await person.turn())["moves"]), 4)
            await bot.stop()
            self.assertIn("the built-in opponent takes the steps", bot.text)
            self.assertNotIn("restarting", bot.text)

    async def test_a_taken_point_is_a_fault(self):
        person, bot = await self.game(quirks=["--swap2", "0=7,7 8,8 7,7"], opening="swap2", color="white")
        self.assertEqual(await person.result(), ("white", "resign"))
        await bot.expect("h8 is taken.*resigns")
