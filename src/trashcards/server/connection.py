"""The sending half of one WebSocket. Sending never waits, so one slow client slows nobody."""

import asyncio
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from starlette.types import Send

from trashcards.hosting.client import Client

# A client this far behind is not reading. When it connects again it gets the present state.
_MOST_WAITING: Final = 200
_SECONDS_TO_CLOSE: Final = 2


class Connection(Client):
    def __init__(self) -> None:
        self.on_leaving: Callable[[Connection], None] | None = None
        self._outbox: deque[str] = deque()
        self._news = asyncio.Event()
        self._close_code: int | None = None
        self._deadline: asyncio.Timeout | None = None

    @property
    def closed(self) -> bool:
        return self._close_code is not None

    async def keep_up(self) -> None:
        """Give the sender a turn, which it never gets while messages are ready to be read."""
        if len(self._outbox) >= _MOST_WAITING // 2:
            await asyncio.sleep(0)

    def send(self, text: str) -> None:
        if self._close_code is not None:
            return
        if len(self._outbox) >= _MOST_WAITING:
            self._outbox.clear()
            self.close(4429)
            return
        self._outbox.append(text)
        self._news.set()

    def close(self, code: int = 1000) -> None:
        if self._close_code is None:
            self._close_code = code
            self._news.set()
            if self._deadline:
                self._deadline.reschedule(asyncio.get_running_loop().time() + _SECONDS_TO_CLOSE)

    def leave_room(self) -> None:
        if self.on_leaving:
            self.on_leaving(self)

    async def deliver(self, send: Send) -> None:
        """Send whatever is queued, until the connection is closed from either end."""
        # uvicorn raises OSError or RuntimeError for a socket that it has closed already.
        with suppress(OSError, RuntimeError):
            try:
                async with asyncio.timeout(None) as self._deadline:
                    while self._outbox or self._close_code is None:
                        if self._outbox:
                            await send({"type": "websocket.send", "text": self._outbox.popleft()})
                        else:
                            self._news.clear()
                            await self._news.wait()
                    await send({"type": "websocket.close", "code": self._close_code})
            finally:
                self._deadline = None
                self.close()
