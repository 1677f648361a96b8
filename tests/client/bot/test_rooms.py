"""Hosting challengers, and matches between two bots."""
import re

from harness import SERVER, BotTest


def moves_in(path):
    return " ".join(re.findall(r";[BW]\[(\w\w)\]", path.read_text()))


class Hosting(BotTest):
    async def test_flags_make_the_room(self):
        bot = await self.bot("--name", "小明", "--rule", "standard", "--size", 13, "--opening", "pro", "--clock", "5m",
                             "--increment", "3s", "--turn-limit", "1m", "--no-undo", "--unlisted", "--color", "white",
                             "--password", "sesame")
        code = await bot.room()
        self.assertEqual(bot.lines[-1], f"Room {code}: http://127.0.0.1:{self.port}/r/{code}")
        person = await self.person()
        await person.ask("join", room=code, password="sesame")
        self.assertEqual(person.room["settings"], {
            "rule": "standard", "size": 13, "opening": "pro", "undo": False, "fouls": "refuse", "public": False,
            "rated": False, "spectator_delay_ms": 0,
            "clock": {"initial_ms": 300_000, "increment_ms": 3000, "move_ms": 60_000}})
        self.assertEqual((person.opponent["name"], person.room["black"], person.room["locked"]), ("小明", 1, True))

    async def test_one_challenger_after_another(self):
        bot = await self.bot()
        code = await bot.room()
        for name in ("Ada", "Bo"):
            person = await self.challenger(code, name)
            self.assertTrue(person.room["settings"]["public"])
            await person.play("a1", "b1", "c1", "d1")
            self.assertEqual(await person.result(), ("black", "five"))
            await person.ask("leave")
            await bot.expect(f"^Score: Scripted 1 - 0 {name}$")

    async def test_an_idle_challenger_loses_the_seat(self):
        code = await (await self.bot("--patience", "200ms", "--color", "white")).room()
        before_a_stone = await self.challenger(code)
        room = await before_a_stone.until(lambda room: room["you"] is None)
        self.assertEqual(room["status"], "waiting")
        in_a_game = await self.challenger(code)
        room = await in_a_game.until(lambda room: room["you"] is None)
        self.assertEqual((room["moves"], room["result"]["reason"]), (["a15"], "aborted"))

    async def test_so_does_one_who_pauses_and_goes(self):
        bot = await self.bot("--patience", "2s")
        code = await bot.room()
        person = await self.challenger(code)
        await person.turn()
        await person.offer("pause")
        await person.socket.close()
        await bot.expect("the other seat is free again")
        self.assertEqual((await (await self.challenger(code)).turn())["moves"], ["a15"])

    async def test_when_stopped_it_resigns_only_a_game_that_counts(self):
        for moves, result in (([], (None, "aborted")), (["h8"], ("white", "resign"))):
            bot = await self.bot()
            person = await self.challenger(await bot.room())
            await person.play(*moves)
            await person.turn()
            self.assertEqual(await bot.stop(), 0)
            self.assertEqual(await person.result(), result)

    async def test_a_closed_room_is_replaced(self):
        bot = await self.bot()
        first = await bot.room()
        await (await self.challenger(first)).turn()
        await self.start(SERVER, "--data", self.folder / "data", "admin", "close", first)
        self.assertEqual((await (await self.challenger(await bot.room())).turn())["moves"], ["a15"])

    async def test_its_room_goes_with_it(self):
        bot = await self.bot()
        person = await self.person()
        await person.ask("join", room=await bot.room(), **{"as": "spectator"})
        self.assertEqual(await bot.stop(), 0)
        while (await person.receive())["type"] != "closed":
            pass


class Matches(BotTest):
    async def pair(self, host_flags, guest_flags):
        host = await self.bot("--name", "Host", *host_flags)
        return host, await self.bot("--name", "Guest", "--room", await host.room(), *guest_flags)

    async def saved_match(self, games, host_flags, guest_flags=()):
        """The files of its games, in order."""
        folder = self.folder / f"games-{len(list(self.folder.iterdir()))}" / "new"
        for bot in await self.pair(["--games", games, "--save", folder, *host_flags], guest_flags):
            self.assertEqual(await bot.status(), 0, bot.text)
            self.assertNotRegex(bot.text, "warning|error")
        self.assertEqual(len(list(folder.iterdir())), games)
        return sorted(folder.iterdir())

    def book(self, text):
        (self.folder / "openings.txt").write_text(text)
        return ["--openings", self.folder / "openings.txt"]

    async def test_two_bots_play_it_out(self):
        three = ["--games", 3]
        for host_flags, guest_flags in ((three, three), (three, []), ([], three)):
            host, guest = await self.pair(["--size", 7, *host_flags], guest_flags)
            self.assertEqual(await guest.status(), 0, guest.text)
            await host.expect("^Score: Host 2 - 1 Guest$")
            self.assertEqual(await (host.status() if host_flags else host.stop()), 0, host.text)
            self.assertEqual(re.findall("^(?:Game|Score).*", guest.text, re.MULTILINE), [
                "Game 1: Host 1-0 Guest (five, 29 moves)", "Game 2: Guest 1-0 Host (five, 29 moves)",
                "Game 3: Host 1-0 Guest (five, 29 moves)", "Score: Guest 1 - 2 Host"])

    async def test_it_outruns_no_rate_limit(self):
        await self.server.stop()
        self.server_flags = ("--requests-per-second", 30, "--request-burst", 2)
        await self.start_server()
        await self.saved_match(1, ["--size", 7])

    async def test_a_match_cut_short_fails(self):
        for ending, cause in (("leave", "the opponent has left"), ("answer", "the opponent plays no more")):
            person, bot = await self.game("--games", 2, "--patience", "2s")
            await person.ask("resign")
            offer = (await person.until(lambda room: room["offer"]))["offer"]
            await person.ask(ending, offer=offer["id"], accept=False)
            await self.assert_fails(bot, cause + ", after 1 of 2 games")
            self.assertIn("Score: Scripted 1 - 0 Ada", bot.lines)

    async def test_a_game_that_is_called_off_gives_no_points_and_the_match_goes_on(self):
        person, bot = await self.game("--games", 2, color="white")
        await person.turn()
        await person.ask("abort")
        offer = (await person.until(lambda room: room["offer"]))["offer"]
        await person.ask("answer", offer=offer["id"], accept=True)
        await person.play("h8")
        self.assertEqual((await person.turn())["moves"][-2:], ["h8", "a15"])
        await person.ask("resign")
        self.assertEqual(await bot.status(), 0, bot.text)
        self.assertEqual(re.findall("^(?:Game|Score).*", bot.text, re.MULTILINE), [
            "Game 1: Scripted 0-0 Ada (aborted, 1 moves)", "Game 2: Ada 0-1 Scripted (resign, 2 moves)",
            "Score: Scripted 1 - 0 Ada"])

    async def test_every_opening_is_played_and_saved(self):
        quick = ["--move-time", "10ms"]
        for rule, openings in (("freestyle", "pro long_pro swap swap2"),
                               ("renju", "rif yamaguchi soosyrv8 taraguchi10")):
            for opening in openings.split():
                with self.subTest(opening):
                    settings = ["--rule", rule, "--opening", opening, "--fouls", "lose"]
                    (game,) = await self.saved_match(1, settings + quick, quick)
                    self.assertIn(opening, game.read_text())

    async def test_both_follow_the_book_twice_with_colours_alternating(self):
        book = self.book("d4 e5 c6\nb2 f2 g6 a1\n")
        games = await self.saved_match(4, ["--size", 7, *book], book)
        self.assertEqual([moves_in(game)[:11] for game in games], ["dd ec cb aa"] * 2 + ["bf ff gb ag"] * 2)
        self.assertEqual([re.search(r"PB\[(\w+)\]", game.read_text())[1] for game in games], ["Host", "Guest"] * 2)

    async def test_a_book_may_be_offsets_from_the_centre(self):
        book = self.book("0,0, 1,-1, -1,-2\r\n")
        (game,) = await self.saved_match(1, ["--size", 7, *book], book)
        self.assertEqual(moves_in(game)[:8], "dd ec cb")

    async def test_one_book_is_enough_for_different_games(self):
        games = await self.saved_match(6, ["--size", 7, *self.book("d4 d5 c6\nd4 d5 e6\nd4 d5 f6\n")])
        self.assertEqual(len({moves_in(game) for game in games}), 6)

    async def test_a_whole_game_gives_only_its_start(self):
        book = self.book("a1 a2 b1 b2 c1 c2 d1 d2 e1\n")
        (game,) = await self.saved_match(1, ["--size", 7, *book], book)
        self.assertEqual(moves_in(game)[:20], "ag af bg bf cg cf aa")

    async def test_a_name_is_no_path(self):
        person, bot = await self.game("--name", "../a]b", "--save", self.folder / "games")
        await person.ask("resign")
        await person.ask("leave")
        self.assertEqual(await bot.status(), 0)
        (game,) = (self.folder / "games").iterdir()
        self.assertEqual(game.name, f"{person.room['code']}-001-{person.room['game']}.sgf")
        self.assertIn(r"PW[../a\]b]", game.read_text())

    async def test_a_book_must_be_readable_and_fit(self):
        await self.assert_fails(await self.bot("--openings", self.folder / "none.sgf"), "none.sgf")
        book = self.book("(;GM[4]SZ[15];B[hh])(;GM[4]SZ[15];B[hh];W[oo])")
        await self.assert_fails(await self.bot("--size", 9, *book), "opening 2 .* move 2: o1 is outside the board")
