"""Was it luck? What a record shows, for the review that docs/protocol.md describes."""

from math import sqrt
from typing import Any, Final

from trashcards.analysis.exact.game import BeyondChainError, ExactGame
from trashcards.analysis.forecast import Standing, forecast
from trashcards.analysis.luck import Onlooker
from trashcards.engine.events import RoundEnded
from trashcards.engine.rules import Rules
from trashcards.record import Record

# Someone is waiting, so the chain gets a fraction of what the command line allows it.
_MOST_WORK: Final = 6_500_000


def review(record: Record) -> dict[str, Any]:
    """``method``, ``chances``, ``longest_chain`` and ``luck``, ready for JSON.

    Chances are those of steady players with no clock, and a shared win counts for each. The last
    chances of a finished game are its result.
    """
    game = record.replay(0)
    players = len(game.sizes)
    onlooker = Onlooker(record.rules, players)
    standings = [Standing(game.sizes, game.seat, 0)]
    for step, action in enumerate(record.actions):
        for event in game.apply(action):
            onlooker.see(step, event)
            if type(event) is RoundEnded:
                standings.append(Standing(game.sizes, game.seat, game.rounds))
    method, chances = _chances(record.rules, standings[: len(standings) - game.over])
    if game.over:
        chances.append([float(seat in game.winners) for seat in range(players)])
    return {
        "method": method,
        "chances": chances,
        "longest_chain": [chain and chain._asdict() for chain in onlooker.longest],
        "luck": [
            {
                "draws": luck.draws,
                "lucky": luck.lucky,
                "expected": luck.expected,
                "spread": sqrt(luck.variance),
            }
            for luck in onlooker.luck
        ],
    }


def _chances(rules: Rules, standings: list[Standing]) -> tuple[str, list[list[float]]]:
    if not standings:
        return "exact", []
    try:
        exact = ExactGame(rules, standings[0].sizes, _MOST_WORK)
    except BeyondChainError:
        return "simulated", forecast(rules, standings)
    return "exact", [list(exact.outlook(*standing).game) for standing in standings]
