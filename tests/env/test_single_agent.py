"""The Gymnasium environment: one agent, against bots."""

import pickle
from functools import partial

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from tests.terminal.games import played
from trashcards import (
    BotError,
    IllegalActionError,
    InvalidActionError,
    Rules,
    TrashError,
    sleepy,
    steady,
)
from trashcards.env import trash_v0

ROUND = Rules(max_rounds=1)
THIEVES = Rules(steal=["K"], max_rounds=2)


def make(**options):
    return gymnasium.make("trashcards.env:Trash-v0", **options).unwrapped


def episode(env, seed=None, bot=steady):
    """The return, the views at which the agent was asked, and how it ended."""
    seen, _ = env.reset(seed=seed)
    total, asked, ending = 0.0, [], (False, False)
    while not any(ending):
        asked.append(view := env.view())
        number = trash_v0.actions(view).index(bot(view)) if view.legal else 0
        assert seen["action_mask"][number]
        assert env.action_masks().tolist() == seen["action_mask"].tolist()
        seen, reward, *ending, info = env.step(number)
        assert seen in env.observation_space
        assert not info["illegal"]
        total += reward
    return total, asked, tuple(ending)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "options",
    [
        {},
        {"rules": "kings", "players": 4, "opponents": ["random", "sleepy", steady]},
        {"rules": THIEVES, "players": 3, "play_forced": False, "seat": 2},
        {"players": 1},
        {"rules": Rules(start_size=1)},
    ],
)
def test_it_passes_gymnasium_s_check(options):
    check_env(make(**options))


@pytest.mark.parametrize("play_forced", [True, False])
@pytest.mark.parametrize(("rules", "players"), [(ROUND, 2), (THIEVES, 3)])
def test_an_episode_is_the_library_s_game_with_the_agent_in_its_seat(rules, players, play_forced):
    for seat in range(players):
        env = make(
            rules=rules, players=players, opponents="sleepy", seat=seat, play_forced=play_forced
        )
        total, asked, ending = episode(env, seed=seat)
        bots = [steady if n == seat else partial(sleepy, seed=seat) for n in range(players)]
        game = played(rules, players, seed=seat, bots=bots)
        assert env.record().actions == game.actions
        assert (total > 0, ending) == (seat in game.winners, (True, False))
        views = [view for _, _, view in env.record().steps() if view.seat == seat]
        assert list(map(repr, asked)) == [repr(v) for v in views if len(v.legal) > play_forced]


def test_solitaire_pays_for_the_draws_that_were_forced_too():
    env = make(rules=ROUND, players=1)
    assert episode(env, seed=1)[0] == -env.view().turns[0]


def test_a_game_that_ends_before_the_agent_has_a_say_still_counts():
    env, unasked = make(rules=Rules(start_size=1), seat=1), 0
    for seed in range(40):
        total, asked, _ = episode(env, seed)
        assert total == (1 if played(Rules(start_size=1), seed=seed).winners == (1,) else -1)
        unasked += asked[0].phase == "over"
    assert unasked


def test_the_seat_is_drawn_and_opponents_and_head_starts_go_round_with_it():
    sizes_met = set()

    def third(view):
        sizes_met.add(view.sizes[view.seat])
        return steady(view)

    env = make(rules=ROUND, players=3, start_sizes=[8, 9, 10], opponents=["steady", third])
    seats = set()
    for seed in range(12):
        seat = env.reset(seed=seed)[1]["seat"]
        assert (env.view().seat, env.view().sizes[seat]) == (seat, 8)
        seats.add(seat)
    assert (seats, sizes_met) == ({0, 1, 2}, {10})


def test_one_seed_fixes_later_episodes_and_a_copy_plays_alike():
    env = make(rules=ROUND, opponents="random")
    env.reset(seed=5)
    twin, first = pickle.loads(pickle.dumps(env)), env.record().actions
    assert episode(env)[0] == episode(twin)[0]
    assert env.record().actions == twin.record().actions
    assert env.record().actions[0] != first[0]


def test_an_illegal_action_gives_way_to_a_legal_one_unless_it_is_strict():
    lenient, strict = make(), make(strict=True)
    for env in (lenient, strict):
        env.reset(seed=1)
    before, call = lenient.record().actions, trash_v0.ACTIONS.index("trash")
    assert lenient.step(call)[-1]["illegal"]
    assert len(lenient.record().actions) > len(before)
    with pytest.raises(IllegalActionError):
        strict.step(call)
    assert strict.record().actions == before
    assert not strict.step(0)[-1]["illegal"]
    with pytest.raises(InvalidActionError):
        lenient.step(14)


def test_a_stalled_game_is_truncated_and_then_needs_a_reset():
    def passer(view):
        return view.legal[-1]

    env = make(rules=Rules(upcard=True), opponents=passer, stall_steps=200)
    total, _, ending = episode(env, 1, passer)
    assert (total, ending) == (0, (False, True))
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)


def test_an_opponent_s_fault_is_not_taken_for_the_agent_s():
    env = make(opponents=lambda view: "trash", seat=0, play_forced=False)
    with pytest.raises(BotError, match="the bot lambda"):
        episode(env, seed=1)
    with pytest.raises(RuntimeError, match="reset"):
        env.step(0)


def test_it_runs_in_a_vector():
    envs = gymnasium.make_vec("trashcards.env:Trash-v0", 3, rules=ROUND)
    seen, _ = envs.reset(seed=1)
    rewards = []
    for _ in range(60):
        seen, reward, *_ = envs.step(np.argmax(seen["action_mask"], axis=1))
        rewards += reward.tolist()
    assert set(rewards) == {-1, 0, 1}


@pytest.mark.parametrize(
    ("options", "complaint"),
    [
        ({"seat": 2}, "seat must be from 0 to 1"),
        ({"seat": "first"}, "seat must be"),
        ({"opponents": ["steady", "sleepy"]}, "2 opponents were given for a table of 2"),
        ({"opponents": "stedy"}, "steady"),
        ({"players": 9}, "1 to 8"),
    ],
)
def test_bad_arguments_are_named(options, complaint):
    with pytest.raises(TrashError, match=complaint):
        make(**options)
