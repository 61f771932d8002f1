"""docs/rules.md, "Options"."""

from collections import Counter

import pytest

from tests.support.stacked import play, stacked
from trashcards import Game, Rules, RulesError, steady
from trashcards.cli.rule_flags import rules_from
from trashcards.engine.rules import head_start_winners

JACKS = {
    "wild": ["J"], "jokers": 0, "pictures": True, "decks": None, "start_size": 10, "final_size": 1,
    "upcard": False, "take_discard": True, "swap_wilds": True, "call_trash": False,
    "last_turns": 0, "reveal": False, "lead": "winner", "max_rounds": None, "minutes": None,
}  # fmt: skip


def test_jacks_is_the_default_preset():
    assert Rules() == Rules.preset("jacks")
    assert list(Rules().to_dict().items())[: len(JACKS)] == list(JACKS.items())


def test_the_kings_preset():
    changes = {"wild": ["K"], "jokers": 2, "upcard": True, "call_trash": True, "last_turns": 1}
    assert Rules.preset("kings").to_dict() == Rules().to_dict() | changes


def test_options_override_the_preset():
    rules = Rules.from_dict({"start_size": 8, "preset": "kings", "jokers": 0})
    assert (rules.start_size, rules.jokers, rules.wild) == (8, 0, ("K",))


@pytest.mark.parametrize(
    ("name", "low", "high"),
    [
        ("jokers", 0, 4),
        ("decks", 1, 8),
        ("start_size", 1, 10),
        ("final_size", 1, 10),
        ("last_turns", 0, 3),
        ("max_rounds", 1, 1000),
        ("minutes", 1, 1440),
    ],
)
def test_each_number_has_its_range(name, low, high):
    assert [getattr(Rules(**{name: value}), name) for value in (low, high)] == [low, high]
    for value in (low - 1, high + 1, True, 1.5, "many", [], float("nan")):
        with pytest.raises(RulesError, match=f"{name} must be .* {low} to {high}") as caught:
            Rules(**{name: value})
        assert caught.value.option == name


@pytest.mark.parametrize(
    "options", [{"wild": ["A"]}, {"wild": 11}, {"lead": "loser"}, {"upcard": 2}, {"upcard": None}]
)
def test_other_values_are_refused(options):
    with pytest.raises(RulesError, match=f"{next(iter(options))} must be"):
        Rules(**options)


def test_picture_cards_that_are_not_wild_are_unplayable():
    game = stacked("2 3", stock="J K Q", wild=["Q"])
    for _ in "JK":
        play(game, "stock")
        assert (game.legal, game.view().why_discard) == (("discard",), "picture")
        play(game, "discard")
    play(game, "stock")
    assert game.legal == ("place 1", "place 2")


def test_jokers_are_counted_for_each_deck():
    assert Counter(Rules(jokers=3).cards(players=4))["JK"] == 6


def test_jokers_are_always_wild():
    game = stacked("2 3", stock="JK", wild=[], jokers=1)
    play(game, "stock")
    assert game.legal == ("place 1", "place 2")


def test_without_pictures_the_decks_have_forty_cards():
    cards = Rules(pictures=False).cards(players=2)
    assert len(cards) == 40
    assert all(card.number for card in cards)


def test_unset_decks_is_one_for_every_two_players_rounded_up():
    assert [len(Rules().cards(n)) // 52 for n in range(1, 9)] == [1, 1, 2, 2, 3, 3, 4, 4]


@pytest.mark.parametrize("players", [0, 9, -1, True, "2", 2.0])
def test_there_are_one_to_eight_players(players):
    with pytest.raises(RulesError, match="1 to 8 players"):
        Game(players=players)


def test_a_player_may_have_a_start_size_of_their_own():
    game = Game(Rules(start_size=8), 3, start_sizes=[None, 6, 10])
    assert [len(layout) for layout in game.view().layouts] == [8, 6, 10]


def test_the_tables_start_size_may_not_be_below_final_size():
    with pytest.raises(RulesError, match="start_size 5 is below final_size 6"):
        Rules(start_size=5, final_size=6)


def test_a_players_start_size_may_not_be_below_final_size():
    with pytest.raises(RulesError, match="seat 1: start_size 5 is below final_size 6"):
        Game(Rules(final_size=6), start_sizes=[6, 5])


def test_more_than_four_players_to_a_deck_is_refused():
    assert Game(Rules(decks=1, start_size=2), 4).legal
    with pytest.raises(RulesError, match="at most 4 players"):
        Game(Rules(decks=1, start_size=2), 5)


def test_eight_cards_must_remain_before_any_upcard():
    rules = Rules(decks=1, pictures=False, start_size=8, upcard=True)
    assert Game(rules, 4).view().stock_size == 7
    with pytest.raises(RulesError, match="take 33 of the 40 cards"):
        Game(rules, 4, start_sizes=[8, 8, 8, 9])


@pytest.mark.parametrize(("short_game", "filled"), [("fill_six", 6), ("down_to_six", 7)])
def test_a_short_game_is_won_by_filling_its_layout(short_game, filled):
    game = Game(rules_from(None, {short_game: True}), seed=1)
    while not game.over:
        game.apply(steady(game.view()))
    winning = game.view().layouts[game.winners[0]]
    assert (len(winning), all(winning)) == (filled, True)


@pytest.mark.parametrize(
    ("options", "sizes", "settled"),
    [
        ({"max_rounds": 1}, [10, 8], (1,)),
        ({"max_rounds": 1}, [10, 9], (1,)),
        ({"max_rounds": 1}, [10, 10], ()),
        ({"max_rounds": 2}, [10, 9], ()),
        ({"max_rounds": 1}, [10, 8, 8], ()),
        ({}, [10, 1], ()),
    ],
)
def test_a_head_start_can_settle_a_short_game(options, sizes, settled):
    assert head_start_winners(Rules(**options), sizes) == settled
