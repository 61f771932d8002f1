"""Randomness: the operating system's, or a pure function of a seed.

A seeded result depends on the seed and a label, and on nothing that came before. So a resumed
game needs no generator's state, and neither the Python version nor ``random`` can change it.
"""

import os
from collections.abc import Sequence
from hashlib import shake_128
from struct import unpack

from trashcards.engine.cards import Card


def random_bytes(count: int, seed: int | None, label: str) -> bytes:
    """Bytes from the stream that this seed and label name, or fresh ones if there is no seed."""
    if seed is None:
        return os.urandom(count)
    return shake_128(f"trashcards/{seed}/{label}".encode()).digest(count)


def shuffled(cards: Sequence[Card], seed: int | None, label: str) -> list[Card]:
    """The cards sorted by random 64-bit keys. Two keys tie less than once in 10**14 shuffles."""
    count = len(cards)
    keys = unpack(f"<{count}Q", random_bytes(8 * count, seed, label))
    return [cards[i] for i in sorted(range(count), key=keys.__getitem__)]
