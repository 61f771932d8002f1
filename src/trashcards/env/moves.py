"""The players' actions as numbers: their masks, and their space."""

from functools import cache, lru_cache
from operator import index
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from trashcards.engine.actions import DISCARD, PLACE, STOCK, TAKE, TRASH, Action
from trashcards.engine.errors import InvalidActionError, quoted

# In this order, action N places on spot N.
ACTIONS: Final = (STOCK, *PLACE.values(), TAKE, DISCARD, TRASH)

_NUMBERED: Final = dict(enumerate(ACTIONS))
_MASK_TYPE: Final = np.dtype(np.int8)
_MASK_SHAPE: Final = (len(ACTIONS),)


def action_numbered(number: Any) -> Action:
    """The action with this number, which may be one of NumPy's."""
    try:
        return _NUMBERED[index(number)]
    except (KeyError, TypeError):
        raise InvalidActionError(
            f"an action is a whole number from 0 to {len(ACTIONS) - 1}, not {quoted(number)}",
            reason="not_an_action",
        ) from None


@cache
def mask_of(legal: tuple[Action, ...]) -> NDArray[np.int8]:
    """1 for each of these actions. The array is shared, so hand out only copies."""
    return np.array([action in legal for action in ACTIONS], _MASK_TYPE)


class Moves(spaces.Discrete):
    """``Discrete``, making the same draws under a mask, but sooner.

    Gymnasium checks the mask anew at each draw, which takes longer than two steps of the game.
    """

    def sample(self, mask: Any = None, probability: Any = None) -> np.int64:
        if probability is not None:
            return super().sample(mask, probability)
        usual = type(mask) is np.ndarray and mask.dtype is _MASK_TYPE and mask.shape == _MASK_SHAPE
        allowed = _allowed(mask.tobytes()) if usual else ()
        if not allowed:
            return super().sample(mask)
        return allowed[self.np_random.integers(len(allowed)) if len(allowed) > 1 else 0]


@lru_cache(maxsize=2048)
def _allowed(mask: bytes) -> tuple[np.int64, ...]:
    """The numbers that a mask allows, or none if it holds anything but 0 and 1."""
    return () if max(mask) > 1 else tuple(np.int64(n) for n, bit in enumerate(mask) if bit)
