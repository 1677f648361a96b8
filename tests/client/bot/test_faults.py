"""Engines that misbehave, and what is left of them afterwards."""
import os
import re
import select
import signal
from pathlib import Path

from harness import BOT, LOGGED, BotTest

REASONS = {
    "exit": 'exited with status 1, after saying "out of memory"',
    "signal": "died of signal 15",
    "close": "closed its output",
    "hang": "hangs: no answer in 1000 ms",
    "long-line": "floods: a line is longer",
    "messages": r"floods: more than \d+ bytes since",
    "errors": r"floods: more than \d+ bytes on standard error",
    "7,7": r"illegal point: 7,7 \(h8 is taken\)",
    "15,0": r"illegal point: 15,0 \(off the board\)",
    "0,-1": r"illegal point: 0,-1 \(off the board\)",
    "4294967297,1": "answers with no point",
    "1,1 2,2": "answers with no point",
    "\x1b[2Jpass": r'answers with no point: "\\x1b\[2Jpass"',
}


def pace_for(fault):
    return ("--move-time", "0ms", "--grace", "1s" if fault == "hang" else "30s")


class Faults(BotTest):
    async def test_a_second_fault_resigns(self):
        for fault, reason in REASONS.items():
            with self.subTest(fault):
                person, bot = await self.game(*pace_for(fault), quirks=["--fault", fault])
                await person.play("h8")
                self.assertEqual(await person.result(), ("black", "resign"))
                self.assertEqual(await bot.stop(), 0)
                self.assertEqual(re.findall(reason + ".*(restarting|resigns)", bot.text), ["restarting", "resigns"])

    async def test_after_one_fault_it_plays_on(self):
        for fault in ("exit", "hang", "long-line", "7,7"):
            with self.subTest(fault):
                quirks = ["--fault", fault, "--only-first-run", self.folder / fault]
                person, bot = await self.game(*pace_for(fault), quirks=quirks)
                await person.play("h8", "h9")
                self.assertEqual((await person.turn())["moves"], ["h8", "a15", "h9", "b15"])
                await bot.expect(REASONS[fault] + ".*restarting")

    async def test_each_game_allows_a_restart(self):
        person, bot = await self.game(quirks=["--fault", "exit"])
        await person.play("h8")
        await person.result()
        await person.offer("rematch")
        self.assertEqual(await person.result(), ("white", "resign"))
        await bot.stop()
        self.assertEqual(re.findall("restarting|resigns", bot.text), ["restarting", "resigns"] * 2)

    async def test_a_forbidden_point_is_illegal_unless_fouls_lose(self):
        double_three = ["--moves", "5,7", "6,7", "7,5", "7,6", "7,7"]
        for fouls, reason in (("lose", "forbidden"), ("refuse", "resign")):
            person, bot = await self.game(quirks=double_three, rule="renju", fouls=fouls, color="white")
            await person.play("a1", "c1", "e1", "g1")
            self.assertEqual(await person.result(), ("white", reason))
            await bot.stop()
            self.assertEqual(bot.text.count("h8 is forbidden"), 2 if fouls == "refuse" else 0)


class Unfit(BotTest):
    async def test_a_missing_engine(self):
        bot = await self.start(BOT, "--server", f"127.0.0.1:{self.port}", "--engine", self.folder / "pbrain-none")
        await self.assert_fails(bot, "cannot be run: .*pbrain-none: No such file")

    async def test_a_program_that_is_no_engine(self):
        await self.assert_fails(await self.bot(quirks=["--no-such-quirk"]), "exited with status 2")
        mute = ["--lacks", "START", "--unknown", ""]
        await self.assert_fails(await self.bot("--grace", "100ms", quirks=mute), "hangs: no answer in 400 ms")

    async def test_it_takes_no_seat_at_a_board_that_the_engine_refuses(self):
        person = await self.person()
        await person.ask("create", settings={"size": 9})
        bot = await self.bot("--room", person.room["code"], quirks=["--size", 20])
        await self.assert_fails(bot, 'refuses a board of size 9: "ERROR unsupported size"')
        await person.ask("ping")
        self.assertEqual((person.room["status"], person.opponent), ("waiting", None))


class Processes(BotTest):
    def brood_of(self, bot):
        return [int(process) for process in re.findall(r"MESSAGE process (\d+)", bot.text)]

    def assert_gone(self, processes):
        """A zombie would still be listed."""
        self.assertEqual([process for process in processes if Path(f"/proc/{process}").exists()], [])

    async def test_a_signal_resigns_and_leaves_nothing(self):
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            person, bot = await self.game(*LOGGED, quirks=["--brood"])
            await person.play("h8")
            await person.turn()
            bot.process.send_signal(number)
            self.assertEqual(await bot.status(), 0)
            self.assertEqual(len(self.brood_of(bot)), 3)
            self.assert_gone(self.brood_of(bot))
            self.assertEqual(await person.result(), ("black", "resign"))
            await person.until(lambda room: room["seats"][1] is None)

    async def test_nothing_survives_a_kill(self):
        _, bot = await self.game(*LOGGED, quirks=["--brood"])
        watches = [os.pidfd_open(process) for process in self.brood_of(bot)]
        self.assertEqual(len(watches), 3)
        bot.process.kill()
        for watch in watches:
            self.addCleanup(os.close, watch)
            self.assertEqual(select.select([watch], [], [], 60)[0], [watch])

    async def test_a_crash_is_seen_though_children_hold_the_pipes(self):
        person, bot = await self.game(*LOGGED, "--grace", "10m", quirks=["--brood", "--fault", "exit"])
        await person.play("h8")
        await bot.expect("resigns")
        self.assertEqual(len(self.brood_of(bot)), 6)
        self.assert_gone(self.brood_of(bot))
        self.assertEqual(Path(f"/proc/{bot.process.pid}/task/{bot.process.pid}/children").read_text(), "")
