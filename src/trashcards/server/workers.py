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
from typing import TypeVar

from trashcards.hosting.queries import review
from trashcards.hosting.refusal import Refusal
from trashcards.hosting.wire import encode

T = TypeVar("T")


class Worker:
    """One process, started when it is first needed, and a queue with an end."""

    def __init__(self, most_waiting: int) -> None:
        self._room_in_queue = most_waiting
        self._pool: ProcessPoolExecutor | None = None

    @contextmanager
    def place_in_queue(self) -> Iterator[None]:
        """Hold this around ``run``, and around reading anything large for it."""
        if not self._room_in_queue:
            raise Refusal("busy")
        self._room_in_queue -= 1
        try:
            yield
        finally:
            self._room_in_queue += 1

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        pool = self._pool
        try:
            if pool is None:
                spawn = multiprocessing.get_context("spawn")
                pool = self._pool = ProcessPoolExecutor(1, spawn, _stay_humble)
            return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
        except (BrokenExecutor, OSError):  # the process was killed, or could not be started
            if self._pool is pool:
                self._pool = None
            raise Refusal("work_failed") from None

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)


def _stay_humble() -> None:
    """Yield the processor to the tables, and never outlive the server, even if it is killed."""

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=follow, daemon=True).start()


def packed_review(file: bytes) -> bytes:
    """The review of a record, as gzipped JSON."""
    return gzip.compress(encode(review(file)).encode(), 6)
