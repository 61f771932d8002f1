"""One game as a flat row, for a data frame."""

from collections import Counter
from typing import TypeVar

from trashcards.analysis.simulation.tally import Setup, Tally

Row = dict[str, int | float | str | None]
T = TypeVar("T")


def row_of(one: Tally, setup: Setup, game: int, deal: int, seed: int, leader: int) -> Row:
    """The only game in this tally. An unfinished one has ``None`` for its figures."""
    winners, seconds = _only(one.winners) or (), _only(one.seconds)
    winner = winners[0] if len(winners) == 1 else None
    return {
        "game": game,
        "deal": deal,
        # As text, because a data frame may turn a number into a float and lose its last digits.
        "seed": str(seed),
        "leader": leader,
        "finished": not one.unfinished,
        "winner": winner,
        "winning_bot": None if winner is None else setup.bots[winner],
        **{f"won_{player}": player in winners for player in range(one.players)},
        "first_finisher": _only(one.first_finisher),
        "rounds": _only(one.rounds),
        "turns": _only(one.turns),
        "minutes": None if seconds is None else seconds / 60,
        "reshuffles": _only(one.reshuffles),
        "stalemates": _only(one.stalemates),
    }


def _only(counts: Counter[T]) -> T | None:
    return next(iter(counts), None)
