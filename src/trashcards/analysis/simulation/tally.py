"""What is to be played, and the count of how it went."""

from collections import Counter
from dataclasses import dataclass, field, fields
from typing import Final, NamedTuple

from trashcards.engine.rules import Rules

# The cap on a game. It bounds actions too, since no turn has more than 22.
MAX_TURNS: Final = 50_000


class Setup(NamedTuple):
    """A table that the rules allow, with seat 0 to lead. ``bots`` names one for each seat."""

    rules: Rules
    sizes: tuple[int, ...]
    bots: tuple[str, ...]
    max_turns: int = MAX_TURNS


@dataclass
class Tally:
    """Counts of games. Each ``Counter`` maps a game's value to the number of such games.

    A game that passes the cap on turns is counted in ``unfinished`` and nowhere else.
    """

    players: int
    unfinished: int = 0
    winners: Counter[tuple[int, ...]] = field(default_factory=Counter)
    first_finisher: Counter[int | None] = field(default_factory=Counter)
    """Who finished first in the first round: ``None`` after a stalemate, and in a team."""
    first_round_turns: Counter[int] = field(default_factory=Counter)
    turns: Counter[int] = field(default_factory=Counter)
    rounds: Counter[int] = field(default_factory=Counter)
    reshuffles: Counter[int] = field(default_factory=Counter)
    stalemates: Counter[int] = field(default_factory=Counter)
    seconds: Counter[int] = field(default_factory=Counter)
    """At the table, as ``analysis.length`` reckons them."""
    team_won_in: Counter[int] = field(default_factory=Counter)
    """The turns of the games that a team won. This and the next two are empty in a race."""
    team_endings: Counter[str] = field(default_factory=Counter)
    gifts: Counter[int] = field(default_factory=Counter)

    @property
    def games(self) -> int:
        """Games played to their end."""
        return self.winners.total()

    @property
    def wins(self) -> list[int]:
        """By seat. A shared win counts for each."""
        return [
            sum(games for seats, games in self.winners.items() if seat in seats)
            for seat in range(self.players)
        ]

    @property
    def shared_wins(self) -> int:
        """Games with more than one winner."""
        return sum(games for seats, games in self.winners.items() if len(seats) > 1)

    @property
    def first_finishes(self) -> list[int]:
        """By seat, the games in whose first round it finished first."""
        return [self.first_finisher[seat] for seat in range(self.players)]

    def add(self, other: "Tally") -> None:
        """Count the other tally's games in this one too."""
        self.unfinished += other.unfinished
        for part in fields(self):
            if isinstance(counts := getattr(self, part.name), Counter):
                counts.update(getattr(other, part.name))

    def turn_seats(self, by: int) -> None:
        """Credit each seat's results to the seat this many places clockwise."""
        moved = [(seat + by) % self.players for seat in range(self.players)]
        self.winners = Counter(
            {tuple(sorted(moved[s] for s in seats)): n for seats, n in self.winners.items()}
        )
        self.first_finisher = Counter(
            {None if seat is None else moved[seat]: n for seat, n in self.first_finisher.items()}
        )
