"""``trashcards rules``: how to play, in plain words."""

import click

from trashcards.cli.rule_flags import rule_flags, rules_from, rules_option


@click.command("rules", short_help="Explain how to play by your house rules.")
@click.argument("names", nargs=-1, metavar="[NAME...]")
@click.option(
    "--ahead",
    multiple=True,
    metavar="NAME=ROUNDS",
    help="A head start: this player begins that many rounds ahead. Repeat for others.",
)
@rules_option()
@rule_flags
def command(
    names: tuple[str, ...], ahead: tuple[str, ...], rules_source: str | None, **flags: object
) -> None:
    """Explain how to play under exactly these rules, on a page fit for the fridge.

    Name all the players for a page about their table, head starts included.

    \b
    Examples:
      trashcards rules --rules kings --fill-six
      trashcards rules --rules grandma.toml > fridge.txt
      trashcards rules Ada Ben --ahead Ada=2
    """
    from trashcards.terminal.rulebook import rulebook
    from trashcards.terminal.starting import named_players
    from trashcards.terminal.text import say

    rules = rules_from(rules_source, flags)
    say(*rulebook(rules, named_players(names, ahead, rules)))
