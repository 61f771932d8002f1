"""The child process. It reads pickled tasks on standard input, and answers on standard output."""

import os
import pickle
import signal
import sys
import threading
import time
from contextlib import suppress
from queue import SimpleQueue
from typing import IO, Any, Final

from trashcards.own_bots.guard import GuardedBots
from trashcards.own_bots.loading import Fault
from trashcards.own_bots.trail import Trail

# How long a worker with nothing to do is given to flush its bots' files and leave.
SECONDS_TO_LEAVE: Final = 2.0

_PR_SET_PDEATHSIG: Final = 1


def main(trail: str, *names: str) -> None:
    """Run each task on the guard, until the parent closes the pipe."""
    tasks, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # From here on, even C code can neither read the tasks nor print among the replies.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.argv[1:] = []
    _end_with_parent()
    waiting: SimpleQueue[Any] = SimpleQueue()
    threading.Thread(target=_listen, args=(tasks, waiting), daemon=True).start()
    guard = GuardedBots(names, Trail(trail))
    reply: tuple[object, str | None]
    for task, arguments in iter(waiting.get, None):
        try:
            reply = task(guard, *arguments), None
        except Fault as fault:
            reply = None, str(fault)
        pickle.dump(reply, replies)
        replies.flush()


def _listen(tasks: IO[bytes], waiting: SimpleQueue[Any]) -> None:
    try:
        with suppress(EOFError):
            while True:
                waiting.put(pickle.load(tasks))
    finally:
        waiting.put(None)
        time.sleep(SECONDS_TO_LEAVE)
        os._exit(1)  # the parent is gone, and a bot has not come back


def _end_with_parent() -> None:
    """A call stuck in C can keep every thread from running, but not the kernel."""
    if sys.platform == "linux":
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
