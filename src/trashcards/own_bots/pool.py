"""Workers that hold users' bots, and the handing out of work to them."""

import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, suppress
from functools import partial
from queue import Empty, SimpleQueue
from threading import Event
from typing import IO, Any, Final, Self, TypeVar

from trashcards.bots import Bot
from trashcards.engine.actions import Action
from trashcards.engine.errors import TrashError
from trashcards.engine.view import View
from trashcards.files import why
from trashcards.own_bots.failure import BotError
from trashcards.own_bots.guard import GuardedBots
from trashcards.own_bots.process import Process, Reply

T = TypeVar("T")

# Imports can be slow, so loading gets the time of this many moves.
_MOVES_TO_LOAD: Final = 3
_TICK: Final = 0.05


class Pool:
    """``timeout`` is the seconds that a move may take. Bots print to ``output``, or to stderr."""

    def __init__(self, timeout: float, output: IO[bytes] | None = None) -> None:
        self._timeout, self._output = timeout, output
        self._replies: SimpleQueue[Reply] = SimpleQueue()
        self._processes: list[Process] = []

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with ExitStack() as stack:
            for process in self._processes:
                stack.callback(process.close)
                process.dismiss()

    def start(self, names: Iterable[str], processes: int = 1) -> None:
        """Load these bots in each of so many workers, or raise a ``TrashError``."""
        names = list(dict.fromkeys(names))
        limit = self._timeout * _MOVES_TO_LOAD
        try:
            for _ in range(processes):
                self._processes.append(Process(names, self._replies, self._output))
            list(self._run(GuardedBots.load, [()] * processes, limit, "did not load", Event()))
        except OSError as error:
            raise TrashError(f"cannot start a process for the bots: {why(error)}") from None
        except BotError as error:
            raise TrashError(str(error)) from None  # there is no position to speak of yet
        for process in self._processes:
            process.drop_file()

    def map(
        self, task: Callable[..., T], jobs: Iterable[Sequence[Any]], stop: Event
    ) -> Iterator[T]:
        """``task(guard, *job)`` for each job, in order, until ``stop`` is set.

        A ``BotError`` comes in order too, so it is the same one however many workers there are.
        """
        return self._run(task, jobs, self._timeout, "gave no answer", stop)

    def bot(self, name: str, seed: int | None) -> Bot:
        """A stand-in, here, for one of the workers' bots."""
        return partial(self._move, name, seed)

    def _move(self, name: str, seed: int | None, view: View) -> Action:
        [action] = self.map(GuardedBots.move, [(name, seed, view)], Event())
        return action

    def _run(
        self,
        task: Callable[..., T],
        jobs: Iterable[Sequence[Any]],
        limit: float,
        slow: str,
        stop: Event,
    ) -> Iterator[T]:
        too_slow = f"{slow} in {limit:g} second{'s' * (limit != 1)} (--bot-timeout allows more)"
        numbered, due = enumerate(jobs), 0
        done: dict[int, T | BotError] = {}
        checked = time.monotonic()
        while not stop.is_set():
            if not any(isinstance(outcome, BotError) for outcome in done.values()):
                idle = [process for process in self._processes if process.job is None]
                for process, (number, job) in zip(idle, numbered, strict=False):
                    process.send(number, task, job)
            if all(process.job is None for process in self._processes):
                return
            self._hear(done)
            # Time suspended by Ctrl-Z or a closed lid is not the bot's.
            elapsed, checked = min(time.monotonic() - checked, 5 * _TICK), time.monotonic()
            for process in self._processes:
                if process.job is not None and (error := process.check(elapsed, limit, too_slow)):
                    done[process.job], process.job = error, None
            while due in done:
                outcome, due = done.pop(due), due + 1
                if isinstance(outcome, BotError):
                    raise outcome
                yield outcome

    def _hear(self, done: dict[int, Any]) -> None:
        with suppress(Empty):
            process, (result, fault) = self._replies.get(timeout=_TICK)
            if process.job is not None:
                done[process.job] = result if fault is None else process.error(fault)
                process.job = None
