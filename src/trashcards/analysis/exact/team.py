"""The exact chance that a team has won after each turn, found by counting hands.

Each card that a team turns up, from the stock or from a spot, either gets one more spot filled or
ends a turn. A wild always fills one. So does a number, until every layout with its spot shows it,
since a wild that it pushes off moves on. No choice changes that, unless wilds are locked.

So a team with ``spots`` to fill wins within ``t`` turns just when the first ``spots + t - 1`` cards
that it turns up hold as many wilds as there are spots whose number is not among them.
"""

from collections import Counter
from collections.abc import Sequence
from math import comb

from trashcards.engine.rules import Rules


def can_count(rules: Rules) -> bool:
    """Whether the team's chances are the same however it plays."""
    return rules.swap_wilds or not any(map(rules.is_wild, rules.cards(1)))


def won_within(rules: Rules, sizes: Sequence[int]) -> list[float]:
    """The chance of having won after 0 turns, 1 turn, and so on until the stock is empty."""
    cards, spots = rules.cards(len(sizes)), sum(sizes)
    wilds = sum(map(rules.is_wild, cards))
    copies = Counter(card.number for card in cards)
    # For each count of spots that lack their number, the ways to choose 0 cards, 1 card, and so on.
    ways = {0: [1]}
    for spot in range(1, max(sizes) + 1):
        wanted, before, ways = sum(size >= spot for size in sizes), ways, {}
        for lacking, counts in before.items():
            for found in range(max(0, lacking + wanted - wilds), copies[spot] + 1):
                total = ways.setdefault(lacking + max(0, wanted - found), [])
                _add(total, counts, found, comb(copies[spot], found))
        ways = {lacking: counts for lacking, counts in ways.items() if lacking <= wilds}
    enough: list[int] = []
    covered: list[int] = []
    for found in range(wilds + 1):
        _add(covered, ways.get(found, []), 0, 1)
        _add(enough, covered, found, comb(wilds, found))
    useless = len(cards) - wilds - sum(copies[spot] for spot in range(1, max(sizes) + 1))
    winning = [0] * len(cards)
    for found in range(useless + 1):
        _add(winning, enough, found, comb(useless, found))
    return [winning[seen] / comb(len(cards), seen) for seen in range(spots - 1, len(cards))]


def _add(total: list[int], counts: list[int], more_cards: int, times: int) -> None:
    """Add the ways to make each of these choices and also, in ``times`` ways, choose more cards."""
    total += [0] * (more_cards + len(counts) - len(total))
    for size, count in enumerate(counts, more_cards):
        total[size] += count * times
