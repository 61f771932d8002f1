"""``trashcards odds``: who is likely to win, and how long it will take."""

import json
import re
import sys
from contextlib import AbstractContextManager, nullcontext

import click

from trashcards.cli.rule_flags import rule_flags, rules_from, rules_option
from trashcards.engine.errors import TrashError, quoted
from trashcards.engine.options import whole_number
from trashcards.engine.rules import first_sizes


@click.command("odds")
@rules_option()
@click.option("--players", type=int, metavar="N", help="1 to 8. Left out: as in --sizes, or 2.")
@click.option("--sizes", metavar="N,N,...", help="Each seat's layout size, from seat 0.")
@click.option("--table", is_flag=True, help="Add every size against every size, for 2 players.")
@click.option(
    "--games",
    type=click.IntRange(1),
    metavar="G",
    help="Games to play if it has to simulate. Left out: a few seconds' worth.",
)
@click.option("--seed", type=int, default=0, metavar="S", help="Their seed. Left out: 0.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@rule_flags
def command(
    rules_source: str | None,
    players: int | None,
    sizes: str | None,
    table: bool,
    games: int | None,
    seed: int,
    as_json: bool,
    **flags: object,
) -> None:
    """Work out each player's chances, and the game's length.

    The players are steady and seat 0 leads. The answer is exact for solitaire and for most
    two-player rules. Otherwise it is simulated, and says so. A shared win counts for each winner.

    \b
    Examples:
      trashcards odds --rules kings
      trashcards odds --sizes 10,8 --json
      trashcards odds --fill-six --table
    """
    from trashcards.analysis.odds import find_odds
    from trashcards.analysis.odds_text import describe

    rules = rules_from(rules_source, flags)
    given = None if sizes is None else _read_sizes(sizes)
    if players is None:
        players = len(given) if given else 2
    start = first_sizes(rules, players, given)
    with _spinner():
        odds = find_odds(rules, start, table=table, games=games, seed=seed)
    click.echo(json.dumps(odds.to_dict()) if as_json else describe(odds))


def _read_sizes(text: str) -> list[int | None]:
    sizes = [whole_number(word) for word in re.split(r"\s*,\s*|\s+", text.strip())]
    if None in sizes:
        raise TrashError(
            f"--sizes must be a number for each seat, such as 10,8, not {quoted(text)}"
        )
    return sizes


def _spinner() -> AbstractContextManager[object]:
    if not sys.stderr.isatty():
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True).status("Working out the odds")
