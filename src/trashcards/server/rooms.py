"""All the tables: making them, finding them, letting idle ones go and deleting abandoned ones."""

import asyncio
import logging
import re
import secrets
import sqlite3
import unicodedata
from contextlib import suppress
from typing import Final

from trashcards.server.clerk import not_saved
from trashcards.server.refusal import Refusal
from trashcards.server.room import Room, Services, no_table
from trashcards.server.seating import Seating

log = logging.getLogger("trashcards")

_CODE_DIGITS: Final = 8


class Rooms:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.in_memory: dict[str, Room] = {}
        self._ask, self._store = services.clerk.ask, services.clerk.store
        self._limits = services.settings.limits
        self._count = self._store.count()
        self.names_erased = True  # the last server may have been killed before it could scrub
        # Loading and deleting take turns, so that there is never a second copy of a table.
        self._loading = asyncio.Lock()

    async def create(self, seating: Seating, *, start: bool) -> Room:
        if self._count >= self._limits.tables:
            raise Refusal("limit", "This server has all the tables that it can hold.")
        room = Room(secrets.token_urlsafe(12), seating, self.services)
        self._count += 1
        try:
            await room.reseat(seating, new_game=start)
        except Exception:
            self._count -= 1
            raise
        return self.in_memory.setdefault(room.id, room)

    async def get(self, table_id: str) -> Room:
        room = self.in_memory.get(table_id)
        if room is None:
            async with self._loading:
                room = self.in_memory.get(table_id) or await self._load(table_id)
                room = self.in_memory.setdefault(table_id, room)
        room.used_at = self.services.settings.now()
        return room

    async def _load(self, table_id: str) -> Room:
        call = self.services.clerk.call
        try:
            row = await call(self._store.row, table_id)
            if row is None:
                raise no_table()
            room = Room(table_id, Seating.model_validate_json(row.seating), self.services)
            entries = await call(self._store.log, table_id, room.seating.game_step)
            room.restore(entries, row.seconds)
            room.snapshot()
        except Refusal:
            raise
        except Exception as error:
            # A browser gives up on a damaged table, so a fault that may pass is not called that.
            if isinstance(error, sqlite3.OperationalError) and hasattr(error, "sqlite_errorcode"):
                raise not_saved() from None
            # The error's own text could quote the stored names.
            log.error("Table %r is damaged (%s).", table_id, type(error).__name__)
            raise Refusal("damaged", "This table's saved game is damaged.") from None
        return room

    async def with_code(self, typed: str) -> Room:
        """The table with this join code, however it was spaced and in whatever digits."""
        code = "".join(str(unicodedata.digit(c)) for c in re.findall(r"\d", typed))
        table_id = await self._ask(self._store.table_with_code, code)
        if table_id is None:
            raise Refusal("wrong_code", "No table has that code.")
        return await self.get(table_id)

    async def unused_code(self) -> str:
        while True:
            code = str(secrets.randbelow(10**_CODE_DIGITS)).zfill(_CODE_DIGITS)
            if await self._ask(self._store.table_with_code, code) is None:
                return code

    async def delete(self, table_id: str, *, unless_in_use: bool = False) -> None:
        async with self._loading:
            if unless_in_use and table_id in self.in_memory:
                return
            if await self._ask(self._store.delete, table_id):
                self._count -= 1
                self.names_erased = True
            if room := self.in_memory.pop(table_id, None):
                room.close()

    def release_idle(self) -> None:
        cutoff = self.services.settings.now() - self._limits.idle_minutes * 60
        for room in list(self.in_memory.values()):
            if not room.connections and not room.lock.locked() and room.used_at < cutoff:
                del self.in_memory[room.id]

    async def scrub(self) -> None:
        """Clear the old copies of erased names out of the database's files."""
        if self.names_erased:
            self.names_erased = False
            if not await self.services.clerk.call(self._store.scrub):
                self.names_erased = True

    async def delete_abandoned(self) -> None:
        with suppress(Refusal):  # the next sweep tries again
            for table_id in await self._ask(self._store.abandoned, self._limits.keep_days):
                await self.delete(table_id, unless_in_use=True)
