"""How far a review's simulated chances are from those of full games on the simulator.

Needs the analysis extra. The reference figures themselves are good to about 0.3 points.
"""

from math import sqrt
from statistics import fmean

from trashcards import Game, Record, Rules, events, steady
from trashcards.analysis.review import review
from trashcards.analysis.simulation import simulate

KINGS = Rules.preset("kings")
TABLES = {
    "jacks, 2 players, no take_discard": (Rules(take_discard=False), 2),
    "kings, 2 players, locked wilds": (KINGS.replace(swap_wilds=False), 2),
    "jacks, 3 players": (Rules(), 3),
    "kings, 4 players": (KINGS, 4),
    "kings, 4 players, fill six": (KINGS.replace(final_size=6), 4),
    "jacks, 4 players, 1 deck, no wilds": (Rules(decks=1, wild=()), 4),
    "kings, 5 players, 5 rounds": (KINGS.replace(max_rounds=5), 5),
    "jacks, 8 players": (Rules(), 8),
}
RECORDS = 3
GAMES = 10_000


def errors(rules: Rules, players: int, seed: int) -> list[float]:
    """Each seat's error, in points, after each round of one game but the last."""
    game = Game(rules, players, seed=seed)
    truth = []
    while not game.over:
        for event in game.apply(steady(game.view())):
            if isinstance(event, events.Dealt):
                left = rules.max_rounds and rules.max_rounds - game.rounds
                rest = rules.replace(max_rounds=left)
                truth.append(simulate(rest, event.sizes, GAMES, seed=seed, leader=event.leader))
    chances = review(Record.from_game(game))["chances"][1:-1]
    return [
        100 * (chance - wins / tally.games)
        for row, tally in zip(chances, truth, strict=True)
        for chance, wins in zip(row, tally.wins, strict=True)
    ]


if __name__ == "__main__":
    for name, (rules, players) in TABLES.items():
        found = [error for seed in range(RECORDS) for error in errors(rules, players, seed)]
        typical, worst = sqrt(fmean(error**2 for error in found)), max(map(abs, found))
        print(f"{name}: root mean square {typical:.1f} points, worst {worst:.1f}", flush=True)
