"""Users' bots that are given as functions, as from a notebook, and so run in this process."""

import random
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from zlib import crc32

from trashcards.bots import Bot, bot_named
from trashcards.engine.actions import Action
from trashcards.engine.view import View
from trashcards.own_bots.failure import BotError
from trashcards.own_bots.guard import checked, generators_in, seed_all
from trashcards.own_bots.loading import Fault, raised

Lineup = Mapping[str, Bot | str]
"""What plays under each name: a function, or the name of a built-in bot."""


def seated(lineup: Lineup, name: str, seed: int) -> Bot:
    """This bot, for a game with this seed. It gives a legal action or raises ``BotError``."""
    bot = lineup[name]
    return bot_named(bot, seed) if isinstance(bot, str) else partial(_ask, name, bot)


def _ask(name: str, bot: Bot, view: View) -> Action:
    legal = view.legal  # the bot is free to scribble on its view
    try:
        answer = bot(view)
    except Exception as error:
        raise BotError(f"the bot {name} {raised(error)}") from error
    if type(answer) is Action and answer in legal:
        return answer
    try:
        return checked(answer, legal)
    except Fault as fault:
        raise BotError(f"the bot {name} {fault}") from None


@contextmanager
def borrowed_chance(bots: Iterable[Bot | str]) -> Iterator[Callable[[str], None]]:
    """Gives a function that seeds the bots' random generators from a label.

    They are the caller's generators too, so each is put back as it was.
    """
    found = (one for bot in bots for one in generators_in(_variables_of(bot)))
    generators = [*{id(one): one for one in found}.values()]
    with ExitStack() as undo:
        undo.callback(random.setstate, random.getstate())
        if numpy := sys.modules.get("numpy"):
            undo.callback(numpy.random.set_state, numpy.random.get_state())
        for one in generators:
            if isinstance(one, random.Random):
                undo.callback(one.setstate, one.getstate())
            else:
                undo.callback(setattr, one, "state", one.state)
        yield lambda label: seed_all(generators, crc32(label.encode()))


def _variables_of(bot: object) -> Mapping[str, object]:
    """The globals of a function, a method, a ``partial`` or an object that can be called."""
    if isinstance(bot, partial):
        return _variables_of(bot.func)
    code = bot if hasattr(bot, "__globals__") else type(bot).__call__
    return getattr(code, "__globals__", {})
