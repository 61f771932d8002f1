"""Listening to WebSockets: the limits, the greeting, and each message in turn."""

import asyncio
import logging
import time
from collections import Counter
from typing import Final

from starlette.types import Receive, Scope, Send

from trashcards.hosting.bucket import Bucket
from trashcards.hosting.client import Client
from trashcards.hosting.commands import greet, read_hello
from trashcards.hosting.refusal import Refusal
from trashcards.server.connection import SCOPE_KEY, Connection
from trashcards.server.network import client_address
from trashcards.server.rooms import OpenRoom, Rooms

log = logging.getLogger("trashcards")

_SECONDS_FOR_HELLO: Final = 10
_SECONDS_OF_BURST: Final = 10


class Sockets:
    """The ASGI application behind ``api/v1/ws``."""

    def __init__(self, rooms: Rooms) -> None:
        self.rooms, self.limits = rooms, rooms.settings.limits
        self._by_address: Counter[str] = Counter()
        self._open = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "websocket.accept"})
        address = client_address(scope)
        self._open += 1
        self._by_address[address] += 1
        visit = _Visit(scope[SCOPE_KEY], address, self)
        # Some WebSocket libraries send an Origin too, but only browsers go by this name.
        headers = dict(scope["headers"])
        visit.is_page = b"origin" in headers and b"Mozilla/" in headers.get(b"user-agent", b"")
        if self._open > self.limits.connections:
            visit.turn_away(Refusal("server_full"))
        elif self._by_address[address] > self.limits.connections_per_address:
            visit.turn_away(Refusal("too_many_connections"))

    def count_out(self, address: str) -> None:
        self._open -= 1
        self._by_address[address] -= 1
        if not self._by_address[address]:
            del self._by_address[address]


class _Visit(Client):
    """One connection, from its hello to its end."""

    def __init__(self, connection: Connection, address: str, sockets: Sockets) -> None:
        self._connection, self._address, self._sockets = connection, address, sockets
        self._room: OpenRoom | None = None
        burst = sockets.limits.messages_per_second * _SECONDS_OF_BURST
        self._allowance = Bucket(burst, _SECONDS_OF_BURST, time.monotonic)
        self._hello_timer = asyncio.get_running_loop().call_later(
            _SECONDS_FOR_HELLO, self.turn_away, Refusal("no_hello")
        )
        connection.listener = self

    def send(self, text: str) -> None:
        self._connection.send_text(text)

    def close(self, code: int) -> None:
        self._connection.close(code)

    def messages_came(self) -> None:
        # A task that is never cancelled: it may be half-way through a commit.
        self._sockets.rooms.spawn(self._answer())

    def connection_ended(self) -> None:
        self._hello_timer.cancel()
        self._sockets.count_out(self._address)
        if not self._connection.inbox:  # otherwise its last words are heard first
            self._leave()

    def _leave(self) -> None:
        if self._room:
            self._room.disconnect(self)

    async def _answer(self) -> None:
        connection = self._connection
        while connection.inbox:
            try:
                if not connection.close_sent:
                    await self._hear(connection.inbox[0])
            except Refusal as refusal:
                self.turn_away(refusal)
            except Exception:
                log.exception("A connection failed.")
                self.close(1011)
            connection.message_done()
        if connection.listener is None:
            self._leave()

    async def _hear(self, text: str | bytes) -> None:
        if isinstance(text, bytes):
            raise Refusal("binary_frame")
        if not self._allowance.take():
            raise Refusal("too_many_messages")
        if self._room:
            await self._room.hear(self, text)
            return
        self._hello_timer.cancel()
        hello, message_id = read_hello(text)
        opened = await self._sockets.rooms.get(hello.table)
        greet(opened.room, self, hello, message_id)
        self._room = opened
        opened.set_timer()
