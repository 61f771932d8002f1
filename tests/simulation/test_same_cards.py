"""The same cards give the same game on the kernel and on the engine."""

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.simulation.replay import on_both
from tests.simulation.tables import TABLES, table
from tests.support.options import any_options
from trashcards import Rules, RulesError
from trashcards.analysis.simulation import on_kernel
from trashcards.analysis.simulation.kernel import UNDERSTOOD
from trashcards.analysis.simulation.kernel.vectors import LANES
from trashcards.analysis.simulation.stats import total
from trashcards.bots import LEVELS

# More games than lanes, so that some start where another has left its cards.
GAMES = LANES + 8


@pytest.mark.parametrize("name", TABLES)
def test_the_engine_plays_the_kernels_cards_to_the_same_end(name):
    kernel, engine = on_both(TABLES[name], GAMES, seed=1)
    assert kernel == engine
    assert kernel.games == GAMES
    if name.startswith("reshuffles"):
        assert total(kernel.reshuffles) >= 3
    if name.startswith("stalemates"):
        assert total(kernel.stalemates) >= 3


def test_the_tables_use_every_bot_and_every_option_that_the_kernel_claims():
    for option in UNDERSTOOD:
        assert any(getattr(t.rules, option) != getattr(Rules(), option) for t in TABLES.values())
    assert {bot for setup in TABLES.values() for bot in setup.bots} == set(LEVELS)


def test_keeping_a_trace_changes_nothing():
    setup = TABLES["sleepy in last turns"]
    untraced = on_kernel.BatchPlayer(setup)
    untraced.play(GAMES, 1, 0)
    assert untraced.tally() == on_both(setup, GAMES, seed=1)[0]


def test_both_give_up_on_the_same_games():
    kernel, engine = on_both(table(final_size=9)._replace(max_turns=27), 200, seed=1)
    assert kernel == engine
    assert kernel.games + kernel.unfinished == 200
    assert kernel.unfinished > 20
    assert max(kernel.turns) == 27


@st.composite
def any_table(draw):
    options = draw(any_options(UNDERSTOOD))
    players = draw(st.integers(1, 8))
    sizes = [draw(st.integers(options["final_size"], 10)) for _ in range(players)]
    options |= {"start_size": 10, "max_rounds": draw(st.integers(1, 4))}
    # Few decks are where the rare things happen.
    options["decks"] = draw(st.sampled_from([options["decks"], (players + 3) // 4]))
    try:
        return table(sizes=sizes, bots=[draw(st.sampled_from(LEVELS)) for _ in sizes], **options)
    except RulesError:
        assume(False)


@pytest.mark.parametrize("tables", [60, pytest.param(1000, marks=pytest.mark.soak)])
def test_they_agree_under_any_rules(tables):
    @settings(max_examples=tables)
    @given(any_table(), st.integers(0, 1000))
    def agree(setup, seed):
        kernel, engine = on_both(setup, 8, seed)
        assert kernel == engine

    agree()
