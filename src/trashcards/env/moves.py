"""The players' actions as numbers: their masks, and their space."""

from functools import lru_cache
from operator import index
from typing import Any, Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from trashcards.engine.actions import DISCARD, GIVE, PLACE, STEAL, STOCK, TAKE, TRASH, Action
from trashcards.engine.dealing import clockwise_from
from trashcards.engine.errors import InvalidActionError, quoted
from trashcards.engine.rules import Rules, thief_ranks
from trashcards.engine.view import View

# In this order, action N places on spot N.
ACTIONS: Final = (STOCK, *PLACE.values(), TAKE, DISCARD, TRASH)

_MASK_TYPE: Final = np.dtype(np.int8)


def actions_at(rules: Rules, players: int, seat: int) -> tuple[Action, ...]:
    """What each number means for this seat: ``ACTIONS``, and then any steals or gifts.

    Their targets are counted clockwise from this seat, as the seats of an observation are.
    """
    if not rules.together and not thief_ranks(rules, players):
        return ACTIONS
    others = clockwise_from(seat, players)[1:]
    if rules.together:
        return (*ACTIONS, *(GIVE[friend] for friend in others))
    return (*ACTIONS, *(STEAL[spot, victim] for victim in others for spot in PLACE))


def actions(view: View) -> tuple[Action, ...]:
    """What each number means for the player to move. With no targets, this is ``ACTIONS``."""
    return actions_at(view.rules, len(view.sizes), view.seat)


def action_numbered(number: Any, among: tuple[Action, ...] = ACTIONS) -> Action:
    """The action with this number, which may be one of NumPy's."""
    try:
        if (whole := index(number)) >= 0:
            return among[whole]
    except (IndexError, TypeError):
        pass
    raise InvalidActionError(
        f"an action is a whole number from 0 to {len(among) - 1}, not {quoted(number)}",
        reason="not_an_action",
    )


@lru_cache(maxsize=2048)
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
        usual = type(mask) is np.ndarray and mask.dtype is _MASK_TYPE and mask.shape == (self.n,)
        allowed = _allowed(mask.tobytes()) if usual else ()
        if not allowed:
            return super().sample(mask)
        return allowed[self.np_random.integers(len(allowed)) if len(allowed) > 1 else 0]


@lru_cache(maxsize=2048)
def _allowed(mask: bytes) -> tuple[np.int64, ...]:
    """The numbers that a mask allows, or none if it holds anything but 0 and 1."""
    return () if max(mask) > 1 else tuple(np.int64(n) for n, bit in enumerate(mask) if bit)
