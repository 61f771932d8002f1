"""Paired play: each deal is played once with each player leading."""

from collections.abc import Callable
from typing import Final, NamedTuple

from trashcards.analysis.length import most_rounds
from trashcards.analysis.simulation.on_engine import play_game, seed_of_game
from trashcards.analysis.simulation.rows import Row, row_of
from trashcards.analysis.simulation.tally import Setup, Tally
from trashcards.bots import Bot
from trashcards.engine.dealing import clockwise_from
from trashcards.engine.game import Game
from trashcards.record import Player, Record, default_name

# A user's bot may stall for ever, and the engine would take too long to reach the usual cap. This
# allowance, for each player in each round, is over ten times what random play needs.
_TURNS_EACH_A_ROUND: Final = 250


class Seating(NamedTuple):
    """One game of a run: its number, the seed of its deal, and the player in each seat."""

    number: int
    game: Game
    seed: int
    players: list[int]

    def record(self, setup: Setup) -> Record:
        """The game so far."""
        seated = (
            Player(default_name(p), start_size=setup.sizes[p], extra={"bot": setup.bots[p]})
            for p in self.players
        )
        return Record(setup.rules, tuple(seated), self.game.actions, extra={"seed": self.seed})


def capped(setup: Setup) -> Setup:
    """The table with a cap on turns that suits the longest game it can have."""
    turns = _TURNS_EACH_A_ROUND * len(setup.sizes) * most_rounds(setup.rules, setup.sizes)
    return setup._replace(max_turns=min(setup.max_turns, turns))


def games_a_deal(setup: Setup) -> int:
    """One for each leader. A team has no sides to even out, so it plays each deal once."""
    return 1 if setup.rules.together else len(setup.sizes)


def seating_of(setup: Setup, seed: int, number: int) -> Seating:
    """The run's game with this number, just dealt."""
    deal, leader = divmod(number, games_a_deal(setup))
    players = clockwise_from(leader, len(setup.sizes))
    sizes, own_seed = [setup.sizes[player] for player in players], seed_of_game(seed, deal)
    game = Game(setup.rules, len(sizes), start_sizes=sizes, seed=own_seed)
    return Seating(number, game, own_seed, players)


def play_deal(
    setup: Setup,
    seed: int,
    deal: int,
    bots_for: Callable[[Seating], list[Bot]],
    rows: list[Row] | None = None,
) -> Tally:
    """The games of one deal, counted by player, not by seat."""
    seats, leaders = len(setup.sizes), games_a_deal(setup)
    games = Tally(seats)
    for leader in range(leaders):
        seating, one = seating_of(setup, seed, deal * leaders + leader), Tally(seats)
        play_game(seating.game, bots_for(seating), setup.max_turns, one)
        one.turn_seats(leader)
        games.add(one)
        if rows is not None:
            rows.append(row_of(one, setup, seating.number, deal, seating.seed, leader))
    return games
