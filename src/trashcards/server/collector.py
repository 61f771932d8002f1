"""When to collect garbage, which stops every table for as long as it takes.

Python's own schedule suits a busy server badly. Moves replace objects without adding to their
number, so its first generation swells unseen, and a collection of it takes a fifth of a second at
2,000 tables, to free nothing: moves make no cycles. Closed connections and requests do.
"""

import asyncio
import gc
import sys
import time
from collections.abc import Callable
from typing import Final

_GROWTH: Final = 1.5
# Short of that growth, collections get at most this share of the time.
_SHARE_OF_TIME: Final = 0.001
_SECONDS_BETWEEN_LOOKS: Final = 1


class Collector:
    def __init__(
        self,
        clock: Callable[[], float] = time.monotonic,
        blocks: Callable[[], int] = sys.getallocatedblocks,
    ) -> None:
        self._clock, self._blocks = clock, blocks
        self._collect()

    def look(self) -> None:
        """Collect, if memory has grown or the last pause has been paid for."""
        if self._blocks() > self._most_blocks or self._clock() > self._due:
            self._collect()

    def _collect(self) -> None:
        began = self._clock()
        gc.collect()
        self._due = began + (self._clock() - began) / _SHARE_OF_TIME
        self._most_blocks = self._blocks() * _GROWTH


async def collect_garbage() -> None:
    """Stand in for Python's schedule until cancelled."""
    gc.collect()
    gc.freeze()  # the program itself need not be looked through again
    gc.disable()
    try:
        collector = Collector()
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_LOOKS)
            collector.look()
    finally:
        gc.enable()
