"""One set of conversations, held through the client's seam with the server and with the worker."""

import json
from itertools import count
from pathlib import Path

import pytest

from tests.support.file_host import FileHost
from trashcards.engine.options import OPTIONS
from trashcards.record import Record

RECORDS = Path(__file__).parents[1] / "fixtures" / "records"
ADA, BEN, ROBOT = {"name": "Ada"}, {"name": "Ben"}, {"name": "Robot", "bot": "steady"}

SEAM = """async () => {
    const main = document.querySelector("script[type=module]").src;
    const {backendNamed, NEAR} = await import(new URL("backend/backend.js", main));
    const backend = await backendNamed(NEAR);
    window.request = async ([path, body, options]) => {
        const sent = Array.isArray(body) ? new File([new Uint8Array(body)], "game") : body;
        const answer = await backend.request(path, sent, {...options, backend: NEAR, seconds: 120});
        return answer instanceof Blob ? JSON.parse(await answer.text()) : answer;
    };
    window.connect = (hello) => {
        const heard = [];
        let wake = () => {};
        const hear = (message) => wake(heard.push(message));
        const connection = backend.connect(hello, {
            message: (message) => ["pong", "kept"].includes(message.type) || hear(message),
            gone: (code) => hear({type: "gone", code}),
            lost: () => hear({type: "lost"}),
        }, NEAR);
        const next = async () => {
            if (!heard.length) await new Promise((resolve, reject) => {
                wake = resolve;
                setTimeout(() => reject(new Error("nothing was heard")), 60_000);
            });
            return heard.shift();
        };
        return {connection, next};
    };
}"""


class Backend:
    def __init__(self, page, url):
        self.page = page
        page.goto(url)
        page.evaluate(SEAM)

    def ask(self, path, body=None, **options):
        return self.page.evaluate("(all) => request(all)", [path, body, options])

    def table(self, seats=(ADA, BEN), lobby=False, **rules):
        body = {"seats": list(seats), "rules": rules, "pace": "instant", "lobby": lobby}
        link = Link(self, self.ask("tables", body))
        assert link.hear()["type"] == "table"
        if not lobby:
            assert link.hear()["events"][0]["type"] == "dealt"
        return link


class Link:
    def __init__(self, backend, place):
        self.backend, self.place, self._ids = backend, place, count(1)
        hello = json.dumps({"type": "hello", "knows": ["together"], **place})
        self._link = backend.page.evaluate_handle("(hello) => connect(hello)", hello)

    def hear(self):
        message = self._link.evaluate("(link) => link.next()")
        if "view" in message:
            self.step, self.view = message["step"], message["view"]
            self.table = message.get("table") or self.table
        return message

    def say(self, text):
        self._link.evaluate("(link, text) => link.connection.send(text)", text)

    def send(self, kind, **keys):
        """All that is heard up to the answer: each message's type, or a refusal's code."""
        number, heard = next(self._ids), [{}]
        self.say(json.dumps({"type": kind, "id": number, **keys}))
        while heard[-1].get("id") != number:
            heard.append(self.hear())
        return [message.get("code", message["type"]) for message in heard[1:]]

    def close(self):
        self._link.evaluate("(link) => link.connection.close()")

    def route(self, path="", **options):
        path = f"tables/{self.place['table']}{path}"
        return self.backend.ask(path, **{"token": self.place["token"]} | options)

    def play_round(self):
        while self.view["phase"] not in ("deal", "over"):
            seat = self.view["seat"]
            if self.view["legal"] and not self.table["seats"][seat]["bot"]:
                move = {"at": self.step, "seat": seat, "action": self.view["hint"]}
                assert self.send("act", **move) == ["move", "ok"]
            else:
                assert self.hear()["type"] == "move"


@pytest.fixture(scope="module")
def backends(chromium, server, site):
    with FileHost(site) as host, chromium.new_context() as context:
        yield {
            "server": Backend(context.new_page(), server.url),
            "device": Backend(context.new_page(), host.url),
        }


@pytest.fixture(params=["server", "device"])
def backend(request, backends):
    return backends[request.param]


def test_a_game_against_a_robot_then_its_record_review_and_rematch(backend):
    link = backend.table([ADA, ROBOT], start_size=2, max_rounds=1)
    assert link.route("/record")["actions"] == [], "a round under way would give the cards away"
    assert link.send("rematch", at=link.step) == ["not_now"]
    link.play_round()
    record = link.route("/record")
    assert list(Record.loads(json.dumps(record)).replay().view().turns) == link.view["turns"]
    assert backend.ask("review", record)["steps"][-1]["view"] == link.view
    assert link.send("rematch", at=link.step) == ["table", "ok"]
    assert (link.hear()["events"][0]["type"], link.table["game"]) == ("dealt", 2)
    link.close()


def test_refused_messages_change_nothing(backend):
    link = backend.table()
    at = link.step
    assert link.send("act", at=at - 1, seat=0, action="stock") == ["stale"]
    assert link.send("act", at=at, seat=1, action="stock") == ["not_your_turn"]
    assert link.send("act", at=at, seat=0, action="discard") == ["illegal"]
    assert link.send("act", at=at, seat=5, action="stock") == ["forbidden"]
    assert link.send("act", at="now") == link.send("cheese") == ["bad_message"]
    assert link.send("deal", at=at) == link.send("hello", **link.place) == ["not_now"]
    link.say("{")
    assert link.hear()["code"] == "bad_message"
    assert link.send("ping") == ["ok"]
    assert link.send("react", reaction="wave") == ["reaction", "ok"]
    assert link.route()["step"] == at
    link.close()


def test_two_connections_hear_each_move_and_a_third_finds_the_same_table(backend):
    first = backend.table()
    second = Link(backend, first.place)
    second.hear()
    move = {"at": first.step, "seat": 0, "action": "stock"}
    assert first.send("act", **move) == ["move", "ok"]
    assert second.send("act", **move) == ["move", "stale"]
    first.close()
    second.close()
    third = Link(backend, first.place)
    assert third.hear() == third.route()
    assert (third.step, third.view) == (first.step, first.view)
    third.close()


def test_a_lobby_then_a_timed_game_that_is_paused_and_finished_early(backend):
    link = backend.table([ADA], lobby=True)
    changed = ["table", "ok"]
    assert link.send("add_seat", seat=ADA) == changed
    assert link.send("set_rules", rules={"start_size": 99}) == ["bad_rules"]
    assert link.send("set_rules", rules={"start_size": 2, "minutes": 9}) == changed
    assert [seat["label"] for seat in link.table["seats"]] == ["Ada", "Ada 2"]
    assert link.send("edit_seat", seat=link.table["seats"][1]["id"], name="Zoë 🦊") == changed
    assert link.send("start", at=link.step) == changed
    assert 400 < link.hear()["view"]["seconds_left"] <= 540
    assert link.send("pace", paused=True) == changed
    assert link.route()["view"]["seconds_left"] == link.view["seconds_left"]
    assert link.send("pace", paused=False) == changed
    assert link.send("finish") == ["move", "ok"]
    link.play_round()
    assert link.view["phase"] == "over"
    assert [player["name"] for player in link.route("/record")["players"]] == ["Ada", "Zoë 🦊"]
    assert link.send("lobby", at=link.step) == changed
    assert link.view is None
    link.close()


def test_strangers_are_turned_away_and_leaving_deletes_the_table(backend):
    link = backend.table()
    for wrong, code in (({"token": "x"}, "not_a_member"), ({"table": "x"}, "no_table")):
        stranger = Link(backend, link.place | wrong)
        assert [stranger.hear()["code"], stranger.hear()] == [code, {"type": "gone", "code": code}]
    assert link.route(token="x")["code"] == "not_a_member"
    assert link.route(token="x", method="DELETE")["code"] == "not_a_member"
    assert backend.ask("lookup", {"code": "0"})["code"] == "wrong_code"
    assert backend.ask("tables", {"seats": [{"name": ""}]})["code"] == "bad_message"
    assert link.route(method="DELETE") == {"ok": True}
    assert [link.hear()["type"], link.hear()] == ["refused", {"type": "gone", "code": "no_table"}]
    assert link.route()["code"] == "no_table"


def test_a_game_is_dealt_under_every_house_rule(backend):
    for name, option in OPTIONS.items():
        value = json.loads(json.dumps(option.sample))
        link = backend.table(**{name: value})
        assert link.table["rules"][name] == value
        assert link.send("act", at=link.step, seat=0, action="stock") == ["move", "ok"]
        link.close()


def test_both_give_the_same_answer_to_a_question(backends):
    record = (RECORDS / "kings-won-in-last-turn.json").read_text()
    setup = {"rules": {"preset": "kings", "max_rounds": 1}, "seats": [ADA, BEN | {"ahead": 2}]}
    for path, body, key in (
        ("preview", setup, "wilds"),
        ("preview", {"rules": {"decks": 1}, "seats": [ADA] * 8}, "option"),
        ("estimate", setup, "minutes"),
        ("trucks", setup, "trucks"),
        ("qr", {"text": "https://example.org/#/settings/1?seats=show"}, "path"),
        ("review", list(record.encode()), "luck"),
        ("review", list(record.encode("utf-16")), "luck"),
        ("review", list(b"cheese"), "code"),
    ):
        served, on_device = (backend.ask(path, body) for backend in backends.values())
        assert key in served
        assert rounded(on_device) == rounded(served)
    served, on_device = (backend.ask("info") for backend in backends.values())
    assert served.keys() == on_device.keys()
    assert {key for key in served if served[key] != on_device[key]} <= {"can_open_lan", "keep_days"}


def rounded(answer):
    return json.loads(json.dumps(answer), parse_float=lambda text: round(float(text), 9))
