"""What stealing does to a round between two steady players with ten spots each, on the engine."""

import sys
from math import sqrt

import trashcards
from trashcards import events


def measure(rules: trashcards.Rules, rounds: int) -> str:
    leader_wins = turns = steals = 0
    for seed in range(rounds):
        game = trashcards.Game(rules, 2, seed=seed)
        while not game.over:
            for event in game.apply(trashcards.steady(game.view())):
                steals += type(event) is events.Stole
        leader_wins += game.winners == (0,)
        turns += sum(game.view().turns)
    share = leader_wins / rounds
    margin = 1.96 * sqrt(share * (1 - share) / rounds)
    return (
        f"the leader wins {share:.2%} ± {margin:.2%}, in {turns / rounds:.2f} turns, "
        f"with {steals / rounds:.2f} steals a round"
    )


if __name__ == "__main__":
    rounds = int(sys.argv[1]) if sys.argv[1:] else 100_000
    print(measure(trashcards.Rules(steal=("K",), max_rounds=1), rounds))
