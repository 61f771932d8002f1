"""Random legal play under random rules."""

import random
from collections import Counter

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from trashcards import Game, IllegalActionError, Record, Rules, RulesError
from trashcards.engine.actions import FIXED

quick = settings(max_examples=80)


@st.composite
def games(draw):
    players, final = draw(st.integers(1, 8)), draw(st.sampled_from([1, 1, 2, 6, 10]))
    size = st.integers(final, 10) | st.just(10)
    rules = Rules(
        wild=draw(st.sets(st.sampled_from("JQK"))),
        jokers=draw(st.integers(0, 4)),
        # As few decks as are allowed, often, since only crowded tables reshuffle.
        decks=draw(st.sampled_from([None, 8, (players + 3) // 4, (players + 3) // 4])),
        start_size=draw(size),
        final_size=final,
        last_turns=draw(st.integers(0, 3)),
        lead=draw(st.sampled_from(["winner", "rotate"])),
        max_rounds=draw(st.none() | st.integers(1, 3)),
        **{
            name: draw(st.booleans())
            for name in ("pictures", "upcard", "take_discard", "swap_wilds", "call_trash", "reveal")
        },
    )
    sizes = draw(st.lists(st.none() | size, min_size=players, max_size=players))
    seed = draw(st.integers(0, 2**32))
    try:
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


def face_down(game):
    return [
        card
        for dealt, layout in zip(game._dealt, game.view().layouts, strict=True)
        for card, shown in zip(dealt, layout, strict=True)
        if shown is None
    ]


@quick
@given(games())
def test_cards_are_conserved(setup):
    game, seed = setup
    for _ in wander(game, seed):
        view = game.view()
        if any(view.layouts):
            seen = [c for row in (*view.layouts, view.discards, [view.hand]) for c in row if c]
            hidden = Counter(face_down(game) + game._stock)
            assert hidden + Counter(seen) == Counter(game.rules.cards(len(game.sizes)))
            assert hidden == view.unseen()


@quick
@given(games())
def test_there_is_always_exactly_one_kind_of_next_step(setup):
    game, seed = setup
    for _ in wander(game, seed):
        assert [bool(game.legal), game.shuffle_due, game.over].count(True) == 1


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
    for _ in wander(game, seed, 120):
        before = game.view(), game.actions, list(game._stock)
        for action in sorted({*FIXED, "shuffle AS"} - {*game.legal, "time"}):
            with pytest.raises(IllegalActionError):
                game.apply(action)
        assert (game.view(), game.actions, game._stock) == before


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
            assert Counter(face_down(twin) + twin._stock) == view.unseen()
            twin.apply(twin.legal[0])
