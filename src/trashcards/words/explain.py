"""How to play at one table, as keys of the catalogue and their values.

The printed page, How to play and the lobby's summary are all made from this. Three values are for
the front end to word: ``seat`` becomes ``name``, ``ranks`` become the cards' names, and ``first``
and ``last`` are spots, which it labels as it counts.

An option that is not in ``_PLACED`` needs no code here. Its words are looked up in ``options.json``
under its name and the case of its value: see docs/words.md.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Final, NamedTuple

from trashcards.engine.cards import PICTURES
from trashcards.engine.options import OPTIONS
from trashcards.engine.rules import (
    Rules,
    changed_options,
    decks_for,
    has_effect,
    head_start_winners,
)
from trashcards.words.catalogue import Catalogue, part


class Line(NamedTuple):
    """One whole sentence, or a heading."""

    key: str
    values: dict[str, Any]


class Step(NamedTuple):
    """A heading and its sentences. ``ranks`` are the cards that it is about, for a picture."""

    name: str
    title: Line
    lines: list[Line]
    ranks: tuple[str, ...] = ()


class Explanation(NamedTuple):
    preparation: list[Line]
    """What people with real cards do before they play."""
    steps: list[Step]
    rare: list[Line]
    """What seldom happens, and a child can skip."""
    brief: list[Line]
    """The rules in a few words each."""


# The options that the code below words, or places among other sentences.
_PLACED: Final = frozenset({
    "wild", "jokers", "pictures", "decks", "start_size", "final_size", "take_discard", "upcard",
    "swap_wilds", "call_trash", "last_turns", "reveal", "lead", "max_rounds", "minutes",
    "together", "truck",
})  # fmt: skip
_STEP_OF_TOPIC: Final = {"setup": "goal", "turn": "place", "round": "finish", "winning": "win"}
_PLACEHOLDER_OF_KIND: Final = {"number": "count", "pictures": "ranks"}
# Every language has the keys that English has.
_ENGLISH: Final = Catalogue()


def explain(rules: Rules, sizes: Sequence[int] = ()) -> Explanation:
    """The rules for seats with these first layout sizes, or with none, for any table of several."""
    table = (_Team if rules.together else _Table)(rules, tuple(sizes), alone=len(sizes) == 1)
    return Explanation(
        table.amended(table.preparation()),
        [step._replace(lines=table.amended(step.lines)) for step in table.steps()],
        table.amended(table.rare()),
        # A lobby with one seat is waiting for more, so it lists the rules for company too.
        table.amended(replace(table, alone=False).brief()),
    )


def wild_ranks(rules: Rules) -> tuple[str, ...]:
    """The wilds that the decks really hold."""
    return tuple(dict.fromkeys(card.rank for card in rules.cards(1) if rules.is_wild(card)))


def _line(key: str, **values: Any) -> Line:
    return Line(f"rules.{key}", values)


def _step(name: str, lines: Iterable[Line], ranks: tuple[str, ...] = ()) -> Step:
    return Step(name, _line(f"{name}.title"), list(lines), ranks)


@dataclass(frozen=True)
class _Table:
    rules: Rules
    sizes: tuple[int, ...]
    alone: bool

    @property
    def largest(self) -> int:
        return max(self.sizes, default=self.rules.start_size)

    @property
    def ahead(self) -> dict[int, int]:
        """The size of each seat that has a head start."""
        return {seat: size for seat, size in enumerate(self.sizes) if size < self.largest}

    @property
    def all_final(self) -> bool:
        """Whether every layout is a final one, so that the first to finish ends the game."""
        return self.largest == self.rules.final_size

    def case(self, name: str) -> tuple[str, dict[str, Any]]:
        """Which of an option's sentences applies, and its values."""
        option, value = OPTIONS[name], getattr(self.rules, name)
        placeholder = _PLACEHOLDER_OF_KIND.get(option.kind)
        return option.case(value), {placeholder: value} if placeholder and value else {}

    def matters(self, name: str) -> bool:
        """Whether this option can make any difference at this table."""
        match name:
            case "last_turns" | "reveal":
                return not self.alone and not self.all_final
            case "steal" if self.alone:
                return False
            case "lead":
                return not self.alone and not self.all_final and self.rules.max_rounds != 1
        return has_effect(OPTIONS[name], self.rules)

    def option(self, name: str, use: str = "rule") -> list[Line]:
        """An option's sentence for this use, if it has one."""
        case, values = self.case(name)
        key = f"options.{name}.{use}.{case}"
        return [Line(key, values)] if self.matters(name) and _ENGLISH.can_say(key, **values) else []

    @cached_property
    def amendments(self) -> list[str]:
        """Where the options in force keep sentences that take the place of the usual ones."""
        names = {key.split(".")[1] for key in part("en", "options") if ".instead." in key}
        in_force = (name for name in OPTIONS if name in names and self.matters(name))
        return [f"options.{name}.instead.{self.case(name)[0]}" for name in in_force]

    def amended(self, lines: Iterable[Line]) -> list[Line]:
        def amend(line: Line) -> Line:
            keys = (stem + line.key.removeprefix("rules") for stem in self.amendments)
            key = next((key for key in keys if _ENGLISH.can_say(key, **line.values)), line.key)
            return Line(key, line.values)

        return list(map(amend, lines))

    def steps(self) -> list[Step]:
        wilds = wild_ranks(self.rules)
        useful = wilds + self.rules.steal if self.matters("steal") else wilds
        dead = tuple(rank for rank in PICTURES if self.rules.pictures and rank not in useful)
        steps = [
            _step("goal", self.goal()),
            _step("draw", self.draw()),
            _step("place", [_line("place.text")]),
            *self.no_spot(dead),
        ]
        if wilds:
            steps.append(Step("wild", _line("wild.title", ranks=wilds), self.wild(), wilds))
        ending = self.ending()
        by_name = {step.name: step for step in steps + ending}
        for name, option in OPTIONS.items():
            if name in _PLACED:
                continue
            if title := self.option(name, "title"):
                ranks = title[0].values.get("ranks", ())
                steps.append(Step(name, title[0], self.option(name), ranks))
            else:
                by_name[_STEP_OF_TOPIC[option.topic]].lines.extend(self.option(name))
        return steps + ending

    def preparation(self) -> Iterator[Line]:
        if self.sizes or self.rules.decks:
            yield _line("prepare.decks", count=decks_for(self.rules, len(self.sizes)))
        else:
            yield _line("prepare.anyDecks")
        yield from self.option("jokers")
        yield from self.option("pictures")
        yield _line("prepare.deal")
        yield _line("prepare.piles")
        if not self.alone:
            yield _line("prepare.clockwise")

    def goal(self) -> Iterator[Line]:
        for seat, size in self.ahead.items():
            yield _line("goal.ahead", seat=seat, count=size, first=1, last=size)
        key = "goal.others" if self.ahead else "goal.text"
        yield _line(key, count=self.largest, first=1, last=self.largest)
        yield _line("goal.ace")

    def draw(self) -> list[Line]:
        return self.option("take_discard") + self.option("upcard")

    def no_spot(self, dead: tuple[str, ...]) -> list[Step]:
        never = [_line("discard.dead", ranks=dead)] if dead else []
        return [_step("discard", [_line("discard.text"), *never], dead)]

    def wild(self) -> list[Line]:
        return [_line("wild.text"), _line("wild.keep"), *self.option("swap_wilds")]

    def ending(self) -> list[Step]:
        return [_step("finish", self.finish()), _step("win", self.win())]

    def rare(self) -> list[Line]:
        return [_line("reshuffle"), _line("stalemate")]

    def finish(self) -> Iterator[Line]:
        yield _line("finish.text")
        yield from self.option("call_trash")
        chances = self.option("last_turns") + self.option("reveal")
        if self.matters("last_turns") and not chances:
            yield _line("finish.atOnce")
        yield from chances

    def win(self) -> Iterator[Line]:
        rules, rounds = self.rules, self.rules.max_rounds
        if self.alone:
            yield from self.win_alone()
        elif rounds == 1 and not self.ahead:
            yield _line("win.oneRound")
        elif self.all_final:
            yield _line("win.firstToFinish")
        else:
            yield _line("win.shrinkOnce" if rounds == 1 else "win.shrink")
            yield from self.option("lead")
            if self.can_reach_final():
                yield _line("win.final", count=rules.final_size)
            if rounds:
                yield _line("win.rounds", count=rounds)
            if rules.minutes and rounds != 1:
                yield _line("win.minutes", count=rules.minutes)
            if rounds or rules.minutes or rules.reveal:
                yield _line("win.tie")
            for seat in head_start_winners(rules, self.sizes) if self.sizes else ():
                yield _line("win.settled", seat=seat)

    def win_alone(self) -> Iterator[Line]:
        rules = self.rules
        if self.all_final or rules.max_rounds == 1:
            yield _line("win.oneRound")
        else:
            yield _line("win.shrink")
            if self.can_reach_final():
                yield _line("win.finalAlone", count=rules.final_size)
            else:
                yield _line("win.roundsAlone", count=rules.max_rounds)
            if rules.minutes:
                yield _line("win.minutesAlone", count=rules.minutes)
        yield _line("win.fewTurns")

    def can_reach_final(self) -> bool:
        """Whether anyone has enough rounds in which to finish a final layout."""
        needed = min(self.sizes, default=self.largest) - self.rules.final_size + 1
        return self.rules.max_rounds is None or needed <= self.rules.max_rounds

    def brief(self) -> Iterator[Line]:
        wilds = wild_ranks(self.rules)
        yield _line("wild.title", ranks=wilds) if wilds else _line("brief.noWilds")
        for seat, size in self.ahead.items():
            yield _line("brief.ahead", seat=seat, count=size)
        yield _line("brief.others" if self.ahead else "brief.size", count=self.largest)
        yield _line("brief.decks", count=decks_for(self.rules, len(self.sizes) or 1))
        for name in changed_options(self.rules):
            yield from self.option(name, "brief")


class _Team(_Table):
    """A table under ``together``. A team of one has nobody to give to."""

    def matters(self, name: str) -> bool:
        return has_effect(OPTIONS[name], self.rules)

    def goal(self) -> Iterator[Line]:
        if not self.alone:
            yield _line("team.goal")
        yield from super().goal()

    def draw(self) -> list[Line]:
        return [Line("options.take_discard.rule.off", {})]

    def no_spot(self, dead: tuple[str, ...]) -> list[Step]:
        (usual,) = super().no_spot(dead)
        if self.alone:
            return [usual]
        lines = [_line("team.discard"), *usual.lines[1:]]
        return [
            _step("give", [_line("give.text"), _line("give.full")]),
            usual._replace(title=_line("team.discardTitle"), lines=lines),
        ]

    def wild(self) -> list[Line]:
        *usual, swap = super().wild()
        return [*usual, _line("team.swap") if self.rules.swap_wilds else swap]

    def ending(self) -> list[Step]:
        finish = _line("team.finishAlone" if self.alone else "team.finish")
        call = self.option("call_trash")
        win = _line("win.oneRound" if self.alone else "team.win")
        truck = [_step("truck", self.option("truck"))] if self.rules.truck else []
        return [*truck, _step("finish", [finish, *call]), _step("win", [win])]

    def rare(self) -> list[Line]:
        return [_line("team.empty")]
