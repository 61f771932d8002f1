"""``trashcards rules``: how to play, in plain words."""

import click

from trashcards.cli.rule_flags import rule_flags, rules_from, rules_option


@click.command("rules", short_help="Explain how to play by your house rules.")
@rules_option()
@rule_flags
def command(rules_source: str | None, **flags: object) -> None:
    """Explain how to play under exactly these rules, on a page fit for the fridge.

    \b
    Examples:
      trashcards rules --rules kings --fill-six
      trashcards rules --rules grandma.toml > fridge.txt
    """
    from trashcards.terminal.rulebook import rulebook
    from trashcards.terminal.text import say

    say(*rulebook(rules_from(rules_source, flags)))
