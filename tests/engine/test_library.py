"""What `import trashcards` promises, beyond the rules."""

import copy
import hashlib
import pickle
import random
import subprocess
import sys
from collections import Counter
from functools import partial

import pytest

import trashcards
from tests.support.stacked import play, stacked
from trashcards import (
    Action,
    Card,
    Game,
    IllegalActionError,
    InvalidActionError,
    Record,
    RecordError,
    Rules,
    sleepy,
    steady,
)


def finish(game, bot=steady):
    while not game.over:
        game.apply(bot(game.view()))
    return game


def test_the_public_names():
    assert " ".join(trashcards.__all__) == (
        "Action Bot BotError Card Game IllegalActionError InvalidActionError Odds Player Record "
        "RecordError Review RoundRobin Rules RulesError Simulation Step TrashError View "
        "events load_rules odds review round_robin simulate sleepy steady"
    )


def test_importing_loads_only_the_standard_library():
    code = (
        "import sys; before = set(sys.modules); import trashcards, trashcards.hosting.table;"
        "print({m.split('.')[0] for m in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "{'trashcards'}\n"


@pytest.mark.parametrize(
    ("rules", "players", "fingerprint"),
    [("jacks", 2, "197e69e62412578a"), (Rules.preset("kings", decks=1), 4, "ff12626a54e61cc1")],
)
def test_a_seeded_game_never_changes(rules, players, fingerprint):
    game = finish(Game(rules, players, seed=2026), partial(sleepy, seed=2026))
    assert hashlib.sha256(",".join(game.actions).encode()).hexdigest()[:16] == fingerprint


def test_a_seeded_game_neither_feels_nor_touches_the_random_module():
    def meddler(view):
        random.random()
        return steady(view)

    state = random.getstate()
    undisturbed = finish(Game(seed=1))
    assert random.getstate() == state
    assert finish(Game(seed=1), meddler).actions == undisturbed.actions


def test_unseeded_shuffles_come_from_the_operating_system(monkeypatch):
    assert Game().actions != Game().actions
    monkeypatch.setattr("os.urandom", bytes)
    assert Game().actions[0].cards == Rules().cards(2)


@pytest.mark.parametrize(
    "clone", [Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_is_independent_and_plays_the_same(clone):
    game = Game("kings", seed=4)
    for _ in range(30):
        game.apply(steady(game.view()))
    before = game.view()
    twin = finish(clone(game))
    assert game.view() == before
    assert finish(game).actions == twin.actions


def test_a_view_is_a_snapshot():
    game = stacked("2 K", stock="A")
    view = game.view()
    play(game, "stock, place 1")
    assert (view.layouts, view.hand, view.turns) == (((None, None),), None, (0,))


def test_a_sampled_game_varies_only_what_is_hidden_and_has_no_record():
    view = stacked("2 K", stock="9H", upcard=True).view()
    drawn = Counter(Game.sample(view, seed=seed).apply("stock")[0].card for seed in range(1000))
    assert set(drawn) == set(view.unseen())
    assert max(drawn.values()) < 45
    with pytest.raises(RecordError, match="no past"):
        Record.from_game(Game.sample(view))


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        ("", "take", "the discard pile is empty"),
        ("", "discard", "has not drawn"),
        ("", "trash", "call_trash is off"),
        ("", "shuffle AS", "no shuffle is due"),
        ("stock", "stock", "JS is already in hand"),
        ("stock", "discard", "JS is wild and must be placed"),
        ("stock", "place 4", "no spot 4"),
        ("stock, place 1", "place 3", "2S does not belong on spot 3"),
        ("stock, place 1", "discard", "2S must be placed"),
        ("stock, place 1, place 2", "place 2", "spot 2 is already face up"),
        ("stock, place 3", "place 1", "KS is neither a number nor a wild"),
    ],
)
def test_an_illegal_action_says_why(before, action, reason):
    game = stacked("2S 2H KS", stock="JS")
    if before:
        play(game, before)
    with pytest.raises(IllegalActionError, match=reason):
        game.apply(action)


@pytest.mark.parametrize(
    "text", ["", "draw", "place", "place 11", "shuffle 1X", None, 3, ["stock"]]
)
def test_text_that_is_no_action_is_a_different_error(text):
    with pytest.raises(InvalidActionError):
        Game().apply(text)


def test_cards_and_actions_are_their_own_text():
    assert Card(" 10h") is Card("10H") == "10H"
    assert (Card("AS").number, Card("QD").number, Card("JK").suit) == (1, None, None)
    assert Action("Place  3") is Action("place 3") == "place 3"
    assert (Action("place 3").kind, Action("place 3").spot) == ("place", 3)
    with pytest.raises(AttributeError):
        Card("AS").number = 2


def test_objects_print_readably():
    game = stacked("2H KS", "5 6", stock="AD", swap_wilds=False)
    happened = play(game, "stock, place 1")
    assert repr(game) == "<Game: round 1, seat 0 to play, sizes [2, 2]>"
    assert repr(game.rules) == "Rules(swap_wilds=False)"
    assert repr(happened[0]) == "Drew(seat=0, card=Card('AD'), pile='stock')"
    assert repr(game.view()).splitlines() == [
        "round 1, seat 0 to play",
        "> seat 0:  AD   .",
        "  seat 1:   .   .",
        "stock 47, discard empty, hand 2H, legal: place 2",
    ]


def test_a_notebook_shows_a_view_as_a_table():
    game = stacked("2H KS", "5 6", stock="AD")
    play(game, "stock, place 1")
    html = game.view()._repr_html_()
    assert (html.count("<tr>"), html.count("<td")) == (2, 4)
    assert ">A♦</td>" in html
    assert game._repr_html_() == html


def test_a_bot_asked_to_move_before_a_shuffle_says_what_to_do():
    with pytest.raises(IllegalActionError, match=r"call game\.shuffle\(\)"):
        steady(Game(auto_shuffle=False).view())


def test_steady_takes_what_fits_swaps_and_puts_wilds_lowest():
    game = stacked("A K Q", stock="J", upcard=True)
    for _ in range(4):
        game.apply(steady(game.view()))
    assert game.actions[1:] == ("take", "place 1", "place 1", "place 2")
    assert steady(stacked("K K", stock="3", upcard=True).view()) == "stock"


def test_sleepy_overlooks_half_of_the_usable_discards_and_nothing_else():
    view = stacked("K K", stock="A", upcard=True).view()
    takes = sum(sleepy(view, seed=seed) == "take" for seed in range(4000))
    assert 1880 < takes < 2120
    assert {sleepy(view) for _ in range(64)} == {"take", "stock"}
    game = Game(seed=5)
    while not game.over:
        view = game.view()
        assert view.top_fits or sleepy(view) == steady(view)
        game.apply(steady(view))


def test_a_sleepy_bot_does_not_change_the_deals():
    deals = [
        [action for action in finish(Game(seed=9), bot).actions if action.kind == "shuffle"][:10]
        for bot in (steady, sleepy)
    ]
    assert deals[0] == deals[1]
