"""Trash as a PettingZoo environment: ``from trashcards.env import trash_v0``."""

try:
    from trashcards.env import trash_v0
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"trashcards.env needs the rl extra, and {error.name} is missing: "
        'in a checkout of trashcards, run pip install ".[rl]"',
        name=error.name,
    ) from None

__all__ = ["trash_v0"]
