"""``trashcards backup``."""

from pathlib import Path

import click

from trashcards.cli.serve import data_option
from trashcards.files import shown


@click.command("backup")
@click.argument("file", type=click.Path(path_type=Path))
@data_option
def command(file: Path, data: Path | None) -> None:
    """Copy the server's database to a new FILE.

    The copy is consistent even while the server runs, and a damaged database is refused.
    docs/hosting.md says how to restore it.

    \b
    Example:
      trashcards backup trash-backup.sqlite3
    """
    from trashcards.server.database import FILE_NAME, back_up
    from trashcards.server.folder import default_folder

    back_up((data or default_folder()) / FILE_NAME, file)
    click.echo(f"Backed up to {shown(file)}")
