"""A bot that counts cards. docs/findings.md has its results against ``steady``.

It differs from ``steady`` only in where it puts a wild: on the spot whose number has the fewest
cards left to turn up. That helps when wilds are locked, since the spot then needs no number.
"""

from collections import Counter

from trashcards import View, steady


def bot(view: View) -> str:
    if view.hand and view.rules.is_wild(view.hand):
        unseen = Counter(card.number for card in view.unseen().elements())
        return min(view.legal, key=lambda place: unseen[place.spot])
    return steady(view)
