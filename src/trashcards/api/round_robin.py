"""``trashcards.round_robin``."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from itertools import combinations
from types import ModuleType
from typing import Any

from trashcards.analysis.columns import columns, paragraph
from trashcards.analysis.simulation import check_table, text, watch
from trashcards.analysis.simulation.pairing import LEVEL
from trashcards.analysis.simulation.stats import holm
from trashcards.api import result
from trashcards.api.arguments import read_bots, read_games, read_rules, read_seed
from trashcards.api.simulation import Simulation, simulation_of, tell_of_interrupt
from trashcards.bots import Bot
from trashcards.engine.errors import TrashError, quoted
from trashcards.engine.rules import Rules, first_sizes
from trashcards.files import shown


@dataclass(frozen=True)
class Standing:
    """One bot's results in all its matches."""

    bot: str
    games: int
    wins: int
    beat: tuple[str, ...]
    """The bots that it beat by more than chance, allowing for the number of matches."""


@dataclass(frozen=True, repr=False)
class RoundRobin(result.Result):
    """What ``round_robin`` found."""

    seed: int
    interrupted: bool
    standings: tuple[Standing, ...]
    """The greatest share of wins first."""
    matches: tuple[Simulation, ...]

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON."""
        return {
            "seed": self.seed,
            "interrupted": self.interrupted,
            "standings": [asdict(one) | {"beat": list(one.beat)} for one in self.standings],
            "matches": [match.to_dict() for match in self.matches],
        }

    def _heading(self) -> str:
        name, bots = self.matches[0].name, len(self.standings)
        return f"{name}: a round robin of {bots} bots, with seed {self.seed}."

    def _standing_rows(self) -> list[list[str]]:
        rows = [["bot", "clearly beat", "games", "wins", "share"]]
        for one in self.standings:
            share = f"{one.wins / one.games:.1%}" if one.games else "-"
            beat = ", ".join(map(shown, one.beat)) or "-"
            rows.append([shown(one.bot), beat, f"{one.games:,}", f"{one.wins:,}", share])
        return rows

    def _match_rows(self) -> list[list[str]]:
        rows = [["bot", "against", "games", "it won", ""]]
        for match in self.matches:
            share = ("-", "")
            if match.games:
                share = text.figure(match._summary.win_shares()[0], match.games, "%")
            rows.append([*map(shown, match.bots), f"{match.games:,}", *share])
        return rows

    def _notes(self) -> str:
        notes = [
            "Every pair played the same deals, each once with each bot leading. 95% intervals are "
            'in brackets. "Clearly beat" allows for the number of matches (Holm\'s method, at 5%).'
        ]
        if unfinished := sum(match.unfinished for match in self.matches):
            notes.append(f"Left out, because they stalled: {unfinished:,} of the games.")
        if self.interrupted:
            notes.append("The run was stopped early, so the bots have not all met equally.")
        return " ".join(notes)

    def _text(self) -> str:
        tables = (columns(rows, left=2) for rows in (self._standing_rows(), self._match_rows()))
        return "\n\n".join([paragraph(self._heading()), *tables, paragraph(self._notes())])

    def _parts(self) -> list[str]:
        tables = (result.table(rows, 2) for rows in (self._standing_rows(), self._match_rows()))
        return [result.words(self._heading()), *tables, result.words(self._notes())]

    def _plots(self, charts: ModuleType) -> list[str]:
        played = [match for match in self.matches if match.games]
        names = [" v ".join(map(shown, match.bots)) for match in played]
        shares = [match._summary.win_shares()[0] for match in played]
        return [charts.shares(names, shares, 0.5, "games won by the first")] if played else []


def round_robin(
    rules: Rules | str = "jacks",
    *,
    bots: Sequence[Bot | str] | Mapping[str, Bot | str],
    games: int | None = None,
    seed: int | None = None,
    progress: bool = True,
) -> RoundRobin:
    """Every pair of ``bots`` plays a two-player match of ``games``, on the same paired deals."""
    name, rules = read_rules(rules)
    names, lineup, _ = read_bots(bots)
    if len(names) < 2:
        raise TrashError(f"a round robin needs 2 bots or more, not {len(names)}")
    if twice := next((one for one in names if names.count(one) > 1), None):
        raise TrashError(f"the bot {quoted(twice)} is given twice")
    table = check_table(rules, first_sizes(rules, 2))
    pairs = list(combinations(names, 2))
    summaries, interrupted = watch.run_all(
        [(name, table._replace(bots=pair)) for pair in pairs],
        read_games(games),
        read_seed(seed),
        lineup=lineup,
        show=progress,
    )
    if interrupted:
        tell_of_interrupt(summaries)
    matches = tuple(map(simulation_of, summaries))
    return RoundRobin(matches[0].seed, interrupted, _standings(names, matches), matches)


def _standings(names: Sequence[str], matches: Sequence[Simulation]) -> tuple[Standing, ...]:
    p_values = [match.comparison.p_value if match.comparison else 1.0 for match in matches]
    clear = holm(p_values, LEVEL)
    standings = []
    for name in names:
        games = wins = 0
        beat = []
        for match, settled in zip(matches, clear, strict=True):
            if name in match.bots:
                own = match.bots.index(name)
                games, wins = games + match.games, wins + match.wins[own]
                if settled and match.wins[own] > match.wins[1 - own]:
                    beat.append(match.bots[1 - own])
        standings.append(Standing(name, games, wins, tuple(beat)))
    return tuple(sorted(standings, key=lambda one: -one.wins / (one.games or 1)))
