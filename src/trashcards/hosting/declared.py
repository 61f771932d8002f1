"""What ``info`` tells a client about the rules and limits, so that it need keep no list of them."""

from typing import Final, get_args

from trashcards.engine.cards import PICTURES
from trashcards.engine.options import OPTIONS
from trashcards.engine.rules import MAX_PLAYERS, PRESETS, SHORT_GAMES, Rules
from trashcards.hosting import messages as m
from trashcards.hosting.pacing import Pace
from trashcards.hosting.wire import Json

_OPTION_KEYS: Final = ("kind", "low", "high", "optional", "choices", "form", "order", "race_only")


def declarations() -> Json:
    """The presets and the options."""
    return {
        "presets": {name: Rules.preset(name).to_dict() for name in PRESETS},
        "options": {
            name: {key: getattr(option, key) for key in _OPTION_KEYS}
            for name, option in OPTIONS.items()
        },
    }


def constants() -> Json:
    """The part that tools/generate.py also writes into the browser client."""
    return {
        "short_games": SHORT_GAMES,
        "picture_ranks": PICTURES,
        "max_seats": MAX_PLAYERS,
        "max_ahead": m.MOST_AHEAD,
        "max_name": m.LONGEST_NAME,
        "levels": get_args(m.Level),
        "helps": get_args(m.Help),
        "paces": get_args(Pace),
    }
