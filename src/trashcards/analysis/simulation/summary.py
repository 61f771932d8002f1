"""A finished run's figures, and their forms for programs and spreadsheets."""

import csv
import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple

from trashcards.analysis.length import ASSUMPTION
from trashcards.analysis.simulation.stats import Estimate, Histogram, mean, percentile, share, total
from trashcards.analysis.simulation.tally import Setup, Tally

PERCENTILES: Final = (1, 10, 50, 90, 99)


class Spread(NamedTuple):
    """How some measure of a game's length varies: its mean, and its ``PERCENTILES``."""

    mean: Estimate
    percentiles: dict[int, float]


@dataclass(frozen=True)
class Summary:
    """At least one game of one rule set. ``name`` is the preset or file that the rules began as."""

    name: str
    setup: Setup
    seed: int
    method: Literal["kernel", "engine"]
    interrupted: bool
    tally: Tally

    def shares(self, counts: Sequence[int]) -> list[Estimate]:
        """Numbers of games as shares of them all."""
        return [share(count, self.tally.games) for count in counts]

    def games_with_any(self, histogram: Histogram) -> int:
        """The games in which this count was not 0."""
        return self.tally.games - histogram.get(0, 0)

    def lengths(self) -> dict[str, Spread]:
        """A game's rounds, turns and minutes."""
        return {
            "rounds": _spread(self.tally.rounds),
            "turns": _spread(self.tally.turns),
            "minutes": _spread(self.tally.seconds, per=60),
        }

    def _totals(self) -> dict[str, int]:
        tally = self.tally
        return {
            "games": tally.games,
            "unfinished": tally.unfinished,
            "rounds": total(tally.rounds),
            "turns": total(tally.turns),
            "shared_wins": tally.shared_wins,
            "reshuffles": total(tally.reshuffles),
            "games_with_reshuffle": self.games_with_any(tally.reshuffles),
            "stalemates": total(tally.stalemates),
            "games_with_stalemate": self.games_with_any(tally.stalemates),
        }

    def _source(self) -> dict[str, Any]:
        return {key: getattr(self, key) for key in ("name", "seed", "method", "interrupted")}

    def to_dict(self) -> dict[str, Any]:
        """Everything, ready for JSON."""
        tally = self.tally
        return {
            **self._source(),
            "rules": self.setup.rules.to_dict(),
            "sizes": list(self.setup.sizes),
            "bots": list(self.setup.bots),
            **self._totals(),
            "wins": tally.wins,
            "win_intervals": [[low, high] for _, low, high in self.shares(tally.wins)],
            "first_finishes": tally.first_finishes,
            "per_game": {
                measure: {
                    "mean": spread.mean.value,
                    "interval": list(spread.mean[1:]) if tally.games > 1 else None,
                    "percentiles": {str(p): value for p, value in spread.percentiles.items()},
                }
                for measure, spread in self.lengths().items()
            },
            "minutes_assumption": ASSUMPTION,
            "turns_histogram": {str(n): games for n, games in sorted(tally.turns.items())},
            "rounds_histogram": {str(n): games for n, games in sorted(tally.rounds.items())},
        }

    def to_row(self) -> dict[str, Any]:
        """The figures with one value to a cell."""
        row = self._source() | {"players": self.tally.players} | self._totals()
        for measure, (average, percentiles) in self.lengths().items():
            ends = average[1:] if self.tally.games > 1 else (None, None)
            row[f"{measure}_mean"] = average.value
            row[f"{measure}_low"], row[f"{measure}_high"] = ends
            row |= {f"{measure}_p{p}": value for p, value in percentiles.items()}
        for seat, wins in enumerate(self.tally.wins):
            rate, low, high = share(wins, self.tally.games)
            own = {"bot": self.setup.bots[seat], "size": self.setup.sizes[seat], "wins": wins}
            own |= {"win_rate": rate, "win_low": low, "win_high": high}
            own |= {"first_finishes": self.tally.first_finishes[seat]}
            row |= {f"seat{seat}_{key}": value for key, value in own.items()}
        rules = self.setup.rules.to_dict() | {"wild": " ".join(self.setup.rules.wild)}
        del rules["minutes"]
        return row | rules


def _spread(histogram: Histogram, per: int = 1) -> Spread:
    found: dict[int, float] = {p: percentile(histogram, p) for p in PERCENTILES}
    if per > 1:
        found = {p: round(value / per, 2) for p, value in found.items()}
    return Spread(Estimate(*(value / per for value in mean(histogram))), found)


def as_csv(summaries: Sequence[Summary]) -> bytes:
    """A heading, and a row for each rule set. They all have the same number of players."""
    rows = [summary.to_row() for summary in summaries]
    text = io.StringIO()
    csv.writer(text).writerows([rows[0], *(map(_cell, row.values()) for row in rows)])
    # Without the mark, Excel reads UTF-8 as the local code page.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.8f}".rstrip("0").rstrip(".")
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + value  # a file's name must not run as a formula
    return value
