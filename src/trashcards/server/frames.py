"""A limit on the WebSocket frames that never reach the application."""

import time
from typing import Any, Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.frames import Frame

from trashcards.hosting.bucket import Bucket

_FRAMES: Final = 200
_SECONDS: Final = 10


class _Flood(Exception):
    pass


class LimitedFrames(WebSocketsSansIOProtocol):
    """uvicorn answers every ping and keeps every fragment, however many: both fill memory."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._spare_frames = Bucket(_FRAMES, _SECONDS, time.monotonic)

    def data_received(self, data: bytes) -> None:
        try:
            super().data_received(data)
        except _Flood:
            self.transport.abort()

    def handle_ping(self) -> None:
        self._count_frame()
        super().handle_ping()

    def handle_pong(self, event: Frame) -> None:
        self._count_frame()
        super().handle_pong(event)

    def handle_cont(self, event: Frame) -> None:
        self._count_frame()
        super().handle_cont(event)

    def _count_frame(self) -> None:
        if not self._spare_frames.take():
            raise _Flood
