"""The receiving half of a WebSocket: the greeting, the limits, and each message in turn."""

import asyncio
import logging
import time
from collections import Counter
from typing import Final

from starlette.types import Receive, Scope, Send

from trashcards.hosting.bucket import Bucket
from trashcards.hosting.commands import greet, read_hello
from trashcards.hosting.refusal import Refusal
from trashcards.server.connection import Connection
from trashcards.server.network import client_address
from trashcards.server.rooms import OpenRoom, Rooms

log = logging.getLogger("trashcards")

_SECONDS_FOR_HELLO: Final = 10
_SECONDS_OF_BURST: Final = 10


class Sockets:
    """The ASGI application behind ``api/v1/ws``."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._limits = rooms.settings.limits
        self._by_address: Counter[str] = Counter()
        self._open = 0

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        await send({"type": "websocket.accept"})
        connection, address = Connection(), client_address(scope)
        self._open += 1
        self._by_address[address] += 1
        try:
            if self._open > self._limits.connections:
                connection.turn_away(Refusal("server_full"))
            elif self._by_address[address] > self._limits.connections_per_address:
                connection.turn_away(Refusal("too_many_connections"))
            else:
                # Its own task, which is never cancelled: it may be half-way through a commit.
                self._rooms.spawn(self._listen(connection, receive))
            await connection.deliver(send)
        finally:
            connection.leave_room()  # the listener hears nothing while unsent bytes are stuck
            self._open -= 1
            self._by_address[address] -= 1
            if not self._by_address[address]:
                del self._by_address[address]

    async def _listen(self, connection: Connection, receive: Receive) -> None:
        try:
            if room := await self._greet(connection, receive):
                rate = self._limits.messages_per_second
                allowance = Bucket(rate * _SECONDS_OF_BURST, _SECONDS_OF_BURST, time.monotonic)
                while (text := await _next_text(receive)) is not None and not connection.closed:
                    if not allowance.take():
                        raise Refusal("too_many_messages")
                    await room.hear(connection, text)
                    await connection.keep_up()
        except Refusal as refusal:
            connection.turn_away(refusal)
        except Exception:
            log.exception("A connection failed.")
            connection.close(1011)
        finally:
            connection.close()
            connection.leave_room()

    async def _greet(self, connection: Connection, receive: Receive) -> OpenRoom | None:
        try:
            async with asyncio.timeout(_SECONDS_FOR_HELLO):
                text = await _next_text(receive)
        except TimeoutError:
            raise Refusal("no_hello") from None
        if text is None:
            return None
        hello, message_id = read_hello(text)
        opened = await self._rooms.get(hello.table)
        if connection.closed:
            return None
        greet(opened.room, connection, hello.token, message_id)
        connection.on_leaving = opened.disconnect
        opened.set_timer()
        return opened


async def _next_text(receive: Receive) -> str | None:
    """The next frame, or ``None`` once the client has gone."""
    frame = await receive()
    if frame["type"] != "websocket.receive":
        return None
    text: str | None = frame.get("text")
    if text is None:
        raise Refusal("binary_frame")
    return text
