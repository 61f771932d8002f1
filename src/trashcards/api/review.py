"""``trashcards.review``."""

import os
from copy import deepcopy
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any, Literal

from trashcards.analysis import review as analysis
from trashcards.analysis.columns import columns, paragraph
from trashcards.api import result
from trashcards.engine.errors import TrashError, quoted
from trashcards.engine.events import Ending
from trashcards.engine.game import Game
from trashcards.files import FilePath, shown
from trashcards.record import Record


@dataclass(frozen=True)
class Chain:
    """The cards placed in one turn, its round, and the index of its draw among the actions."""

    cards: int
    round: int
    step: int


@dataclass(frozen=True)
class Luck:
    """Unseen cards turned up, and how many fitted, against the mean and standard deviation."""

    draws: int
    lucky: int
    expected: float
    spread: float


@dataclass(frozen=True)
class Team:
    """A team's game, beside those of steady teams with no truck."""

    turns: int
    gifts: int
    spots_left: int
    usual_turns: int | None
    """Enough for half of those games, if any number is."""
    quicker: float | None
    """The share of them that are won sooner than this game was, or within a lost game's turns."""
    slower: float | None
    """The share that take longer than a won game did, or are never won."""


@dataclass(frozen=True, repr=False)
class Review(result.Result):
    """What ``review`` found. Its attributes are named as in the protocol's review."""

    method: Literal["exact", "simulated"]
    chances: tuple[tuple[float, ...], ...]
    """Each seat's chance to win, before the first round and after each scored round."""
    clock_rounds: int | None
    """The rounds that a timed game had time for, once its time is up."""
    ending: Ending | None
    ahead: tuple[int, ...]
    """Each seat's head start, in rounds."""
    longest_chain: tuple[Chain | None, ...]
    luck: tuple[Luck, ...]
    team: Team | None
    _names: tuple[str, ...] = field(compare=False)
    _keys: dict[str, Any] = field(compare=False)

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON."""
        return deepcopy(self._keys)

    def _luck_rows(self) -> list[list[str]]:
        rows = [["player", "turned up", "fitted", "expected", "luck", "longest chain"]]
        for name, luck, chain in zip(self._names, self.luck, self.longest_chain, strict=True):
            counts = f"{luck.draws:,}", f"{luck.lucky:,}", f"{luck.expected:.1f}"
            surplus = (luck.lucky - luck.expected) / luck.spread if luck.spread else 0.0
            best = f"{chain.cards} (round {chain.round})" if chain else "-"
            rows.append([name, *counts, f"{surplus:+z.1f}", best])
        return rows

    def _chance_rows(self) -> list[list[str]]:
        rows = ([str(n), *(f"{one:.1%}" for one in row)] for n, row in enumerate(self.chances))
        return [["rounds played", *self._names], *rows]

    def _notes(self) -> tuple[str, str]:
        return (
            "Luck is the cards that fitted, less those expected to, in standard deviations. "
            "It is within 2 of zero about 19 times in 20.",
            f"{self.method.title()} chances to win, had steady players taken over:",
        )

    def _about_the_team(self, team: Team) -> str:
        """Nobody is ranked, so there are no figures by player."""
        turns = f"{team.turns} turn{'s' * (team.turns != 1)}"
        if team.quicker is None:
            return "The team's game was not played to its end."
        how = f"({self.method}, for steady players)"
        if team.slower is not None:
            return (
                f"The team won in {turns}. Of games at this table with no truck, "
                f"{team.quicker:.1%} are won sooner, and {team.slower:.1%} later or never {how}."
            )
        return (
            f"The team had {team.spots_left} spot{'s' * (team.spots_left != 1)} to go after "
            f"{turns}. Of games at this table, {team.quicker:.1%} are won by then {how}."
        )

    def _text(self) -> str:
        if self.team:
            return paragraph(self._about_the_team(self.team))
        luck, chances = map(paragraph, self._notes())
        parts = columns(self._luck_rows(), left=1), luck, chances, columns(self._chance_rows())
        return "\n\n".join(parts)

    def _parts(self) -> list[str]:
        if self.team:
            return [result.words(self._about_the_team(self.team))]
        luck, chances = map(result.words, self._notes())
        figures = f"<details><summary>The figures</summary>{result.table(self._chance_rows())}"
        return [result.table(self._luck_rows()), luck, chances, f"{figures}</details>"]

    def _plots(self, charts: ModuleType) -> list[str]:
        return [] if self.team else [charts.chances(self._names, self.chances)]


def review(record: Record | Game | FilePath) -> Review:
    """Was it luck? Each player's draws, longest chain, and chance to win round by round.

    It takes a record, a game or a record's file, finished or not.
    """
    if isinstance(record, Game):
        record = Record.from_game(record)
    elif isinstance(record, str | os.PathLike):
        record = Record.load(record)
    elif not isinstance(record, Record):
        raise TrashError(f"review takes a Record, a Game or a file's name, not {quoted(record)}")
    keys = analysis.review(record)
    return Review(
        keys["method"],
        tuple(map(tuple, keys["chances"])),
        keys["clock_rounds"],
        keys["ending"],
        tuple(keys["ahead"]),
        tuple(chain and Chain(**chain) for chain in keys["longest_chain"]),
        tuple(Luck(**luck) for luck in keys["luck"]),
        keys["team"] and Team(**keys["team"]),
        tuple(shown(player.name) for player in record.players),
        keys,
    )
