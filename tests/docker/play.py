"""One part in a game, on a server with no other rooms. Usage: play.py URL host|guest|spectator opening|ending FOLDER

The opening has an undo. The ending resumes from the token that the opening left in FOLDER.
"""
import asyncio
import json
import sys
from pathlib import Path

from websockets import connect

BEFORE_UNDO = ["h8", "a1", "c3"]
GAME = ["h8", "a1", "i8", "a3", "j8", "a5", "k8", "a7", "l8"]
SEATS = {"host": 0, "guest": 1, "spectator": None}


class Participant:
    def __init__(self, socket):
        self.socket = socket
        self.room = {}
        self.listed = []
        self.token = None

    async def send(self, request_type, **fields):
        await self.socket.send(json.dumps({"type": request_type, **fields}))

    async def until(self, condition):
        while not condition():
            message = json.loads(await self.socket.recv())
            assert message["type"] != "error", message
            if message["type"] == "welcome":
                self.token = message["token"]
            if message["type"] == "lobby":
                self.listed = message["rooms"]
            if message["type"] in ("room", "update"):
                self.room |= message
                self.room["moves"] = self.room["moves"][: message.get("keep")] + message.get("add", [])

    def are_all_here(self):
        return self.room.get("spectators") == 1 and all(seat and seat["online"] for seat in self.room["seats"])

    async def enter(self, role, token):
        await self.send("hello", protocol=1, name=role, token=token)
        if role == "host" and not token:
            await self.send("create")
        else:
            await self.send("watch_lobby")
            await self.until(lambda: self.listed)
            await self.send("join", room=self.listed[0]["code"], **{"as": role if role == "spectator" else "player"})
        await self.until(self.are_all_here)
        assert self.room["you"] == SEATS[role]

    async def play_to(self, moves):
        while (played := len(self.room["moves"])) < len(moves):
            if self.room["turn"]["seat"] == self.room["you"]:
                await self.send("move", at=moves[played])
            await self.until(lambda: len(self.room["moves"]) > played)
        assert self.room["moves"] == moves


async def play_opening(me, role):
    await me.play_to(BEFORE_UNDO)
    if role == "host":
        await me.send("offer", kind="undo")
    await me.until(lambda: me.room["offer"])
    if role == "guest":
        await me.send("answer", offer=me.room["offer"]["id"], accept=True)
    await me.until(lambda: me.room["moves"] == BEFORE_UNDO[:-1])
    await me.play_to(GAME[:4])


async def take_part(url, role, half, folder):
    token_file = Path(folder, role)
    async with connect(url) as socket:
        me = Participant(socket)
        if half == "opening":
            await me.enter(role, None)
            await play_opening(me, role)
            token_file.write_text(me.token)
        else:
            await me.enter(role, token_file.read_text())
            assert me.room["moves"] == GAME[:4]
            await me.play_to(GAME)
            assert me.room["result"]["winner"] == "black"
        print(f"{role} at {socket.local_address[0]} saw the {half}")


asyncio.run(asyncio.wait_for(take_part(*sys.argv[1:]), timeout=60))
