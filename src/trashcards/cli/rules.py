"""``trashcards rules``: how to play, in plain words."""

import sys
from io import TextIOWrapper

import click

from trashcards.cli.main import complain
from trashcards.cli.rule_flags import idle_flags, rule_flags, rules_from, rules_option


@click.command("rules", short_help="Explain how to play by your house rules.")
@click.argument("names", nargs=-1, metavar="[NAME...]")
@click.option(
    "--ahead",
    multiple=True,
    metavar="NAME=ROUNDS",
    help="A head start: this player begins that many rounds ahead. Repeat for others.",
)
@click.option("--lang", metavar="CODE", default="en", help="The page's language, such as es or ar.")
@rules_option()
@rule_flags
def command(
    names: tuple[str, ...],
    ahead: tuple[str, ...],
    lang: str,
    rules_source: str | None,
    **flags: object,
) -> None:
    """Explain how to play under exactly these rules, on a page fit for the fridge.

    Name all the players for a page about their table, head starts included.

    \b
    Examples:
      trashcards rules --rules kings --fill-six
      trashcards rules --rules grandma.toml > fridge.txt
      trashcards rules Ada Ben --ahead Ada=2 --lang es
    """
    from trashcards.terminal.rulebook import rulebook
    from trashcards.terminal.starting import named_players
    from trashcards.terminal.text import say
    from trashcards.words.catalogue import Catalogue, languages

    # As a browser or a shell names it: es, es-MX or es_MX.UTF-8.
    code = lang.strip().lower().replace("_", "-").partition("-")[0]
    if code not in languages():
        choices = ", ".join(languages())
        raise click.BadParameter(f"{lang!r} is not one of {choices}", param_hint="--lang")
    if code != "en" and isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")  # a file on Windows would get a code page
    rules = rules_from(rules_source, flags)
    for warning in idle_flags(rules, flags):
        complain(warning)
    words = Catalogue(code, straight_quotes=code == "en")
    say(*rulebook(rules, named_players(names, ahead, rules), words=words))
