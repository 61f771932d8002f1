"""Both environments under ``together``."""

import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test

from trashcards import Rules, steady
from trashcards.env import trash_v0

TEAM = Rules(together=True, truck=12)


def number_of(action, view):
    return trash_v0.actions(view).index(action)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("players", [1, 2, 8])
def test_pettingzoos_own_tests(players):
    api_test(trash_v0.env(TEAM, players), 200)
    seed_test(lambda: trash_v0.env(TEAM, players), 100)


@pytest.mark.parametrize(
    ("rules", "players"),
    [
        (TEAM, 1),
        (TEAM, 2),
        (TEAM.replace(steal="K"), 3),
        (Rules(together=True, decks=1, wild=()), 4),
    ],
)
def test_everyone_gets_one_for_a_win_and_minus_one_for_a_loss(rules, players):
    env, chance, outcomes = trash_v0.env(rules, players), random.Random(1), set()
    for seed in range(25):
        env.reset(seed=seed)
        returns = dict.fromkeys(env.agents, 0.0)
        for agent in env.agent_iter():
            seen, reward, terminated, truncated, _ = env.last()
            view, allowed = env.view(), np.flatnonzero(seen["action_mask"])
            assert env.observation_space(agent).contains(seen)
            assert (terminated, truncated) == (view.phase == "over", False)
            assert terminated or reward == 0
            assert seen["observation"][-1] == (view.truck_left or 0)
            assert {trash_v0.actions(view)[n] for n in allowed} == set(view.legal)
            returns[agent] += reward
            env.step(None if terminated else chance.choice(allowed))
        won = bool(env.view().winners)
        assert list(returns.values()) == [1 if won else -1] * players
        outcomes.add(won)
    assert outcomes == {True, False}


def test_friends_are_numbered_clockwise_from_the_giver():
    env = trash_v0.env(TEAM, 3)
    env.reset(seed=1)
    while env.view().seat != 1:
        env.step(number_of(steady(env.view()), env.view()))
    assert trash_v0.actions(env.view()) == (*trash_v0.ACTIONS, "give 2", "give 0")


def test_a_truck_changes_no_space_of_a_race():
    plain, idle = trash_v0.env(), trash_v0.env(Rules(truck=5))
    assert plain.action_spaces == idle.action_spaces
    assert plain.observation_spaces == idle.observation_spaces


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("play_forced", [False, True])
def test_one_agent_gets_its_teams_result(players, play_forced):
    env = gymnasium.make(
        "trashcards.env:Trash-v0", rules=TEAM, players=players, play_forced=play_forced
    ).unwrapped
    check_env(env, skip_render_check=True)
    outcomes = set()
    for seed in range(25):
        seen, _ = env.reset(seed=seed)
        rewards, done = [], False
        while not done:
            seen, reward, done, truncated, _ = env.step(seen["action_mask"].argmax())
            assert not truncated
            rewards.append(reward)
        assert rewards == [0] * (len(rewards) - 1) + [1 if env.view().winners else -1]
        outcomes.add(rewards[-1])
    assert outcomes == {1, -1}
