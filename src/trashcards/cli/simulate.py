"""``trashcards simulate``: many games between bots, and what came of them."""

import json
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final

import click

from trashcards.cli.bot_flags import bot_flags
from trashcards.cli.rule_flags import given_options, rule_flags, rules_from, rules_option
from trashcards.engine.errors import RulesError, TrashError, quoted
from trashcards.engine.options import whole_number
from trashcards.engine.rules import Rules, first_sizes
from trashcards.files import shown, why, write_atomically
from trashcards.own_bots import is_own

if TYPE_CHECKING:
    from trashcards.analysis.simulation.tally import Setup
    from trashcards.own_bots.failure import BotError

_GAMES_ON_KERNEL: Final = 200_000
_GAMES_ON_ENGINE: Final = 1_000
_MOST_GAMES: Final = 10**12
_GET_THE_EXTRA: Final = 'in a checkout, pip install ".[analysis]"'


@click.command("simulate")
@rules_option(
    multiple=True,
    help="A preset (jacks if left out, or kings) or a house-rules file. Repeat to compare.",
)
@click.option(
    "--players", type=int, metavar="N", help="1 to 8. Left out: as other flags say, or 2."
)
@click.option(
    "--games",
    metavar="G",
    help=f"Games for each rule set, such as 5000 or 1e6. Left out: {_GAMES_ON_KERNEL:,}, "
    f"or {_GAMES_ON_ENGINE:,} with your own bot or without the analysis extra.",
)
@bot_flags("seats")
@click.option("--sizes", metavar="N,N,...", help="Each seat's first layout size, from seat 0.")
@click.option(
    "--ahead",
    multiple=True,
    metavar="PLAYER=ROUNDS",
    help="A head start, as in play: players count from 1, so 1 is seat 0. Repeat for others.",
)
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
    """Have bots play many games, to see who wins and how long it takes.

    Seat 0 leads the first round. Ctrl-C stops early and reports the games played so far.
    With a bot of your own, each deal is played with each player leading, and you are told
    whether the difference is significant.

    \b
    Examples:
      trashcards simulate --rules kings --players 4
      trashcards simulate --bot sleepy --bot steady --ahead 1=2
      trashcards simulate --bot mine.py:bot --bot steady
      trashcards simulate --rules jacks --rules kings --report both.html
    """
    from trashcards.analysis.simulation import has_kernel, summary, text, watch
    from trashcards.cli.main import complain
    from trashcards.own_bots.failure import BotError

    if flags["as_json"] and flags["as_csv"]:
        raise TrashError("--json and --csv cannot be used together")
    games = None if flags["games"] is None else _games(flags["games"])
    setups = []
    for source in flags["rules_source"] or ["jacks"]:
        rules = rules_from(source, flags)
        try:
            sizes = _sizes(rules, flags)
            setup = _setup(rules, sizes, _bots(flags["levels"], len(sizes)))
        except RulesError as error:
            which = f"{shown(source)}: " * (len(flags["rules_source"]) > 1)
            raise RulesError(f"{which}{error}") from None
        setups.append((_name(source, rules, flags), setup))
    if flags["report"] is not None:
        _check_report(flags["report"], len(setups))
    bots = setups[0][1].bots
    if any(map(is_own, bots)):
        games = -(-(games or _GAMES_ON_ENGINE) // len(bots)) * len(bots)  # up to whole deals
    elif has_kernel():
        games = games or _GAMES_ON_KERNEL
    else:
        complain(f"playing on the engine, which is slow. For the fast simulator: {_GET_THE_EXTRA}")
        games = games or _GAMES_ON_ENGINE

    seed = int.from_bytes(os.urandom(4)) if flags["seed"] is None else flags["seed"]
    timeout = flags["bot_timeout"]
    try:
        summaries, interrupted = watch.run_all(setups, games, seed, flags["threads"], timeout)
    except BotError as error:
        _report_fault(error, timeout)
        return 2
    if not summaries:
        raise TrashError("no game came to an end")
    if flags["as_json"]:
        click.echo("\n".join(json.dumps(one.to_dict()) for one in summaries))
    elif flags["as_csv"]:
        click.echo(summary.as_csv(summaries), nl=False)
    else:
        from trashcards.terminal.text import say

        say(text.describe(summaries))
    if flags["report"] is not None:
        from trashcards.analysis.simulation.report import as_html

        if not (finished := [one for one in summaries if one.tally.games]):
            raise TrashError("there is nothing to plot, since no game came to an end")
        _write_report(flags["report"], as_html(finished))
    return 130 if interrupted else 0


def _setup(rules: Rules, sizes: Sequence[int], bots: Sequence[str]) -> "Setup":
    from trashcards.analysis.simulation import check_table

    # The server uses ``check_table`` too, so it knows only the levels.
    setup = check_table(rules, sizes, ["steady" if is_own(bot) else bot for bot in bots])
    named = (bot if is_own(bot) else level for bot, level in zip(bots, setup.bots, strict=False))
    return setup._replace(bots=tuple(named) or setup.bots)


def _report_fault(error: "BotError", timeout: float) -> None:
    from trashcards.own_bots.failure import report
    from trashcards.terminal.saves import Save

    assert error.record is not None
    with Save() as save:
        save.write(error.record)
        save.finish()  # a bare --resume is for a game that someone was playing
    click.echo(report(error, save.name if save.safe else None, timeout), err=True)


def _games(given: str) -> int:
    plain = re.sub(r"[,_ ](?=\d{3}(?!\d))", "", given.strip())
    games = whole_number(float(plain)) if re.fullmatch(r"\d+((\.\d+)?[eE]\d+)?", plain) else None
    if games is None or not 1 <= games <= _MOST_GAMES:
        raise TrashError(f"--games must be a whole number from 1 to 1e12, not {quoted(given)}")
    return games


def _sizes(rules: Rules, flags: dict[str, Any]) -> tuple[int, ...]:
    given, players = None, flags["players"]
    if flags["sizes"] is not None:
        if flags["ahead"]:
            raise TrashError("--sizes and --ahead cannot be used together")
        given = list(map(whole_number, re.findall(r"[^\s,]+", flags["sizes"])))
        if not given or None in given:
            wrong = quoted(flags["sizes"])
            raise TrashError(f"--sizes must be a number for each seat, such as 10,8, not {wrong}")
    if players is None:
        players = len(given) if given else max(2, len(flags["levels"]))
    if flags["ahead"]:
        first_sizes(Rules(), players)  # so that a wrong number of players is what gets blamed
        given = _head_starts(flags["ahead"], rules, players)
    return first_sizes(rules, players, given)


def _head_starts(ahead: Sequence[str], rules: Rules, players: int) -> list[int | None]:
    sizes: list[int | None] = [None] * players
    most = rules.start_size - rules.final_size
    for given in ahead:
        player, rounds = map(whole_number, given.partition("=")[::2])
        if player is None or rounds is None or not 1 <= player <= players:
            raise TrashError(
                f"--ahead takes a player from 1 to {players} and rounds, as in 1=2, "
                f"not {quoted(given)}"
            )
        if not 0 <= rounds <= most:
            raise RulesError(f"--ahead {quoted(given)}: this game allows 0 to {most} rounds ahead")
        if sizes[player - 1] is not None:
            raise TrashError(f"--ahead is given twice for player {player}")
        sizes[player - 1] = rules.start_size - rounds
    return sizes


def _bots(levels: Sequence[str], players: int) -> Sequence[str]:
    if len(levels) not in (0, 1, players):
        raise TrashError(
            f"--bot is given {len(levels)} times at a table of {players}: "
            "give it once for all seats, or once for each"
        )
    return [*levels] * players if len(levels) == 1 else levels


def _name(source: str, rules: Rules, flags: dict[str, Any]) -> str:
    """The preset or file, and what the flags have changed: ``kings, final_size 6``."""
    values = rules.to_dict() | {"wild": " ".join(rules.wild) or "none"}
    words = {"True": "on", "False": "off", "None": "unset"}
    changes = (f"{key} {words.get(str(values[key]), values[key])}" for key in given_options(flags))
    return ", ".join([shown(source), *changes])


def _check_report(path: str, rule_sets: int) -> None:
    """Refuse now what would otherwise fail after a long run."""
    if not path.lower().endswith((".html", ".htm")):
        raise TrashError(f"--report takes a file name that ends in .html, not {quoted(path)}")
    folder = Path(os.path.realpath(path)).parent
    if os.path.isdir(path):
        raise TrashError(f"cannot write {shown(path)}: it is a folder")
    if not os.path.isdir(folder) or not os.access(folder, os.W_OK):
        raise TrashError(f"cannot write {shown(path)}: its folder is missing or read-only")
    try:
        from trashcards.analysis.simulation.report import MOST_RULE_SETS
    except ImportError:
        raise TrashError(f"--report needs the analysis extra: {_GET_THE_EXTRA}") from None
    if rule_sets > MOST_RULE_SETS:
        raise TrashError(f"--report compares at most {MOST_RULE_SETS} rule sets, not {rule_sets}")


def _write_report(path: str, page: str) -> None:
    try:
        write_atomically(path, page.encode())
    except OSError as error:
        raise TrashError(f"cannot write {shown(path)}: {why(error)}") from None
    click.echo(f"The report is in {shown(path)}", err=True)
