"""The section "Stealing" of docs/rules.md, clause by clause. Kings steal, and Jacks are wild."""

import json

import pytest

from tests.support.stacked import burn_stock, kinds, play, shown, stacked
from trashcards import (
    Action,
    Game,
    IllegalActionError,
    InvalidActionError,
    Record,
    Rules,
    RulesError,
    events,
    sleepy,
    steady,
)


def robbable(stock, mine="Q Q Q", **options):
    """Seat 0 shows "A 2 .", and seat 1, with these cards face down, is about to draw."""
    game = stacked("2 10 9", mine, stock="A " + stock, steal="K", **options)
    play(game, "stock, place 1, place 2, discard")
    return game


def robbed(stock, **options):
    """Seat 0 shows "A K .", and is about to draw."""
    game = robbable("K " + stock, **options)
    play(game, "stock, steal 2 from 0, place 2, discard")
    return game


def refused(game, action):
    with pytest.raises(IllegalActionError) as caught:
        game.apply(action)
    return caught.value.reason


def test_nothing_steals_by_default():
    game = stacked("2 10 9", "Q Q Q", stock="A K")
    play(game, "stock, place 1, place 2, discard, stock")
    assert game.legal == ("discard",)
    assert refused(game, "steal 1 from 0") == "not_a_thief"


@pytest.mark.parametrize("pictures", [True, False])
def test_a_rank_that_is_also_wild_is_always_refused(pictures):
    with pytest.raises(RulesError, match="K cannot be in both wild and steal") as caught:
        Rules.preset("kings", steal="Q K", pictures=pictures)
    assert (caught.value.reason, caught.value.option) == ("two_roles", "steal")


def test_it_has_no_effect_without_pictures():
    games = [Game(Rules(pictures=False, steal=steal), seed=1) for steal in ("K", "")]
    for game in games:
        while not game.over:
            game.apply(steady(game.view()))
    assert games[0].actions == games[1].actions


def test_a_thief_from_the_stock_may_steal_and_steals_come_before_discard():
    game = robbable("K")
    play(game, "stock")
    assert game.legal == ("steal 1 from 0", "steal 2 from 0", "discard")
    assert game.view().choice == "steal"


def test_a_thief_from_a_face_down_spot_may_steal():
    game = robbable("A", mine="K Q Q")
    play(game, "stock, place 1")
    assert game.legal == ("steal 2 from 0", "discard")


def test_a_thief_may_be_discarded_and_then_is_only_a_picture_which_no_bot_takes():
    game = robbable("3 K", mine="Q Q Q")
    play(game, "stock, place 3, discard")
    assert play(game, "stock, discard")[-1] == events.Discarded(0, "KS", "declined")
    assert not game.view().top_fits
    assert steady(game.view()) == sleepy(game.view()) == "stock"
    play(game, "take")
    assert (game.legal, game.view().why_discard) == (("discard",), "thief")
    assert refused(game, "steal 1 from 0") == "thief_spent"


def test_a_thief_lifted_from_a_blocked_spot_is_only_a_picture():
    game = robbed("9 3 2")
    play(game, "stock, discard, stock, place 3, discard, stock, place 2")
    assert (game.view().hand, game.legal) == ("KS", ("discard",))
    assert refused(game, "steal 3 from 1") == "thief_spent"


def test_a_thief_with_nothing_to_take_is_discarded():
    game = stacked("Q Q", "Q Q", stock="K", steal="K")
    assert play(game, "stock, discard")[-1] == events.Discarded(0, "KS", "thief")


def test_alone_a_thief_is_like_any_picture():
    game = stacked("Q Q", stock="K", steal="K")
    assert play(game, "stock, discard")[-1] == events.Discarded(0, "KS", "picture")


def test_the_players_own_spot_must_be_open_and_a_wild_fills_it():
    game = robbable("J", mine="K Q Q")
    play(game, "stock, place 1")
    assert game.legal == ("steal 2 from 0", "discard")
    assert refused(game, "steal 1 from 0") == "spot_filled"
    assert refused(game, "steal 3 from 0") == "nothing_to_steal"
    assert refused(game, "steal 2 from 1") == refused(game, "steal 2 from 2") == "no_such_victim"


def test_a_blocked_spot_is_open_so_its_number_can_be_stolen_back():
    game = robbed("K")
    play(game, "stock, steal 2 from 1, place 2")
    assert (shown(game, 0), shown(game, 1), game.legal) == ("A 2 .", ". K .", ("discard",))


def test_a_number_above_the_players_layout_cannot_be_stolen():
    game = robbable("K", mine="Q")
    play(game, "stock")
    assert game.legal == ("steal 1 from 0", "discard")
    assert refused(game, "steal 2 from 0") == "no_such_spot"


def test_a_wild_is_never_stolen():
    game = stacked("2 10 9", "Q Q Q", stock="J K", steal="K")
    play(game, "stock, place 1, place 2, discard, stock")
    assert game.legal == ("steal 2 from 0", "discard")


def test_the_number_comes_into_the_hand_must_be_placed_and_the_chain_goes_on():
    game = robbable("K", mine="Q 3 Q")
    assert play(game, "stock, steal 2 from 0")[1:] == [events.Stole(1, 0, 2, "2S", "KS")]
    assert (game.view().hand, game.legal, game.view().choice) == ("2S", ("place 2",), "number")
    play(game, "place 2")
    assert game.legal == ("place 3",)


def test_the_thief_stays_on_the_spot_which_does_not_count_as_filled():
    game = robbed("3")
    assert (shown(game, 0), game.view().open_spots(0)) == ("A K .", [2, 3])
    assert kinds(play(game, "stock, place 3")) == ["Drew", "Placed"]
    assert (game.view().finishers, game.legal) == ((), ("discard",))


@pytest.mark.parametrize("swap_wilds", [True, False])
def test_a_blocked_spot_takes_its_number_and_the_thief_is_lifted(swap_wilds):
    game = robbed("2", swap_wilds=swap_wilds)
    play(game, "stock")
    assert game.legal == ("place 2",)
    assert play(game, "place 2") == [events.Placed(0, 2, "2H", "KS", swap=False, unblocked=True)]


def test_a_blocked_spot_takes_a_wild_and_bots_use_the_lowest_open_spot():
    game = robbed("J")
    play(game, "stock")
    assert game.legal == ("place 2", "place 3")
    assert steady(game.view()) == "place 2"


def test_filling_the_last_blocked_spot_completes_the_layout():
    game = robbed("3 8 2")
    happened = play(game, "stock, place 3, discard, stock, discard, stock, place 2")
    assert events.Discarded(0, "KS", "complete") in happened
    assert game.sizes == (2, 3)


def test_last_turns_may_steal_but_not_from_a_player_who_has_finished():
    game = stacked("Q Q Q", "2 9", "Q 10", stock="A A K", steal="K", last_turns=1)
    play(game, "stock, place 1, discard, stock, place 1, place 2, stock")
    assert game.legal == ("steal 1 from 0", "discard")
    assert refused(game, "steal 2 from 1") == "victim_finished"


def test_a_player_with_a_blocked_spot_cannot_finish_by_reveal():
    game = stacked("9 2", "2 Q", stock="A K", steal="K", reveal=True)
    happened = play(game, "stock, place 1, discard, stock, steal 1 from 0, place 1, place 2")
    assert events.Revealed(0, (2,), ("2H",), finished=False) in happened


def test_a_stalemate_looks_only_at_place():
    # Every Ace and 2 is in a layout, so the discards hold thieves and nothing that fits.
    game = stacked("9 A", "A 2", "A 2", "2 2", stock="A", wild="", steal="K", decks=1)
    assert "Stalemate" in kinds(burn_stock(game))


def test_a_card_fits_a_blocked_spot_but_a_thief_fits_nowhere():
    game = stacked("9 2", "9 2", "A 2", "A 2", stock="A K", wild="", steal="K", decks=1)
    play(game, "stock, place 1, discard, stock, steal 1 from 0, place 1, discard")
    view = game.view()
    assert (view.fits("AH", 0), view.fits("AH", 1), view.fits("KH", 0)) == (True, False, False)


def test_bots_rob_whoever_has_fewest_open_spots_then_the_next_clockwise_and_take_the_lowest():
    game = stacked("9 9 9", "3 9 8", "8 8 8", "7 7 7", stock="2 A 10 3 10 10 K", steal="K")
    play(game, "stock, place 2, discard, stock, place 1, place 3, discard, stock, discard")
    play(game, "stock, place 3, discard, stock, discard, stock, discard, stock")
    assert game.legal == (
        "steal 1 from 1", "steal 3 from 1", "steal 3 from 3", "steal 2 from 0", "discard",
    )  # fmt: skip
    assert steady(game.view()) == sleepy(game.view()) == "steal 1 from 1"


def test_a_steal_is_written_in_a_record_and_read_back():
    game = robbed("9")
    text = Record.from_game(game).dumps()
    assert json.loads(text)["rules"]["steal"] == ["K"]
    assert "steal 2 from 0" in json.loads(text)["actions"]
    assert Record.loads(text).replay().view() == game.view()


def test_a_steal_names_its_spot_and_its_victim():
    action = Action(" Steal 10  FROM 7")
    assert (action, action.kind, action.spot, action.victim) == ("steal 10 from 7", "steal", 10, 7)
    for text in ("steal", "steal 3", "steal 0 from 1", "steal 3 from 8", "steal 3 from -1"):
        with pytest.raises(InvalidActionError):
            Action(text)
