"""How to play at one table, laid out to fit a printed page."""

from collections.abc import Iterator, Sequence
from typing import Final

from rich.console import Console
from rich.text import Text

from trashcards.engine.cards import NUMBERS
from trashcards.engine.rules import Rules, first_sizes
from trashcards.record import Player
from trashcards.terminal.text import names_of
from trashcards.terminal.wording import WORDS, name_or_you
from trashcards.words.catalogue import Catalogue
from trashcards.words.explain import Line, explain

_WIDTH: Final = 76


def spots_in_a_row(size: int) -> int:
    """Two rows, until the layout is short enough for one."""
    return size if size <= 5 else (size + 1) // 2


def rulebook(
    rules: Rules, players: Sequence[Player] = (), *, width: int = _WIDTH, words: Catalogue = WORDS
) -> list[str]:
    """The page for these players and their head starts, or with none, for any table."""
    names = names_of(players)
    sizes = first_sizes(rules, len(players), [p.start_size for p in players]) if players else ()

    def worded(line: Line) -> str:
        values = dict(line.values)
        if "seat" in values:
            name = name_or_you(names[values["seat"]])
            mirrored = name and words("common.direction") == "rtl"
            values["name"] = f"\u2068{name}\u2069" if mirrored else name
        if "ranks" in values:
            values["ranks"] = [words(f"cards.ranks.{rank}") for rank in values["ranks"]]
        return words(line.key, **values)

    def section(title: str, lines: list[Line]) -> list[str]:
        # Not textwrap, since a Chinese character is two columns wide.
        body = Text(words.sentences(*map(worded, lines))).wrap(Console(), width - 2)
        return ["", title.upper(), *(f"  {line.plain.rstrip()}" for line in body)]

    explanation = explain(rules, sizes)
    diagram = _diagram(max(sizes, default=rules.start_size), words("common.letters.A"))
    page = [words("rules.title").upper(), "", *diagram]
    page += section(words("rules.prepare.title"), explanation.preparation)
    for step in explanation.steps:
        page += section(worded(step.title), step.lines)
    return page + section(words("rules.rare"), explanation.rare)


def _diagram(size: int, ace: str) -> Iterator[str]:
    labels, across = (ace, *NUMBERS[1:size]), spots_in_a_row(size)
    for start in range(0, size, across):
        yield "    " + " ".join(f"[{label:>2} ]" for label in labels[start : start + across])
