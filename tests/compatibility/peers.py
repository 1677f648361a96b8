"""Those who talk to the server in a transcript."""
import asyncio
import http.client
import json
from collections import defaultdict
from typing import Any

from patterns import Bindings, Mismatch, match
from websockets.client import WebSocketClientProtocol
from websockets.exceptions import ConnectionClosed

HOST = "127.0.0.1"
PATIENCE_SECONDS = 30  # Only a test that fails waits this long.
TYPES_BY_TIMER = ("lobby", "live", "seats", "archive_changed", "tournament_update", "tournament_boards")

Message = dict[str, Any]


def comes_by_timer(message: Message) -> bool:
    """Such a message has no fixed place among the others, and a newer one can take its place."""
    return message.get("type") in TYPES_BY_TIMER or message.get("event") == "spectators"


def match_shown(pattern: Message, message: Message, bindings: Bindings) -> Bindings:
    try:
        return match(pattern, message, bindings)
    except Mismatch as mismatch:
        raise Mismatch(f"{mismatch}, in {json.dumps(message, ensure_ascii=False)}") from None


class SocketPeer:
    """Like any client, it passes over the types of message that it does not know."""

    def __init__(self, socket: WebSocketClientProtocol, known_types: set[str]) -> None:
        self.socket = socket
        self.known_types = known_types
        self.in_order: list[Message] = []
        self.by_timer: dict[str, list[Message]] = defaultdict(list)
        self.seq = 0

    async def send(self, text: str) -> None:
        await self.socket.send(text)

    async def expect(self, pattern: Message, bindings: Bindings) -> Bindings:
        inbox = self.inbox_for(pattern)
        complaint = "no such message came"
        while True:
            while not inbox:
                await self.receive(complaint)
            try:
                return match_shown(pattern, inbox.pop(0), bindings)
            except Mismatch as mismatch:
                if inbox is self.in_order:
                    raise
                complaint = f"no such message came; of the last, {mismatch}"

    async def expect_no_more(self) -> None:
        if self.socket.open:
            await self.send('{"type":"ping","id":0}')
            await self.expect({"type": "ok", "id": 0}, {})

    async def receive(self, complaint: str) -> None:
        try:
            message = json.loads(await asyncio.wait_for(self.socket.recv(), PATIENCE_SECONDS))
        except TimeoutError:
            raise Mismatch(complaint) from None
        except ConnectionClosed as closing:
            if any("closed" in earlier for earlier in self.in_order):
                raise Mismatch(complaint) from None
            self.in_order.append({"closed": closing.code})
            return
        if message.get("type") == "update":
            match_shown({"seq": self.seq + 1}, message, {})
        self.seq = message.get("seq", self.seq)
        if "type" not in message or message["type"] in self.known_types:
            self.inbox_for(message).append(message)

    def inbox_for(self, message: Message) -> list[Message]:
        return self.by_timer[message["type"]] if comes_by_timer(message) else self.in_order


class HttpPeer:
    def __init__(self, port: int) -> None:
        self.port = port
        self.answer: Message = {}

    async def send(self, text: str) -> None:
        self.answer = await asyncio.to_thread(self.fetch, json.loads(text))

    async def expect(self, pattern: Message, bindings: Bindings) -> Bindings:
        return match_shown(pattern, self.answer, bindings)

    def fetch(self, request: Message) -> Message:
        connection = http.client.HTTPConnection(HOST, self.port, timeout=PATIENCE_SECONDS)
        try:
            connection.request("GET", request["get"], headers=request.get("headers", {}))
            response = connection.getresponse()
            headers = {name.lower(): value for name, value in response.getheaders()}
            body = response.read().decode()
        finally:
            connection.close()
        is_json = headers.get("content-type", "").startswith("application/json")
        return {"status": response.status, "headers": headers, "body": json.loads(body) if is_json else body}
