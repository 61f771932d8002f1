"""The receiving half of a WebSocket: the greeting, the limits, and each message in turn."""

import asyncio
import logging
from collections import Counter
from contextlib import suppress
from typing import Final

from pydantic import ValidationError
from starlette.types import Receive, Scope, Send

from trashcards.server import messages as m
from trashcards.server.commands import perform
from trashcards.server.connection import Connection
from trashcards.server.limits import Bucket
from trashcards.server.network import client_address
from trashcards.server.refusal import REFUSABLE, Refusal, as_refusal
from trashcards.server.room import Room
from trashcards.server.rooms import Rooms
from trashcards.server.wire import Json, encode

log = logging.getLogger("trashcards")

_SECONDS_FOR_HELLO: Final = 10
_SECONDS_OF_BURST: Final = 10
_PONG: Final = encode({"type": "pong"})


class Sockets:
    """The ASGI application behind ``api/v1/ws``."""

    def __init__(self, rooms: Rooms) -> None:
        self._rooms = rooms
        self._limits = rooms.services.settings.limits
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
                connection.turn_away(Refusal("limit", "This server is full. Try again later."))
            elif self._by_address[address] > self._limits.connections_per_address:
                connection.turn_away(Refusal("limit", "Too many connections from this address."))
            else:
                # Its own task, which is never cancelled: it may be half-way through a commit.
                self._rooms.services.spawn(self._listen(connection, receive))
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
                allowance = Bucket(rate * _SECONDS_OF_BURST, _SECONDS_OF_BURST)
                while (text := await _next_text(receive)) is not None and not connection.closed:
                    if not allowance.take():
                        raise Refusal("limit", "Too many messages, too quickly.")
                    await self._answer(room, connection, text)
                    await connection.keep_up()
        except REFUSABLE as error:
            connection.turn_away(as_refusal(error))
        except Exception:
            log.exception("A connection failed.")
            connection.close(1011)
        finally:
            connection.close()
            connection.leave_room()

    async def _greet(self, connection: Connection, receive: Receive) -> Room | None:
        try:
            async with asyncio.timeout(_SECONDS_FOR_HELLO):
                text = await _next_text(receive)
        except TimeoutError:
            raise Refusal("bad_message", "No hello came in time.") from None
        if text is None:
            return None
        hello = m.Hello.model_validate_json(text)
        room = await self._rooms.get(hello.table)
        connection.member = room.seating.member_with(hello.token)
        if connection.closed:
            return None
        room.connect(connection)
        connection.on_leaving = room.disconnect
        _reply(connection, hello.id, {"type": "ok"})
        return room

    async def _answer(self, room: Room, connection: Connection, text: str) -> None:
        try:
            message = m.MESSAGE.validate_json(text)
        except ValidationError as error:
            _reply(connection, _id_in(text), as_refusal(error).message)
            return
        reply: Json = {"type": "ok"}
        try:
            if message.type == "ping":
                connection.send(_PONG)
            elif message.type == "hello":
                raise Refusal("not_now", "This connection has said hello already.")
            elif isinstance(message, m.React):
                if not connection.reactions.take():
                    raise Refusal("limit", "That is a lot of reactions. Wait a moment.")
                who = connection.member
                room.broadcast({"type": "reaction", "member": who, "reaction": message.reaction})
            else:
                async with room.lock:
                    if connection not in room.connections:  # removed while this one waited
                        return
                    reply |= await perform(self._rooms, room, connection.member, message)
        except REFUSABLE as error:
            reply = as_refusal(error).message
        _reply(connection, message.id, reply)


async def _next_text(receive: Receive) -> str | None:
    """The next frame, or ``None`` once the client has gone."""
    frame = await receive()
    if frame["type"] != "websocket.receive":
        return None
    text: str | None = frame.get("text")
    if text is None:
        raise Refusal("bad_message", "Frames must be text.")
    return text


def _id_in(text: str) -> int | str | None:
    with suppress(ValidationError):
        return m.Message.model_validate_json(text).id
    return None


def _reply(connection: Connection, message_id: int | str | None, reply: Json) -> None:
    if message_id is not None:
        connection.send(encode(reply | {"id": message_id}))
    elif reply["type"] == "refused":
        connection.send(encode(reply))
