"""Choosing the pace: by ``--pace``, and by the keys that change it."""

import math
from typing import Final

from trashcards.engine.errors import TrashError, quoted
from trashcards.hosting.pacing import PACES

_SLOWEST: Final = 60


def seconds_of(pace: str) -> float:
    """Seconds for each move, from one of the ``PACES`` or a number."""
    try:
        seconds = float(PACES.get(pace.strip().lower(), pace))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds <= _SLOWEST:
        wanted = f"{', '.join(PACES)} or 0 to {_SLOWEST} seconds"
        raise TrashError(f"--pace must be {wanted}, not {quoted(pace)}")
    return seconds


def next_pace(seconds: float, *, faster: bool) -> str:
    """The named pace one step away, or the last one in that direction."""
    names = list(PACES) if faster else list(reversed(PACES))
    beyond = (n for n in names if (PACES[n] < seconds if faster else PACES[n] > seconds))
    return next(beyond, names[-1])
