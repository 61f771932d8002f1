"""All the tables: storing their changes, waking them, and keeping the busy ones in memory."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from trashcards.hosting import membership
from trashcards.hosting.change import Change, Row
from trashcards.hosting.client import Client
from trashcards.hosting.commands import hear
from trashcards.hosting.messages import NewTable
from trashcards.hosting.refusal import Refusal
from trashcards.hosting.room import Room, Venue, first_step
from trashcards.hosting.tokens import read_code, table_id_for
from trashcards.hosting.wire import Json
from trashcards.server.clerk import Clerk
from trashcards.server.network import Network
from trashcards.server.settings import Settings
from trashcards.server.store import Deletion

log = logging.getLogger("trashcards")


class OpenRoom:
    """A room in memory, with its timer and the lock that lets it have one change at a time."""

    __slots__ = ("_rooms", "_timer", "_timer_at", "lock", "room", "used_at")

    def __init__(self, room: Room, rooms: "Rooms") -> None:
        self.room, self._rooms = room, rooms
        self.lock = asyncio.Lock()
        self.used_at = room.venue.now()
        self._timer: asyncio.TimerHandle | None = None
        self._timer_at: float | None = None

    async def request(self, propose: Callable[[Room], Change]) -> Json:
        """Make the change that an HTTP request asks for, and return its answer."""
        async with self.lock:
            change = propose(self.room)
            await self._rooms.store(self.room.id, change)
            self.room.commit(change)
            self.set_timer()
        return change.answer or {}

    def hear(self, client: Client, text: str) -> Awaitable[None]:
        return self._attempt(partial(hear, self.room, client, text))

    def disconnect(self, client: Client) -> None:
        self.room.disconnect(client)
        self.used_at = self.room.venue.now()
        self.set_timer()

    def set_timer(self) -> None:
        wake_at = self.room.wake_at
        if wake_at == self._timer_at:
            return
        if self._timer:
            self._timer.cancel()
        self._timer, self._timer_at = None, wake_at
        if wake_at is not None:
            wait = (wake_at - self.room.venue.now()) / self._rooms.settings.clock_speed
            self._timer = asyncio.get_running_loop().call_later(max(0.0, wait), self._wake)

    def _wake(self) -> None:
        self._timer = self._timer_at = None
        self._rooms.spawn(self._attempt(self.room.wake))

    async def _attempt(self, propose: Callable[[], Change | None]) -> None:
        async with self.lock:
            change = propose()
            code = self.room.seating.code
            while change and change.row and await self._rooms.repeats_a_code(code, change):
                change = propose()
            try:
                if change:
                    await self._rooms.store(self.room.id, change)
                    self.room.commit(change)
            except Refusal as refusal:
                assert change is not None
                self.room.abort(change, refusal)
            self.set_timer()


class Rooms:
    def __init__(self, settings: Settings, clerk: Clerk, network: Network) -> None:
        self.settings, self.clerk, self.network = settings, clerk, network
        self.in_memory: dict[str, OpenRoom] = {}
        self.tasks: set[asyncio.Task[None]] = set()
        self._ask, self._store = clerk.ask, clerk.store
        limits = self._limits = settings.limits
        self._venue = Venue(
            now=settings.now,
            share_url=lambda: network.share_url,
            next_seed=settings.next_seed,
            members_per_table=limits.members_per_table,
            actions_per_table=limits.actions_per_table,
        )
        self._made = self._store.count()
        self._names_erased = True  # the last server may have been killed before it could scrub
        # Making, loading and deleting take turns, so that there is never a second copy of a table.
        self._door = asyncio.Lock()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self.tasks.add(task)  # the event loop holds tasks only weakly
        task.add_done_callback(self.tasks.discard)

    async def create(self, request: NewTable) -> Json:
        table_id = table_id_for(request.key)
        async with self._door:
            if request.key and await self._read(self._store.row, table_id):
                return membership.create_again((await self._load(table_id)).room, request)
            if self._made - self._store.deleted >= self._limits.tables:
                raise Refusal("too_many_tables")
            room, change = membership.create(table_id, request, self._venue)
            while await self.repeats_a_code(None, change):
                room, change = membership.create(table_id, request, self._venue)
            await self.store(table_id, change)
            self._made += 1
            room.commit(change)
            self.in_memory[table_id] = OpenRoom(room, self)
        return change.answer or {}

    async def get(self, table_id: str) -> OpenRoom:
        opened = self.in_memory.get(table_id)
        if opened is None:
            async with self._door:
                opened = await self._load(table_id)
        opened.used_at = self.settings.now()
        return opened

    async def with_code(self, typed: str) -> OpenRoom:
        table_id = await self._ask(self._store.table_with_code, read_code(typed))
        if table_id is None:
            raise Refusal("wrong_code")
        return await self.get(table_id)

    async def leave(self, table_id: str, token: str, *, keep_others: bool) -> Json:
        try:
            opened = await self.get(table_id)
        except Refusal as refusal:
            if refusal.body["code"] != "damaged":
                raise
            async with self._door:
                row = Row(table_id, None, "", 0)
                try:
                    row = await self._read(self._store.row, table_id) or row
                except Refusal as again:
                    if again.body["code"] != "damaged":
                        raise
                change = membership.leave_damaged(row, token, keep_others=keep_others)
                await self.store(table_id, change)
            return change.answer or {}
        return await opened.request(
            lambda room: membership.leave(room, token, keep_others=keep_others)
        )

    async def repeats_a_code(self, old_code: str | None, change: Change) -> bool:
        """Whether a change gives its table a join code that another has."""
        if change.row and change.row.code and change.row.code != old_code:
            with suppress(Refusal):  # then storing the change fails too
                return bool(await self._ask(self._store.table_with_code, change.row.code))
        return False

    async def store(self, table_id: str, change: Change) -> None:
        if change.deletes:
            await self.clerk.save(Deletion(table_id))
            self.in_memory.pop(table_id, None)
        elif change.row or change.entry:
            await self.clerk.save(*[line for line in (change.row, change.entry) if line])
        self._names_erased |= change.erases

    async def _load(self, table_id: str) -> OpenRoom:
        if table_id not in self.in_memory:
            row = await self._read(self._store.row, table_id)
            if row is None:
                raise Refusal("no_table")
            try:
                entries = await self._read(self._store.log, table_id, first_step(row))
                room = Room.restore(row, entries, self._venue)
            except Refusal as refusal:
                if refusal.__cause__:  # its own text could quote the stored names
                    cause = type(refusal.__cause__).__name__
                    log.error("Table %r is damaged (%s).", table_id, cause)
                raise
            self.in_memory[table_id] = OpenRoom(room, self)
        return self.in_memory[table_id]

    async def _read(self, question: Callable[..., Any], *arguments: object) -> Any:
        try:
            return await self.clerk.call(question, *arguments)
        except sqlite3.Error as error:
            # A browser gives up on a damaged table, so a fault that may pass is not called that.
            if isinstance(error, sqlite3.OperationalError) and hasattr(error, "sqlite_errorcode"):
                raise Refusal("not_saved") from None
            raise Refusal("damaged") from error

    def release_idle(self) -> None:
        cutoff = self.settings.now() - self._limits.idle_minutes * 60
        for table_id, opened in list(self.in_memory.items()):
            if not opened.room.clients and not opened.lock.locked() and opened.used_at < cutoff:
                del self.in_memory[table_id]

    async def scrub(self) -> None:
        """Clear the old copies of erased names out of the database's files."""
        if self._names_erased:
            self._names_erased = False
            if not await self.clerk.call(self._store.scrub):
                self._names_erased = True

    async def delete_abandoned(self) -> None:
        with suppress(Refusal):  # the next sweep tries again
            for table_id in await self._ask(self._store.abandoned, self._limits.keep_days):
                async with self._door:
                    if table_id not in self.in_memory:
                        await self.store(table_id, Change(deletes=True, erases=True))
