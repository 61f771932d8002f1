"""The ``trashcards`` command: finds the subcommand, and turns bad input into one line."""

import os
import sys
from importlib import import_module
from typing import Final, NoReturn

import click

from trashcards import TrashError, __version__
from trashcards.files import shown, why

# Each is a module of this package with a ``command``, imported only when it is wanted.
COMMANDS: Final = ("play", "serve", "site", "rules", "replay", "odds", "simulate", "backup")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"trashcards.cli.{cmd_name}").command
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not args[0].startswith("-") and not ctx.resilient_parsing:
            from trashcards.engine.options import suggestion

            raise TrashError(f"unknown command {args[0]!r}: {suggestion(args[0], COMMANDS)}")
        return super().resolve_command(ctx, args)


@click.group(
    cls=_Commands,
    invoke_without_command=True,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, "--version", prog_name="trashcards")
@click.pass_context
def trashcards(ctx: click.Context) -> None:
    """Play the card game Trash (Garbage), by your own house rules.

    With no command, this opens the table in your browser.

    \b
    Examples:
      trashcards
      trashcards play Ada Ben --rules kings
    """
    if ctx.invoked_subcommand is None:
        from trashcards.cli.serve import open_table

        open_table()


def complain(message: str) -> None:
    """One line on standard error, with nothing in it that a terminal would obey."""
    click.echo(f"trashcards: {shown(message)}", err=True)


def _open_closed_streams() -> None:
    """A stream that is closed (``>&-``, pythonw) becomes the null device.

    In this order, each also takes its own descriptor, which a saved game would otherwise get.
    """
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            null = open(os.devnull, mode, encoding="utf-8", errors="replace")  # noqa: SIM115
            os.set_inheritable(null.fileno(), True)
            setattr(sys, name, null)


def main() -> NoReturn:
    """Run the command line. Bad input exits with status 2."""
    _open_closed_streams()
    try:
        status = trashcards.main(prog_name="trashcards", standalone_mode=False)
        sys.stdout.flush()
    except TrashError as error:
        complain(str(error))
        status = 2
    except click.ClickException as error:
        complain(" ".join(error.format_message().split("\n")))
        status = 2
    except (click.Abort, KeyboardInterrupt):
        status = 130
    except OSError as error:
        if not isinstance(error, BrokenPipeError):
            complain(f"{error.filename}: {why(error)}" if error.filename else why(error))
        # Otherwise Python reports the output that it cannot write again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 1
    sys.exit(status if isinstance(status, int) else 0)
