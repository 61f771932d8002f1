"""A team's figures, from the count of its games."""

from itertools import accumulate
from typing import Any, NamedTuple

from trashcards.analysis.simulation.stats import Estimate, mean, share
from trashcards.analysis.simulation.tally import Tally
from trashcards.analysis.team import TeamTurns


class TeamFigures(NamedTuple):
    """The games that a team won, and those that it lost to the truck or to an empty stock."""

    wins: int
    chance: Estimate
    truck_came: int
    cards_ran_out: int
    gifts: Estimate
    enough_turns: dict[int, int | None]

    def to_dict(self) -> dict[str, Any]:
        """Ready for JSON."""
        return {
            "wins": self.wins,
            "chance": self.chance.value,
            "interval": list(self.chance[1:]),
            "truck_came": self.truck_came,
            "cards_ran_out": self.cards_ran_out,
            "mean_gifts": self.gifts.value,
            "enough_turns": {str(percent): turns for percent, turns in self.enough_turns.items()},
        }


def team_figures(tally: Tally) -> TeamFigures:
    """There must be a game."""
    wins, endings = tally.team_won_in.total(), tally.team_endings
    won_by = accumulate(tally.team_won_in[turns] for turns in range(max(tally.turns) + 1))
    enough = TeamTurns(tuple(won / tally.games for won in won_by)).enough_turns()
    chance = share(wins, tally.games)
    return TeamFigures(wins, chance, endings["truck"], endings["stock"], mean(tally.gifts), enough)


def enough_in_words(enough_turns: dict[int, int | None], cut_off: int | None = None) -> str:
    """The sentence that ``simulate`` and ``odds`` both give. A truck cuts simulated games off."""
    *most, last = (str(percent // 10) for percent in enough_turns)
    beyond = f"more than {cut_off}" if cut_off else "out of reach"
    turns = (beyond if n is None else str(n) for n in enough_turns.values())
    return f"Turns needed to win {', '.join(most)} and {last} games in 10: {', '.join(turns)}."
