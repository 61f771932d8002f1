"""Users' bots as a worker calls them: seeded, watched, and held to the legal actions."""

import random
import sys
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any
from zlib import crc32

from trashcards.bots import Bot
from trashcards.engine.actions import Action
from trashcards.engine.errors import InvalidActionError, quoted
from trashcards.engine.view import View
from trashcards.own_bots.loading import Fault, load, raised
from trashcards.own_bots.trail import Trail


class GuardedBots:
    """The bots of one worker. Every task is handed this."""

    def __init__(self, names: Sequence[str], trail: Trail) -> None:
        self._names, self._trail = list(names), trail
        self._bots: list[tuple[Bot, list[Any]]] = []

    def load(self) -> None:
        for number, name in enumerate(self._names):
            self._trail.enter(number)
            seed_all([], 0)
            module, bot = load(name)
            self._bots.append((bot, generators_in(vars(module))))
            self._trail.leave()

    def begin(self, game: int) -> None:
        """Start a game, which a ``BotError`` will give this number."""
        self._trail.begin(game)

    def move(self, name: str, seed: int | None, view: View) -> Action:
        """This bot's move as a game of its own: for a table that is kept in the parent."""
        self.begin(0)
        return self.bot(name, seed)(view)

    def bot(self, name: str, seed: int | None) -> Callable[[View], Action]:
        """This bot, for a game with this seed. It gives a legal action or raises ``Fault``."""
        return partial(self._ask, self._names.index(name), seed)

    def _ask(self, number: int, seed: int | None, view: View) -> Action:
        bot, generators = self._bots[number]
        legal = view.legal  # the bot is free to scribble on its view
        # Seeded at each move, so that neither a resume nor another process changes a bot's luck.
        move = f"{seed} {sum(view.turns)} {view.hand} {view.layout.count(None)}"
        seed_all(generators, crc32(move.encode()))
        self._trail.enter(number)
        try:
            action = checked(bot(view), legal)
        except Fault:
            raise
        except BaseException as error:
            raise Fault(raised(error)) from None
        self._trail.leave(action)
        return action


def checked(answer: object, legal: tuple[Action, ...]) -> Action:
    """Checked here, because a game would also take ``time``, which is the host's to say."""
    if not isinstance(answer, str):
        raise Fault(f"returned {quoted(answer)}, not an action such as '{legal[0]}'")
    try:
        action = Action(answer)
    except InvalidActionError:
        raise Fault(f"returned {quoted(answer)}, which is not an action") from None
    if action not in legal:
        raise Fault(f"returned {quoted(answer)}, which is not legal here")
    return action


def seed_all(generators: Sequence[Any], luck: int) -> None:
    """Seed the shared generators of ``random`` and NumPy, and these from ``generators_in``."""
    random.seed(luck)
    if numpy := sys.modules.get("numpy"):
        numpy.random.seed(luck)
    for offset, generator in enumerate(generators, 1):
        if isinstance(generator, random.Random):
            generator.seed(luck + offset)
        else:
            generator.state = type(generator)(luck + offset).state


def generators_in(variables: Mapping[str, object]) -> list[Any]:
    """Each ``Random``, and each NumPy generator's source of bits, in a bot's module."""
    numpy = sys.modules.get("numpy")
    found: list[Any] = []
    for value in variables.values():
        if isinstance(value, random.Random) and not isinstance(value, random.SystemRandom):
            found.append(value)
        elif numpy and isinstance(value, numpy.random.Generator):
            found.append(value.bit_generator)
    return found
