"""Is the shuffle uniform? Chi-square tests of real deals, with and without a seed.

A p-value near 0 is a sign of bias. The last column is a well-known faulty shuffle, to show that
the tests can tell.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from math import factorial, sqrt
from random import Random
from statistics import NormalDist

from trashcards import Card, Game, Rules
from trashcards.engine.chance import shuffled

DEALS = 200_000
DECK = Rules().cards(2)
SIZE = len(DECK)
WATCHED = frozenset(DECK[:5])

Deal = Sequence[Card]


def unseeded() -> Iterator[Deal]:
    while True:
        yield Game().actions[0].cards


def seeds_in_order() -> Iterator[Deal]:
    for seed in count():
        yield Game(seed=seed).actions[0].cards


def one_seed() -> Iterator[Deal]:
    """The shuffles that one endless game would get."""
    for number in count():
        yield shuffled(DECK, 0, f"shuffle {number}")


def faulty() -> Iterator[Deal]:
    """Each card changes places with any card, not only with a later one."""
    random = Random(0).random
    while True:
        cards = list(DECK)
        for place in range(SIZE):
            other = int(random() * SIZE)
            cards[place], cards[other] = cards[other], cards[place]
        yield cards


def p_value(seen: Counter[object], cells: int, freedom: int, scale: float = 1) -> float:
    """Of Pearson's statistic for equally likely cells, by Wilson and Hilferty's approximation."""
    total = seen.total()
    statistic = scale * (sum(times**2 for times in seen.values()) * cells / total - total)
    variance = 2 / (9 * freedom)
    return NormalDist().cdf((1 - variance - (statistic / freedom) ** (1 / 3)) / sqrt(variance))


def p_values(deals: Iterable[Deal]) -> dict[str, float]:
    places, top_two, orders, successive = (Counter[object]() for _ in range(4))
    last_top = None
    for number, deal in enumerate(deals):
        places.update(enumerate(deal))
        top_two[deal[0], deal[1]] += 1
        orders[tuple(card for card in deal if card in WATCHED)] += 1
        if number % 2:
            successive[last_top, deal[0]] += 1
        last_top = deal[0]
    pairs, ways = SIZE * (SIZE - 1), factorial(len(WATCHED))
    return {
        # A deal puts each card in exactly one place, which ties the cells together.
        "every card in every place": p_value(places, SIZE**2, (SIZE - 1) ** 2, (SIZE - 1) / SIZE),
        "the top two cards": p_value(top_two, pairs, pairs - 1),
        "the order of five cards": p_value(orders, ways, ways - 1),
        "the top cards of two deals": p_value(successive, SIZE**2, SIZE**2 - 1),
    }


if __name__ == "__main__":
    sources = (unseeded, seeds_in_order, one_seed, faulty)
    found = [p_values(islice(source(), DEALS)) for source in sources]
    print(f"{f'p-values from {DEALS:,} deals':30}", *(f"{s.__name__:>15}" for s in sources))
    for test in found[0]:
        print(f"{test:30}", *(f"{column[test]:15.3f}" for column in found))
