"""Slow work, done in other processes so that it holds up no table."""

import asyncio
import gzip
import json
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import contextmanager
from functools import lru_cache
from typing import Final, TypeVar

from trashcards.engine.errors import RecordError
from trashcards.engine.rules import Rules
from trashcards.record import Record
from trashcards.server.refusal import Refusal
from trashcards.server.wire import Json, event_json, rules_json, view_json

T = TypeVar("T")

_MOST_ACTIONS_TO_REVIEW: Final = 50_000


class Worker:
    """One process, started when it is first needed, and a queue with an end."""

    def __init__(self, most_waiting: int) -> None:
        self._room_in_queue = most_waiting
        self._pool: ProcessPoolExecutor | None = None

    @contextmanager
    def place_in_queue(self) -> Iterator[None]:
        """Hold this around ``run``, and around reading anything large for it."""
        if not self._room_in_queue:
            raise Refusal("limit", "The server is busy working things out. Try again shortly.")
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
            raise Refusal("limit", "The server could not work that out. Try again.") from None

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


@lru_cache(maxsize=1024)
def estimate(rules: Rules, sizes: tuple[int, ...]) -> Json:
    from trashcards.analysis.length import estimate_minutes

    return {key: round(value, 1) for key, value in estimate_minutes(rules, sizes)._asdict().items()}


def packed_review(file: bytes) -> bytes:
    """The review of a record, as gzipped JSON."""
    from trashcards.analysis.review import review

    record = Record.loads(file)
    if len(record.actions) > _MOST_ACTIONS_TO_REVIEW:
        message = f"a game of over {_MOST_ACTIONS_TO_REVIEW} actions is too long to review"
        raise RecordError(message, reason="too_long", most=_MOST_ACTIONS_TO_REVIEW)
    answer = {
        **rules_json(record.rules, record.replay(0).sizes),
        "players": [
            {"name": player.name}
            | {key: _text(player.extra.get(key)) for key in ("picture", "bot")}
            for player in record.players
        ],
        "steps": [
            {
                "action": "shuffle" if action.kind == "shuffle" else action,
                "events": [event_json(event) for event in events],
                "view": view_json(view),
            }
            for action, events, view in record.steps()
        ],
        **review(record),
    }
    return gzip.compress(json.dumps(answer, separators=(",", ":")).encode(), 6)


def _text(value: object) -> str | None:
    return value if isinstance(value, str) else None
