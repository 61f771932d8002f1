"""Games with users' own bots: on the engine, in other processes, with the deals paired."""

import time
from collections.abc import Callable, Iterator
from threading import Event
from typing import Final

from trashcards.analysis.simulation.deals import Seating, games_a_deal, play_deal, seating_of
from trashcards.analysis.simulation.pairing import Pairing
from trashcards.analysis.simulation.tally import Setup, Tally
from trashcards.bots import Bot, bot_named
from trashcards.own_bots import is_own
from trashcards.own_bots.failure import BotError
from trashcards.own_bots.guard import GuardedBots
from trashcards.own_bots.pool import Pool
from trashcards.record import Record

_SECONDS_A_BATCH: Final = 0.1


def play_deals(
    pool: Pool, setup: Setup, deals: int, seed: int, progress: Callable[[int], None], stop: Event
) -> tuple[Tally, Pairing | None]:
    """Play each deal with each player leading in turn. Results are by player, not by seat."""
    tally, pairing = Tally(len(setup.sizes)), _pairing(setup)
    size = 1

    def batches() -> Iterator[tuple[Setup, int, range]]:
        start = 0
        while start < deals:
            numbers = range(start, min(start + size, deals))
            start = numbers.stop
            yield setup, seed, numbers

    try:
        for part, paired, seconds_a_deal in pool.map(_play_batch, batches(), stop):
            tally.add(part)
            if pairing and paired:
                pairing.add(paired)
            progress(part.games + part.unfinished)
            # Batches grow until one takes about ``_SECONDS_A_BATCH``, however slow the bots are.
            size = max(1, min(2 * size, int(_SECONDS_A_BATCH / max(seconds_a_deal, 1e-6))))
    except BotError as error:
        error.record = _record_of(error, setup, seed)
        raise
    return tally, pairing


def _pairing(setup: Setup) -> Pairing | None:
    subject = next(filter(is_own, setup.bots))
    return Pairing.of(setup.bots, subject) if games_a_deal(setup) > 1 else None


def _play_batch(
    guard: GuardedBots, setup: Setup, seed: int, deals: range
) -> tuple[Tally, Pairing | None, float]:
    """Play these deals in a worker process. Also returns the seconds that a deal took."""
    seats, start = len(setup.sizes), time.monotonic()
    tally, pairing = Tally(seats), _pairing(setup)

    def bots_for(seating: Seating) -> list[Bot]:
        guard.begin(seating.number)
        names = [setup.bots[player] for player in seating.players]
        return [(guard.bot if is_own(name) else bot_named)(name, seating.seed) for name in names]

    for deal in deals:
        games = play_deal(setup, seed, deal, bots_for)
        tally.add(games)
        if pairing:
            pairing.count(games)
    return tally, pairing, (time.monotonic() - start) / len(deals)


def _record_of(error: BotError, setup: Setup, seed: int) -> Record:
    """The game up to the fault. It replays the bots' logged moves, and runs no user's code."""
    _, game, own_seed, players = seating = seating_of(setup, seed, error.game)
    names, answers = [setup.bots[player] for player in players], iter(error.answers)
    while not game.over:
        name = names[game.seat]
        action = next(answers, None) if is_own(name) else bot_named(name, own_seed)(game.view())
        if action is None:
            break
        game.apply(action)
    return seating.record(setup)
