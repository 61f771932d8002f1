import copy
import hashlib
import pickle
import random
import subprocess
import sys

import numpy as np
import pytest
from gymnasium import spaces
from pettingzoo.test import api_test, render_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from tests.support.options import sampled
from trashcards import (
    Game,
    IllegalActionError,
    InvalidActionError,
    Record,
    Rules,
    RulesError,
    TrashError,
    steady,
)
from trashcards.engine.options import OPTIONS
from trashcards.env import trash_v0

number = trash_v0.ACTIONS.index
TABLES = [(preset, players) for preset in ("jacks", "kings") for players in (2, 4)]


def started(*args, seed=1, **options):
    env = trash_v0.env(*args, **options)
    env.reset(seed=seed)
    return env


def run(env, bot=steady):
    """Each agent's return, and how its episode ended."""
    returns, endings = dict.fromkeys(env.agents, 0.0), {}
    for agent in env.agent_iter():
        _, reward, terminated, truncated, _ = env.last()
        returns[agent] += reward
        endings[agent] = terminated, truncated
        env.step(None if terminated or truncated else number(bot(env.view())))
    return list(returns.values()), set(endings.values())


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("preset", "players"), [*TABLES, ("kings", 1), ("jacks", 8)])
@pytest.mark.parametrize("max_rounds", [None, 1])
def test_pettingzoo_api_test(preset, players, max_rounds):
    api_test(trash_v0.env(rules=Rules.preset(preset, max_rounds=max_rounds), players=players), 200)


def test_pettingzoo_api_test_through_a_truncation():
    api_test(trash_v0.env(stall_steps=9))


@pytest.mark.parametrize(("preset", "players"), TABLES)
def test_pettingzoo_seed_test(preset, players):
    seed_test(lambda: trash_v0.env(rules=preset, players=players), 200)


def test_pettingzoo_render_test():
    render_test(trash_v0.env)


@pytest.mark.parametrize(("preset", "players"), TABLES)
def test_an_episode_is_the_librarys_game_of_that_seed(preset, players):
    game, env = Game(preset, players, seed=5), started(preset, players, seed=5)
    while not game.over:
        game.apply(steady(game.view()))
    returns, endings = run(env)
    assert Record.loads(env.record().dumps()).actions == game.actions
    assert endings == {(True, False)}
    loss = -1 / (players - 1)
    assert returns == [1 if seat in game.winners else loss for seat in range(players)]


def test_shared_wins_split_the_reward():
    seen = set()
    for seed in range(60):
        env = started(Rules(max_rounds=1, start_size=1, last_turns=3), 3, seed=seed)
        seen.add(tuple(sorted(run(env)[0])))
        env = started(Rules(max_rounds=1, start_size=2, last_turns=3), 3, seed=seed)
        seen.add(tuple(sorted(run(env)[0])))
    assert seen == {(-0.5, -0.5, 1), (-0.5, 0.25, 0.25), (0, 0, 0)}


def test_solitaire_costs_one_for_each_turn():
    env = started(players=1)
    assert run(env)[0] == [-env.view().turns[0]]


def test_players_who_pass_one_discard_for_ever_are_truncated():
    env = started("kings", stall_steps=300)
    returns, endings = run(env, lambda view: view.legal[-1])
    assert (returns, endings) == ([0, 0], {(False, True)})
    assert len(env.record().actions) == 1 + 300


def test_a_long_game_that_gets_on_is_not_truncated():
    env = started(stall_steps=150)
    assert run(env)[1] == {(True, False)}
    assert len(env.record().actions) > 300


def test_an_illegal_action_raises_and_changes_nothing():
    env = started()
    before = pickle.dumps(env)
    with pytest.raises(IllegalActionError, match="'place 3' is not legal"):
        env.step(3)
    for wrong in (14, -1, None, "stock", 0.0, np.array([0, 1])):
        with pytest.raises(InvalidActionError, match="from 0 to 13"):
            env.step(wrong)
    assert pickle.dumps(env) == before


def test_pettingzoos_wrapper_turns_an_illegal_action_into_a_loss():
    env = TerminateIllegalWrapper(trash_v0.env(), illegal_reward=-1)
    env.reset(seed=1)
    env.step(3)
    assert env.rewards == {"player_0": -1, "player_1": 0}
    assert all(env.terminations.values())


def test_one_seed_fixes_later_episodes_and_they_differ():
    def deals(seed):
        env = started(seed=seed)
        return [env.reset() or env.record().actions[0] for _ in range(3)]

    assert deals(4) == deals(np.int64(4))
    assert len({*deals(4), *deals(5), *deals(None), *deals(None)}) == 12


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alone(duplicate):
    env = started()
    env.step(0)
    twin = duplicate(env)
    outcome = run(twin)
    assert len(env.record().actions) == 2
    assert run(env) == outcome
    assert env.record() == twin.record()


def test_ansi_shows_the_table():
    env = started(render_mode="ansi")
    env.step(0)
    assert env.render() == repr(env.view())
    assert f"hand {env.view().hand}" in env.render()


def test_use_outside_an_episode_asks_for_reset():
    env = trash_v0.env()
    for call in (env.last, env.view, env.record, lambda: env.step(0), lambda: env.observe("x")):
        with pytest.raises(RuntimeError, match="call reset"):
            call()
    env.reset()
    run(env)
    with pytest.raises(RuntimeError, match="call reset"):
        env.step(None)


def test_bad_settings_are_refused_by_name():
    with pytest.raises(RulesError, match="1 to 8 players"):
        trash_v0.env(players=9)
    with pytest.raises(RulesError, match="did you mean kings"):
        trash_v0.env(rules="king")
    with pytest.raises(TrashError, match="stall_steps"):
        trash_v0.env(stall_steps=0)
    with pytest.raises(TrashError, match="render_mode"):
        trash_v0.env(render_mode="rgb_array")
    with pytest.warns(UserWarning, match="no clock"):
        trash_v0.env(Rules(minutes=5))


def test_the_action_space_draws_as_gymnasiums_own_does():
    ours, theirs = trash_v0.env().action_space("player_0"), spaces.Discrete(14, seed=3)
    ours.seed(3)
    coins = random.Random(1)
    for chance in [0, 0.1, 0.5, 1] * 50:
        mask = np.array([coins.random() < chance for _ in range(14)], np.int8)
        assert repr(ours.sample(mask)) == repr(theirs.sample(mask))
        assert ours.sample() == theirs.sample()
    assert ours == theirs
    for wrong in (np.full(14, 2, np.int8), np.ones(14), np.ones(3, np.int8), [1] * 14):
        with pytest.raises((AssertionError, TypeError, ValueError)):
            ours.sample(wrong)


def test_without_the_extra_the_import_says_how_to_get_it():
    # -S leaves out every installed package.
    source = sys.modules["trashcards"].__path__[0] + "/.."
    code = f"import sys; sys.path.insert(0, {source!r}); from trashcards.env import trash_v0"
    done = subprocess.run([sys.executable, "-S", "-c", code], capture_output=True, text=True)
    assert done.stderr.splitlines()[-1].startswith("ModuleNotFoundError: trashcards.env needs")
    assert 'pip install ".[rl]"' in done.stderr


@pytest.mark.parametrize("name", sorted(OPTIONS.keys() - {"minutes"}))
def test_under_each_option_the_spaces_hold_and_the_mask_is_the_legal_actions(name):
    env, chance = started(sampled(name), 3), random.Random(1)
    for agent in env.agent_iter(150):
        seen, _, terminated, *_ = env.last()
        if terminated:
            break
        allowed = np.flatnonzero(seen["action_mask"])
        assert env.observation_space(agent).contains(seen)
        assert {trash_v0.actions(env.view())[n] for n in allowed} == set(env.view().legal)
        env.step(chance.choice(allowed))


@pytest.mark.parametrize(
    ("preset", "players", "fingerprint"),
    [("jacks", 2, "8a21d092b75d96c1"), ("kings", 4, "721a606ab48d39e2")],
)
def test_a_seeded_episode_is_that_of_the_first_release(preset, players, fingerprint):
    env, chance, digest = started(preset, players), random.Random(1), hashlib.sha256()
    for agent in env.agent_iter(300):
        seen = env.observe(agent)
        for array in (env.observation_space(agent)["observation"].high, *seen.values()):
            digest.update(array.tobytes())
        allowed = np.flatnonzero(seen["action_mask"])
        env.step(allowed[int(chance.random() * len(allowed))])
    assert digest.hexdigest()[:16] == fingerprint
