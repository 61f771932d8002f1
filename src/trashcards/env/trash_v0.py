"""Version 0 of the environment, which docs/pettingzoo.md describes.

A change to the actions, the observation or the rewards would need a ``trash_v1`` beside this.
"""

from trashcards.env.environment import TrashEnv
from trashcards.env.moves import ACTIONS, actions
from trashcards.env.observation import observe

__all__ = ["ACTIONS", "actions", "env", "observe", "raw_env"]

# PettingZoo's usual wrappers would halve the speed, so the environment makes their checks itself.
env = TrashEnv
raw_env = TrashEnv
