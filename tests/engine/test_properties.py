"""Random legal play under random rules."""

import random
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tests.support.options import any_options
from trashcards import Game, IllegalActionError, Record, Rules, RulesError, events
from trashcards.engine.actions import FIXED, STEAL

quick = settings(max_examples=80)


@st.composite
def games(draw):
    players, final = draw(st.integers(1, 8)), draw(st.sampled_from([1, 1, 2, 6, 10]))
    size = st.integers(final, 10) | st.just(10)
    options = draw(any_options()) | {"start_size": draw(size), "final_size": final}
    options["max_rounds"] = draw(st.none() | st.integers(1, 3))
    # As few decks as are allowed, often, since only crowded tables reshuffle.
    options["decks"] = draw(st.sampled_from([None, 8, (players + 3) // 4, (players + 3) // 4]))
    sizes = draw(st.lists(st.none() | size, min_size=players, max_size=players))
    seed = draw(st.integers(0, 2**32))
    try:
        rules = Rules(**options)
        return Game(rules, players, start_sizes=sizes, seed=seed, auto_shuffle=False), seed
    except RulesError:
        assume(False)


def wander(game, seed, steps=400):
    """Play at random, yielding each action's events."""
    chance = random.Random(seed)
    while not game.over and (steps := steps - 1):
        if chance.random() < 0.002 and not game.view().time_up:
            yield game.apply("time")
        else:
            yield game.shuffle() if game.shuffle_due else game.apply(chance.choice(game.legal))


def assert_conserved(game, seed, steps=400):
    """No card is seen too often, none is lost, and only a shuffle hides one again."""
    cards, hidden = Counter(game.rules.cards(len(game.sizes))), game.view().unseen()
    for happened in wander(game, seed, steps):
        view, before = game.view(), hidden
        if any(view.layouts):
            seen = [c for row in (*view.layouts, view.discards, [view.hand]) for c in row if c]
            hidden = view.unseen()
            assert hidden + Counter(seen) == cards
            assert hidden.total() == view.stock_size + sum(row.count(None) for row in view.layouts)
            if not any(isinstance(event, events.Dealt | events.Reshuffled) for event in happened):
                assert hidden <= before


@quick
@given(games())
def test_cards_are_conserved(setup):
    assert_conserved(*setup)


@quick
@given(games())
def test_there_is_always_exactly_one_kind_of_next_step(setup):
    game, seed = setup
    for _ in wander(game, seed):
        assert [bool(game.legal), game.shuffle_due, game.over].count(True) == 1
        assert (game.view().choice is None) == (not game.legal)


@quick
@given(games())
def test_a_record_replays_to_the_same_states_and_events(setup):
    game, seed = setup
    lived = [(happened, game.view()) for happened in wander(game, seed)]
    record = Record.loads(Record.from_game(game).dumps())
    assert [(step.events, step.view) for step in record.steps()] == lived


@settings(max_examples=30)
@given(games())
def test_every_other_action_is_refused_and_changes_nothing(setup):
    game, seed = setup
    undisturbed = game.copy()
    for _ in zip(wander(game, seed, 120), wander(undisturbed, seed, 120), strict=True):
        tried = {*FIXED, "shuffle AS"} - {*STEAL.values()}
        if game.view().hand and game.rules.is_thief(game.view().hand):
            tried |= {*STEAL.values()}
        for action in sorted({*tried, "steal 1 from 1"} - {*game.legal, "time"}):
            with pytest.raises(IllegalActionError):
                game.apply(action)
        assert (game.view(), game.actions) == (undisturbed.view(), undisturbed.actions)


@quick
@given(games(), st.integers(2, 120))
def test_the_views_and_events_are_unchanged_when_hidden_cards_are_permuted(setup, steps):
    game, seed = setup
    lived = []
    for happened in wander(game, seed, steps):
        lived.append((happened, game.view()))
        if game.shuffle_due or game.over:
            break
    assume(game.actions[0].kind == "shuffle")
    # With several decks a name is not one card, so positions in the shuffle are found instead.
    cards, sizes = list(game.actions[0].cards), lived[0][1].sizes
    spots = [(seat, n) for n in range(10) for seat, size in enumerate(sizes) if n < size]
    layouts = game.view().layouts
    hidden = [i for i, (seat, n) in enumerate(spots) if layouts[seat][n] is None]
    hidden += range(len(cards) - game.view().stock_size, len(cards))
    moved = random.Random(seed).sample([cards[i] for i in hidden], len(hidden))
    for position, card in zip(hidden, moved, strict=True):
        cards[position] = card

    twin = Record.from_game(game).replay(0)
    actions = [" ".join(["shuffle", *cards]), *game.actions[1:]]
    assert [(twin.apply(action), twin.view()) for action in actions] == lived


@settings(max_examples=40)
@given(games())
def test_a_sampled_game_shows_the_same_view_and_holds_the_right_cards(setup):
    game, seed = setup
    for step, _ in enumerate(wander(game, seed, 300)):
        if game.legal and step % 7 == 0:
            view = game.view()
            twin = Game.sample(view, seed=step)
            assert twin.view() == view
            assert_conserved(twin, seed, steps=12)
