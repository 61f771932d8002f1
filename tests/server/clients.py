"""A client of the table protocol, written from docs/protocol.md."""

import json
from itertools import count

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PATIENCE = 30


def open_socket(server, **options):
    url = server.url.replace("http", "ws") + "api/v1/ws"
    options |= {"ping_interval": None}  # like a browser, it answers pings and sends none
    return connect(url, proxy=None, max_queue=None, close_timeout=1, legacy=True, **options)


class Device:
    """One connection. `table`, `view` and `step` are as last told; `heard` is every message."""

    def __init__(self, server, place, hello=True):
        self.server, self.place = server, place
        self.heard, self._ids = [], count(1)
        self.table = self.view = self.step = self.you = None
        self.socket = getattr(server, "open_socket", lambda: open_socket(server))()
        if hello:
            self.send("hello", **place)
            assert self.hear()["type"] == "table", self.heard

    def send(self, kind, **keys):
        self.socket.send(json.dumps({"type": kind, **keys}))

    def hear(self):
        message = json.loads(self.socket.recv(PATIENCE))
        self.heard.append(message)
        if message["type"] in ("table", "move"):
            self.view, self.step = message["view"], message["step"]
        if message["type"] == "table":
            self.table, self.you = message["table"], message["you"]
        return message

    def until(self, condition):
        while not condition():
            self.hear()
        return self

    def ask(self, kind, **keys):
        """Send a message and return its `ok` or `refused`."""
        ticket = next(self._ids)
        self.send(kind, id=ticket, **keys)
        while (message := self.hear()).get("id") != ticket:
            pass
        return message

    def do(self, kind, **keys):
        reply = self.ask(kind, **keys)
        assert reply["type"] == "ok", reply
        return reply

    def refused(self, kind, **keys):
        return self.ask(kind, **keys).get("code")

    def catch_up(self):
        self.do("ping")
        return self

    def advance(self, kind):
        return self.do(kind, at=self.step)

    def move(self):
        """The keys of an `act` that plays the hint."""
        return {"at": self.step, "seat": self.view["seat"], "action": self.view["hint"]}

    @property
    def my_turn(self):
        if not (self.view and self.view["legal"]):
            return False
        seat = self.table["seats"][self.view["seat"]]
        return seat["member"] == self.you and not seat["bot"]

    @property
    def phase(self):
        return self.view and self.view["phase"]

    @property
    def between_rounds(self):
        return self.phase == "deal" and self.view["rounds"] > 0

    def seat_id(self, name):
        return next(seat["id"] for seat in self.table["seats"] if seat["label"] == name)

    def play(self, until=None):
        """Play this device's seats, by default to the end of the game."""
        while self.phase != "over" and not (until and until()):
            if self.my_turn:
                self.do("act", **self.move())
            elif self.between_rounds:
                self.advance("deal")
            else:
                self.hear()
        return self

    def close_code(self):
        """Read until the server closes, and return its code."""
        try:
            while True:
                self.hear()
        except ConnectionClosed as closed:
            return closed.rcvd and closed.rcvd.code

    def request(self, suffix="", **options):
        path = f"api/v1/tables/{self.place['table']}{suffix}"
        return self.server.request(path, token=self.place["token"], **options)


def seats(*names):
    return [{"name": n, "bot": n} if n in ("steady", "sleepy") else {"name": n} for n in names]


def play_together(*devices, until=None):
    """Everyone plays their own seats, by default to the end of the game."""
    first = devices[0]
    while first.phase != "over" and not (until and until()):
        for device in devices:
            device.until(lambda device=device: device.step >= first.step)
        mover = next((device for device in devices if device.my_turn), None)
        if mover:
            mover.do("act", **mover.move())
            first.until(lambda mover=mover: first.step >= mover.step)
        elif first.between_rounds:
            first.advance("deal")
        else:
            first.hear()
    for device in devices:
        device.catch_up()
