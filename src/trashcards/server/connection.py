"""One WebSocket. Sending never waits, so one slow client slows nobody.

The ASGI application only judges the handshake. After it, messages pass straight between uvicorn's
protocol and the table. ASGI hides unsent bytes, pings and fragments, which all need limits.
"""

import time
from collections import deque
from typing import Any, Final, Protocol

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame
from websockets.protocol import State

from trashcards.hosting.bucket import Bucket

SCOPE_KEY: Final = "trashcards.connection"
# A client this far behind is not reading. When it connects again it gets the present state.
_MOST_BYTES_UNSENT: Final = 256 * 1024
_SECONDS_TO_CLOSE: Final = 2
# uvicorn answers every ping and keeps every fragment, however many: both fill memory.
_SPARE_FRAMES: Final = 200
_SECONDS_FOR_SPARE_FRAMES: Final = 10


class Listener(Protocol):
    def messages_came(self) -> None:
        """The ``inbox`` was empty, and no longer is."""

    def connection_ended(self) -> None:
        """Called once, and never from inside ``send_text`` or ``close``."""


class _Flood(Exception):
    pass


class Connection(WebSocketsSansIOProtocol):
    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self.listener: Listener | None = None
        self.inbox: deque[str | bytes] = deque()
        self._spare_frames = Bucket(_SPARE_FRAMES, _SECONDS_FOR_SPARE_FRAMES, time.monotonic)

    @property
    def closed(self) -> bool:
        return self.conn.state is not State.OPEN or self.transport.is_closing()

    def send_text(self, text: str) -> None:
        if self.closed:
            return
        if not self.writable.is_set() and (
            self.transport.get_write_buffer_size() > _MOST_BYTES_UNSENT
        ):
            self.close(4429)
            return
        self.conn.send_text(text.encode())
        self.transport.writelines(self.conn.data_to_send())

    def close(self, code: int) -> None:
        self.close_sent = True
        if self.closed:
            return
        self.conn.send_close(code)
        self.transport.writelines(self.conn.data_to_send())
        self._read_on()  # for the client's own close frame
        self.close_timer = self.loop.call_later(_SECONDS_TO_CLOSE, self.transport.abort)
        self.loop.call_soon(self._end)

    def message_done(self) -> None:
        """The first message of the ``inbox`` has been dealt with."""
        self.inbox.popleft()
        if not self.inbox:
            self._read_on()

    def _read_on(self) -> None:
        if self.read_paused and not self.transport.is_closing():
            self.read_paused = False
            self.transport.resume_reading()

    def _end(self) -> None:
        listener, self.listener = self.listener, None
        if listener:
            listener.connection_ended()

    # The rest overrides uvicorn.

    async def run_asgi(self) -> None:
        scope: Any = self.scope
        try:
            await self.app(scope | {SCOPE_KEY: self}, self.receive, self.send)
        except OSError:  # the client has gone
            pass
        finally:
            # Thousands of these would lengthen every garbage collection.
            del self.scope, self.request, self.response
            if self.listener is None and not self.close_sent:
                self.transport.close()
            elif self.disconnected:
                self._end()

    def send_receive_event_to_app(self) -> None:
        data, self.frames = b"".join(self.frames), []
        if self.closed or self.listener is None:
            return
        try:
            self.inbox.append(data.decode() if self.curr_msg_data_type == "text" else data)
        except UnicodeDecodeError:
            self.close(1007)
            return
        if len(self.inbox) == 1:
            self.listener.messages_came()
        elif not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._end()
        # The parser and its error refer back to their owner. Left so, every connection that ends
        # would be garbage that only a full collection can free.
        self.conn.parser.close()
        self.conn.parser_exc = self.conn.handshake_exc = None

    def data_received(self, data: bytes) -> None:
        try:
            super().data_received(data)
        except _Flood:
            self.transport.abort()

    def handle_ping(self) -> None:
        self._count_spare_frame()
        super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        self._count_spare_frame()
        super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        self._count_spare_frame()
        super().handle_cont(event)

    def _count_spare_frame(self) -> None:
        if not self._spare_frames.take():
            raise _Flood
