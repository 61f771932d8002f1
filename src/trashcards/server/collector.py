"""When to collect garbage, which stops every table for as long as it takes.

Python's own schedule suits a busy server badly. Moves replace objects without adding to their
number, so its first generation swells unseen, and a collection of it takes a fifth of a second at
2,000 tables, to free nothing: moves leave no cycles. Requests and connections do, when they end.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable
from typing import Final

from starlette.types import ASGIApp, Receive, Scope, Send

_GROWTH: Final = 1.5
# Short of that growth, collections get this share of the time.
_SHARE_OF_TIME: Final = 0.001
_SECONDS_BETWEEN_LOOKS: Final = 1


class Collector:
    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        blocks: Callable[[], int] = sys.getallocatedblocks,
    ) -> None:
        self._clock, self._blocks = clock, blocks
        self._due = self._most_blocks = 0.0
        self._something_ended = False

    def watching(self, app: ASGIApp) -> ASGIApp:
        async def watched(scope: Scope, receive: Receive, send: Send) -> None:
            try:
                await app(scope, receive, send)
            finally:
                self._something_ended = True

        return watched

    async def run(self) -> None:
        """Stand in for Python's schedule until cancelled."""
        gc.collect()
        gc.freeze()  # the program itself need not be looked through again
        gc.disable()
        try:
            while True:
                self.look()
                await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
        finally:
            gc.enable()

    def look(self) -> None:
        """Collect, if garbage may be piling up or the last pause has been paid for."""
        piling_up = self._something_ended and self._blocks() > self._most_blocks
        self._something_ended, now = False, self._clock()
        if piling_up or now >= self._due:
            gc.collect()
            self._due = now + (self._clock() - now) / _SHARE_OF_TIME
            self._most_blocks = self._blocks() * _GROWTH
