"""A finished run's figures, and their form in JSON."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Final, Literal, NamedTuple

from trashcards.analysis.length import ASSUMPTION
from trashcards.analysis.simulation.pairing import Comparison, Pairing
from trashcards.analysis.simulation.rows import Row
from trashcards.analysis.simulation.stats import Estimate, Histogram, mean, percentile, share, total
from trashcards.analysis.simulation.tally import Setup, Tally
from trashcards.analysis.simulation.team import TeamFigures, team_figures

PERCENTILES: Final = (1, 10, 50, 90, 99)


class Spread(NamedTuple):
    """How some measure of a game's length varies: its mean, and its ``PERCENTILES``."""

    mean: Estimate
    percentiles: dict[int, float]


@dataclass(frozen=True)
class Summary:
    """The games of one rule set. ``name`` is the preset or file that the rules began as.

    With a ``pairing`` the players took turns in the seats, and the tally is by player.
    """

    name: str
    setup: Setup
    seed: int
    method: Literal["kernel", "engine"]
    interrupted: bool
    tally: Tally
    pairing: Pairing | None = None
    reason: str | None = None
    """Why the rules or a built-in bot cannot be played on the kernel, if that is so."""
    rows: list[Row] | None = None

    @property
    def seat_word(self) -> str:
        """What the figures are listed by."""
        return "player" if self.pairing else "seat"

    def seat_number(self, seat: int) -> int:
        """Seats count from 0, and players from 1."""
        return seat + bool(self.pairing)

    @property
    def samples(self) -> int:
        """How many independent observations the intervals rest on."""
        return self.pairing.deals if self.pairing else self.tally.games

    def comparison(self) -> Comparison | None:
        """The test between a user's bot and the rest of the table."""
        return self.pairing.comparison() if self.pairing and self.samples else None

    def win_shares(self) -> list[Estimate]:
        """The share of the games that each won. There must be a game."""
        if self.pairing:
            return list(map(self.pairing.win_share, range(self.tally.players)))
        return self.shares(self.tally.wins)

    def shares(self, counts: Sequence[int]) -> list[Estimate]:
        """Numbers of games as shares of them all."""
        games, samples = self.tally.games, self.samples
        # Games on one deal are not independent, so the interval counts each deal as one sample.
        return [share(count * samples / games, samples) for count in counts]

    def games_with_any(self, histogram: Histogram) -> int:
        """The games in which this count was not 0."""
        return self.tally.games - histogram.get(0, 0)

    def lengths(self) -> dict[str, Spread]:
        """A game's rounds, turns and minutes, if any game came to an end."""
        if not self.tally.games:
            return {}
        return {
            "rounds": self._spread("rounds"),
            "turns": self._spread("turns"),
            "minutes": self._spread("seconds", per=60),
        }

    def _spread(self, measure: str, per: int = 1) -> Spread:
        histogram: Histogram = getattr(self.tally, measure)
        found: dict[int, float] = {p: percentile(histogram, p) for p in PERCENTILES}
        if per > 1:
            found = {p: round(value / per, 2) for p, value in found.items()}
        average = self.pairing.mean(measure) if self.pairing else mean(histogram)
        return Spread(Estimate(*(value / per for value in average)), found)

    def win_rates(self) -> Sequence[Sequence[float | None]]:
        """Each seat's share of wins, which is ``None`` if no game came to an end."""
        return self.win_shares() if self.tally.games else [(None, 0.0, 1.0)] * self.tally.players

    def team(self) -> TeamFigures | None:
        """How a team did, if one played a game."""
        return team_figures(self.tally) if self.setup.rules.together and self.tally.games else None

    def _paired(self) -> dict[str, Any]:
        if not self.pairing:
            return {}
        test = self.comparison()
        return {
            "deals": self.pairing.deals,
            "comparison": test
            and {
                "players": list(test.players),
                "others": list(test.others),
                "difference": test.difference.value,
                "interval": list(test.difference[1:]),
                "p_value": test.p_value,
                "significant": test.significant,
            },
        }

    def totals(self) -> dict[str, int]:
        """The counts over all games."""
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

    def source(self) -> dict[str, Any]:
        """Where the figures came from."""
        return {key: getattr(self, key) for key in ("name", "seed", "method", "interrupted")}

    def to_dict(self) -> dict[str, Any]:
        """Everything, ready for JSON."""
        tally, team = self.tally, self.team()
        return {
            **self.source(),
            **({"reason": self.reason} if self.reason else {}),
            "rules": self.setup.rules.to_dict(),
            "sizes": list(self.setup.sizes),
            "bots": list(self.setup.bots),
            **self.totals(),
            "wins": tally.wins,
            "win_intervals": [[low, high] for _, low, high in self.win_rates()],
            **self._paired(),
            **({"team": team.to_dict()} if team else {}),
            "first_finishes": tally.first_finishes,
            "per_game": {
                measure: {
                    "mean": spread.mean.value,
                    "interval": list(spread.mean[1:]) if self.samples > 1 else None,
                    "percentiles": {str(p): value for p, value in spread.percentiles.items()},
                }
                for measure, spread in self.lengths().items()
            },
            "minutes_assumption": ASSUMPTION,
            "turns_histogram": {str(n): games for n, games in sorted(tally.turns.items())},
            "rounds_histogram": {str(n): games for n, games in sorted(tally.rounds.items())},
        }
