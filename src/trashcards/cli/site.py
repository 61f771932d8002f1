"""``trashcards site``."""

from pathlib import Path

import click

from trashcards.files import shown


@click.command("site")
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path))
@click.option(
    "--server",
    metavar="URL",
    help="A public `trashcards serve` for Invite and Join to lead to. Default: leave them out.",
)
def command(folder: Path, server: str | None) -> None:
    """Build the app: static files that play with no server.

    Publish DIR on any file host with https. The app then installs on a phone, and plays offline.
    DIR must be new, empty, or from an earlier build. Building needs Node.js and npm.

    \b
    Examples:
      trashcards site public
      trashcards site public --server https://example.org/trash/
    """
    from trashcards.server.network import check_public_url
    from trashcards.site.build import build

    server = check_public_url(server, "--server") if server else None
    files = build(folder, server, lambda line: click.echo(shown(line), err=True))
    size = sum(map(len, files.values())) / 1e6
    click.echo(f"Built the app in {shown(folder)}: {len(files)} files, {size:.1f} MB.")
    click.echo("To try it, run `python -m http.server` there, and open http://localhost:8000/")
