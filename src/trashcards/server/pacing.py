"""How long the server waits before it moves, so that a child can follow."""

from collections.abc import Iterable
from typing import Final

from trashcards.engine import events as ev
from trashcards.server.messages import Speed

_FACTOR: Final = {"slow": 1.6, "normal": 1.0, "fast": 0.45, "instant": 0.0}
_BEAT: Final = 1.0
# Seconds more, at the normal pace, for events that take longer to show.
_LONGER: Final = {ev.Dealt: 1.5, ev.Reshuffled: 0.8, ev.Completed: 1.5, ev.LastTurn: 1.0}


def pause_after(events: Iterable[ev.Event], pace: Speed) -> float:
    return _FACTOR[pace] * (_BEAT + sum(_LONGER.get(type(event), 0) for event in events))
