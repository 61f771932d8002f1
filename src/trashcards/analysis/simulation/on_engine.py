"""Games played on the engine: slow, but with no extra needed and with any bots."""

from collections.abc import Callable, Sequence
from threading import Event

from trashcards.analysis.length import seconds_at_table
from trashcards.analysis.simulation.rows import Row, row_of
from trashcards.analysis.simulation.tally import Setup, Tally
from trashcards.bots import Bot, bot_named
from trashcards.engine import events as ev
from trashcards.engine.chance import random_bytes
from trashcards.engine.game import Game


def play_games(
    setup: Setup,
    numbers: range,
    seed: int,
    progress: Callable[[int], None],
    stop: Event,
    rows: list[Row] | None = None,
) -> Tally:
    """Play the games with these numbers. Each depends only on the seed and its own number."""
    tally = Tally(len(setup.sizes))
    for number in numbers:
        if stop.is_set():
            break
        own_seed = seed_of_game(seed, number)
        game = Game(setup.rules, tally.players, start_sizes=setup.sizes, seed=own_seed)
        one = tally if rows is None else Tally(tally.players)
        play_game(game, [bot_named(name, own_seed) for name in setup.bots], setup.max_turns, one)
        if rows is not None:
            tally.add(one)
            rows.append(row_of(one, setup, number, number, own_seed, 0))
        progress(1)
    return tally


def seed_of_game(seed: int, number: int) -> int:
    """The seed of one game in a run."""
    return int.from_bytes(random_bytes(8, seed, f"game {number}"))


def play_game(game: Game, bots: Sequence[Bot], max_turns: int, tally: Tally) -> None:
    """Play a game that has just been dealt, and count it in the tally."""
    turns = flips = reshuffles = stalemates = first_round_turns = 0
    first_finisher, ending, together = None, "", game.rules.together
    while not game.over:
        for event in game.apply(bots[game.seat](game.view())):
            if type(event) is ev.Drew:
                turns += 1
            elif type(event) is ev.Placed:
                flips += not event.swap
            elif type(event) is ev.Reshuffled:
                reshuffles += 1
            elif together and type(event) is ev.GameEnded:
                first_round_turns, ending = turns, event.reason
            elif not together and type(event) is ev.RoundEnded:
                stalemates += not event.finishers
                if event.round == 1:
                    first_round_turns, first_finisher = turns, next(iter(event.finishers), None)
        if turns > max_turns:
            tally.unfinished += 1
            return
    tally.winners[game.winners] += 1
    tally.first_finisher[first_finisher] += 1
    tally.first_round_turns[first_round_turns] += 1
    tally.turns[turns] += 1
    tally.rounds[game.rounds] += 1
    tally.reshuffles[reshuffles] += 1
    tally.stalemates[stalemates] += 1
    tally.seconds[seconds_at_table(turns, flips, game.rounds)] += 1
    if together:
        tally.team_endings[ending] += 1
        tally.gifts[sum(action.kind == "give" for action in game.actions)] += 1
        if game.winners:
            tally.team_won_in[turns] += 1
