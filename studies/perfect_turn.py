"""The chance to fill ten spots in the first turn of solitaire, with an upcard and locked Jacks.

The trash-sim project found 56 in 100,000.
"""

from math import exp, factorial

from trashcards import Game, Rules, steady
from trashcards.analysis.exact.alone import FINISHES, Alone
from trashcards.analysis.exact.deck import Deck
from trashcards.analysis.exact.positions import Play
from trashcards.analysis.simulation.stats import share

RULES = Rules(upcard=True, swap_wilds=False, max_rounds=1)
PUBLISHED, OUT_OF = 56, 100_000
DEALS = 1_000_000


def exactly(rules: Rules) -> float:
    play = Play(Deck.of(rules, 1), locked=not rules.swap_wilds, reveal=False)
    counts = Alone(play).offered(play.start(rules.start_size, 0), turns=1)
    return float(play.deck.means(counts[-1], 1)[FINISHES])


def is_perfect(seed: int) -> bool:
    game = Game(RULES, 1, seed=seed)
    while not game.over and (action := steady(game.view())) != "discard":
        game.apply(action)
    return game.over


def as_surprising(seen: int, mean: float) -> float:
    """The chance of a Poisson count that is no more likely than this one."""
    chances = [exp(-mean) * mean**count / factorial(count) for count in range(160)]
    return sum(chance for chance in chances if chance <= chances[seen])


if __name__ == "__main__":
    chance = exactly(RULES)
    print(f"exact: {chance * OUT_OF:.4f} in {OUT_OF:,}, or 1 in {1 / chance:,.0f}")
    print(f"{PUBLISHED} in {OUT_OF:,}: p = {as_surprising(PUBLISHED, chance * OUT_OF):.2f}")
    print(f"exact, with swaps: {exactly(RULES.replace(swap_wilds=True)) * OUT_OF:.4f}")
    value, low, high = (OUT_OF * end for end in share(sum(map(is_perfect, range(DEALS))), DEALS))
    print(f"{DEALS:,} deals on the engine: {value:.1f} ({low:.1f} to {high:.1f})")
