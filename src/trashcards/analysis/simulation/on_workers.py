"""Games with users' own bots: on the engine, in other processes, with the deals paired."""

import time
from collections.abc import Callable, Iterator
from threading import Event
from typing import Final

from trashcards.analysis.length import most_rounds
from trashcards.analysis.simulation.on_engine import play_game, seed_of_game
from trashcards.analysis.simulation.pairing import Pairing
from trashcards.analysis.simulation.tally import Setup, Tally
from trashcards.bots import bot_named
from trashcards.engine.game import Game
from trashcards.own_bots import is_own
from trashcards.own_bots.failure import BotError
from trashcards.own_bots.guard import GuardedBots
from trashcards.own_bots.pool import Pool
from trashcards.record import Player, Record, default_name

# A user's bot may stall for ever, and the engine would take too long to reach the usual cap. This
# allowance, for each player in each round, is over ten times what random play needs.
_TURNS_EACH_A_ROUND: Final = 250
_SECONDS_A_BATCH: Final = 0.1


def capped(setup: Setup) -> Setup:
    """The table with a cap on turns that suits the longest game it can have."""
    turns = _TURNS_EACH_A_ROUND * len(setup.sizes) * most_rounds(setup.rules, setup.sizes)
    return setup._replace(max_turns=min(setup.max_turns, turns))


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
    return Pairing.of(setup.bots, subject) if len(setup.bots) > 1 else None


def _deal(setup: Setup, seed: int, number: int) -> tuple[Game, int, list[int]]:
    """The run's game with this number, the seed of its deal, and the player in each seat."""
    deal, leader = divmod(number, len(setup.sizes))
    players = [*range(leader, len(setup.sizes)), *range(leader)]
    sizes, own_seed = [setup.sizes[player] for player in players], seed_of_game(seed, deal)
    return Game(setup.rules, len(sizes), start_sizes=sizes, seed=own_seed), own_seed, players


def _play_batch(
    guard: GuardedBots, setup: Setup, seed: int, deals: range
) -> tuple[Tally, Pairing | None, float]:
    """Play these deals in a worker process. Also returns the seconds that a deal took."""
    seats, start = len(setup.sizes), time.monotonic()
    tally, pairing = Tally(seats), _pairing(setup)
    for deal in deals:
        games = Tally(seats)
        for number in range(deal * seats, (deal + 1) * seats):
            game, own_seed, players = _deal(setup, seed, number)
            names = [setup.bots[player] for player in players]
            bots = [(guard.bot if is_own(name) else bot_named)(name, own_seed) for name in names]
            guard.begin(number)
            play_game(game, bots, setup.max_turns, games)
            # In the next game every player sits one seat earlier, so their counts move with them.
            # After the deal's last game they are back in their first seats.
            games.turn_seats(-1)
        tally.add(games)
        if pairing:
            pairing.count(games)
    return tally, pairing, (time.monotonic() - start) / len(deals)


def _record_of(error: BotError, setup: Setup, seed: int) -> Record:
    """The game up to the fault. It replays the bots' logged moves, and runs no user's code."""
    game, own_seed, players = _deal(setup, seed, error.game)
    names, answers = [setup.bots[player] for player in players], iter(error.answers)
    while not game.over:
        name = names[game.seat]
        action = next(answers, None) if is_own(name) else bot_named(name, own_seed)(game.view())
        if action is None:
            break
        game.apply(action)
    seated = (
        Player(default_name(player), start_size=setup.sizes[player], extra={"bot": name})
        for player, name in zip(players, names, strict=True)
    )
    return Record(setup.rules, tuple(seated), game.actions, extra={"seed": own_seed})
