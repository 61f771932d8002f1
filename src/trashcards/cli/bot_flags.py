"""``--bot`` and ``--bot-timeout``, shared by the commands that seat bots."""

from collections.abc import Callable
from typing import Final

import click

from trashcards.bots import BUILT_IN
from trashcards.cli.rule_flags import F
from trashcards.engine.errors import TrashError, quoted
from trashcards.engine.options import suggestion
from trashcards.own_bots import DEFAULT_TIMEOUT, is_own

_LONGEST_TIMEOUT: Final = 86_400


def _seconds(ctx: click.Context, flag: click.Parameter, seconds: float) -> float:
    if not 0 < seconds <= _LONGEST_TIMEOUT:
        raise click.BadParameter(f"it must be above 0 and at most {_LONGEST_TIMEOUT} seconds")
    return seconds


def _bots(ctx: click.Context, flag: click.Parameter, given: tuple[str, ...]) -> tuple[str, ...]:
    names = tuple(name if is_own(name) else name.strip().lower() for name in given)
    for name in names:
        if not is_own(name) and name not in BUILT_IN:
            raise TrashError(
                f"unknown bot {quoted(name)} (name your own as file.py:function or "
                f"module:function): {suggestion(name, BUILT_IN)}"
            )
    return names


def bot_flags(whom: str) -> Callable[[F], F]:
    """The flags, passed as ``levels`` (each a level or a user's bot) and ``bot_timeout``."""
    bot = click.option(
        "--bot",
        "levels",
        multiple=True,
        callback=_bots,
        metavar="BOT",
        help=f"{', '.join(BUILT_IN)} (the default), or your own: file.py:function or "
        f"module:function. Once for all {whom}, or once for each.",
    )
    timeout = click.option(
        "--bot-timeout",
        type=float,
        default=DEFAULT_TIMEOUT,
        callback=_seconds,
        metavar="SECONDS",
        help=f"How long your own bot may take over a move. Left out: {DEFAULT_TIMEOUT:g}.",
    )
    return lambda command: bot(timeout(command))
