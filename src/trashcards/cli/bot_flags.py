"""``--bot`` and ``--bot-timeout``, shared by the commands that seat bots."""

from collections.abc import Callable
from typing import Final

import click

from trashcards.bots import LEVELS
from trashcards.cli.rule_flags import F
from trashcards.own_bots import DEFAULT_TIMEOUT

_LONGEST_TIMEOUT: Final = 86_400


def _seconds(ctx: click.Context, flag: click.Parameter, seconds: float) -> float:
    if not 0 < seconds <= _LONGEST_TIMEOUT:
        raise click.BadParameter(f"it must be above 0 and at most {_LONGEST_TIMEOUT} seconds")
    return seconds


def bot_flags(whom: str) -> Callable[[F], F]:
    """The flags, passed as ``levels`` and ``bot_timeout``."""
    bot = click.option(
        "--bot",
        "levels",
        multiple=True,
        metavar="BOT",
        help=f"{' or '.join(LEVELS)} (the default), or your own: file.py:function or "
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
