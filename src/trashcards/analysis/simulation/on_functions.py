"""Games with bots that are given as functions: on the engine, here, with the deals paired."""

from collections.abc import Callable
from threading import Event

from trashcards.analysis.simulation.deals import Seating, games_a_deal, play_deal
from trashcards.analysis.simulation.pairing import Pairing
from trashcards.analysis.simulation.rows import Row
from trashcards.analysis.simulation.tally import Setup, Tally
from trashcards.bots import Bot
from trashcards.own_bots.failure import BotError
from trashcards.own_bots.in_process import Lineup, borrowed_chance, seated


def play_deals(
    lineup: Lineup,
    setup: Setup,
    deals: int,
    seed: int,
    progress: Callable[[int], None],
    stop: Event,
    rows: list[Row] | None,
) -> tuple[Tally, Pairing | None]:
    """Play each deal with each player leading in turn. Results are by player, not by seat."""
    names = setup.bots
    subject = next((name for name in names if callable(lineup[name])), names[0])
    leaders = games_a_deal(setup)
    tally, pairing = Tally(len(names)), Pairing.of(names, subject) if leaders > 1 else None
    latest: Seating

    with borrowed_chance(lineup[name] for name in names) as reseed:

        def bots_for(seating: Seating) -> list[Bot]:
            nonlocal latest
            latest = seating
            reseed(f"{seed} {seating.number}")
            return [seated(lineup, names[player], seating.seed) for player in seating.players]

        for deal in range(deals):
            if stop.is_set():
                break
            try:
                games = play_deal(setup, seed, deal, bots_for, rows)
            except BotError as error:
                error.record = latest.record(setup)
                error.add_note(f"In game {latest.number} of seed {seed}: {latest.game.view()}")
                raise
            tally.add(games)
            if pairing:
                pairing.count(games)
            progress(leaders)
    return tally, pairing
