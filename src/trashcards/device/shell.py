"""What the app's worker calls: the page's requests and messages, one at a time, as JSON."""

import json
import time
from collections.abc import Callable

from trashcards.device.keeping import Copy, Storing
from trashcards.device.tables import Connection, OpenTable, Tables
from trashcards.hosting import commands, membership, queries
from trashcards.hosting import messages as m
from trashcards.hosting.refusal import REFUSABLE, Refusal, as_refusal
from trashcards.hosting.room import Venue
from trashcards.hosting.shapes import parse, read
from trashcards.hosting.tokens import table_id_for
from trashcards.hosting.wire import Json, encode


class Shell:
    """Give ``begin`` an event. While it or ``resume`` returns a call, make that call to the store
    and give ``resume`` the outcome. Whatever else the worker should do is given to ``post``.
    """

    def __init__(self, post: Callable[[str], None], venue: Venue | None = None) -> None:
        self._post_text, self._venue = post, venue or Venue(time.monotonic)
        self._tables = Tables(self._post, self._venue)
        self._connections: dict[int, Connection] = {}

    def begin(self, event: str) -> str | None:
        self._work = self._handle(json.loads(event))
        return self.resume("null")

    def resume(self, outcome: str) -> str | None:
        try:
            return json.dumps(self._work.send(json.loads(outcome)))
        except StopIteration:
            return None

    def _post(self, news: Json) -> None:
        self._post_text(encode(news))

    def _handle(self, event: Json) -> Storing[None]:
        match event["kind"]:
            case "request":
                yield from self._answer(event)
            case "open":
                yield from self._greet(event["connection"], event["text"])
            case "message":
                yield from self._hear(event["connection"], event["text"])
            case "close":
                yield from self._hang_up(event["connection"])
            case "changed":
                yield from self._tables.follow(event)
            case "wake":
                for table in list(self._tables.open.values()):
                    yield from self._wake(table)
        self._tables.release_idle()
        due = [at for table in self._tables.open.values() if (at := table.wake_at) is not None]
        wait = max(0, min(due) - self._venue.now()) * 1000 if due else None
        self._post({"kind": "alarm", "ms": wait})

    def _wake(self, table: OpenTable) -> Storing[None]:
        if self._venue.now() >= table.not_before and (change := table.room.wake()):
            yield from self._tables.make(table, change)

    def _greet(self, number: int, text: str) -> Storing[None]:
        connection = Connection(number, "", self._post)
        try:
            hello, message_id = commands.read_hello(text)
            table = yield from self._tables.get(hello.table)
            commands.greet(table.room, connection, hello, message_id)
        except Refusal as refusal:
            connection.turn_away(refusal)
            return
        connection.table_id = hello.table
        self._connections[number] = connection
        connection.say_kept(not table.copy.behind)

    def _hear(self, number: int, text: str) -> Storing[None]:
        connection = self._connections.get(number)
        # If another tab has moved first, the message is put to the table as it now stands.
        while connection and (table := self._tables.open.get(connection.table_id)):
            change = commands.hear(table.room, connection, text)
            if change is None or (yield from self._tables.make(table, change)):
                return

    def _hang_up(self, number: int) -> Storing[None]:
        connection = self._connections.pop(number, None)
        if connection and (table := self._tables.open.get(connection.table_id)):
            table.room.disconnect(connection)
            # The clock is stored now: a hidden page may be frozen before its next alarm.
            table.not_before = 0.0
            yield from self._wake(table)

    def _answer(self, request: Json) -> Storing[None]:
        try:
            ok, body = True, (yield from self._route(request))
        except REFUSABLE as error:
            ok, body = False, as_refusal(error).body
        text = body if isinstance(body, str) else encode(body)
        self._post({"kind": "answer", "id": request["id"], "ok": ok, "text": text})

    def _route(self, request: Json) -> Storing[Json | str]:
        token = request["token"]
        match request["method"], *request["path"].split("/"):
            case "POST", "tables":
                return (yield from self._create(read(m.NewTable, parse(request["body"]))))
            case "GET", "tables", table_id:
                return queries.table((yield from self._tables.get(table_id)).room, token)
            case "GET", "tables", table_id, "record":
                return queries.record((yield from self._tables.get(table_id)).room, token)
            case "DELETE", "tables", table_id:
                return (yield from self._leave(table_id, token))
            # No other device can reach this one, so a table here has one member for life.
            case "POST", "lookup" | "join":
                raise Refusal("wrong_code")
            case "POST", "claim":
                raise Refusal("bad_ticket")
            case _:
                raise Refusal("server_only")

    def _create(self, request: m.NewTable) -> Storing[Json]:
        table_id = table_id_for(request.key)
        if table_id not in self._tables.open:
            room, change = membership.create(table_id, request, self._venue)
            assert change.row
            assert change.answer
            table = self._tables.open[table_id] = OpenTable(
                room, Copy(change.answer["token"], change.row)
            )
            if (yield from self._tables.make(table, change)):
                return change.answer
        return membership.create_again((yield from self._tables.get(table_id)).room, request)

    def _leave(self, table_id: str, token: str) -> Storing[Json]:
        try:
            (yield from self._tables.get(table_id)).room.seating.member_with(token)
        except Refusal as refusal:
            if refusal.body["code"] != "damaged":
                raise
        yield from self._tables.delete(table_id)
        return {"ok": True}
