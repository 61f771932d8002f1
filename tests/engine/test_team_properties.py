"""A team's random play under random rules, against the rules written out a second time."""

import random

from hypothesis import given, settings

from tests.engine.test_properties import games
from trashcards import Game


class Referee:
    """Follows a team's game from its shuffle, and uses none of the engine's logic."""

    def __init__(self, rules, sizes, cards):
        self.rules, self.stock = rules, list(cards)
        self.down, self.up = [{} for _ in sizes], [{} for _ in sizes]
        for spot in range(1, 11):
            for seat, size in enumerate(sizes):
                if spot <= size:
                    self.down[seat][spot] = self.stock.pop(0)
        self.seat, self.hand, self.ended, self.called = 0, None, 0, not rules.call_trash

    def is_wild(self, card):
        return card == "JK" or card.rank in self.rules.wild

    def spots(self, seat):
        if self.is_wild(self.hand):
            return list(self.down[seat])
        spot, shown = self.hand.number, self.up[seat].get(self.hand.number)
        swaps = shown and self.is_wild(shown) and self.rules.swap_wilds
        return [spot] if spot in self.down[seat] or swaps else []

    def legal(self):
        if not any(self.down):
            return [] if self.called else ["trash"]
        if self.hand is None:
            return ["stock"] if self.stock and self.ended != self.rules.truck else []
        players = len(self.down)
        friends = [(self.seat + places) % players for places in range(1, players)]
        friends.sort(key=lambda friend: -len(self.down[friend]))
        gifts = [f"give {friend}" for friend in friends if self.spots(friend)]
        return [f"place {spot}" for spot in self.spots(self.seat)] or gifts or ["discard"]

    def apply(self, action):
        match action.split():
            case ["stock"]:
                self.hand = self.stock.pop(0)
            case ["place", number]:
                spot, up = int(number), self.up[self.seat]
                up[spot], self.hand = self.hand, up.get(spot) or self.down[self.seat].pop(spot)
            case ["give", friend]:
                self.seat = int(friend)
            case ["discard"]:
                self.seat, self.hand = (self.seat + 1) % len(self.down), None
                self.ended += 1
            case ["trash"]:
                self.called = True


@settings(max_examples=200)
@given(games())
def test_a_teams_game_is_the_referees(setup):
    table, seed = setup
    rules, sizes, chance = table.rules.replace(together=True), table.sizes, random.Random(seed)
    game = Game(rules, len(sizes), start_sizes=sizes, seed=seed)
    referee = Referee(rules, sizes, game.actions[0].cards)
    while legal := referee.legal():
        assert (list(game.legal), game.seat) == (legal, referee.seat)
        assert game.view().truck_left == (rules.truck and rules.truck - referee.ended)
        action = chance.choice(legal)
        game.apply(action)
        referee.apply(action)
    won = not any(referee.down)
    assert (game.over, game.rounds) == (True, 1)
    assert game.winners == game.view().finishers == tuple(range(len(sizes))) * won
    assert game.sizes == tuple(size - won for size in sizes)
