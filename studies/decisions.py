"""What a habit is worth to the leader of a ten-spot round, against a steady player.

Each habit is played on the engine, and set against the exact chance of a steady leader.
"""

from functools import partial

from trashcards import Bot, Game, Rules, View, sleepy, steady
from trashcards.analysis.exact.game import ExactGame
from trashcards.analysis.simulation.stats import share

JACKS = Rules(max_rounds=1)
LOCKED = JACKS.replace(swap_wilds=False)
ROUNDS = 200_000


def never_takes(view: View, seed: int) -> str:
    return "stock" if view.phase == "draw" else steady(view)


def overlooks_half(view: View, seed: int) -> str:
    return sleepy(view, seed=seed)


def never_swaps(view: View, seed: int) -> str:
    if view.top_fits and view.top and view.top.number and view.layout[view.top.number - 1]:
        return "stock"
    return "discard" if "discard" in view.legal else steady(view)


def covers_the_highest(view: View, seed: int) -> str:
    return view.legal[-1] if view.hand and view.rules.is_wild(view.hand) else steady(view)


def covers_the_scarcest(view: View, seed: int) -> str:
    if view.hand is None or not view.rules.is_wild(view.hand):
        return steady(view)
    unseen = [card.number for card in view.unseen().elements()]
    return min(view.legal, key=lambda place: unseen.count(place.spot))


HABITS = (
    (JACKS, never_takes),
    (JACKS, overlooks_half),
    (JACKS, never_swaps),
    (JACKS, covers_the_scarcest),
    (LOCKED, covers_the_scarcest),
    (LOCKED, covers_the_highest),
)


def leader_wins(rules: Rules, leader: Bot, seed: int) -> bool:
    game, bots = Game(rules, seed=seed), (leader, steady)
    while not game.over:
        game.apply(bots[game.seat](game.view()))
    return game.winners == (0,)


if __name__ == "__main__":
    for rules, habit in HABITS:
        usual = ExactGame(rules, (10, 10)).outlook((10, 10)).round[0]
        wins = sum(leader_wins(rules, partial(habit, seed=seed), seed) for seed in range(ROUNDS))
        gain, low, high = (100 * (end - usual) for end in share(wins, ROUNDS))
        name = habit.__name__.replace("_", " ") + ("" if rules.swap_wilds else ", wilds locked")
        print(f"{name}: {gain:+.1f} points ({low:+.1f} to {high:+.1f})", flush=True)
