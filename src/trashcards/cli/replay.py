"""``trashcards replay``: check records, and tell the story of each game."""

import json

import click

from trashcards import Record, TrashError
from trashcards.cli.main import complain
from trashcards.files import shown


@click.command("replay", short_help="Check saved games and tell the story of each.")
@click.argument("files", nargs=-1, required=True, metavar="FILE...")
@click.option("--json", "as_json", is_flag=True, help="Print one line of JSON for each game.")
@click.pass_context
def command(ctx: click.Context, files: tuple[str, ...], as_json: bool) -> None:
    """Check each record against the rules, and tell the story of its game.

    An invalid record gets a line on standard error. The rest are still checked, and the exit
    status is then 2.

    \b
    Examples:
      trashcards replay game.json
      trashcards replay games/*.json --json
    """
    from trashcards.terminal.story import whole_story
    from trashcards.terminal.text import say

    told = 0
    for file in files:
        try:
            record = Record.load(file)
        except TrashError as error:
            complain(str(error))
            continue
        if as_json:
            say(_summary(record))
        else:
            say(*[""] * bool(told), f"Record: {shown(file)}", *whole_story(record))
        told += 1
    ctx.exit(0 if told == len(files) else 2)


def _summary(record: Record) -> str:
    game = record.replay()
    keys = ("over", "winners", "sizes", "rounds", "legal")
    return json.dumps({key: getattr(game, key) for key in keys})
