"""What is said when a bot goes wrong."""

import os
import shlex
import shutil
import subprocess
import sys
from collections.abc import Iterable

from trashcards.engine.actions import Action
from trashcards.engine.errors import TrashError
from trashcards.files import shown
from trashcards.own_bots import DEFAULT_TIMEOUT, is_own
from trashcards.record import Record, bot_of


class BotError(TrashError):
    """A bot raised, hung, crashed or gave no legal action.

    ``game`` is the number that its task gave the game, and ``answers`` are the moves that users'
    bots had made in it. Whoever knows the game sets ``record``, which ends where the bot failed.
    """

    def __init__(self, message: str, game: int = 0, answers: tuple[Action, ...] = ()) -> None:
        super().__init__(message)
        self.game, self.answers = game, answers
        self.record: Record | None = None


def report(error: BotError, file: str | None, timeout: float) -> str:
    """The fault, the position, and how to get there again. ``file`` is where the record is."""
    record = error.record
    assert record is not None
    position = f"The position, after action {len(record.actions)}: {record.replay().view()}"
    lines = [f"trashcards: {shown(str(error))}", position]
    if file is None:
        lines += ["The record could not be saved, so here it is:", record.dumps()]
    else:
        again = resume_command(file, map(bot_of, record.players), timeout)
        lines += [f"The record is in {shown(file)}", f"Reproduce it with: {again}"]
    return "\n".join(lines)


def resume_command(
    file: str | None, bots: Iterable[str | None], timeout: float = DEFAULT_TIMEOUT
) -> str:
    """The command that carries on with a game of these bots: the latest, if there is no file."""
    words = [*_program(), "play", "--resume", *([file] if file else [])]
    for name in dict.fromkeys(name for name in bots if name and is_own(name)):
        words += ["--bot", name]
    if "--bot" in words and timeout != DEFAULT_TIMEOUT:
        words += ["--bot-timeout", f"{timeout:g}"]
    return shown(subprocess.list2cmdline(words) if os.name == "nt" else shlex.join(words))


def _program() -> list[str]:
    """What starts trashcards here: neither ``./run`` nor ``python -m`` puts it on the path."""
    if launcher := os.environ.get("TRASHCARDS_COMMAND"):
        return [launcher]
    return ["trashcards"] if shutil.which("trashcards") else [sys.executable, "-m", "trashcards"]
