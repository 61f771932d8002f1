"""``trashcards play``: a game in the terminal."""

from typing import Any, Final

import click

from trashcards.cli.bot_flags import bot_flags
from trashcards.cli.main import complain
from trashcards.cli.rule_flags import given_options, idle_flags, rule_flags, rules_option

# Stands for the latest saved game. No file can have this name.
_LATEST: Final = "\0"


@click.command("play", short_help="Play in the terminal, against bots or friends.")
@click.argument("names", nargs=-1, metavar="[NAME...]")
@click.option(
    "--bots",
    type=click.IntRange(0, 8),
    metavar="N",
    help="How many bots play. Left out: one, unless two or more people are named.",
)
@bot_flags("bots")
@click.option("--watch", is_flag=True, help="Seat only bots. Any names are theirs.")
@click.option("--first", metavar="NAME", help="Who starts: a name, or a place in the list, from 1.")
@click.option(
    "--ahead",
    multiple=True,
    metavar="NAME=ROUNDS",
    help="A head start: this player begins that many rounds ahead. Repeat for others.",
)
@click.option("--seed", type=int, metavar="S", help="A whole number that fixes every shuffle.")
@click.option("--record", metavar="FILE", help="Save the game here, not in your games folder.")
@click.option(
    "--resume",
    is_flag=False,
    flag_value=_LATEST,
    metavar="[FILE]",
    help="Carry on with this saved game, or with the latest unfinished one.",
)
@click.option(
    "--pace",
    default="normal",
    metavar="PACE",
    help="How fast bots move: slow, normal, fast, instant, or seconds for each move.",
)
@click.option("--one-line", is_flag=True, help="Draw each layout in one line, not two rows.")
@click.option("--plain", is_flag=True, help="Plain lines of text, as for a screen reader.")
@rules_option()
@rule_flags
@click.pass_context
def command(ctx: click.Context, /, **flags: Any) -> None:
    """Play Trash in the terminal. With no arguments, it is you against one bot.

    The game is saved after every move, so you can stop whenever you like.

    \b
    Examples:
      trashcards play --fill-six
      trashcards play Ada Ben --rules kings --ahead Ben=2
      trashcards play Ada --bots 2 --bot sleepy --minutes 15
      trashcards play Ada --together --truck 14
      trashcards play Ada --bots 0        (solitaire)
      trashcards play --bot mine.py:bot   (your own bot)
      trashcards play --resume
    """
    from trashcards.own_bots.failure import BotError, report
    from trashcards.terminal import again, guests, saves, session, starting
    from trashcards.terminal.front import Quit
    from trashcards.terminal.pace import seconds_of

    pace = seconds_of(flags["pace"])
    wishes = starting.Wishes(
        options=given_options(flags),
        **{name: flags[name] for name in starting.Wishes._fields if name != "options"},
    )
    resume = flags["resume"]
    timeout = flags["bot_timeout"]
    try:
        with saves.Save() as save, guests.pool_for(wishes.levels, timeout, flags["plain"]) as pool:
            if resume is None:
                table, notices = starting.new_table(wishes, pool)
            else:
                record = save.open_latest() if resume == _LATEST else save.open(resume)
                table, notices = starting.resumed_table(record, save.name, wishes, pool)
            notices += idle_flags(table.game.rules, flags)
            notices += save.begin(table, flags["record"])
            look = session.Look(pace, flags["one_line"], flags["plain"])
            series, was_over = again.Series(table), table.game.over
            status = session.play(table, save, look, notices, complain)
            while not (status or was_over) and series.goes_on(table, look.plain):
                table = starting.next_table(table, wishes, pool)
                status = session.play(table, save, look, save.begin_another(table), complain)
    except BotError as error:
        click.echo(report(error, save.name if save.safe else None, timeout), err=True)
        status = 2
    except Quit as leaving:
        status = leaving.status
    ctx.exit(status)
