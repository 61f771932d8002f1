"""Figures from deals that are each played once for every turn of the table.

The games of one deal share their cards, so they are not independent. The deals are. So every
interval here treats a deal as one observation, and the luck that its games share drops out.
"""

from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from math import sqrt
from typing import Final, NamedTuple

from trashcards.analysis.simulation.stats import Estimate, student, student_tails, total
from trashcards.analysis.simulation.tally import Tally

LEVEL: Final = 0.05


class Comparison(NamedTuple):
    """How much greater a share of games each of ``players`` wins than each of ``others``."""

    players: tuple[int, ...]
    others: tuple[int, ...]
    difference: Estimate
    p_value: float

    @property
    def significant(self) -> bool:
        return self.p_value < LEVEL


@dataclass
class Pairing:
    """Sums over deals. They are whole numbers, so the order of adding changes nothing."""

    sides: tuple[tuple[int, ...], tuple[int, ...]]
    deals: int = 0
    """Those in which some game came to an end."""
    _sums: Counter[tuple[Hashable, str]] = field(default_factory=Counter)

    @classmethod
    def of(cls, bots: Sequence[str], subject: str) -> "Pairing":
        """To compare the players with this bot with the rest, or the first if they all have it."""
        seats = range(len(bots))
        ours = (0,) if len(set(bots)) == 1 else tuple(s for s in seats if bots[s] == subject)
        return cls((ours, tuple(seat for seat in seats if seat not in ours)))

    def count(self, deal: Tally) -> None:
        """Count the games of one deal."""
        games, wins, (ours, theirs) = deal.games, deal.wins, self.sides
        self.deals += games > 0
        values: dict[Hashable, int] = dict(enumerate(wins))
        values |= {name: total(getattr(deal, name)) for name in ("rounds", "turns", "seconds")}
        values["games"] = games
        # The difference between the two sides' mean wins, times the size of each side.
        values["edge"] = sum(wins[a] - wins[b] for a in ours for b in theirs)
        for measure, value in values.items():
            self._sums[measure, "sum"] += value
            self._sums[measure, "squares"] += value * value
            self._sums[measure, "by games"] += value * games

    def add(self, other: "Pairing") -> None:
        """Count the other's deals too."""
        self.deals += other.deals
        self._sums.update(other._sums)

    def mean(self, measure: str) -> Estimate:
        """A game's mean ``rounds``, ``turns`` or ``seconds``."""
        return self._estimate(measure, (), 0, float("inf"))[0]

    def win_share(self, player: int) -> Estimate:
        """The share of games that this player won."""
        return self._estimate(player, (0, 2), 0, 1)[0]

    def comparison(self) -> Comparison:
        """Student's paired test, with the interval that agrees with it."""
        ours, theirs = self.sides
        one_game, scale = len(ours) + len(theirs), len(ours) * len(theirs)
        edge, t = self._estimate("edge", (-one_game, one_game), -scale, scale)
        difference = Estimate(*(end / scale for end in edge))
        return Comparison(ours, theirs, difference, student_tails(t, self.deals + 1))

    def _estimate(
        self, measure: Hashable, made_up: Sequence[int], least: float, most: float
    ) -> tuple[Estimate, float]:
        """A measure for each finished game, and how many standard errors it lies from 0.

        Bots that are much alike split nearly every deal, and a handful of deals that all fell one
        way would then look certain. So the interval also counts two ``made_up`` deals, in which a
        game changes hands each way (Bonett and Price's adjustment for paired proportions).
        """
        sums, players = self._sums, sum(map(len, self.sides))
        value = sums[measure, "sum"] / sums["games", "sum"]
        deals = self.deals + len(made_up)
        games = sums["games", "sum"] + len(made_up) * players
        games_squared = sums["games", "squares"] + len(made_up) * players**2
        first = sums[measure, "sum"] + sum(made_up)
        second = sums[measure, "squares"] + sum(x * x for x in made_up)
        cross = sums[measure, "by games"] + sum(made_up) * players
        # Unfinished games leave deals of unequal size, so this is the error of a ratio.
        scatter = second * games**2 - 2 * first * cross * games + first**2 * games_squared
        error = sqrt(scatter * deals / max(deals - 1, 1)) / games**2
        middle, reach = first / games, student(deals - 1) * error
        low, high = max(middle - reach, least), min(middle + reach, most)
        return Estimate(value, min(low, value), max(high, value)), middle / error if error else 0.0
