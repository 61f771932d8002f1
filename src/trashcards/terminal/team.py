"""What the terminal says of a team as a whole: the truck, the spots to go, and the ending."""

from typing import Final

from trashcards.engine.view import View
from trashcards.terminal.wording import WORDS

# With more spots than this to go, a lost game is told by what was filled.
_NEARLY: Final = 5


def spots_to_go(view: View) -> int:
    return sum(layout.count(None) for layout in view.layouts)


def spots_filled(view: View) -> int:
    return sum(map(len, view.layouts)) - spots_to_go(view)


def countdown(view: View) -> str:
    """Where the truck is, or nothing if none is on its way."""
    left = view.truck_left
    return WORDS("team.truckAway", count=left) if left and view.phase != "over" else ""


def progress(view: View) -> str:
    """What a team has in place of standings. Before the deal there is nothing to say."""
    filled = spots_filled(view)
    spots = filled + spots_to_go(view)
    done = WORDS("terminal.team.progress", filled=filled, count=spots) if spots else ""
    return WORDS.sentences(done, countdown(view))


def ending(view: View) -> str:
    """How a finished game came out."""
    if not view.rounds:
        return WORDS("terminal.team.stopped")
    if view.winners:
        return WORDS.sentences(
            WORDS("terminal.team.won", count=sum(view.turns)),
            WORDS("team.won" if len(view.sizes) > 1 else "team.wonAlone"),
            WORDS("team.beatTruck", count=view.truck_left) if view.truck_left else "",
        )
    to_go, filled = spots_to_go(view), spots_filled(view)
    done = WORDS("team.filled", count=filled) if filled else ""
    return WORDS.sentences(
        WORDS("terminal.team.goodTry"),
        WORDS("team.toGo", count=to_go) if to_go <= _NEARLY else done,
        WORDS("team.ride" if view.truck_left == 0 else "team.noCards"),
    )
