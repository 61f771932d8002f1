"""Slow work, done in other processes so that it holds up no table."""

import asyncio
import gzip
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from trashcards.hosting.queries import review
from trashcards.hosting.refusal import Refusal
from trashcards.hosting.wire import encode

T = TypeVar("T")


class WorkQueue:
    """Runs one job at a time in a process of its own, started when it is first needed."""

    def __init__(self, places: int) -> None:
        self._free_places = places
        self._pool: ProcessPoolExecutor | None = None
        self._job: asyncio.Task[Any] | None = None  # the event loop holds a task only weakly
        # Jobs wait here, where they can be cancelled. Those that the pool has taken cannot.
        self._turn = asyncio.Lock()

    @contextmanager
    def place(self) -> Iterator[None]:
        """Hold this for as long as a job's input or result is in memory. Refuses when full."""
        if not self._free_places:
            raise Refusal("busy")
        self._free_places -= 1
        try:
            yield
        finally:
            self._free_places += 1

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Cancelling this drops a job that is waiting. One that has begun runs to its end."""
        await self._turn.acquire()
        self._job = job = asyncio.create_task(self._run(work, *arguments))
        job.add_done_callback(self._next_turn)
        return await asyncio.shield(job)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)

    async def _run(self, work: Callable[..., T], *arguments: object) -> T:
        try:
            if self._pool is None:
                spawn = multiprocessing.get_context("spawn")
                self._pool = ProcessPoolExecutor(1, spawn, _set_up_process)
            return await asyncio.get_running_loop().run_in_executor(self._pool, work, *arguments)
        except (BrokenExecutor, OSError):  # the process was killed, or could not be started
            self._pool = None
            raise Refusal("work_failed") from None

    def _next_turn(self, job: asyncio.Task[Any]) -> None:
        self._job = None
        self._turn.release()
        if not job.cancelled():
            job.exception()  # or asyncio logs it, when nobody is waiting for the result


def _set_up_process() -> None:
    """Run at a lower priority than the server, and exit when it does, even if it is killed."""

    def exit_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us too; the server will stop us
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=exit_with_parent, daemon=True).start()


def packed_review(file: bytes) -> bytes:
    """The review of a record, as gzipped JSON."""
    return gzip.compress(encode(review(file)).encode(), 6)
