"""How long a bot waits before it moves, so that a child can follow."""

from collections.abc import Iterable
from typing import Final, Literal

from trashcards.engine import events as ev

Pace = Literal["slow", "normal", "fast", "instant"]

# The beat: seconds for an ordinary move. Front ends time their animations by it too.
PACES: Final[dict[str, float]] = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}
# Beats more, for events that take longer to show.
_LONGER: Final = {
    ev.Dealt: 1.5,
    ev.Reshuffled: 0.8,
    ev.Completed: 1.5,
    ev.LastTurn: 1.0,
    ev.Stole: 2.0,
    ev.Gave: 1.0,
}


def pause_after(events: Iterable[ev.Event], beat: float) -> float:
    return beat * (1 + sum(_LONGER.get(type(event), 0) for event in events))
