"""The card game Trash, also called Garbage.

>>> import trashcards
>>> game = trashcards.Game("jacks", players=2, seed=7)
>>> while not game.over:
...     events = game.apply(trashcards.steady(game.view()))

The names in ``__all__`` are the public interface. Other modules may change in any release.
"""

from importlib import import_module
from typing import TYPE_CHECKING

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

if TYPE_CHECKING:
    from trashcards.api.odds import Odds, odds
    from trashcards.api.review import Review, review
    from trashcards.api.round_robin import RoundRobin, round_robin
    from trashcards.api.simulation import Simulation, simulate
    from trashcards.own_bots.failure import BotError

__version__ = "1.2.0"

__all__ = [
    "Action",
    "Bot",
    "BotError",
    "Card",
    "Game",
    "IllegalActionError",
    "InvalidActionError",
    "Odds",
    "Player",
    "Record",
    "RecordError",
    "Review",
    "RoundRobin",
    "Rules",
    "RulesError",
    "Simulation",
    "Step",
    "TrashError",
    "View",
    "events",
    "load_rules",
    "odds",
    "review",
    "round_robin",
    "simulate",
    "sleepy",
    "steady",
]

# Loaded on first use, so that a program that only plays does not wait for the analysis.
_HOMES = {
    "BotError": "own_bots.failure",
    "Odds": "api.odds",
    "odds": "api.odds",
    "Review": "api.review",
    "review": "api.review",
    "RoundRobin": "api.round_robin",
    "round_robin": "api.round_robin",
    "Simulation": "api.simulation",
    "simulate": "api.simulation",
}

# Hidden from type checkers, which would otherwise accept any misspelt name.
if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _HOMES:
            raise AttributeError(f"module 'trashcards' has no attribute {name!r}")
        return getattr(import_module(f"trashcards.{_HOMES[name]}"), name)

    def __dir__() -> list[str]:
        return sorted({*globals(), *_HOMES})
