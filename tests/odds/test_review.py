import json
from dataclasses import replace
from math import sqrt
from pathlib import Path
from random import Random

import pytest

from tests.support.stacked import play, stacked
from trashcards import Game, Player, Record, Rules, events, odds, sleepy, steady
from trashcards.analysis.exact.game import ExactGame
from trashcards.analysis.luck import Onlooker
from trashcards.analysis.review import review
from trashcards.analysis.simulation import simulate

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
# Four players on one deck with few wilds, so the stock is remade in most rounds.
CROWDED = Rules(decks=1, wild=(), jokers=1, max_rounds=2, upcard=True, last_turns=1)


def played(rules, players, seed=0, bot=steady, sizes=None):
    game = Game(rules, players, seed=seed, start_sizes=sizes)
    while not game.over:
        game.apply(bot(game.view()))
    return Record.from_game(game)


def watched(record):
    onlooker = Onlooker(record.rules, len(record.players))
    game = record.replay(0)
    for step, action in enumerate(record.actions):
        for event in game.apply(action):
            onlooker.see(step, event)
    return onlooker


@pytest.mark.parametrize(
    "name",
    ["jacks-full-game", "solitaire-numbers-only", "three-free-draws-and-reveal", "stalemate"],
)
def test_a_review_has_the_promised_shape(name):
    record = Record.load(RECORDS / f"{name}.json")
    game, seats = record.replay(), range(len(record.players))
    found = review(record)
    assert json.loads(json.dumps(found, allow_nan=False)) == found
    keys = ["method", "chances", "clock_rounds", "ending", "ahead", "longest_chain", "luck"]
    assert (list(found), found["team"]) == ([*keys, "team"], None)
    assert found["method"] == ("exact" if len(seats) <= 2 else "simulated")
    assert len(found["chances"]) == game.rounds + 1
    assert all(len(row) == len(seats) and sum(row) > 0.999 for row in found["chances"])
    assert found["chances"][-1] == [float(seat in game.winners) for seat in seats]
    assert [list(luck) for luck in found["luck"]] == [
        ["draws", "lucky", "expected", "spread"] for _ in seats
    ]


def test_chances_follow_the_sizes_the_leader_and_the_rounds_left():
    rules = Rules(start_size=4, lead="rotate", max_rounds=4)
    record = played(rules, 2, seed=3)
    deals = [e for step in record.steps() for e in step.events if isinstance(e, events.Dealt)]
    assert len(deals) == 4
    for deal, chances in zip(deals, review(record)["chances"], strict=False):
        rest = ExactGame(rules.replace(max_rounds=5 - deal.round), deal.sizes)
        assert chances == pytest.approx(rest.outlook(deal.sizes, deal.leader).game)


def test_a_record_with_no_actions():
    assert review(Record(Rules(start_size=1), (Player("Ada"), Player("Ben")))) == {
        "method": "exact",
        "chances": [pytest.approx([0.54126785, 0.45873215])],
        "clock_rounds": None,
        "ending": None,
        "ahead": [0, 0],
        "longest_chain": [None, None],
        "luck": [{"draws": 0, "lucky": 0, "expected": 0, "spread": 0}] * 2,
        "team": None,
    }


def test_a_teams_review_claims_only_what_its_game_showed():
    def chance(turns):
        return odds(Rules(together=True, truck=turns)).game[0]

    won = review(played(Rules(together=True, truck=30), 2, seed=3))
    turns = won["team"]["turns"]
    assert (won["ending"], won["chances"]) == ("team", [[chance(30)] * 2, [1, 1]])
    assert (won["team"]["quicker"], won["team"]["slower"]) == (chance(turns - 1), 1 - chance(turns))
    lost = review(played(Rules(together=True, truck=4), 2, seed=3))
    assert (lost["ending"], lost["chances"]) == ("truck", [[chance(4)] * 2, [0, 0]])
    assert (lost["team"]["quicker"], lost["team"]["slower"]) == (chance(4), None)


def test_an_unfinished_game_ends_on_a_chance():
    record = played(Rules(start_size=3), 2)
    chances = review(replace(record, actions=record.actions[:-1]))["chances"]
    assert chances == review(record)["chances"][:-1]
    assert 0 < chances[-1][0] < 1


@pytest.mark.parametrize(("rounds", "players"), [(0, 8), (0, 2), (1, 2)])
def test_time_between_rounds_makes_the_last_chances_the_result(rounds, players):
    game = Game(Rules(start_size=3, minutes=5), players, seed=1, auto_shuffle=False)
    while game.rounds < rounds:
        game.apply(steady(game.view())) if game.legal else game.shuffle()
    game.apply("time")
    chances = review(Record.from_game(game))["chances"]
    assert len(chances) == rounds + 1
    assert chances[-1] == [float(seat in game.winners) for seat in range(players)]


def stopped_in_round(number, rules, sizes):
    game = Game(rules, len(sizes), start_sizes=sizes, seed=1)
    while not game.over:
        if game.rounds == number - 1 and not game.view().time_up:
            game.apply("time")
        game.apply(steady(game.view()))
    return Record.from_game(game)


def test_a_timed_games_chances_are_for_the_rounds_that_it_had_time_for():
    record = stopped_in_round(2, Rules(start_size=5, minutes=5), (3, 5))
    found = review(record)
    assert (found["clock_rounds"], found["ending"], found["ahead"]) == (2, "time", [2, 0])
    # Two rounds ahead with two to play cannot lose, though with no clock it could.
    assert found["chances"][0][0] == pytest.approx(1)
    in_the_last_round = review(replace(record, actions=record.actions[:-1]))
    assert (in_the_last_round["clock_rounds"], in_the_last_round["ending"]) == (2, None)
    assert in_the_last_round["chances"] == found["chances"][:-1]
    in_time = review(replace(record, actions=record.actions[:1]))
    assert in_time["clock_rounds"] is None
    assert in_time["chances"][0][0] < 0.9


def test_stopping_an_untimed_game_does_not_change_its_earlier_chances():
    rules = Rules(start_size=5)
    found = review(stopped_in_round(2, rules, (3, 5)))
    assert (found["clock_rounds"], found["ending"]) == (None, "time")
    assert found["chances"][0] == list(ExactGame(rules, (3, 5)).outlook((3, 5)).game)


@pytest.mark.parametrize(
    ("sizes", "ahead"), [((2, 2), [0, 0]), ((3, 4), [1, 0]), ((1,), [2]), ((4,), [0])]
)
def test_a_head_start_is_measured_from_the_player_furthest_back(sizes, ahead):
    assert review(played(Rules(start_size=3), len(sizes), sizes=sizes))["ahead"] == ahead


def test_a_thousand_stalemates():
    rules = Rules(decks=1, wild=(), max_rounds=1)
    rounds = (played(rules, 4, seed) for seed in range(100))
    stalemate = next(one for one in rounds if len(one.replay().winners) == 4)
    record = Record(rules.replace(max_rounds=1000), stalemate.players, stalemate.actions * 1000)
    chances = review(record)["chances"]
    assert len(chances) == 1001
    assert chances[0] == pytest.approx([0.25] * 4, abs=0.15)
    assert chances[-1] == [1.0] * 4


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        (Rules.preset("kings", final_size=3), (6, 4, 5)),
        (Rules(take_discard=False, lead="rotate", max_rounds=4, reveal=True), (4, 5)),
    ],
    ids=str,
)
def test_simulated_chances_are_close_to_those_of_full_games(rules, sizes):
    record = played(rules, len(sizes), sizes=sizes)
    found = review(record)
    assert found["method"] == "simulated"
    assert found == review(record)
    deals = [e for step in record.steps() for e in step.events if isinstance(e, events.Dealt)]
    for deal, chances in zip(deals, found["chances"], strict=False):
        rest = rules.replace(max_rounds=rules.max_rounds and rules.max_rounds + 1 - deal.round)
        tally = simulate(rest, deal.sizes, 20_000, seed=1, leader=deal.leader)
        assert chances == pytest.approx([wins / tally.games for wins in tally.wins], abs=0.05)


def test_the_longest_chain_is_the_first_of_the_best_turns():
    record = played(Rules.preset("kings", start_size=5), 2, seed=5)
    turns = {0: [], 1: []}
    for index, step in enumerate(record.steps()):
        if step.action in ("stock", "take"):
            turn = {"cards": 0, "round": step.view.rounds + 1, "step": index}
            turns[step.view.seat].append(turn)
        elif step.action.spot:
            turn["cards"] += 1
    best = [max(own, key=lambda turn: turn["cards"]) for own in turns.values()]
    assert review(record)["longest_chain"] == best


def test_each_draws_chance_is_the_one_that_the_view_gives():
    reshuffles = 0
    for seed in range(12):
        record = played(CROWDED, 4, seed, lambda view, seed=seed: sleepy(view, seed=seed))
        draws = [[] for _ in record.players]
        before = record.replay(0).view()
        for action, happened, after in record.steps():
            stock = list(before.known_stock)
            if action == "stock":
                pool = stock or list(before.unseen().elements())
            elif action.spot and after.hand and not happened[0].swap:
                pool = list(before.unseen().elements())
                for card in stock:
                    pool.remove(card)
            else:
                pool = []
            if pool:
                chance = sum(map(after.fits, pool)) / len(pool)
                draws[after.seat].append((chance, after.fits(after.hand)))
            reshuffles += before.phase == "reshuffle"
            before = after
        for luck, own in zip(watched(record).luck, draws, strict=True):
            assert (luck.draws, luck.lucky) == (len(own), sum(fitted for _, fitted in own))
            assert luck.expected == pytest.approx(sum(chance for chance, _ in own))
            assert luck.variance == pytest.approx(sum(p * (1 - p) for p, _ in own))
    assert reshuffles >= 5


def test_a_thief_is_lucky_only_with_something_to_steal_and_its_loot_is_no_draw():
    game = stacked("5 6", "7 8", stock="K A K K", steal=["K"])
    play(game, "stock, discard, stock, place 1, discard, stock, steal 1 from 1, place 1, discard")
    onlooker = watched(Record.from_game(game))
    # Seat 0 turned up two Kings and a 5, and only the second King had an Ace to take.
    chances = 12 / 52, (3 + 4 + 4 + 3) / 49, (4 + 4) / 48
    luck = onlooker.luck[0]
    assert (luck.draws, luck.lucky, luck.expected) == (3, 1, pytest.approx(sum(chances)))
    assert onlooker.longest[0].cards == 1
    # Seat 1 robs it back. Its spot was blocked, so what it lifts was in sight already.
    play(game, "stock, steal 1 from 0, place 1, discard")
    luck = watched(Record.from_game(game)).luck[1]
    assert (luck.draws, luck.lucky) == (3, 2)


@pytest.mark.parametrize(
    ("rules", "players", "careless"),
    [
        (Rules.preset("kings", max_rounds=2), 2, False),
        (CROWDED, 4, False),
        (CROWDED.replace(swap_wilds=False, jokers=4), 4, True),
        (CROWDED.replace(steal=["Q", "K"], max_rounds=1), 4, False),
    ],
    ids=["kings", "reshuffles", "careless players", "thieves"],
)
def test_luck_is_unbiased_and_its_spread_is_true(rules, players, careless):
    chooser = Random(1)
    bot = (lambda view: chooser.choice(view.legal)) if careless else steady
    lucks = [
        luck for seed in range(400) for luck in watched(played(rules, players, seed, bot)).luck
    ]
    variance = sum(luck.variance for luck in lucks)
    surprises = [luck.lucky - luck.expected for luck in lucks]
    assert abs(sum(surprises)) < 4 * sqrt(variance)
    assert sum(surprise**2 for surprise in surprises) == pytest.approx(variance, rel=0.2)
