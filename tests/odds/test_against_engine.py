"""The exact chain gives what the engine gives when every possible game is played."""

import pytest

from tests.odds.brute_force import BruteForce, small_deck
from trashcards import Rules, steady
from trashcards.analysis.exact.game import ExactGame


def flat(outlook):
    first, game, *means = outlook
    return [*first, *game, *means]


def assert_agree(rules, sizes):
    exact = ExactGame(rules, sizes).outlook(sizes)
    assert flat(exact) == pytest.approx(flat(BruteForce(rules).outlook(sizes)), abs=1e-11)


def assert_round_agrees(rules, sizes):
    """For layouts too large to play a whole game from."""
    endings, turns = ExactGame(rules, sizes).round(sizes, 0)
    played, played_turns = BruteForce(rules).round(sizes)
    found = {(first, after): chance for (first, after, *_), chance in played.items()}
    assert float(turns) == pytest.approx(played_turns, abs=1e-11)
    for chance, finishers in endings:
        after = tuple(size - (seat in finishers) for seat, size in enumerate(sizes))
        assert float(chance) == pytest.approx(found.get((finishers[0], after), 0), abs=1e-11)


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        (Rules(), (1, 2)),
        (Rules.preset("kings"), (1, 2)),
        (Rules(pictures=False, swap_wilds=False), (2, 1)),
        (Rules(wild=("Q", "K"), jokers=1, decks=2), (1, 1)),
    ],
    ids=repr,
)
def test_real_decks(rules, sizes):
    assert_agree(rules, sizes)


@pytest.mark.parametrize(
    "options",
    [
        {},
        {"preset": "kings"},
        {"preset": "kings", "lead": "rotate"},
        {"preset": "kings", "max_rounds": 1},
        {"preset": "kings", "final_size": 2},
        {"max_rounds": 2},
        {"last_turns": 2},
        {"last_turns": 3, "reveal": True},
        {"reveal": True, "upcard": True},
        {"preset": "kings", "swap_wilds": False, "reveal": True},
    ],
    ids=str,
)
def test_whole_games(options):
    assert_agree(small_deck(2, 2, 3, **options), (2, 2))


# Three spots are the fewest at which the order of the numbers can show.
@pytest.mark.parametrize(
    ("sizes", "options"),
    [
        ((3, 3), {"swap_wilds": False}),
        ((2, 3), {"swap_wilds": False, "preset": "kings"}),
        ((2, 3), {"reveal": True, "upcard": True}),
        ((3, 2), {"reveal": True, "last_turns": 1}),
    ],
    ids=str,
)
def test_rounds_in_which_ranks_differ(sizes, options):
    assert_round_agrees(small_deck(3, 2, 1, **options), sizes)


@pytest.mark.soak
@pytest.mark.parametrize("sizes", [(3, 3), (4, 3), (2, 4)], ids=str)
@pytest.mark.parametrize(
    "options",
    [
        {"preset": "kings"},
        {"preset": "kings", "swap_wilds": False, "last_turns": 2},
        {"reveal": True, "upcard": True},
        {"reveal": True, "upcard": True, "swap_wilds": False},
    ],
    ids=str,
)
def test_larger_rounds(sizes, options):
    assert_round_agrees(small_deck(max(sizes), 3, 0, **options), sizes)


@pytest.mark.soak
def test_locked_wilds_that_pass_numbers_twice():
    assert_round_agrees(small_deck(4, 3, 0, swap_wilds=False), (4, 4))


@pytest.mark.parametrize("swap_wilds", [True, False])
@pytest.mark.parametrize(("upcard", "take_discard"), [(0, 1), (1, 1), (1, 0)])
def test_solitaire(swap_wilds, upcard, take_discard):
    options = {"swap_wilds": swap_wilds, "upcard": upcard, "take_discard": take_discard}
    assert_agree(small_deck(3, 2, 2, reveal=True, last_turns=1, **options), (3,))


def test_where_a_swappable_wild_goes_changes_nothing():
    def highest(view):
        action = steady(view)
        return view.legal[-1] if view.hand and view.rules.is_wild(view.hand) else action

    rules = small_deck(3, 2, 1, "kings")
    low, high = (BruteForce(rules, bot).round((3, 2)) for bot in (steady, highest))
    assert high[0] == pytest.approx(low[0], abs=1e-12)
    assert high[1] == pytest.approx(low[1], abs=1e-12)
