"""The device's shell under CPython: tabs that share a database and a clock, with no browser."""

import json
from itertools import count

from trashcards.device.shell import Shell
from trashcards.hosting.room import Venue

ADA, BEN, ROBOT = {"name": "Ada"}, {"name": "Ben"}, {"name": "Robot", "bot": "steady"}


class Browser:
    """Its `read`, `write` and `erase` are those of web/backend/device/store.js."""

    def __init__(self):
        self.rows, self.log, self.tabs = {}, {}, []
        self.now = 100.0
        self.failing = set()

    def read(self, table):
        log = [entry for key, entry in sorted(self.log.items()) if key[0] == table]
        return {"row": self.rows[table], "log": log} if table in self.rows else None

    def write(self, revision, row, entries, first):
        if self.rows.get(row["id"], {"revision": 0})["revision"] != revision:
            return False
        self.rows[row["id"]] = row
        if any(entry["step"] == first for entry in entries):
            self._drop(row["id"], before=first)
        self.log |= {(entry["table"], entry["step"]): entry for entry in entries}
        return True

    def erase(self, table):
        self.rows.pop(table, None)
        self._drop(table, before=float("inf"))
        return True

    def _drop(self, table, before):
        self.log = {k: e for k, e in self.log.items() if k[0] != table or k[1] >= before}

    def last_step(self, table):
        return max((step for owner, step in self.log if owner == table), default=0)

    def settle(self):
        """Give the tabs each other's news, but for those that are frozen."""
        while tab := next((tab for tab in self.tabs if tab.news and not tab.frozen), None):
            tab.handle(**tab.news.pop(0))

    def wait(self, seconds):
        end = self.now + seconds
        while True:
            self.settle()
            due = [t for t in self.tabs if not t.frozen and t.alarm is not None and t.alarm <= end]
            if not due:
                break
            tab = min(due, key=lambda tab: tab.alarm)
            self.now = max(self.now, tab.alarm) + 1e-6
            tab.handle(kind="wake")
        self.now = end


class Tab:
    """A worker, and a page with at most one link open."""

    def __init__(self, browser):
        self.browser, self.frozen, self.alarm = browser, False, None
        self.news, self.heard, self.writes = [], [], 0
        self.kept = self.closed = None
        self._numbers = count(1)
        self._shell = Shell(self._post, Venue(lambda: browser.now, next_seed=lambda: 1))
        browser.tabs.append(self)

    def kill(self):
        self.browser.tabs.remove(self)

    def _post(self, text):
        match news := json.loads(text):
            case {"kind": "alarm", "ms": ms}:
                self.alarm = None if ms is None else self.browser.now + ms / 1000
            case {"kind": "changed"}:
                for other in self.browser.tabs:
                    if other is not self:
                        other.news.append(news)
            case {"kind": "answer"}:
                self._answer = json.loads(news["text"])
            case {"kind": "closed"}:
                self.closed = news["code"]
            case _:
                self._hear(json.loads(news["text"]))

    def _hear(self, message):
        self.heard.append(message)
        if message["type"] == "kept":
            self.kept = message["kept"]
        if "view" in message:
            self.step, self.view = message["step"], message["view"]
            if self.kept:
                assert self.browser.last_step(self.table) >= self.step, "shown but not stored"

    def handle(self, **event):
        call = self._shell.begin(json.dumps(event))
        while call:
            method, *values = json.loads(call)
            self.writes += method == "write"
            outcome = {"failed": True}
            if method not in self.browser.failing:
                outcome = {"result": getattr(self.browser, method)(*values)}
            call = self._shell.resume(json.dumps(outcome))

    def request(self, method, path, token="", **body):
        body = json.dumps(body)
        self.handle(kind="request", id=1, method=method, path=path, token=token, body=body)
        return self._answer

    def start(self, seats=(ADA, BEN), pace="normal", **rules):
        """Make a table, open it and see the deal. Returns its `table` and `token`."""
        place = self.request("POST", "tables", seats=seats, pace=pace, rules=rules)
        self.open(place)
        self.browser.wait(0)
        return place

    def open(self, place):
        self.table, self.kept, self._link = place["table"], None, next(self._numbers)
        self.handle(kind="open", connection=self._link, text=json.dumps({"type": "hello", **place}))
        return self

    def close(self):
        self.handle(kind="close", connection=self._link)

    def send(self, kind, **keys):
        """The `ok` or `refused` that answers."""
        text = json.dumps({"type": kind, "id": 7, **keys})
        self.handle(kind="message", connection=self._link, text=text)
        return self.heard[-1]

    def act(self):
        return self.send("act", at=self.step, seat=self.view["seat"], action=self.view["hint"])

    def play_turn(self):
        seat = self.view["seat"]
        while self.view["legal"] and self.view["seat"] == seat:
            assert self.act()["type"] == "ok"

    def moves(self):
        return [message for message in self.heard if message["type"] == "move"]

    def leave(self, place):
        return self.request("DELETE", f"tables/{place['table']}", place["token"])
