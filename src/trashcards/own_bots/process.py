"""One worker, as its parent sees it."""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any, Final

from trashcards.own_bots.failure import BotError
from trashcards.own_bots.trail import TRAIL_BYTES, Trail
from trashcards.own_bots.worker import SECONDS_TO_LEAVE

# The package may be on this process's path only because of how it was started.
_START: Final = (
    f"import sys; sys.path.append({str(Path(__file__).parents[2])!r}); "
    "from trashcards.own_bots.worker import main; main(*sys.argv[1:])"
)
# Beyond a bot's own limit: for starting Python, and for the game's work between two moves.
_SECONDS_OF_OUR_OWN: Final = 60.0

# A worker, and its task's result or else the fault.
Reply = tuple["Process", tuple[Any, str | None]]


class Process:
    """Starts a worker, which posts to ``replies``. What its bots print goes to ``output``."""

    def __init__(
        self, names: Sequence[str], replies: SimpleQueue[Reply], output: IO[bytes] | None
    ) -> None:
        self.job: int | None = None
        """The number of the job in hand."""
        self._names = names
        handle, self._trail_path = tempfile.mkstemp(prefix="trashcards-")
        with open(handle, "wb") as file:
            file.truncate(TRAIL_BYTES)
        self._trail = Trail(self._trail_path)
        self._seen, self._waited = self._trail.position(), 0.0
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-u", "-c", _START, self._trail_path, *names],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=output,
            # A bot that goes through a set of cards must do so in one order in every process.
            env=os.environ | {"PYTHONHASHSEED": "0"},
            start_new_session=True,  # Ctrl-C is the parent's to handle
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        threading.Thread(target=self._listen, args=(replies,), daemon=True).start()

    def _listen(self, replies: SimpleQueue[Reply]) -> None:
        assert self._child.stdout is not None
        with self._child.stdout as pipe, suppress(Exception):  # a crash can cut a reply anywhere
            while True:
                replies.put((self, pickle.load(pipe)))

    def send(self, job: int, task: Callable[..., object], arguments: Sequence[object]) -> None:
        assert self._child.stdin is not None
        self.job, self._waited = job, 0.0
        with suppress(OSError):  # it has died, which ``check`` will find
            pickle.dump((task, arguments), self._child.stdin)
            self._child.stdin.flush()

    def check(self, elapsed: float, limit: float, too_slow: str) -> BotError | None:
        """The error if the worker has died, or has now spent ``limit`` seconds in one place."""
        if (status := self._child.poll()) is not None:
            return self.error(_ending(status))
        position = self._trail.position()
        self._waited = self._waited + elapsed if position == self._seen else 0.0
        self._seen = position
        if self._waited <= limit + _SECONDS_OF_OUR_OWN * (position.bot is None):
            return None
        error = self.error(too_slow)
        if self._trail.position() != position:  # it came back at the last instant
            return None
        self._kill()
        return error

    def error(self, fault: str) -> BotError:
        """This fault, laid to the bot whose code was running."""
        bot, game, answered = self._trail.position()
        who = " or ".join(self._names) if bot is None else self._names[bot]
        return BotError(f"the bot {who} {fault}", game, self._trail.answers(answered))

    def drop_file(self) -> None:
        """Once the worker has mapped the trail, it needs no name (except on Windows)."""
        with suppress(OSError):
            os.unlink(self._trail_path)

    def dismiss(self) -> None:
        """Tell it that there is no more work."""
        assert self._child.stdin is not None
        with suppress(OSError):
            self._child.stdin.close()

    def close(self) -> None:
        try:
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(SECONDS_TO_LEAVE if self.job is None else 0)
        finally:
            self._kill()
            self._trail.close()
            self.drop_file()

    def _kill(self) -> None:
        if sys.platform != "win32":
            with suppress(OSError):  # with any programs that its bots have started
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.kill()
        self._child.wait()


def _ending(status: int) -> str:
    if status >= 0:
        return f"ended its process, with exit status {status}"
    return f"crashed its process, with signal {-status} ({signal.strsignal(-status)})"
