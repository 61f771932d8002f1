"""Runs the store on a thread of its own, and lets many tables share one commit."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Final, TypeVar

from trashcards.hosting.refusal import Refusal
from trashcards.server.store import Line, Store

T = TypeVar("T")
log = logging.getLogger("trashcards")

# A commit costs far more than a row, so a busy server gathers rows for this long between commits.
_GATHER_SECONDS: Final = 0.002


class Clerk:
    def __init__(self, store: Store) -> None:
        self.store = store
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="store")
        self._waiting: list[tuple[Sequence[Line], asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None
        self._failing = False

    async def ask(self, question: Callable[..., T], *arguments: object) -> T:
        """Call one of the store's methods, and refuse the request if the database fails."""
        try:
            return await self.call(question, *arguments)
        except sqlite3.Error as error:
            self._note_failure(error)
            raise Refusal("not_saved") from None

    async def call(self, question: Callable[..., T], *arguments: object) -> T:
        """Like ``ask``, for a caller that tells the database's errors apart."""
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._thread, question, *arguments)

    async def save(self, *changes: Line) -> None:
        """Return once the changes are on the disk, or refuse with none of them stored."""
        stored: asyncio.Future[bool] = asyncio.get_running_loop().create_future()
        self._waiting.append((changes, stored))
        if self._committing is None:
            self._committing = asyncio.create_task(self._commit())
        if not await stored:
            raise Refusal("not_saved")

    async def close(self) -> None:
        if self._committing:
            await self._committing
        await self.call(self.store.close)
        self._thread.shutdown()

    async def _commit(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            results = await self.call(self._write, [changes for changes, _ in batch])
            for (_, stored), result in zip(batch, results, strict=True):
                if not stored.cancelled():
                    stored.set_result(result)
            if self._waiting:
                await asyncio.sleep(_GATHER_SECONDS)
        self._committing = None

    def _write(self, batch: list[Sequence[Line]]) -> list[bool]:
        try:
            self.store.write([change for changes in batch for change in changes])
        except Exception as error:
            busy = getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_BUSY
            if len(batch) > 1 and not busy:  # so that one table's fault refuses only that table
                return [self._write([changes])[0] for changes in batch]
            self._note_failure(error)
            return [False] * len(batch)
        if self._failing:
            log.warning("Saving works again.")
        self._failing = False
        return [True] * len(batch)

    def _note_failure(self, error: Exception) -> None:
        if not self._failing:
            log.error("Cannot save, so moves are being refused: %s", error)
        self._failing = True
