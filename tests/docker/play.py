"""One part in a game with an undo, on a server with no other rooms. Usage: play.py URL host|guest|spectator"""
import asyncio
import json
import sys

from websockets import connect

BEFORE_UNDO = ["h8", "a1", "c3"]
GAME = ["h8", "a1", "i8", "a3", "j8", "a5", "k8", "a7", "l8"]
SEATS = {"host": 0, "guest": 1, "spectator": None}


class Participant:
    def __init__(self, socket):
        self.socket = socket
        self.room = {}
        self.listed = []

    async def send(self, request_type, **fields):
        await self.socket.send(json.dumps({"type": request_type, **fields}))

    async def until(self, condition):
        while not condition():
            message = json.loads(await self.socket.recv())
            assert message["type"] != "error", message
            if message["type"] == "lobby":
                self.listed = message["rooms"]
            if message["type"] in ("room", "update"):
                self.room |= message
                self.room["moves"] = self.room["moves"][: message.get("keep")] + message.get("add", [])

    async def enter(self, role):
        await self.send("hello", protocol=1, name=role)
        if role == "host":
            await self.send("create")
        else:
            await self.send("watch_lobby")
            await self.until(lambda: self.listed)
            await self.send("join", room=self.listed[0]["code"], **{"as": "player" if role == "guest" else role})
        await self.until(lambda: self.room.get("status") == "playing" and self.room["spectators"] == 1)
        assert self.room["you"] == SEATS[role]

    async def play_to(self, moves):
        while (played := len(self.room["moves"])) < len(moves):
            if self.room["turn"]["seat"] == self.room["you"]:
                await self.send("move", at=moves[played])
            await self.until(lambda: len(self.room["moves"]) > played)
        assert self.room["moves"] == moves


async def take_part(url, role):
    async with connect(url) as socket:
        me = Participant(socket)
        await me.enter(role)
        await me.play_to(BEFORE_UNDO)
        if role == "host":
            await me.send("offer", kind="undo")
        await me.until(lambda: me.room["offer"])
        if role == "guest":
            await me.send("answer", offer=me.room["offer"]["id"], accept=True)
        await me.until(lambda: me.room["moves"] == BEFORE_UNDO[:-1])
        await me.play_to(GAME)
        assert me.room["result"]["winner"] == "black"
        print(f"{role} at {socket.local_address[0]} saw the undo and black's five")


asyncio.run(asyncio.wait_for(take_part(sys.argv[1], sys.argv[2]), timeout=60))
