"""A set of house rules, and the tables that it allows."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any, Final

from trashcards.engine.cards import DECK, JOKER, Card
from trashcards.engine.errors import RulesError, passed_on, quoted
from trashcards.engine.options import OPTIONS, Option, Options, fold, suggestion

MAX_PLAYERS: Final = 8
PLAYERS_TO_A_DECK: Final = 4
SMALLEST_STOCK: Final = 8

# Each preset is what it changes from the defaults of ``Rules``.
PRESETS: Final[Mapping[str, Mapping[str, object]]] = {
    "jacks": {},
    "kings": {"wild": ("K",), "jokers": 2, "upcard": True, "call_trash": True, "last_turns": 1},
}
# The ``final_size`` of each traditional short game.
SHORT_GAMES: Final = {"fill_six": 6, "down_to_six": 7}

_KEYS: Final = {fold(name): name for name in ("preset", *OPTIONS)}
# The options of release 1.0.0.
_FIRST_OPTIONS: Final = list(OPTIONS)[: list(OPTIONS).index("minutes") + 1]


@dataclass(frozen=True, kw_only=True, repr=False)
class Rules(Options):
    """House rules. ``Rules()`` is the ``jacks`` preset; docs/rules.md explains each option."""

    def __post_init__(self) -> None:
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.read(getattr(self, name)))
        _check_size(self, self.start_size)
        for option in OPTIONS.values():
            _check_apart(self, option)

    @classmethod
    def preset(cls, name: str, /, **options: object) -> "Rules":
        """A preset, with any options changed: ``Rules.preset("kings", start_size=8)``."""
        return cls.from_dict({"preset": name, **options})

    @classmethod
    def from_dict(cls, given: Mapping[str, object]) -> "Rules":
        """Read an optional ``preset`` and options, in any letter case, as people write them."""
        options = _by_true_name(given)
        preset = options.pop("preset", None)
        name = "jacks" if preset is None else fold(str(preset))
        if name not in PRESETS:
            message = f"unknown preset {quoted(preset)}: {suggestion(name, PRESETS)}"
            raise RulesError(message, reason="unknown_preset", given=quoted(preset))
        return cls(**{**PRESETS[name], **options})

    def to_dict(self) -> dict[str, Any]:
        """Every option, ready for JSON."""
        values = {name: getattr(self, name) for name in OPTIONS}
        return {name: list(v) if isinstance(v, tuple) else v for name, v in values.items()}

    def replace(self, **options: object) -> "Rules":
        """These rules with some options changed."""
        return self.from_dict(self.to_dict() | _by_true_name(options))

    def is_wild(self, card: str) -> bool:
        """Whether this card is wild."""
        return Card(card).rank in self._wild_ranks

    def is_thief(self, card: str) -> bool:
        """Whether this card is one that steals."""
        return Card(card).rank in self.steal and not self.together

    def cards(self, players: int) -> tuple[Card, ...]:
        """All the cards on a table of this many players."""
        return _one_deck(self.pictures, self.jokers) * decks_for(self, players)

    @cached_property
    def _wild_ranks(self) -> frozenset[str]:
        return frozenset((*self.wild, JOKER.rank))

    def __repr__(self) -> str:
        changed = changed_options(self)
        return "Rules(" + ", ".join(f"{name}={getattr(self, name)!r}" for name in changed) + ")"


def changed_options(rules: Rules, besides: Container[str] = ()) -> list[str]:
    """The options that are not at their defaults, other than those in ``besides``."""
    return [
        name
        for name, option in OPTIONS.items()
        if getattr(rules, name) != option.default and name not in besides
    ]


def recorded_options(rules: Rules) -> dict[str, Any]:
    """The options as a record lists them. Release 1.0.0 refuses one that it does not know."""
    listed = {*_FIRST_OPTIONS, *changed_options(rules)}
    return {name: value for name, value in rules.to_dict().items() if name in listed}


def has_effect(option: Option, rules: Rules) -> bool:
    """Whether this kind of game uses the option, and the decks hold the cards that it is about."""
    if option.race_only and rules.together:
        return False
    if option.needs == "together":
        return rules.together
    if option.needs == "wilds":
        return any(map(rules.is_wild, rules.cards(1)))
    return rules.pictures or option.needs is None


def thief_ranks(rules: Rules, players: int) -> tuple[str, ...]:
    """The thieves at a table: none if the decks have no pictures, or there is nobody to rob."""
    return rules.steal if rules.pictures and players > 1 and not rules.together else ()


def _by_true_name(given: Mapping[str, object]) -> dict[str, Any]:
    options: dict[str, Any] = {}
    for key, value in given.items():
        name = _KEYS.get(fold(str(key)))
        if name is None:
            hint = suggestion(str(key), _KEYS.values())
            raise RulesError(
                f"unknown option {quoted(key)}: {hint}", reason="unknown_option", given=quoted(key)
            )
        if name in options:
            raise RulesError(f"{name} is given twice", reason="given_twice", given=quoted(name))
        options[name] = value
    return options


@lru_cache
def _one_deck(pictures: bool, jokers: int) -> tuple[Card, ...]:
    return tuple(card for card in DECK if pictures or card.number) + (JOKER,) * jokers


def as_rules(rules: Rules | str) -> Rules:
    """Rules, or the preset of this name."""
    return rules if isinstance(rules, Rules) else Rules.preset(rules)


def decks_for(rules: Rules, players: int) -> int:
    """How many decks a table of this many players uses."""
    return rules.decks or (players + 1) // 2


def first_sizes(
    rules: Rules, players: int, start_sizes: Sequence[int | None] | None = None
) -> tuple[int, ...]:
    """Each seat's first layout size, or a ``RulesError`` if the rules refuse this table."""
    if isinstance(players, bool | float) or players not in range(1, MAX_PLAYERS + 1):
        message = f"a table has 1 to {MAX_PLAYERS} players, not {quoted(players)}"
        raise RulesError(message, reason="player_count", most=MAX_PLAYERS)
    if start_sizes is None:
        start_sizes = [None] * players
    if len(start_sizes) != players:
        message = f"{len(start_sizes)} start sizes were given for {players} players"
        raise RulesError(message, reason="size_count", sizes=len(start_sizes), players=players)
    sizes = tuple(_first_size(rules, seat, size) for seat, size in enumerate(start_sizes))

    decks = decks_for(rules, players)
    if players > decks * PLAYERS_TO_A_DECK:
        raise RulesError(
            f"decks {decks} is too few for {players} players: "
            f"at most {PLAYERS_TO_A_DECK} players can share a deck",
            "decks",
            reason="crowded_deck",
            players=players,
            decks=decks,
            most=PLAYERS_TO_A_DECK,
            needed=-(-players // PLAYERS_TO_A_DECK),
        )
    cards = len(rules.cards(players))
    if cards - sum(sizes) < SMALLEST_STOCK:
        raise RulesError(
            f"decks {decks} is too few: the layouts take {sum(sizes)} of the {cards} cards, "
            f"and at least {SMALLEST_STOCK} must be left",
            "decks",
            reason="too_few_cards",
            decks=decks,
            cards=cards,
            dealt=sum(sizes),
            spare=SMALLEST_STOCK,
        )
    return sizes


def _first_size(rules: Rules, seat: int, given: object) -> int:
    try:
        size = rules.start_size if given is None else OPTIONS["start_size"].read(given)
        assert isinstance(size, int)
        _check_size(rules, size, "too_far_ahead")
    except RulesError as error:
        raise passed_on(error, RulesError, f"seat {seat}: ", seat=seat) from None
    return size


def _check_size(rules: Rules, size: int, reason: str = "start_below_final") -> None:
    if size < rules.final_size:
        message = f"start_size {size} is below final_size {rules.final_size}"
        raise RulesError(message, "start_size", reason=reason, size=size, final=rules.final_size)


def _check_apart(rules: Rules, option: Option) -> None:
    if not (other := option.apart_from):
        return
    if shared := [rank for rank in getattr(rules, option.name) if rank in getattr(rules, other)]:
        message = f"{' and '.join(shared)} cannot be in both {other} and {option.name}"
        raise RulesError(message, option.name, reason="two_roles", other=other, ranks=shared)


def head_start_winners(rules: Rules, sizes: Sequence[int]) -> tuple[int, ...]:
    """The seats so far ahead that they win, or share the win, whatever the cards do."""
    if rules.together or rules.max_rounds is None or len(set(sizes)) == 1:
        return ()
    best = [max(size - rules.max_rounds, rules.final_size - 1) for size in sizes]
    return tuple(
        seat
        for seat, size in enumerate(sizes)
        if all(size <= other for rival, other in enumerate(best) if rival != seat)
    )
