"""docs/rules.md, "A round"."""

import pytest

from tests.support.stacked import burn_stock, deal, kinds, play, shown, stacked
from trashcards import Game, IllegalActionError, Rules, events

# Deal


def test_the_deal_goes_one_card_at_a_time_and_skips_short_layouts():
    game = Game(Rules(wild=[]), 2, start_sizes=[1, 3], auto_shuffle=False)
    top = ["KS", "2H", "3H", "QH", "9D", "AC"]
    game.apply(" ".join(["shuffle", *top, *(c for c in game.rules.cards(2) if c not in top)]))
    assert play(game, "stock, discard")[0].card == "9D"
    lifted = [event.lifted for event in play(game, "stock, place 1, place 2, place 3")[1:4]]
    assert lifted == ["2H", "3H", "QH"]


def test_the_deal_starts_with_the_leader():
    game = stacked("2 K", "5 6", stock="A", lead="rotate")
    play(game, "stock, place 1, place 2")
    top = ["9H", "8H", "7H", "AC"]
    game.apply(" ".join(["shuffle", *top, *(c for c in game.rules.cards(2) if c not in top)]))
    assert game.seat == 1
    assert play(game, "stock, place 1")[1].lifted == "9H"


def test_with_upcard_the_next_card_starts_the_discard_pile():
    view = stacked("2 3", "4 5", stock="9H 8H", upcard=True).view()
    assert (view.discards, view.stock_size) == (("9H",), 47)


def test_without_upcard_the_discard_pile_starts_empty():
    view = stacked("2 3", "4 5").view()
    assert (view.discards, view.stock_size) == ((), 48)


def test_nobody_sees_a_face_down_card():
    view = stacked("2 3", "4 5").view()
    assert view.layouts == ((None, None), (None, None))
    assert view.unseen().total() == 52


def test_no_card_is_left_over_from_the_last_round():
    game = stacked("2 K", "5 6", stock="9 8 A")
    play(game, "stock, discard, stock, discard, stock, place 1, place 2")
    deal(game, "7", "5 6")
    view = game.view()
    assert (view.layouts, view.discards, view.hand) == (((None,), (None, None)), (), None)
    assert (view.stock_size, view.finishers) == (49, ())


# Draw


def test_take_needs_a_card_on_the_discard_pile():
    game = stacked("2 3", "4 5", stock="9")
    assert game.legal == ("stock",)
    play(game, "stock, discard")
    assert game.legal == ("stock", "take")


def test_take_needs_take_discard():
    game = stacked("2 3", stock="A", upcard=True, take_discard=False)
    assert (game.legal, game.view().top_fits) == (("stock",), False)


def test_take_lifts_the_top_discard_and_not_the_bottom():
    game = stacked("2 3", "4 5", stock="9H 8H")
    play(game, "stock, discard, stock, discard, take")
    assert (game.view().hand, game.view().discards) == ("8H", ("9H",))


def test_taking_an_unplayable_card_is_legal_and_wastes_the_turn():
    game = stacked("2 3", "4 5", stock="9H", upcard=True)
    assert not game.view().top_fits
    play(game, "take, discard")
    assert (game.seat, game.view().top, game.view().turns) == (1, "9H", (1, 0))


# Play the card in hand


def test_an_ace_counts_one_and_a_number_must_go_on_its_face_down_spot():
    game = stacked("3 K K", stock="A")
    play(game, "stock")
    assert game.legal == ("place 1",)
    play(game, "place 1")
    assert game.legal == ("place 3",)


def test_a_wild_goes_on_any_face_down_spot_and_cannot_be_thrown_away():
    game = stacked("K J K", stock="2")
    play(game, "stock, place 2")
    assert game.legal == ("place 1", "place 3")


def test_a_wild_does_not_replace_a_wild():
    game = stacked("K J K", stock="J")
    play(game, "stock, place 2")
    assert game.legal == ("place 1", "place 3")


def test_a_number_may_swap_out_a_wild_which_comes_into_the_hand():
    game = stacked("K 2H K", stock="JS")
    play(game, "stock, place 2")
    assert game.legal == ("place 2", "discard")
    assert play(game, "place 2") == [events.Placed(0, 2, "2H", "JS", True)]
    assert (shown(game, 0), game.view().hand, game.legal) == (". 2 .", "JS", ("place 1", "place 3"))


def test_a_swap_may_be_declined():
    game = stacked("K 2H K", stock="J")
    assert play(game, "stock, place 2, discard")[-1] == events.Discarded(0, "2H", "declined")
    assert shown(game, 0) == ". J ."


def test_without_swap_wilds_a_wild_stays_where_it_is():
    game = stacked("K 2 K", stock="J", swap_wilds=False)
    play(game, "stock, place 2")
    assert (game.legal, game.view().why_discard) == (("discard",), "locked")


def test_a_number_whose_spot_is_filled_is_discarded():
    game = stacked("K 2 K", stock="2")
    play(game, "stock, place 2")
    assert (game.legal, game.view().why_discard) == (("discard",), "filled")


def test_a_number_above_the_layouts_size_is_discarded():
    game = stacked("K K K", stock="4")
    play(game, "stock")
    assert (game.legal, game.view().why_discard) == (("discard",), "too_high")


def test_discard_ends_the_turn_and_play_passes_clockwise():
    game, seats = stacked("2", "3", "4", stock="9 9 9 9"), []
    for _ in range(4):
        play(game, "stock, discard")
        seats.append(game.seat)
    assert seats == [1, 2, 0, 1]


# Complete


def test_wilds_count_towards_a_complete_layout():
    game = stacked("J K", "5 6", stock="J")
    assert kinds(play(game, "stock, place 1, place 2"))[-2:] == ["Completed", "RoundEnded"]


@pytest.mark.parametrize("last", ["JH", "AH", "KH"])
def test_the_card_lifted_last_is_discarded_with_no_action_whatever_it_is(last):
    game = stacked(f"2 {last}", "5 6", stock="JS")
    assert events.Discarded(0, last, "complete") in play(game, "stock, place 1, place 2")
    assert (game.view().top, game.view().hand, game.legal) == (last, None, ())


def test_with_call_trash_the_layout_counts_once_it_is_said():
    game = stacked("2 K", "5 6", stock="A", call_trash=True)
    play(game, "stock, place 1, place 2")
    assert (game.legal, game.view().finishers) == (("trash",), ())
    assert kinds(play(game, "trash")) == ["Called", "Completed", "RoundEnded"]


def test_trash_must_be_said_in_a_last_turn_too():
    game = stacked("2 K", "2 K", stock="A A", call_trash=True, last_turns=1)
    play(game, "stock, place 1, place 2, trash, stock, place 1, place 2")
    assert (game.seat, game.legal) == (1, ("trash",))


def test_a_final_layout_ends_the_game_with_no_last_turns_and_no_reveal():
    game = stacked("K", "A", stock="A", last_turns=3, reveal=True)
    assert kinds(play(game, "stock, place 1"))[-3:] == ["Completed", "RoundEnded", "GameEnded"]
    assert (game.winners, game.sizes) == ((0,), (0, 1))


def test_in_last_turns_the_first_to_complete_a_final_layout_wins():
    game = stacked("2 K", "K", "A", stock="A A A", last_turns=1, reveal=True)
    play(game, "stock, place 1, place 2, stock, place 1")
    assert (game.winners, game.sizes) == ((1,), (1, 0, 1))


# Last turns


def test_last_turns_go_clockwise_from_the_finisher_and_are_taken_in_a_row():
    game = stacked("K K", "2 K", "K K", stock="9 A 9 9 9 9", last_turns=2)
    happened = play(game, "stock, discard, stock, place 1, place 2" + ", stock, discard" * 4)
    last_turns = [(e.seat, e.left) for e in happened if isinstance(e, events.LastTurn)]
    assert last_turns == [(2, 2), (2, 1), (0, 2), (0, 1)]
    assert game.sizes == (2, 1, 2)


def test_last_turns_stop_on_completing():
    game = stacked("2 K", "2 K", "K K", stock="A A", last_turns=3)
    play(game, "stock, place 1, place 2, stock, place 1, place 2")
    assert (game.seat, game.view().last_turns_left, game.view().finishers) == (2, 3, (0, 1))


def test_a_last_turn_is_ordinary_with_either_pile_chains_and_swaps():
    game = stacked("2 J", "A 3 K", stock="A", last_turns=1)
    play(game, "stock, place 1, place 2")
    play(game, "take, place 1, place 1, place 2, place 3")
    assert (shown(game, 1), game.sizes) == ("A J 3", (1, 2))


def test_solitaire_has_no_last_turns():
    game = stacked("2 K", stock="A", last_turns=3, reveal=True)
    play(game, "stock, place 1, place 2")
    assert (game.rounds, game.sizes) == (1, (1,))


# Reveal


@pytest.mark.parametrize(("hidden", "size"), [("A 2", 1), ("J 2", 1), ("2 A", 2), ("A K", 2)])
def test_reveal_finishes_a_layout_of_right_numbers_and_wilds(hidden, size):
    game = stacked("2 K", hidden, stock="A", reveal=True)
    play(game, "stock, place 1, place 2")
    assert (shown(game, 1), game.sizes) == (hidden, (1, size))


def test_reveal_comes_after_last_turns_and_turns_only_face_down_cards():
    game = stacked("2 K", "K 2H", stock="A A", reveal=True, last_turns=1)
    happened = play(game, "stock, place 1, place 2, stock, place 1, discard")
    assert happened[-2] == events.Revealed(1, (2,), ("2H",), True)


def test_reveal_needs_no_call_and_can_win_the_game():
    game = stacked("2 K", "A", "J", stock="A", reveal=True, call_trash=True)
    play(game, "stock, place 1, place 2, trash")
    assert (game.winners, game.sizes) == ((1, 2), (1, 0, 0))


# Score


def test_every_finishers_layout_shrinks_by_one_when_the_round_is_scored():
    game = stacked("2 K", "2 K", "K K", stock="A A 9", last_turns=1)
    play(game, "stock, place 1, place 2, stock, place 1, place 2, stock")
    assert game.sizes == (2, 2, 2)
    assert play(game, "discard")[-1] == events.RoundEnded(1, (0, 1), (1, 1, 2))


# Empty stock, and stalemate. Four layouts of ten leave a stock of twelve.

LOW, HIGH = "A 2 3 4 5 6 7 8 9 10", "10 9 8 7 6 5 4 3 2 A"


def crowded(*layouts, stock, **options):
    return stacked(*layouts, stock=stock, decks=1, **{"wild": []} | options)


def test_an_empty_stock_is_remade_from_the_discards_less_the_top_card():
    game = crowded("A 2 3 4 5 6 7 8 9", LOW, HIGH, HIGH, stock="10")
    burn_stock(game)
    pile = game.view().discards
    assert (game.view().phase, game.legal, len(pile)) == ("reshuffle", (), 13)
    with pytest.raises(IllegalActionError, match=f"extra {pile[-1]}"):
        game.apply(" ".join(["shuffle", *pile]))
    assert game.shuffle() == [events.Reshuffled(12)]
    assert (game.view().discards, game.view().known_stock) == (pile[-1:], tuple(sorted(pile[:-1])))


def stalemate(**options):
    game = crowded(LOW, LOW, HIGH, HIGH, stock="", **options)
    return game, burn_stock(game)


def test_a_stalemate_ends_the_round_with_no_finisher_last_turns_or_reveal():
    game, happened = stalemate(last_turns=1, reveal=True)
    assert kinds(happened) == ["Discarded", "Stalemate", "RoundEnded"]
    assert (game.rounds, game.sizes) == (1, (10, 10, 10, 10))


def test_after_a_stalemate_the_same_leader_leads_unless_the_lead_rotates():
    assert stalemate()[0].view().leader == 0
    assert stalemate(lead="rotate")[0].view().leader == 1


def test_a_stalemate_counts_towards_max_rounds():
    assert stalemate(max_rounds=1)[0].winners == (0, 1, 2, 3)


def test_a_top_discard_that_anyone_could_place_prevents_a_stalemate():
    game = crowded("A 2 3 4 5 6 7 8 9", LOW, HIGH, HIGH, stock="J J J J Q Q Q Q K K K K 10")
    burn_stock(game)
    assert (game.view().top.rank, game.view().phase) == ("10", "reshuffle")


def test_there_is_no_stalemate_once_someone_has_finished():
    game = crowded(
        LOW, HIGH, HIGH, "2 3 4 5 6 7 8 9 10 K", stock="J J J J Q Q Q Q K K K A", last_turns=1
    )
    burn_stock(game)
    assert (game.view().finishers, game.view().phase) == ((3,), "reshuffle")
    assert game.shuffle() == [events.Reshuffled(11), events.LastTurn(0, 1)]


def test_the_view_says_what_is_being_chosen():
    game = stacked("A 2 K", "K K K", stock="J 9 3", call_trash=True, max_rounds=1)
    chosen = [game.view().choice]
    for action in ("stock", "place 2", "discard", "stock", "discard", "stock"):
        play(game, action)
        chosen.append(game.view().choice)
    assert chosen == ["stock", "wild", "swap", "pile", "discard", "pile", "number"]

    game = stacked("K", "K", stock="A", call_trash=True)
    play(game, "stock, place 1")
    assert game.view().choice == "call"
    play(game, "trash")
    assert game.view().choice is None
