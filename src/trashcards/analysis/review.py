"""Was it luck? What a record shows, for the review that docs/protocol.md describes."""

from math import sqrt
from typing import Any, Final

from trashcards.analysis.exact.game import BeyondChainError, ExactGame
from trashcards.analysis.forecast import Standing, forecast
from trashcards.analysis.luck import Onlooker
from trashcards.analysis.team import TeamTurns, team_turns
from trashcards.engine.events import GameEnded, RoundEnded
from trashcards.engine.game import Game
from trashcards.engine.options import OPTIONS
from trashcards.engine.rules import Rules
from trashcards.record import Record

# Someone is waiting, so the chain gets a fraction of what the command line allows it.
_MOST_WORK: Final = 6_500_000


def review(record: Record) -> dict[str, Any]:
    """The keys that take analysis, ready for JSON.

    Chances are those of steady players, and a shared win counts for each. The last chances of a
    finished game are its result.
    """
    game = record.replay(0)
    players = len(game.sizes)
    onlooker = Onlooker(record.rules, players)
    standings = [Standing(game.sizes, game.seat, 0)]
    ending = None
    for step, action in enumerate(record.actions):
        for event in game.apply(action):
            onlooker.see(step, event)
            if type(event) is RoundEnded:
                standings.append(Standing(game.sizes, game.seat, game.rounds))
            elif type(event) is GameEnded:
                ending = event.reason
    clock_rounds = _rounds_by_the_clock(game)
    rules = record.rules.replace(max_rounds=clock_rounds) if clock_rounds else record.rules
    usual = team_turns(rules, standings[0].sizes) if rules.together else None
    if usual:
        method = "exact" if usual.games is None else "simulated"
        chances = [[usual.chance(rules.truck)] * players] * (game.rounds or not game.over)
    else:
        method, chances = _chances(rules, standings[: len(standings) - game.over])
    if game.over:
        chances.append([float(seat in game.winners) for seat in range(players)])
    return {
        "method": method,
        "chances": chances,
        "clock_rounds": clock_rounds,
        "ending": ending,
        "ahead": _head_starts(record.rules, standings[0].sizes),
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
        "team": usual and _team_luck(game, usual),
    }


def _team_luck(game: Game, usual: TeamTurns) -> dict[str, Any]:
    """A team's game beside those of steady teams with no truck.

    Nobody knows how long a lost game would have gone on, so only a won one has ``slower``.
    """
    view = game.view()
    turns, won = sum(view.turns), bool(game.winners)
    return {
        "turns": turns,
        "gifts": sum(action.kind == "give" for action in game.actions),
        "spots_left": sum(layout.count(None) for layout in view.layouts),
        "usual_turns": usual.enough_for(0.5),
        "quicker": usual.chance(turns - won) if game.rounds else None,
        "slower": 1 - usual.chance(turns) if won else None,
    }


def _rounds_by_the_clock(game: Game) -> int | None:
    """The rounds that a timed game had time for, once its time is up. A record holds no times."""
    if game.rules.together or game.rules.minutes is None or not game.view().time_up:
        return None
    rounds = game.rounds + (not game.over)
    return rounds if 1 <= rounds <= OPTIONS["max_rounds"].high else None


def _head_starts(rules: Rules, sizes: tuple[int, ...]) -> list[int]:
    """Rounds ahead of the player furthest back, or in solitaire of the usual start."""
    last = max(sizes) if len(sizes) > 1 else max(sizes[0], rules.start_size)
    return [last - size for size in sizes]


def _chances(rules: Rules, standings: list[Standing]) -> tuple[str, list[list[float]]]:
    if not standings:
        return "exact", []
    try:
        exact = ExactGame(rules, standings[0].sizes, _MOST_WORK)
    except BeyondChainError:
        return "simulated", forecast(rules, standings)
    return "exact", [list(exact.outlook(*standing).game) for standing in standings]
