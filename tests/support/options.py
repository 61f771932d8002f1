"""Values for every declared option, so that no test keeps a list of its own."""

import json
from importlib.resources import files

from hypothesis import strategies as st

from trashcards import Rules
from trashcards.engine.options import OPTIONS

# The options of release 1.0.0, which are in every record.
FIRST_OPTIONS = [
    "wild",
    "jokers",
    "pictures",
    "decks",
    "start_size",
    "final_size",
    "upcard",
    "take_discard",
    "swap_wilds",
    "call_trash",
    "last_turns",
    "reveal",
    "lead",
    "max_rounds",
    "minutes",
]
OPTION_WORDS = json.loads((files("trashcards") / "words/en/options.json").read_text("utf-8"))


def sampled(*names):
    """Rules with these options at their sample values."""
    return Rules(**{name: OPTIONS[name].sample for name in names})


def values(option):
    """A strategy for anything that the option allows."""
    if option.kind == "number":
        numbers = st.integers(option.low, option.high)
        return st.none() | numbers if option.optional else numbers
    if option.kind == "pictures":
        return st.sets(st.sampled_from("JQK"))
    return st.sampled_from(option.choices or (False, True))


def any_options(names=OPTIONS):
    return st.fixed_dictionaries({name: values(OPTIONS[name]) for name in sorted(names)})
