"""docs/rules.md, "The game"."""

import pytest

from tests.support.stacked import deal, kinds, play, stacked
from trashcards import Game, IllegalActionError, events

WIN = "stock, place 1, place 2"


def test_seat_0_leads_the_first_round():
    assert Game(players=5).seat == 0


def test_under_winner_the_first_finisher_leads_the_next_round():
    game = stacked("2 K", "K K", "2 K", stock="9 9 A A 9", last_turns=1)
    play(game, f"stock, discard, stock, discard, {WIN}, {WIN}, stock, discard")
    assert deal(game, "K", "K K", "K")[0].leader == game.seat == 2


def test_under_rotate_the_seat_after_the_last_leader_leads():
    game = stacked("K K", "K K", "2 K", stock="9 9 A", lead="rotate")
    play(game, f"stock, discard, stock, discard, {WIN}")
    assert deal(game, "K K", "K K", "K")[0].leader == game.seat == 1


def test_the_game_ends_when_a_layout_shrinks_below_final_size():
    game = stacked("2 K", "K K K", stock="A", final_size=2)
    assert play(game, WIN)[-1] == events.GameEnded((0,), "final")
    assert (game.over, game.legal, game.shuffle_due) == (True, (), False)


def test_the_game_ends_after_max_rounds_and_the_smallest_layout_wins():
    game = stacked("2 3 K", "K", stock="A", max_rounds=1)
    assert play(game, f"{WIN}, place 3")[-1] == events.GameEnded((1,), "rounds")


def test_ties_are_shared():
    game = stacked("2 K", "K", "K K", stock="A", max_rounds=1)
    play(game, WIN)
    assert game.winners == (0, 1)


def test_there_are_no_winners_until_the_game_is_over():
    game = stacked("2 K", "K K", stock="A")
    play(game, WIN)
    assert (game.over, game.winners) == (False, ())


def test_after_time_a_round_under_way_is_played_out():
    game = stacked("2 K", "K K", stock="A")
    play(game, "stock, time")
    assert (game.over, game.legal) == (False, ("place 1",))
    assert play(game, "place 1, place 2")[-1] == events.GameEnded((0,), "time")


def test_time_between_rounds_ends_the_game_at_once():
    game = stacked("2 K", "K K", stock="A")
    play(game, WIN)
    assert kinds(play(game, "time")) == ["TimeUp", "GameEnded"]


def test_time_before_the_first_deal_ends_the_game_at_once():
    game = Game(auto_shuffle=False)
    game.apply("time")
    assert (game.winners, game.rounds) == ((0, 1), 0)


def test_time_is_legal_once_and_not_after_the_game():
    game = stacked("K", stock="A")
    finished = game.copy()
    game.apply("time")
    play(finished, "stock, place 1")
    with pytest.raises(IllegalActionError, match="already up"):
        game.apply("time")
    with pytest.raises(IllegalActionError, match="game is over"):
        finished.apply("time")


def test_solitaires_score_counts_draws_from_either_pile_across_rounds():
    game = stacked("2 K", stock="9 A")
    play(game, f"stock, discard, take, discard, {WIN}")
    deal(game, "K", stock="A")
    play(game, "stock, place 1")
    assert (game.view().turns, game.winners) == ((4,), (0,))
