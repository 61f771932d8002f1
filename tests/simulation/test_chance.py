"""The kernel's generator, and the cards that it picks."""

import numba
import numpy as np

from tests.simulation.tables import table
from trashcards.analysis.simulation.kernel.chance import noise, pick
from trashcards.analysis.simulation.kernel.state import KINDS, new_tables
from trashcards.analysis.simulation.kernel.vectors import LANES, get, lanes_of, put, scaled


def seeded_tables():
    tables = new_tables(table("kings"))
    tables[0]["random"] = np.random.default_rng(1).integers(2**64, size=(4, 8), dtype=np.uint64)
    return tables


def test_the_generators_are_numpys_sfc64():
    @numba.njit
    def fill(tables, rows):
        for row in range(len(rows)):
            put(rows[row], noise(tables[0]))

    tables, rows = seeded_tables(), np.zeros((100, LANES), np.int16)
    states = tables[0]["random"].T.copy()
    fill(tables, rows)
    for state, ours in zip(states, rows.view(np.uint64).T, strict=True):
        theirs = np.random.SFC64()
        theirs.state = theirs.state | {"state": {"state": state}}
        assert ours.tolist() == theirs.random_raw(100).tolist()


def test_scaling_uses_all_32_bits():
    @numba.njit
    def scale(high, low, bound, out):
        put(out, scaled(get(high), get(low), get(bound)))

    out = np.zeros(LANES, np.uint16)
    for bound in range(1, 449):
        # Either side of each step, where the low bits decide.
        steps = -(-np.linspace(1, bound, LANES // 2).astype(np.int64) * 2**32 // bound)
        fractions = np.concatenate([steps - 1, steps % 2**32])
        high, low = (fractions >> 16).astype(np.uint16), fractions.astype(np.uint16)
        scale(high, low, np.full(LANES, bound, np.uint16), out)
        assert out.tolist() == (fractions * bound >> 32).tolist()


def test_a_pile_gives_each_card_once_and_in_any_place_alike():
    @numba.njit
    def deal(tables, decks):
        t = tables[0]
        for deck in range(len(decks)):
            for kind in range(KINDS):
                put(t.unseen[kind], lanes_of(t.all_cards[kind]))
            for place in range(54):
                put(decks[deck, place], pick(t, t.unseen, lanes_of(-1)))

    decks = np.zeros((3000, 54, LANES), np.int16)
    deal(seeded_tables(), decks)
    in_deck = np.array([4] * 10 + [6, 8])
    chi_square = 0
    for kind, cards in enumerate(in_deck):
        found = decks == 1 << kind
        assert (found.sum(axis=1) == cards).all()
        expected = len(decks) * LANES * cards / 54
        chi_square += ((found.sum(axis=(0, 2)) - expected) ** 2 / expected).sum()
    freedom = 53 * (KINDS - 1)
    assert abs(chi_square * 53 / 54 - freedom) < 4 * (2 * freedom) ** 0.5
