"""When to collect garbage, which stops every table for as long as it takes.

Python collects when the number of objects has grown. Moves replace objects without adding to their
number, so the young generation swells unseen, until it holds every table's game. Collecting it by
the clock keeps each pause short.
"""

import asyncio
import gc
import sys
from typing import Final

_SECONDS_BETWEEN_COLLECTIONS: Final = 0.05
_COLLECTIONS_BETWEEN_LOOKS: Final = 20
_GROWTH_BEFORE_A_FULL_COLLECTION: Final = 2


async def collect_garbage() -> None:
    """Stand in for Python's schedule until cancelled."""
    gc.freeze()  # the program itself need not be looked through
    gc.disable()
    try:
        least = sys.getallocatedblocks()
        while True:
            for _ in range(_COLLECTIONS_BETWEEN_LOOKS):
                await asyncio.sleep(_SECONDS_BETWEEN_COLLECTIONS)
                gc.collect(1)
            blocks = sys.getallocatedblocks()
            if blocks > least * _GROWTH_BEFORE_A_FULL_COLLECTION:
                gc.collect()
                least = sys.getallocatedblocks()
            else:
                least = min(least, blocks)
    finally:
        gc.enable()
