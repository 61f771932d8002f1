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
# ``random`` is a baseline to measure against. It is no opponent for a child, so it is not a level.
BUILT_IN: Final = ("random", *LEVELS)


def steady(view: View) -> Action:
    """Take any discard that fits, always swap or steal, and put a wild on the lowest open spot.

    In a team, give a card to whoever has the most face-down spots.
    """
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


def at_random(view: View, *, seed: int | None = None) -> Action:
    """Make any legal move, each as likely as another.

    With a ``seed``, each choice is fixed by the position, so it survives a resume.
    """
    if len(view.legal) < 2:
        return steady(view)
    # Every move of a turn changes the hand or the layout, so no two share a label.
    cards = " ".join(card or "-" for card in (view.hand, *view.layout))
    toss = random_bytes(8, seed, f"random {view.seat} {view.turns[view.seat]} {cards}")
    return view.legal[int.from_bytes(toss) % len(view.legal)]


def bot_named(level: str, seed: int | None = None) -> Bot:
    """A ``BUILT_IN`` bot. A name from a record or the network never loads code."""
    match level.strip().lower():
        case "steady":
            return steady
        case "sleepy":
            return partial(sleepy, seed=seed)
        case "random":
            return partial(at_random, seed=seed)
    raise TrashError(f"unknown bot {quoted(level)}: {suggestion(level, BUILT_IN)}")
