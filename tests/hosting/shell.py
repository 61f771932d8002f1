"""The least shell round the core: dictionaries for a disk, and a clock that a test moves.

It has the interface of `tests.support.server.Server`, so the same clients play on both.
"""

import json
from collections import deque

from websockets.exceptions import ConnectionClosed
from websockets.frames import Close

from trashcards.hosting import membership, queries
from trashcards.hosting import messages as m
from trashcards.hosting.client import Client
from trashcards.hosting.commands import greet, hear, read_hello
from trashcards.hosting.refusal import REFUSABLE, Refusal, as_refusal
from trashcards.hosting.room import Room, Venue
from trashcards.hosting.shapes import parse, read
from trashcards.hosting.tokens import read_code, table_id_for
from trashcards.hosting.wire import encode


class Inbox(Client):
    def __init__(self):
        self.texts, self.close_code = deque(), None

    def send(self, text):
        self.texts.append(text)

    def close(self, code):
        self.close_code = code


class Socket:
    """Waiting for a message moves the clock on to the room's next waking."""

    def __init__(self, shell):
        self.shell, self.room, self.inbox = shell, None, Inbox()

    def send(self, text):
        if self.room:
            return self.shell.attempt(self.room, hear(self.room, self.inbox, text))
        try:
            hello, message_id = read_hello(text)
            self.room = self.shell.room(hello.table)
            greet(self.room, self.inbox, hello, message_id)
        except Refusal as refusal:
            self.inbox.turn_away(refusal)
        return None

    def recv(self, _patience):
        while not self.inbox.texts:
            if self.inbox.close_code:
                raise ConnectionClosed(Close(self.inbox.close_code, ""), None)
            assert self.room.wake_at is not None, "nothing will ever be heard"
            self.shell.now = max(self.shell.now, self.room.wake_at)
            self.shell.attempt(self.room, self.room.wake())
        return self.inbox.texts.popleft()

    def close(self):
        if self.room:
            self.room.disconnect(self.inbox)

    close_socket = close


class Shell:
    def __init__(self, **limits):
        self.now, self.full, self._seed = 1000.0, False, None
        self.venue = Venue(now=lambda: self.now, next_seed=lambda: self._seed, **limits)
        self.rows, self.logs, self.rooms = {}, {}, {}

    def seed(self, seed):
        self._seed = seed

    def open_socket(self):
        return Socket(self)

    def wait(self, seconds):
        end = self.now + seconds
        while due := [r for r in self.rooms.values() if r.wake_at is not None and r.wake_at <= end]:
            room = min(due, key=lambda room: room.wake_at)
            self.now = max(self.now, room.wake_at)
            self.attempt(room, room.wake())
        self.now = end

    def restart(self):
        self.rooms = {}

    def room(self, table_id):
        if table_id not in self.rows:
            raise Refusal("no_table")
        if table_id not in self.rooms:
            self.rooms[table_id] = Room.restore(
                self.rows[table_id], self.logs.get(table_id, []), self.venue
            )
        return self.rooms[table_id]

    def store(self, table_id, change):
        if self.full:
            raise Refusal("not_saved")
        if change.deletes:
            for held in (self.rows, self.logs, self.rooms):
                held.pop(table_id, None)
        if change.row:
            self.rows[table_id] = change.row
        if change.entry:
            self.logs.setdefault(table_id, []).append(change.entry)

    def make(self, room, change):
        self.store(room.id, change)
        room.commit(change)
        return change.answer

    def attempt(self, room, change):
        try:
            if change:
                self.make(room, change)
        except Refusal as refusal:
            room.abort(change, refusal)

    def request(self, path, body=None, *, token=None, method=None):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        try:
            answer = self._route(path.removeprefix("api/v1/"), data, token or "", method)
        except REFUSABLE as error:
            return as_refusal(error).status, json.loads(encode(as_refusal(error).body))
        return 200, json.loads(answer if isinstance(answer, str) else encode(answer))

    def post(self, route, **body):
        status, answer = self.request(route, body)
        assert status == 200, answer
        return answer

    def _route(self, path, data, token, method):
        path, _, query = path.partition("?")
        match path.split("/"):
            case ["info"]:
                return queries.info()
            case ["preview" | "estimate" | "trucks"]:
                return getattr(queries, path)(*queries.read_setup(read(m.Setup, parse(data))))
            case ["review"]:
                return queries.review(data)
            case ["tables"]:
                request = read(m.NewTable, parse(data))
                if (table_id := table_id_for(request.key)) in self.rows:
                    return membership.create_again(self.room(table_id), request)
                return self.make(*membership.create(table_id, request, self.venue))
            case ["lookup"]:
                return queries.lookup(self._with_code(read(m.Lookup, parse(data))))
            case ["join"]:
                room = self._with_code(request := read(m.Join, parse(data)))
                return self.make(room, membership.join(room, request))
            case ["claim"]:
                room = self.room((request := read(m.Claim, parse(data))).table)
                return self.make(room, membership.claim(room, request))
            case ["tables", table_id] if method == "DELETE":
                room = self.room(table_id)
                return self.make(room, membership.leave(room, token, keep_others=bool(query)))
            case ["tables", table_id]:
                return queries.table(self.room(table_id), token)
            case ["tables", table_id, "record"]:
                return queries.record(self.room(table_id), token)
        raise AssertionError(path)

    def _with_code(self, request):
        for row in self.rows.values():
            if row.code == read_code(request.code):
                return self.room(row.table_id)
        raise Refusal("wrong_code")
