"""What a caller passes, checked: numbers, layout sizes, and bots with their names."""

from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Final

from trashcards.analysis import MOST_GAMES
from trashcards.bots import Bot, bot_named, sleepy, steady
from trashcards.engine.errors import TrashError, quoted
from trashcards.engine.options import OPTIONS, fold, whole_number
from trashcards.engine.rules import Rules, as_rules, changed_options
from trashcards.own_bots import is_own

Bots = Bot | str | Sequence[Bot | str] | Mapping[str, Bot | str]

# A seed is hashed as text, and Python will not write out a much longer number.
_MOST_SEED_BITS: Final = 10_000


def read_games(games: object) -> int | None:
    """``1e6`` will do."""
    number = whole_number(games)
    if games is not None and not 1 <= (number or 0) <= MOST_GAMES:
        raise TrashError(f"games must be a whole number from 1 to 1e12, not {quoted(games)}")
    return number


def read_seed(seed: object) -> int | None:
    number = whole_number(seed)
    if seed is not None and number is None:
        raise TrashError(f"seed must be a whole number, not {quoted(seed)}")
    if number and number.bit_length() > _MOST_SEED_BITS:
        raise TrashError("seed is too long")
    return number


def read_sizes(sizes: Iterable[int | None]) -> list[int | None]:
    if isinstance(sizes, str) or not isinstance(sizes, Iterable):
        raise TrashError(
            f"sizes must be a layout size for each seat, such as [10, 8], not {quoted(sizes)}"
        )
    return list(sizes)


def read_rules(rules: Rules | str) -> tuple[str, Rules]:
    """The rules with a name like the command's: ``kings``, or ``jacks, final_size 6``."""
    if not isinstance(rules, Rules | str):
        raise TrashError(f"rules must be a Rules or a preset's name, not {quoted(rules)}")
    if isinstance(rules, str):
        return fold(rules), as_rules(rules)

    def changes(preset: str) -> list[str]:
        base = as_rules(preset)
        options = dict.fromkeys([*changed_options(base), *changed_options(rules)])
        changed = [name for name in options if getattr(rules, name) != getattr(base, name)]
        return [preset, *(f"{name} {OPTIONS[name].text(getattr(rules, name))}" for name in changed)]

    shortest = min(changes("jacks"), changes("kings"), key=len)
    return ", ".join(shortest), rules


def read_bots(bots: Bots) -> tuple[list[str], dict[str, Bot | str], bool]:
    """Each bot's name, what plays under each name, and whether any is more than a built-in's name.

    One bot keeps one name in all its seats, and different bots never share one.
    """
    if isinstance(bots, Mapping):
        if not all(isinstance(name, str) and name.strip() for name in bots):
            raise TrashError("the keys of bots must be names, as in {'mine': my_bot}")
        return list(bots), {name: _playable(bot) for name, bot in bots.items()}, True
    if isinstance(bots, set | frozenset):
        raise TrashError("give the bots in a list: a set has no order to seat them in")
    one = isinstance(bots, str) or callable(bots) or not isinstance(bots, Iterable)
    given: list[object] = [bots] if one else list(bots)  # type: ignore[arg-type]
    names: list[str] = []
    lineup: dict[str, Bot | str] = {}
    for bot in map(_playable, given):
        name = stem = bot if isinstance(bot, str) else _name_of(bot)
        count = 1
        while lineup.setdefault(name, bot) != bot:
            count += 1
            name = f"{stem} {count}"
        names.append(name)
    return names, lineup, any(map(callable, given))


def _playable(bot: object) -> Bot | str:
    if bot is steady or bot is sleepy:
        return bot.__name__  # which gives ``sleepy`` each game's seed
    if isinstance(bot, str):
        if is_own(bot):
            raise TrashError(f"{quoted(bot)} is for --bot: here, import the function and pass it")
        bot_named(bot)
        return bot.strip().lower()
    if isinstance(bot, type):
        raise TrashError(f"the bot {bot.__name__} is a class: pass {bot.__name__}() instead")
    if not callable(bot):
        raise TrashError(f"a bot is a function of a view, or a built-in's name, not {quoted(bot)}")
    return bot


def _name_of(bot: object) -> str:
    if isinstance(bot, partial):
        return _name_of(bot.func)
    return str(getattr(bot, "__name__", type(bot).__name__)).strip("<>")
