"""Every house rule, declared once, and how to read its value as people write it.

The flags, the browser's form, the table in docs/rules.md and the property tests all loop over
``OPTIONS``. CONTRIBUTING.md shows how to add one.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Any, Final, Literal, NamedTuple, TypedDict, Unpack

from trashcards.engine.cards import PICTURES
from trashcards.engine.errors import RulesError, quoted

Value = bool | int | str | tuple[str, ...] | None
Kind = Literal["switch", "number", "choice", "pictures"]
Form = Literal["length", "rules", "more", "together"]
Topic = Literal["setup", "turn", "round", "winning"]
Needs = Literal["wilds", "pictures", "together"] | None

_YES: Final = {"true", "yes", "y", "on", "1"}
_NO: Final = {"false", "no", "n", "off", "0"}
_NOTHING: Final = {"", "none", "null", "unset"}
_PICTURE_WORDS: Final = {
    word: rank
    for rank, name in zip(PICTURES, ("jack", "queen", "king"), strict=True)
    for word in (rank.lower(), name, name + "s")
}


class Option(NamedTuple):
    """One house rule."""

    name: str
    kind: Kind
    default: Value
    sample: Value
    """Some value other than the default, for the tests."""
    help: str
    """For ``--help`` and docs/rules.md. The players' words are in words/en/options.json."""
    topic: Topic
    """The heading that it is explained under."""
    form: Form = "more"
    """The part of the browser's form that asks for it."""
    order: int = 100
    """Lowest first, within that part. Equals keep the order of their declarations."""
    needs: Needs = None
    """The cards or the option without which it has no effect, and is not explained."""
    race_only: bool = False
    """Whether it has no effect under ``together``."""
    apart_from: str | None = None
    """Another option of picture cards, with which this one may share none."""
    low: int = 0
    high: int = 0
    optional: bool = False
    choices: tuple[str, ...] = ()

    def case(self, value: Value) -> str:
        """Which of the option's sentences tells of this value."""
        if self.kind == "switch":
            return "on" if value else "off"
        if self.kind == "choice":
            return str(value)
        return "set" if value else "unset"

    def text(self, value: Value) -> str:
        """The value as a person would type it, which ``read`` reads back."""
        if self.kind == "switch":
            return self.case(value)
        if isinstance(value, tuple):
            return " ".join(value) or "none"
        return "unset" if value is None else str(value)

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


class _About(TypedDict, total=False):
    form: Form
    order: int
    needs: Needs
    race_only: bool


def _declare(kind: Kind, default: Value, sample: Value, *about: Any, **more: Any) -> Any:
    option = Option("", kind, default, sample, *about, **more)
    return field(default=default, metadata={"option": option})


def switch(default: bool, help: str, *, topic: Topic, **about: Unpack[_About]) -> Any:
    """An option that is on or off."""
    return _declare("switch", default, not default, help, topic, **about)


def number(
    default: int | None,
    help: str,
    *,
    low: int,
    high: int,
    sample: int,
    topic: Topic,
    **about: Unpack[_About],
) -> Any:
    """A whole number. If the default is ``None``, it may be unset."""
    limits = {"low": low, "high": high, "optional": default is None}
    return _declare("number", default, sample, help, topic, **limits, **about)


def choice(choices: tuple[str, ...], help: str, *, topic: Topic, **about: Unpack[_About]) -> Any:
    """One of some words. The first is the default."""
    return _declare("choice", choices[0], choices[1], help, topic, choices=choices, **about)


def picture_ranks(
    default: tuple[str, ...],
    help: str,
    *,
    sample: tuple[str, ...],
    topic: Topic,
    apart_from: str | None = None,
    **about: Unpack[_About],
) -> Any:
    """Any of J, Q and K."""
    return _declare("pictures", default, sample, help, topic, apart_from=apart_from, **about)


# fmt: off
@dataclass(frozen=True, kw_only=True, repr=False)
class Options:
    """The fields of ``Rules``. A new one goes last, with a default that changes nothing."""

    wild: tuple[str, ...] = picture_ranks(
        ("J",), "The picture cards that are wild. The others have no spot.",
        sample=("Q", "K"), topic="turn", form="rules", order=1,
    )
    jokers: int = number(
        0, "Jokers in each deck. They are always wild.",
        low=0, high=4, sample=3, topic="setup", order=90,
    )
    pictures: bool = switch(
        True, "Keep the Jacks, Queens and Kings in the deck.",
        topic="setup", order=80,
    )
    decks: int | None = number(
        None, "Decks. Unset: one for every two players, rounded up.",
        low=1, high=8, sample=2, topic="setup", order=91,
    )
    start_size: int = number(
        10, "Spots in the first round. Many families play 8.",
        low=1, high=10, sample=8, topic="setup", form="rules", order=2,
    )
    final_size: int = number(
        1, "Completing a layout of this size wins.",
        low=1, high=10, sample=3, topic="winning", form="length", order=1, race_only=True,
    )
    upcard: bool = switch(
        False, "Turn a card up to start the discard pile.",
        topic="setup", order=30, race_only=True,
    )
    take_discard: bool = switch(
        True, "The top discard may be taken.",
        topic="turn", order=10, race_only=True,
    )
    swap_wilds: bool = switch(
        True, "A number may push a wild off its spot.",
        topic="turn", order=20, needs="wilds",
    )
    call_trash: bool = switch(
        False, 'Whoever completes a layout in play must say "Trash".',
        topic="round", order=40,
    )
    last_turns: int = number(
        0, "Turns for each other player once someone finishes.",
        low=0, high=3, sample=2, topic="round", order=50, race_only=True,
    )
    reveal: bool = switch(
        False, "Unfinished players turn their cards over, and may finish by luck.",
        topic="round", order=60, race_only=True,
    )
    lead: Literal["winner", "rotate"] = choice(
        ("winner", "rotate"), "Who leads the next round.",
        topic="round", order=70, race_only=True,
    )
    max_rounds: int | None = number(
        None, "End the game after this many rounds.",
        low=1, high=1000, sample=3, topic="winning", form="length", order=2, race_only=True,
    )
    minutes: int | None = number(
        None, "End the game after this much play. The last round is played out.",
        low=1, high=1440, sample=20, topic="winning", form="length", order=3, race_only=True,
    )
    steal: tuple[str, ...] = picture_ranks(
        (), "The picture cards that are thieves, and steal numbers from other players.",
        sample=("K",), topic="turn", form="rules", order=3, needs="pictures", apart_from="wild",
        race_only=True,
    )
    together: bool = switch(
        False, "Play one round as one team, and give a card to whoever can use it.",
        topic="winning", form="together", order=1,
    )
    truck: int | None = number(
        None, "The turns that a team has before the rubbish truck comes. Needs together.",
        low=1, high=99, sample=12, topic="winning", form="together", order=2, needs="together",
    )
# fmt: on


OPTIONS: Final[dict[str, Option]] = {
    each.name: each.metadata["option"]._replace(name=each.name) for each in fields(Options)
}
