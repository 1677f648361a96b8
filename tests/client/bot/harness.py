"""The real server and the real bot as processes, a person to play against, and a relay to put between them."""
import asyncio
import contextlib
import json
import os
import re
import sys
import tempfile
import unittest
from pathlib import Path

from websockets.client import connect

SERVER = os.environ["GOMOKU_SERVER"]
BOT = os.environ["GOMOKU_BOT"]
ENGINE = ["--engine", sys.executable, "--", "-S", str(Path(__file__).with_name("scripted_engine.py"))]
LOGGED = ["--engine-log", "/dev/stdout"]


async def soon(awaitable):
    """Only a test that fails waits this long."""
    return await asyncio.wait_for(awaitable, 60)


class Program:
    """A process whose output and errors are read as one list of lines."""

    def __init__(self, process):
        self.process = process
        self.lines = []

    @property
    def text(self):
        return "\n".join(self.lines)

    async def read(self):
        line = await soon(self.process.stdout.readline())
        self.lines.append(line.decode(errors="replace").rstrip("\n"))
        return bool(line)

    async def expect(self, pattern):
        """Reads on to the next line that matches."""
        while await self.read():
            if found := re.search(pattern, self.lines[-1]):
                return found
        raise AssertionError(f"no {pattern!r} in:\n{self.text}")

    async def status(self):
        while await self.read():
            pass
        return await soon(self.process.wait())

    async def stop(self):
        if self.process.returncode is None:
            with contextlib.suppress(ProcessLookupError):
                self.process.terminate()
        return await self.status()

    async def kill(self):
        self.process.kill()
        await self.status()

    async def room(self):
        return (await self.expect(r"^Room (\w{6}): "))[1]

    def commands(self):
        """What a bot with LOGGED has been seen to send to its engine."""
        return re.findall(r"^[\d.]+ > (.*)$", self.text, re.MULTILINE)


class Person:
    def __init__(self, socket):
        self.socket = socket
        self.room = {}
        self.latest = {}

    async def receive(self):
        message = json.loads(await soon(self.socket.recv()))
        self.latest[message["type"]] = message
        if message["type"] in ("room", "update"):
            self.room |= message
            self.room["moves"] = self.room["moves"][: message.get("keep")] + message.get("add", [])
        return message

    async def ask(self, kind, /, **fields):
        await self.socket.send(json.dumps({"type": kind, "id": 1, **fields}))
        while (message := await self.receive())["type"] != "ok":
            assert message["type"] != "error", message

    async def until(self, condition):
        while not condition(self.room):
            await self.receive()
        return self.room

    async def turn(self):
        """Until it is this person's turn, or the game is over."""
        return await self.until(lambda room: room["result"] or (room["turn"] and room["turn"]["seat"] == room["you"]))

    async def play(self, *points):
        for point in points:
            await self.turn()
            await self.ask("pass" if point == "pass" else "move", at=point)

    async def offer(self, kind):
        """Gives the room once the offer is answered."""
        await self.ask("offer", kind=kind)
        return await self.until(lambda room: not room["offer"])

    async def result(self):
        result = (await self.until(lambda room: room["result"]))["result"]
        return result["winner"], result["reason"]

    @property
    def opponent(self):
        return self.room["seats"][1 - self.room["you"]]


class Relay:
    """Passes connections on to a server, which it also serves under /games."""

    def __init__(self, server_port):
        self.server_port = server_port
        self.port = None
        self.writers = []
        self.muted = []
        self.is_open = asyncio.Event()
        self.is_open.set()

    async def serve(self, reader, writer):
        await self.is_open.wait()
        server_reader, server_writer = await asyncio.open_connection("127.0.0.1", self.server_port)
        self.writers += [writer, server_writer]
        await asyncio.gather(self.pump(reader, server_writer), self.pump(server_reader, writer))

    async def pump(self, reader, writer):
        with contextlib.suppress(OSError):
            while data := await reader.read(65536):
                if writer not in self.muted:
                    writer.write(data.replace(b"GET /games/", b"GET /"))
        writer.close()

    def mute(self):
        """The present connections stay open, and carry nothing more."""
        self.muted = list(self.writers)

    def cut(self):
        for writer in self.writers:
            if not writer.is_closing():
                writer.close()


class BotTest(unittest.IsolatedAsyncioTestCase):
    server_flags = ()

    async def asyncSetUp(self):
        asyncio.get_running_loop().set_debug(False)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        await self.start_server()

    async def start(self, *command, **variables):
        environment = os.environ | {"XDG_STATE_HOME": str(self.folder / "state")} | variables
        process = await asyncio.create_subprocess_exec(
            *map(str, command), env=environment, limit=1 << 20,
            stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT)
        program = Program(process)
        self.addAsyncCleanup(self.end, program)
        return program

    async def end(self, program):
        await program.stop()
        self.assertNotRegex(program.text, "Sanitizer|runtime error:|Assertion")

    async def start_server(self, data="data"):
        self.server = await self.start(
            SERVER, "--host", "127.0.0.1", "--port", 0, "--data", self.folder / data, *self.server_flags)
        self.port = int((await self.server.expect(r"listening on http://[\d.]+:(\d+)"))[1])

    async def start_relay(self, tls=None):
        relay = Relay(self.port)
        listener = await asyncio.start_server(relay.serve, "127.0.0.1", 0, ssl=tls)
        relay.port = listener.sockets[0].getsockname()[1]
        self.addCleanup(listener.close)
        self.addCleanup(relay.cut)
        return relay

    async def bot(self, *flags, quirks=(), server=None, **variables):
        return await self.start(
            BOT, "--server", server or f"127.0.0.1:{self.port}", *flags, *ENGINE, *quirks, **variables)

    async def person(self, name="Ada", **hello):
        person = Person(await connect(f"ws://127.0.0.1:{self.port}/ws", max_queue=None))
        self.addAsyncCleanup(person.socket.close)
        await person.ask("hello", protocol=1, name=name, **hello)
        return person

    async def challenger(self, code, name="Ada"):
        person = await self.person(name)
        await person.ask("join", room=code, **{"as": "player"})
        return person

    async def game(self, *flags, quirks=(), server=None, color="black", **settings):
        """A person's room, which a bot has joined."""
        person = await self.person()
        await person.ask("create", settings=settings, color=color)
        bot = await self.bot("--room", person.room["code"], *flags, quirks=quirks, server=server)
        await bot.room()
        await person.until(lambda room: room["game"])
        return person, bot

    async def assert_fails(self, bot, pattern):
        self.assertEqual(await bot.status(), 1, bot.text)
        self.assertRegex(bot.text, "gomoku-bot: .*" + pattern)
