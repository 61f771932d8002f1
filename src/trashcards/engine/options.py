"""The rule options as data, and how to read their values as people write them."""

import re
from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from trashcards.engine.cards import PICTURES
from trashcards.engine.errors import RulesError, quoted

Value = bool | int | str | tuple[str, ...] | None

_YES: Final = {"true", "yes", "y", "on", "1"}
_NO: Final = {"false", "no", "n", "off", "0"}
_NOTHING: Final = {"", "none", "null", "unset"}
_PICTURE_WORDS: Final = {
    word: rank
    for rank, name in zip(PICTURES, ("jack", "queen", "king"), strict=True)
    for word in (rank.lower(), name, name + "s")
}


class Option(NamedTuple):
    """One house rule: its name, the values that it takes, and a line of help."""

    name: str
    kind: Literal["switch", "number", "choice", "pictures"]
    help: str
    low: int = 0
    high: int = 0
    optional: bool = False
    choices: tuple[str, ...] = ()

    def read(self, value: object) -> Value:
        """The value in its one true form, or a ``RulesError`` that names the option."""
        match self.kind:
            case "switch":
                return self._switch(value)
            case "number":
                return self._number(value)
            case "choice":
                return self._choice(value)
            case "pictures":
                return self._pictures(value)

    def _refuse(self, wanted: str, value: object) -> RulesError:
        message = f"{self.name} must be {wanted}, not {quoted(value)}"
        if self.kind == "number":
            return RulesError(message, self.name, reason="bad_number", low=self.low, high=self.high)
        return RulesError(message, self.name, reason="bad_value")

    def _switch(self, value: object) -> bool:
        word = _word(value)
        if word not in _YES and word not in _NO:
            raise self._refuse("true or false", value)
        return word in _YES

    def _number(self, value: object) -> int | None:
        if self.optional and (value is None or _word(value) in _NOTHING):
            return None
        number = whole_number(value)
        if number is None or not self.low <= number <= self.high:
            raise self._refuse(f"a whole number from {self.low} to {self.high}", value)
        return number

    def _choice(self, value: object) -> str:
        word = _word(value)
        if word is None or word not in self.choices:
            raise self._refuse(" or ".join(self.choices), value)
        return word

    def _pictures(self, value: object) -> tuple[str, ...]:
        wanted = "any of J, Q and K, or none"
        ranks: set[str] = set()
        for item in value if isinstance(value, list | tuple | set | frozenset) else [value]:
            if not isinstance(item, str):
                raise self._refuse(wanted, item)
            for word in re.split(r"[\s,;+&/]+", item.lower()):
                if word in _PICTURE_WORDS:
                    ranks.add(_PICTURE_WORDS[word])
                elif word in ("jk", "joker", "jokers"):
                    raise RulesError(
                        f"{self.name} cannot hold {quoted(item)}: jokers are always wild, "
                        "and the option jokers says how many there are",
                        self.name,
                        reason="bad_value",
                    )
                elif word not in _NOTHING and word != "and":
                    raise self._refuse(wanted, item)
        return tuple(rank for rank in PICTURES if rank in ranks)


def _word(value: object) -> str | None:
    if isinstance(value, str) or value in (0, 1):
        return str(value).strip().lower()
    return None


def whole_number(value: object) -> int | None:
    """``8``, ``8.0`` or ``"8"`` as an int. Anything else, a bool included, is ``None``."""
    if isinstance(value, bool):
        return None
    if isinstance(value, str):
        found = re.fullmatch(r"\s*([+-]?\d{1,100})(\.0*)?\s*", value)
        return int(found[1]) if found else None
    if isinstance(value, float):
        return int(value) if value.is_integer() else None
    return value.__index__() if hasattr(value, "__index__") else None


def fold(key: str) -> str:
    """A key as it is compared: ``Swap-Wilds``, ``swap wilds`` and ``swap_wilds`` are one."""
    return re.sub(r"[\s_-]", "", key).casefold()


def suggestion(word: str, known: Iterable[str]) -> str:
    """The end of a message about an unknown word: the nearest known one, or all of them."""
    from difflib import get_close_matches

    names = {fold(name): name for name in known}
    nearest = get_close_matches(fold(word)[:80], names, n=1)
    if nearest:
        return f"did you mean {names[nearest[0]]}?"
    return "choose from " + ", ".join(names.values())


OPTIONS: Final = {
    option.name: option
    for option in (
        Option("wild", "pictures", "Which picture cards are wild: any of J, Q and K, or none."),
        Option("jokers", "number", "Jokers in each deck. They are always wild.", 0, 4),
        Option("pictures", "switch", "Keep the Jacks, Queens and Kings in the deck."),
        Option("decks", "number", "Decks. Unset: one for every two players.", 1, 8, True),
        Option("start_size", "number", "Spots in the first round.", 1, 10),
        Option("final_size", "number", "Completing a layout of this size wins.", 1, 10),
        Option("upcard", "switch", "Turn a card up to start the discard pile."),
        Option("take_discard", "switch", "The top discard may be taken."),
        Option("swap_wilds", "switch", "A number may push a wild off its spot."),
        Option("call_trash", "switch", 'Whoever completes a layout must say "Trash".'),
        Option("last_turns", "number", "Turns for the others once someone finishes.", 0, 3),
        Option("reveal", "switch", "Unfinished players turn their cards over, for luck."),
        Option("lead", "choice", "Who leads the next round.", choices=("winner", "rotate")),
        Option("max_rounds", "number", "End the game after this many rounds.", 1, 1000, True),
        Option("minutes", "number", "End the game after this much play.", 1, 1440, True),
    )
}
