"""Trash for reinforcement learning.

PettingZoo: ``from trashcards.env import trash_v0``.
Gymnasium, against bots: ``gymnasium.make("trashcards.env:Trash-v0")``.
"""

try:
    import gymnasium

    from trashcards.env import trash_v0
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"trashcards.env needs the rl extra, and {error.name} is missing: "
        'in a checkout of trashcards, run pip install ".[rl]"',
        name=error.name,
    ) from None

__all__ = ["trash_v0"]

gymnasium.register("Trash-v0", "trashcards.env.single_agent:SingleAgentEnv")
