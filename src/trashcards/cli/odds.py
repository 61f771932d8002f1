"""``trashcards odds``: who is likely to win, and how long it will take."""

import json
import sys
from contextlib import AbstractContextManager, nullcontext
from typing import Any

import click

from trashcards.cli.main import complain
from trashcards.cli.rule_flags import idle_flags, rule_flags, rules_from, rules_option
from trashcards.cli.table_flags import games_option, sizes_from, table_flags


@click.command("odds")
@rules_option()
@table_flags
@click.option("--table", is_flag=True, help="Add every size against every size, for 2 players.")
@games_option("Games to play if it has to simulate, such as 1e6. Left out: a few seconds' worth.")
@click.option("--seed", type=int, default=0, metavar="S", help="Their seed. Left out: 0.")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
@rule_flags
def command(**flags: Any) -> None:
    """Work out each player's chances, and the game's length.

    The players are steady and seat 0 leads. The answer is exact for solitaire and for most
    two-player rules. Otherwise it is simulated, and says so. A shared win counts for each winner.
    With --together, it is the team's chance and the turns that it needs.

    \b
    Examples:
      trashcards odds --rules kings
      trashcards odds --sizes 10,8 --json
      trashcards odds --fill-six --ahead 1=1
      trashcards odds --together --truck 12
      trashcards odds --table
    """
    from trashcards.api.odds import odds

    rules = rules_from(flags["rules_source"], flags)
    sizes = sizes_from(rules, flags)
    for warning in idle_flags(rules, flags):
        complain(warning)
    with _spinner():
        found = odds(rules, sizes, table=flags["table"], games=flags["games"], seed=flags["seed"])
    click.echo(json.dumps(found.to_dict()) if flags["as_json"] else str(found))


def _spinner() -> AbstractContextManager[object]:
    if not sys.stderr.isatty():
        return nullcontext()
    from rich.console import Console

    return Console(stderr=True).status("Working out the odds")
