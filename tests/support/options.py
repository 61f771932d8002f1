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
    options = {name: OPTIONS[name].sample for name in names}
    for name in names:
        if (other := OPTIONS[name].apart_from) in options:
            options[other] = [rank for rank in options[other] if rank not in options[name]]
    return Rules(**options)


def values(option):
    """A strategy for anything that the option allows."""
    if option.kind == "number":
        numbers = st.integers(option.low, option.high)
        return st.none() | numbers if option.optional else numbers
    if option.kind == "pictures":
        return st.sets(st.sampled_from("JQK"))
    return st.sampled_from(option.choices or (False, True))


def any_options(names=OPTIONS):
    strategies = {name: values(OPTIONS[name]) for name in sorted(names)}
    return st.fixed_dictionaries(strategies).map(_kept_apart)


def _kept_apart(options):
    """No picture card is left with two roles."""
    for name in options:
        if other := OPTIONS[name].apart_from:
            options[name] -= set(options.get(other, OPTIONS[other].default))
    return options
