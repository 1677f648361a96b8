"""Plays one game at random. Usage: example_client.py ws://HOST:PORT/ws [ROOM]"""
import asyncio
import json
import random
import sys
from typing import Any

from websockets.client import connect


async def play(url: str, code: str | None) -> None:
    async with connect(url) as socket:
        await socket.send(json.dumps({"type": "hello", "protocol": 1, "name": "Dice", "bot": True}))
        await socket.send(json.dumps({"type": "join", "room": code} if code else {"type": "create"}))
        room: dict[str, Any] = {}
        while not room.get("result"):
            message = json.loads(await socket.recv())
            if message["type"] == "error":
                sys.exit(message["message"])
            if message["type"] == "room":
                print("room", message["code"], flush=True)
            if message["type"] in ("room", "update"):
                room |= message
                room["moves"] = room["moves"][: message.get("keep")] + message.get("add", [])
            if (turn := message.get("turn")) and turn["seat"] == room["you"]:
                lines = range(room["settings"]["size"])
                free = {f"{chr(ord('a') + x)}{y + 1}" for x in lines for y in lines} - set(room["moves"])
                await socket.send(json.dumps({"type": "move", "at": random.choice(list(free)), "turn": turn["id"]}))
        print("winner", room["result"]["winner"])


asyncio.run(play(sys.argv[1], sys.argv[2] if len(sys.argv) > 2 else None))
