"""Who the bot is from one run to the next, and the seats that an earlier run has left."""
from harness import BotTest


class Players(BotTest):
    async def player_of(self, bot):
        person = await self.person()
        await person.ask("join", room=await bot.room(), **{"as": "spectator"})
        return person.room["seats"][0]["id"]

    async def player_of_a_run(self, *flags, **others):
        bot = await self.bot(*flags, **others)
        player = await self.player_of(bot)
        self.assertEqual(await bot.stop(), 0, bot.text)
        return player

    async def test_the_name_or_else_the_command_says_who_it_is(self):
        first = await self.player_of_a_run()
        self.assertEqual(await self.player_of_a_run("--size", 9), first)
        person, visitor = await self.game()
        self.assertEqual(person.opponent["id"], first)
        await visitor.stop()
        named = await self.player_of_a_run("--name", "../五子")
        self.assertEqual(await self.player_of_a_run("--name", "../五子", quirks=["--chatty"]), named)
        self.assertEqual(len({first, named, await self.player_of_a_run(quirks=["--chatty"])}), 3)

    async def test_two_at_once_under_one_name_are_two_players_each_time(self):
        runs = []
        for _ in range(2):
            host = await self.bot("--name", "Twin")
            players = [await self.player_of(host), await self.player_of_a_run("--name", "Twin")]
            runs.append(players)
            await host.stop()
        self.assertEqual(runs[0], runs[1])
        self.assertNotEqual(*runs[0])

    async def test_its_file_is_private_and_where_it_is_told(self):
        for place, flags, variables in (
            ("state/gomoku/bots", [], {}),
            ("home/.local/state/gomoku/bots", [], {"XDG_STATE_HOME": "", "HOME": str(self.folder / "home")}),
            ("given", ["--players", self.folder / "given"], {}),
        ):
            await self.player_of_a_run(*flags, **variables)
            self.assertEqual([file.stat().st_mode & 0o777 for file in (self.folder / place).iterdir()], [0o600])

    async def test_only_a_folder_that_was_asked_for_must_be_usable(self):
        (self.folder / "state").touch()
        await self.assert_fails(await self.bot("--players", self.folder / "state"), "cannot keep the player in .*state")
        bot = await self.bot()
        await bot.expect("each run is a new player")
        await bot.room()

    async def test_damage_to_the_file_loses_no_whole_token(self):
        player = await self.player_of_a_run()
        (file,) = (self.folder / "state/gomoku/bots").iterdir()
        file.write_bytes(file.read_bytes() + b"\r\n\0\xff\r\n" + b"x" * 100_000 + b"\r\n12ab")
        self.assertEqual([await self.player_of_a_run(), await self.player_of_a_run()], [player, player])

    async def test_a_token_goes_only_to_its_own_server(self):
        relay = await self.start_relay()
        self.assertNotEqual(await self.player_of_a_run(), await self.player_of_a_run(server=f"127.0.0.1:{relay.port}"))

    async def test_it_outlasts_a_server_on_the_wrong_data(self):
        relay = await self.start_relay()
        place = f"127.0.0.1:{relay.port}"
        bot = await self.bot(server=place)
        code = await bot.room()
        person = await self.challenger(code)
        await person.turn()
        right_port = self.port
        await self.start_server("other-data")
        for is_run_anew, point, answer in ((False, "h8", "b15"), (True, "h9", "c15")):
            relay.server_port = self.port
            relay.cut()
            self.assertNotEqual(await bot.room(), code)
            relay.server_port = right_port
            if is_run_anew:
                await bot.kill()
                bot = await self.bot(server=place)
            else:
                relay.cut()
            self.assertEqual(await bot.room(), code)
            await person.play(point)
            self.assertEqual((await person.turn())["moves"][-2:], [point, answer])


class OldSeats(BotTest):
    async def test_a_visitor_takes_up_its_game_after_a_swap(self):
        flags, quirks = ["--save", self.folder / "games"], ["--swap2", "3=SWAP"]
        person, bot = await self.game(*flags, quirks=quirks, opening="swap2")
        await person.play("h8", "i8", "j6")
        await person.turn()
        await bot.kill()
        await person.play("a1")
        bot = await self.bot("--room", person.room["code"], *flags, quirks=quirks)
        self.assertEqual((await person.turn())["moves"], ["h8", "i8", "j6", "a1", "a15"])
        await person.ask("resign")
        await person.ask("leave")
        await bot.expect("^Game 1: Scripted 1-0 Ada")
        self.assertEqual(await bot.status(), 0, bot.text)
        (game,) = (self.folder / "games").iterdir()
        self.assertNotIn("swap2", game.read_text())

    async def test_a_visitor_starts_afresh_where_its_game_is_over(self):
        person, bot = await self.game()
        await person.ask("resign")
        await bot.kill()
        bot = await self.bot("--room", person.room["code"], "--games", 1)
        self.assertEqual((await person.until(lambda room: room["status"] == "playing"))["score"], [0, 0])

    async def test_a_host_gives_up_a_room_without_a_game(self):
        bot = await self.bot()
        person = await self.person()
        await person.ask("join", room=await bot.room(), **{"as": "spectator"})
        await bot.kill()
        self.assertNotEqual(await (await self.bot()).room(), person.room["code"])
        while (await person.receive())["type"] != "closed":
            pass

    async def test_a_game_of_other_settings_waits_for_a_run_that_has_them(self):
        bot = await self.bot("--size", 9)
        code = await bot.room()
        person = await self.challenger(code)
        await person.turn()
        await bot.kill()
        for flags in ([], ["--size", 9, "--password", "sesame"]):
            other = await self.bot(*flags)
            self.assertNotEqual(await other.room(), code)
            await other.stop()
        self.assertEqual(await (await self.bot("--size", 9)).room(), code)
        await person.play("e5")
        self.assertEqual((await person.turn())["moves"], ["a9", "e5", "b9"])
