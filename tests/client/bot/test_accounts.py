"""A bot under an account: its token, rated games, quick matches and challenges."""
import codecs

from harness import BOT, ENGINE, LOGGED, BotTest


class AccountTest(BotTest):
    async def asyncSetUp(self):
        await super().asyncSetUp()
        self.ada = await self.member("Ada")
        self.token = await self.engine_token("Deep")

    async def member(self, name):
        person = await self.person(name)
        await person.ask("register", name=name, password="five stones in a row")
        return person

    async def engine_token(self, name):
        await self.ada.ask("make_engine_token", name=name)
        return self.ada.latest["engine_token"]["token"]

    async def deep(self, *flags):
        return await self.bot(*flags, GOMOKU_TOKEN=self.token)


class Tokens(AccountTest):
    async def test_a_file_works_however_an_editor_has_saved_it(self):
        file = self.folder / "token"
        for content in (codecs.BOM_UTF8 + f" {self.token} \r\n\r\n".encode(), f"{self.token}\r\n".encode("utf-16")):
            file.write_bytes(content)
            bot = await self.bot("--token-file", file, "--name", "Other", GOMOKU_TOKEN="the file comes first")
            await self.ada.ask("join", room=await bot.room(), **{"as": "spectator"})
            seat = self.ada.room["seats"][0]
            self.assertEqual((seat["name"], seat["kind"], seat["account"]), ("Deep", "bot", True))
            self.assertEqual(await bot.stop(), 0, bot.text)
            self.assertNotIn(self.token, bot.text)
        self.assertFalse((self.folder / "state").exists())

    async def test_the_engine_does_not_inherit_it(self):
        script = 'echo "inherited: ${GOMOKU_TOKEN-nothing}" >&2; exec "$@"'
        bot = await self.start(BOT, "--server", f"127.0.0.1:{self.port}", *LOGGED, "--engine", "sh", "--",
                               "-c", script, "sh", ENGINE[1], *ENGINE[3:], GOMOKU_TOKEN=self.token)
        await bot.expect("inherited: nothing")

    async def test_no_other_token_makes_it_a_guest_or_is_shown(self):
        guest = await self.person("Cy")
        for token, complaint in (
            (self.token[::-1], "the token is wrong or has ended"),
            (self.ada.latest["welcome"]["token"], "the token is a person's"),
            (guest.latest["welcome"]["token"], "the token is a guest's"),
            (f"token: {self.token}", "GOMOKU_TOKEN must hold an engine's token"),
        ):
            bot = await self.bot(GOMOKU_TOKEN=token)
            await self.assert_fails(bot, complaint)
            self.assertNotIn(token, bot.text)
        await self.assert_fails(await self.bot(GOMOKU_TOKEN=""), "GOMOKU_TOKEN must hold")
        await self.assert_fails(await self.bot("--token-file", self.folder), "cannot read --token-file")
        mistaken = await self.bot(f"--token-file={self.token}")
        await self.assert_fails(mistaken, "cannot read --token-file: No such file")
        self.assertNotIn(self.token, mistaken.text)
        await self.assert_fails(await self.bot("--rated"), "--rated needs an account")

    async def test_it_stops_when_its_token_is_replaced(self):
        bot = await self.deep()
        await bot.room()
        await self.engine_token("Deep")
        await self.assert_fails(bot, "the token is wrong or has ended")


class Opponents(AccountTest):
    async def challenge(self, person, **settings):
        """Gives whether it is accepted."""
        person.latest.pop("closed", None)
        await person.ask("challenge", player="Deep", settings=settings, color="black")
        await person.until(lambda room: room["game"] or "closed" in person.latest)
        return bool(person.room["game"])

    async def test_it_hosts_a_rated_game_and_grants_no_undo(self):
        bot = await self.deep("--rated", "--color", "white")
        await self.ada.ask("join", room=await bot.room())
        await self.ada.play("h8", "h9")
        self.assertEqual(len((await self.ada.turn())["moves"]), 4)
        self.assertEqual(len((await self.ada.offer("undo"))["moves"]), 4)
        await self.ada.ask("resign")
        self.assertEqual((await self.ada.until(lambda room: room["rating_changes"]))["rating_changes"], [162, -162])

    async def test_it_seeks_one_opponent_after_another(self):
        bot = await self.deep("--seek", "--rated", "--size", 13)
        for person in (self.ada, await self.member("Bo")):
            await person.ask("seek", settings={"rated": True, "size": 13})
            await person.until(lambda room: room.get("game"))
            self.assertEqual(person.opponent["name"], "Deep")
            await person.ask("resign")
            await person.ask("leave")
        self.assertEqual(await bot.stop(), 0, bot.text)
        await self.assert_fails(await self.deep("--seek", "--room", "K7PX2M"), "--seek goes with neither")

    async def test_two_that_seek_play_a_match(self):
        other = await self.bot("--seek", "--rated", "--size", 9, GOMOKU_TOKEN=await self.engine_token("Shallow"))
        bot = await self.deep("--seek", "--rated", "--size", 9, "--games", 2)
        self.assertEqual(await bot.status(), 0, bot.text)
        self.assertIn("Game 2: ", bot.text)
        await other.expect("waiting for the next opponent")

    async def test_it_accepts_what_its_engine_plays_while_it_is_idle(self):
        bot = await self.deep(*LOGGED)
        await bot.room()
        self.assertFalse(await self.challenge(self.ada, rule="renju"))
        self.assertFalse(await self.challenge(self.ada, size=19))
        self.assertTrue(await self.challenge(self.ada, rated=True, clock={"initial_ms": 600_000}))
        await self.ada.play("h8")
        await bot.expect("> INFO timeout_match 600000")
        bo = await self.member("Bo")
        self.assertFalse(await self.challenge(bo))

        await self.ada.ask("resign")
        await self.ada.ask("leave")
        await bot.expect("waiting for the next opponent")
        await bo.ask("join", room=await bot.room())
        self.assertEqual(bo.opponent["name"], "Deep")
        self.assertFalse(await self.challenge(self.ada))

    async def test_a_seeker_takes_a_challenge_and_leaves_one_who_stays_on(self):
        bot = await self.deep("--seek", "--patience", "2s")
        await bot.expect("signed in as Deep")
        self.assertTrue(await self.challenge(self.ada))
        await self.ada.ask("resign")
        await self.ada.until(lambda _: not self.ada.opponent)
        self.assertTrue(await self.challenge(self.ada))

    async def test_a_match_takes_no_challenge(self):
        await (await self.deep("--games", 2)).room()
        self.assertFalse(await self.challenge(self.ada))

    async def test_the_next_run_plays_on_in_a_challenge(self):
        bot = await self.deep()
        self.assertTrue(await self.challenge(self.ada, rated=True))
        await self.ada.play("h8")
        await self.ada.turn()
        await bot.kill()
        await self.ada.play("h9")
        await self.deep()
        self.assertEqual(len((await self.ada.turn())["moves"]), 4)


class NoGuests(BotTest):
    server_flags = ("--no-guests",)

    async def test_it_says_what_it_lacks(self):
        await self.assert_fails(await self.bot(), "admits no guests.*--token-file")


class Tournaments(AccountTest):
    async def test_an_annulled_game_is_no_draw(self):
        await self.ada.ask("create_tournament", name="Cup", system="swiss", rounds=1)
        cup = self.ada.latest["tournament"]["tournament"]["id"]
        engine = await self.person("Deep", token=self.token, bot=True)
        for entrant in (engine, self.ada):
            await entrant.ask("enter_tournament", tournament=cup)
        await self.ada.ask("pair_round", tournament=cup, pairs=[[1, 2]])
        while "paired" not in self.ada.latest:
            await self.ada.receive()
        code = self.ada.latest["paired"]["room"]
        bot = await self.deep("--room", code, "--save", self.folder / "games")
        await self.ada.ask("join", room=code)
        await self.ada.until(lambda room: room["moves"])
        await self.ada.ask("set_result", tournament=cup, round=1, board=1, result="--")
        await bot.expect(r"Game 1: Deep 0-0 Ada \(annulled, 1 moves\)")
        await bot.stop()
        self.assertIn("RE[Void]", next((self.folder / "games").glob("*.sgf")).read_text())
