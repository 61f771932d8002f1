"""One team against the truck, on stacked decks."""

import pytest

from tests.support.options import sampled
from tests.support.stacked import kinds, play, shown, stacked
from trashcards import Action, Game, IllegalActionError, Record, Rules, RulesError, events, steady
from trashcards.engine.options import OPTIONS


def team(*layouts, **options):
    return stacked(*layouts, together=True, **options)


def played_out(game):
    happened = []
    while not game.over:
        happened += game.apply(steady(game.view()))
    return happened


def test_a_card_that_a_friend_can_use_must_be_given_and_the_turn_goes_on_with_them():
    game = team("K", "Q Q", "K K K", stock="2")
    play(game, "stock")
    assert (game.view().choice, game.legal) == ("give", ("give 2", "give 1"))
    assert play(game, "give 1") == [events.Gave(0, 1, "2S")]
    assert (game.seat, game.view().hand, game.legal) == (1, "2S", ("place 2",))
    play(game, "place 2, discard")
    assert (game.seat, game.legal, game.view().turns) == (2, ("stock",), (1, 0, 0))


def test_friends_who_need_as_much_are_listed_clockwise():
    game = team("K K", "Q", "K K", stock="Q 2")
    play(game, "stock, discard, stock")
    assert game.legal == ("give 2", "give 0")
    assert steady(game.view()) == "give 2"


def test_a_full_layout_must_still_swap_and_gives_the_wild_away():
    game = team("K", "Q Q", stock="J K A")
    assert kinds(play(game, "stock, place 1")) == ["Drew", "Placed"]
    assert (game.view().finishers, game.legal) == ((), ("discard",))
    play(game, "discard, stock, discard, stock")
    assert (game.view().choice, game.legal) == ("swap", ("place 1",))
    play(game, "place 1")
    assert (shown(game, 0), game.view().hand, game.legal) == ("A", "JS", ("give 1",))


def test_a_locked_wild_sends_its_number_to_a_friend():
    game = team("A", "Q Q", stock="J", swap_wilds=False)
    play(game, "stock, place 1")
    assert game.legal == ("give 1",)


@pytest.mark.parametrize("call", [False, True])
def test_the_last_spot_wins_for_everyone_even_in_the_trucks_last_turn(call):
    game = team("A", "2 9", stock="A", truck=1, call_trash=call)
    happened = play(game, "stock, place 1, give 1, place 1, place 2" + ", trash" * call)
    assert happened[-4 - call :] == [
        events.Discarded(1, "9S", "complete"),
        *[events.Called(1)] * call,
        events.Completed(1),
        events.RoundEnded(1, (0, 1), (0, 1)),
        events.GameEnded((0, 1), "team"),
    ]
    assert game.view().truck_left == 1


def test_the_truck_comes_when_its_turns_have_ended():
    game, left = team("K", "K K", stock="Q Q", truck=2), []
    for action in ("stock", "discard", "stock", "discard"):
        happened = game.apply(action)
        left.append(game.view().truck_left)
    assert left == [2, 1, 1, 0]
    assert happened[1:] == [events.RoundEnded(1, (), (1, 2)), events.GameEnded((), "truck")]
    assert (game.over, game.winners, game.rounds, game.legal) == (True, (), 1, ())
    assert "not won by the team" in repr(game)


def test_an_empty_stock_is_never_reshuffled():
    game = team("A", "A", "A", "A", wild=(), decks=1)  # every Ace lies under a spot that needs one
    assert played_out(game)[-1] == events.GameEnded((), "stock")
    assert (game.rounds, game.view().stock_size, game.view().truck_left) == (1, 0, None)


def test_time_ends_it_before_the_deal_and_changes_nothing_after():
    rules = Rules(together=True)
    early = Game(rules, start_sizes=[3, 10], auto_shuffle=False)
    assert early.apply("time")[-1] == events.GameEnded((), "time")
    assert early.rounds == 0
    late = Game(rules, seed=1)
    late.apply("time")
    assert played_out(late) == played_out(Game(rules, seed=1))


def test_the_options_of_a_race_change_nothing_and_still_refuse_their_tables():
    names = [name for name, option in OPTIONS.items() if option.race_only]
    assert len(names) == 9
    for seed in range(20):
        plain, fancy = (Game(sampled("together", *more), 3, seed=seed) for more in ((), names))
        assert played_out(plain) == played_out(fancy)
    with pytest.raises(RulesError):
        Game(Rules(together=True, final_size=6), start_sizes=[5, 10])


def test_a_race_has_no_truck():
    game = Game(Rules(truck=1), seed=2)
    assert game.view().truck_left is None
    assert played_out(game) == played_out(Game(seed=2))


@pytest.mark.parametrize(
    ("before", "action", "reason"),
    [
        ("stock, discard", "take", "stock_only"),
        ("stock, discard", "give 0", "must_draw"),
        ("stock", "give 1", "not_needed"),
        ("stock, discard, stock", "discard", "must_give"),
        ("stock, discard, stock", "give 1", "no_such_friend"),
        ("stock, discard, stock", "give 2", "no_such_friend"),
        ("stock, discard, stock, give 0", "give 1", "must_place"),
        ("stock", "steal 1 from 1", "not_a_thief"),
    ],
)
def test_a_refusal_says_why(before, action, reason):
    game = team("Q Q", "Q", stock="K 2", steal="K")
    play(game, before)
    with pytest.raises(IllegalActionError) as caught:
        game.apply(action)
    assert caught.value.reason == reason


def test_a_race_refuses_a_gift():
    with pytest.raises(IllegalActionError, match="together is off"):
        Game().apply("give 1")


def test_a_gift_and_a_steal_both_have_a_target():
    gift, steal = Action("Give 0"), Action("steal 3 from 2")
    assert (gift.kind, gift.target, gift.victim, gift.spot) == ("give", 0, None, None)
    assert (steal.target, steal.victim) == (2, 2)


def test_a_record_of_a_lost_game_replays():
    game = Game(Rules(together=True, truck=6), seed=4)
    assert "Gave" in kinds(played_out(game))
    again = Record.loads(Record.from_game(game).dumps()).replay()
    assert (again.view(), again.winners) == (game.view(), ())
