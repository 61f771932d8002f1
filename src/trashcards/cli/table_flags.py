"""The size of the table and the number of games, shared by ``odds`` and ``simulate``."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import click

from trashcards.analysis import MOST_GAMES
from trashcards.cli.rule_flags import F
from trashcards.engine.errors import TrashError, quoted
from trashcards.engine.options import whole_number
from trashcards.engine.rules import MAX_PLAYERS, Rules, first_sizes


def table_flags(command: F) -> F:
    """``--players``, ``--sizes`` and ``--ahead``. Hand their values to ``sizes_from``."""
    players = click.option(
        "--players",
        type=int,
        metavar="N",
        help=f"1 to {MAX_PLAYERS}. Left out: as other flags say, or 2.",
    )
    sizes = click.option(
        "--sizes", metavar="N,N,...", help="Each seat's first layout size, from seat 0."
    )
    ahead = click.option(
        "--ahead",
        multiple=True,
        metavar="SEAT=ROUNDS",
        help="A head start for a seat, counted from 0. Repeat for others.",
    )
    return players(sizes(ahead(command)))


def sizes_from(rules: Rules, flags: Mapping[str, Any], otherwise: int = 2) -> tuple[int, ...]:
    """Each seat's first layout size. ``otherwise`` is how many play if the flags do not say."""
    from trashcards.terminal.head_starts import sizes_ahead

    given, players = None, flags["players"]
    if flags["sizes"] is not None:
        if flags["ahead"]:
            raise TrashError("--sizes and --ahead cannot be used together")
        given = _read_sizes(flags["sizes"])
    if players is None:
        players = len(given) if given else otherwise
    sizes = first_sizes(rules, players, given)
    ahead = sizes_ahead(flags["ahead"], rules, partial(_seat, players), "0=2")
    return tuple(ahead.get(seat, size) for seat, size in enumerate(sizes))


def games_option(words: str) -> Callable[[F], F]:
    """``--games``, passed as a whole number or ``None``."""
    return click.option("--games", callback=_read_games, metavar="G", help=words)


def _read_sizes(text: str) -> list[int | None]:
    sizes = [whole_number(word) for word in re.split(r"\s*,\s*|\s+", text.strip())]
    if None in sizes:
        raise TrashError(
            f"--sizes must be a number for each seat, such as 10,8, not {quoted(text)}"
        )
    return sizes


def _seat(players: int, who: str) -> int:
    number = whole_number(who)
    if number is None or not 0 <= number < players:
        raise TrashError(f"--ahead counts seats from 0 to {players - 1}, so none is {quoted(who)}")
    return number


def _read_games(ctx: click.Context, flag: click.Parameter, text: str | None) -> int | None:
    if text is None:
        return None
    plain = re.sub(r"[,_ ](?=\d{3}(?!\d))", "", text.strip())
    games = whole_number(float(plain)) if re.fullmatch(r"\d+((\.\d+)?[eE]\d+)?", plain) else None
    if games is None or not 1 <= games <= MOST_GAMES:
        raise TrashError(f"--games must be a whole number from 1 to 1e12, not {quoted(text)}")
    return games
