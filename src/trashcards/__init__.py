"""The card game Trash, also called Garbage.

>>> import trashcards
>>> game = trashcards.Game("jacks", players=2, seed=7)
>>> while not game.over:
...     events = game.apply(trashcards.steady(game.view()))

The names in ``__all__`` are the public interface. Other modules may change in any release.
"""

from trashcards import _ctrl_c  # noqa: F401
from trashcards.bots import Bot, sleepy, steady
from trashcards.engine import events
from trashcards.engine.actions import Action
from trashcards.engine.cards import Card
from trashcards.engine.errors import (
    IllegalActionError,
    InvalidActionError,
    RecordError,
    RulesError,
    TrashError,
)
from trashcards.engine.game import Game
from trashcards.engine.rules import Rules
from trashcards.engine.view import View
from trashcards.house_rules import load_rules
from trashcards.record import Player, Record, Step

__version__ = "1.0.0"

__all__ = [
    "Action",
    "Bot",
    "Card",
    "Game",
    "IllegalActionError",
    "InvalidActionError",
    "Player",
    "Record",
    "RecordError",
    "Rules",
    "RulesError",
    "Step",
    "TrashError",
    "View",
    "events",
    "load_rules",
    "sleepy",
    "steady",
]
