"""The computer players. A bot is a plain function from a view to an action."""

from collections.abc import Callable
from functools import partial
from typing import Final

from trashcards.engine.actions import STOCK, TAKE, Action
from trashcards.engine.chance import random_bytes
from trashcards.engine.errors import IllegalActionError, TrashError, quoted
from trashcards.engine.options import suggestion
from trashcards.engine.view import View

Bot = Callable[[View], str]

LEVELS: Final = ("sleepy", "steady")


def steady(view: View) -> Action:
    """Take any discard that fits, always swap or steal, and put a wild on the lowest open spot."""
    if view.phase == "draw":
        return TAKE if view.top_fits else STOCK
    if not view.legal:
        over = view.phase == "over"
        why = "the game is over" if over else "call game.shuffle() first"
        reason = "game_over" if over else "shuffle_due"
        raise IllegalActionError(f"no player is to move: {why}", reason=reason)
    return view.legal[0]


def sleepy(view: View, *, seed: int | None = None) -> Action:
    """Play as ``steady`` does, but overlook half of the discards that fit.

    With a ``seed``, each coin toss is fixed by the seat and its turn, so it survives a resume.
    """
    action = steady(view)
    if action is TAKE:
        toss = random_bytes(1, seed, f"sleepy {view.seat} {view.turns[view.seat]}")
        if toss[0] & 1:
            return STOCK
    return action


def bot_named(level: str, seed: int | None = None) -> Bot:
    """One of the ``LEVELS``. A name from a record or the network never loads code."""
    match level.strip().lower():
        case "steady":
            return steady
        case "sleepy":
            return partial(sleepy, seed=seed)
    raise TrashError(f"unknown bot {quoted(level)}: {suggestion(level, LEVELS)}")
