"""``trashcards simulate``: many games between bots, and what came of them."""

import json
from typing import TYPE_CHECKING, Any

import click

from trashcards.analysis import GAMES_ON_ENGINE, GAMES_ON_KERNEL
from trashcards.cli.bot_flags import bot_flags
from trashcards.cli.main import complain
from trashcards.cli.rule_flags import idle_flags, rule_flags, rules_option
from trashcards.cli.table_flags import games_option, table_flags
from trashcards.engine.errors import TrashError
from trashcards.files import shown
from trashcards.own_bots import is_own

if TYPE_CHECKING:
    from trashcards.analysis.simulation.tally import Setup
    from trashcards.own_bots.failure import BotError


@click.command("simulate")
@rules_option(
    multiple=True,
    help="A preset (jacks if left out, or kings) or a house-rules file. Repeat to compare.",
)
@table_flags
@games_option(
    f"Games for each rule set, such as 5000 or 1e6. Left out: {GAMES_ON_KERNEL:,}, "
    f"or {GAMES_ON_ENGINE:,} where they need the slower engine, as your own bot does."
)
@bot_flags("seats")
@click.option("--seed", type=int, metavar="S", help="Fixes the result. Left out: a new one.")
@click.option(
    "--threads",
    type=click.IntRange(1, 1024),
    metavar="T",
    help="Threads, or processes for your own bot. Left out: all cores.",
)
@click.option("--json", "as_json", is_flag=True, help="Print a line of JSON for each rule set.")
@click.option("--csv", "as_csv", is_flag=True, help="Print a spreadsheet row for each rule set.")
@click.option("--report", metavar="FILE.html", help="Also write one page of plots.")
@rule_flags
def command(**flags: Any) -> int:
    """Play many games between bots: who wins, and how soon.

    Seat 0 leads the first round. Ctrl-C stops early and reports the games played so far.
    With a bot of your own, each deal is played with each player leading, and you are told
    whether the difference is significant. With --together, one bot takes every seat, and you
    are told how often the team wins.

    \b
    Examples:
      trashcards simulate --rules kings --players 4
      trashcards simulate --bot sleepy --bot steady --ahead 0=2
      trashcards simulate --bot mine.py:bot --bot steady
      trashcards simulate --together --truck 12
      trashcards simulate --rules jacks --rules kings --report both.html
    """
    from trashcards.analysis.simulation import report_file, spreadsheet, text, watch
    from trashcards.cli.setups import setups_from
    from trashcards.own_bots.failure import BotError
    from trashcards.terminal.text import say

    if flags["as_json"] and flags["as_csv"]:
        raise TrashError("--json and --csv cannot be used together")
    setups, page = setups_from(flags), flags["report"]
    if page is not None:
        report_file.check(page, len(setups))
    for warning in {line for _, setup in setups for line in idle_flags(setup.rules, flags)}:
        complain(warning)
    _warn_if_slow([setup for _, setup in setups])
    timeout = flags["bot_timeout"]
    try:
        summaries, interrupted = watch.run_all(
            setups, flags["games"], flags["seed"], threads=flags["threads"], timeout=timeout
        )
    except BotError as error:
        _report_fault(error, timeout)
        return 2
    if not summaries:
        raise TrashError("no game came to an end")
    if flags["as_json"]:
        click.echo("\n".join(json.dumps(one.to_dict()) for one in summaries))
    elif flags["as_csv"]:
        click.echo(spreadsheet.as_csv(summaries), nl=False)
    else:
        say(text.describe(summaries))
    if page is not None:
        report_file.write(page, summaries)
        click.echo(f"The report is in {shown(page)}", err=True)
    return 130 if interrupted else 0


def _warn_if_slow(setups: "list[Setup]") -> None:
    from trashcards.analysis.simulation import GET_THE_EXTRA, beyond_kernel, has_kernel

    if any(map(is_own, setups[0].bots)):
        return
    if beyond := next(filter(None, (beyond_kernel(one.rules, one.bots) for one in setups)), None):
        complain(f"playing on the engine, which is slow, because {beyond}")
    elif not has_kernel():
        complain(f"playing on the engine, which is slow. For the fast simulator: {GET_THE_EXTRA}")


def _report_fault(error: "BotError", timeout: float) -> None:
    from trashcards.own_bots.failure import report
    from trashcards.terminal.saves import Save

    assert error.record is not None
    with Save() as save:
        save.write(error.record)
        save.finish()  # a bare --resume is for a game that someone was playing
    click.echo(report(error, save.name if save.safe else None, timeout), err=True)
