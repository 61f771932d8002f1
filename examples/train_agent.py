"""Train an agent by policy gradient (REINFORCE) against random play, then measure it.

Run it with ``python examples/train_agent.py``. It needs the rl extra, and takes some seconds.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

import trashcards
from trashcards.env import trash_v0

RULES = trashcards.Rules(max_rounds=1)  # one round a game, so that the reward is never far away
TRAINING_GAMES, TEST_GAMES, LEARNING_RATE = 2000, 2000, 0.1
rng = np.random.default_rng(0)

Env = trash_v0.raw_env
Observation = dict[str, NDArray[Any]]
Policy = Callable[[Env, Observation], int]


def features(cells: NDArray[np.float32]) -> NDArray[np.float64]:
    """How the top discard meets the agent's own spots. docs/pettingzoo.md numbers the cells."""
    top, top_is_wild, face_down, wilds = cells[12:22], cells[22], cells[66:76], cells[76:86]
    return np.array([1.0, top @ face_down, top @ wilds, top_is_wild])


class Agent:
    """A linear softmax policy over the legal actions. It starts out playing at random."""

    def __init__(self) -> None:
        self.weights = np.zeros((len(trash_v0.ACTIONS), 4))
        self.gradient = np.zeros_like(self.weights)
        self.usual_reward = 0.0

    def explore(self, env: Env, observation: Observation) -> int:
        legal = observation["action_mask"].nonzero()[0]
        if len(legal) == 1:
            return int(legal[0])
        seen = features(observation["observation"])
        scores = self.weights[legal] @ seen
        odds = np.exp(scores - scores.max())
        action = legal[np.argmax(scores + rng.gumbel(size=len(legal)))]
        self.gradient[legal] += np.outer((legal == action) - odds / odds.sum(), seen)
        return int(action)

    def learn(self, reward: float) -> None:
        self.weights += LEARNING_RATE * (reward - self.usual_reward) * self.gradient
        self.usual_reward += 0.02 * (reward - self.usual_reward)
        self.gradient[:] = 0

    def best(self, env: Env, observation: Observation) -> int:
        scores = self.weights @ features(observation["observation"])
        return int(np.where(observation["action_mask"], scores, -np.inf).argmax())


def at_random(env: Env, observation: Observation) -> int:
    legal = observation["action_mask"].nonzero()[0]
    return int(legal[rng.integers(len(legal))])


def steady(env: Env, observation: Observation) -> int:
    return trash_v0.ACTIONS.index(trashcards.steady(env.view()))


def play(env: Env, seed: int, ours: Policy, theirs: Policy) -> float:
    """Our reward for one game. We lead when the seed is even."""
    env.reset(seed=seed)
    us, result = f"player_{seed % 2}", 0.0
    for agent in env.agent_iter():
        observation, reward, terminated, truncated, _ = env.last()
        assert observation is not None
        result += reward * (agent == us)
        choose = ours if agent == us else theirs
        env.step(None if terminated or truncated else choose(env, observation))
    return result


def measure(env: Env, label: str, ours: Policy, theirs: Policy) -> None:
    seeds = range(TRAINING_GAMES, TRAINING_GAMES + TEST_GAMES)  # none was met in training
    share = np.mean([play(env, seed, ours, theirs) > 0 for seed in seeds])
    reach = 1.96 * np.sqrt(share * (1 - share) / TEST_GAMES)
    print(f"{label}: {share:.1%} ({share - reach:.1%} to {share + reach:.1%})")


if __name__ == "__main__":
    env, agent = trash_v0.env(rules=RULES, players=2), Agent()
    print(f"Share won of {TEST_GAMES:,} one-round games, with a 95% interval")
    for seed in range(TRAINING_GAMES):
        agent.learn(play(env, seed, agent.explore, at_random))
    measure(env, "trained, against random play", agent.best, at_random)
    measure(env, "trained, against steady", agent.best, steady)
