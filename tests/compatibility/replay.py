"""Checks that a server still does what a transcript says. Usage: replay.py SERVER_PROGRAM TRANSCRIPT"""
import asyncio
import contextlib
import json
import re
import sys
import tempfile
from collections.abc import AsyncIterator
from pathlib import Path

from patterns import Bindings, Mismatch, fill_in
from peers import HOST, PATIENCE_SECONDS, HttpPeer, SocketPeer
from transcript import Scene, Step, expected_types, read_scenes
from websockets.client import connect


@contextlib.asynccontextmanager
async def running_server(program: str, flags: list[str]) -> AsyncIterator[int]:
    """Gives its port."""
    with tempfile.TemporaryDirectory() as data:
        process = await asyncio.create_subprocess_exec(
            program, "--host", HOST, "--port", "0", "--data", data, *flags,
            stdout=asyncio.subprocess.PIPE, stderr=asyncio.subprocess.STDOUT)
        assert process.stdout
        log = b""
        try:
            while not (listening := re.search(rb"listening on http://[\d.]+:(\d+)", log)):
                line = await asyncio.wait_for(process.stdout.readline(), PATIENCE_SECONDS)
                if not line:
                    raise Mismatch("the server did not start")
                log += line
            yield int(listening[1])
        finally:
            with contextlib.suppress(ProcessLookupError):
                process.terminate()
            log += (await process.communicate())[0]
            if process.returncode != 0:
                raise Mismatch(f"the server ended with {process.returncode}:\n{log.decode(errors='replace')}")


class Performance:
    """One scene's connections, and the values that it has bound."""

    def __init__(self, port: int, known_types: set[str]) -> None:
        self.port = port
        self.known_types = known_types
        self.http = HttpPeer(port)
        self.sockets: dict[str, SocketPeer] = {}
        self.bindings: Bindings = {}

    async def play(self, scene: Scene) -> None:
        place = scene.title
        try:
            for step in scene.steps:
                place = step.place
                await self.take(step)
            for name, peer in self.sockets.items():
                place = f"{name}, after the last step"
                await peer.expect_no_more()
        except Mismatch as mismatch:
            raise Mismatch(f"{place}: {mismatch}") from None
        finally:
            for peer in self.sockets.values():
                await peer.socket.close()

    async def take(self, step: Step) -> None:
        if step.verb == "x":
            await self.sockets.pop(step.peer).socket.close()
            return
        peer = self.http if step.peer == "http" else await self.socket_of(step.peer)
        if step.verb == ">":
            await peer.send(fill_in(step.text, self.bindings))
        else:
            self.bindings = await peer.expect(json.loads(step.text), self.bindings)

    async def socket_of(self, name: str) -> SocketPeer:
        if name not in self.sockets:
            socket = await connect(f"ws://{HOST}:{self.port}/ws", max_queue=None, open_timeout=PATIENCE_SECONDS)
            self.sockets[name] = SocketPeer(socket, self.known_types)
        return self.sockets[name]


async def replay(program: str, transcript: Path) -> bool:
    scenes = read_scenes(transcript)
    known_types = expected_types(scenes)
    all_held = True
    for scene in scenes:
        try:
            async with running_server(program, scene.flags) as port:
                await Performance(port, known_types).play(scene)
            print(f"ok      {scene.title}")
        except Mismatch as mismatch:
            print(f"FAILED  {scene.title}\n        {mismatch}")
            all_held = False
    return all_held


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(0 if asyncio.run(replay(sys.argv[1], Path(sys.argv[2]))) else 1)
