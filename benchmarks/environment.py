"""Steps a second of the PettingZoo environment, with observations, on one core. Target: 50,000.

The time includes resets and the choice of a random legal action, which is made in two ways.
"""

import random
import time
from collections.abc import Callable
from typing import Any

from trashcards.env import trash_v0

Chooser = Callable[[Any, str, Any], int]


def with_random(env: Any, agent: str, mask: Any) -> int:
    return random.choice(mask.nonzero()[0].tolist())  # type: ignore[no-any-return]


def with_gymnasium(env: Any, agent: str, mask: Any) -> int:
    return env.action_space(agent).sample(mask)  # type: ignore[no-any-return]


def steps_a_second(preset: str, players: int, choose: Chooser, at_least: int = 30_000) -> float:
    env = trash_v0.env(rules=preset, players=players)
    env.reset(seed=1)
    steps = 0
    start = time.process_time()
    while steps < at_least:
        env.reset()
        for agent in env.agent_iter():
            observation, _, terminated, truncated, _ = env.last()
            assert observation is not None
            done = terminated or truncated
            env.step(None if done else choose(env, agent, observation["action_mask"]))
            steps += 1
    return steps / (time.process_time() - start)


if __name__ == "__main__":
    choosers = {"random.choice": with_random, "action_space.sample": with_gymnasium}
    for preset, players in (("jacks", 2), ("kings", 2), ("jacks", 4)):
        for name, choose in choosers.items():
            rates = sorted(steps_a_second(preset, players, choose) for _ in range(5))
            print(
                f"{preset}, {players} players, {name}: {rates[2]:,.0f} steps a second "
                f"(median of 5; {rates[0]:,.0f} to {rates[-1]:,.0f})"
            )
