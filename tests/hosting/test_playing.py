"""A game over the protocol."""

import json
import re
from collections import Counter

import pytest

from tests.server.clients import play_together, seats
from trashcards import Game, Record, Rules, steady
from trashcards.hosting.wire import event_json, view_json


@pytest.mark.parametrize("preset", ["jacks", "kings"])
def test_a_whole_game_downloads_as_a_record_that_replays_to_every_move_shown(
    server, devices, preset
):
    server.seed(2)
    ada = devices.host(
        server, "Ada", "sleepy", "Ben", "steady", preset=preset, decks=1, final_size=8
    )
    ada.play()
    status, document = ada.request("/record")
    record = Record.loads(json.dumps(document))
    replayed = [[list(map(event_json, s.events)), view_json(s.view)] for s in record.steps()]
    shown = [[m["events"], m["view"]] for m in ada.heard if m["type"] == "move"]
    assert (status, record.extra) == (200, {})
    assert shown == json.loads(json.dumps(replayed))
    assert any(event["type"] == "reshuffled" for events, _ in shown for event in events)


def test_the_next_round_waits_for_a_tap(server, devices):
    ada = devices.host(server, "Ada", "steady")
    ada.play(until=lambda: ada.between_rounds)
    server.wait(3600)
    assert ada.catch_up().between_rounds
    at = ada.step
    ada.advance("deal")
    assert ada.refused("deal", at=at) == "stale"


def test_a_double_tap_a_second_tab_and_a_resent_message_act_once(server, devices):
    ada, gran = devices.pair(server)
    tab, move = devices.again(ada), ada.move()
    ada.send("act", **move)
    tab.send("act", **move)
    ada.send("act", **move)
    ada.catch_up(), tab.catch_up()
    assert devices.again(ada).refused("act", **move) == "stale"
    assert [m["code"] for m in ada.heard + tab.heard if m["type"] == "refused"] == ["stale"] * 2
    assert (gran.catch_up().step, gran.view["turns"]) == (move["at"] + 1, [1, 0])
    assert tab.view == ada.view == gran.view


def test_only_the_holder_of_the_seat_to_move_may_act(server, devices):
    ada, gran = devices.pair(server)
    watcher, move = devices.join(ada, name="Cat"), ada.move()
    assert gran.refused("act", **move) == "forbidden"
    assert gran.refused("act", **move | {"seat": 1}) == "not_your_turn"
    assert watcher.refused("act", **move) == "forbidden"
    assert ada.refused("act", **move | {"seat": -2}) == "forbidden"
    for action in ("discard", "time", "shuffle AS", "dance"):
        assert ada.refused("act", **move | {"action": action}) == "illegal"
    for kind in ("finish", "pace", "invite", "deal", "rematch"):
        assert watcher.refused(kind, at=ada.step) == "forbidden"
    assert ada.catch_up().step == move["at"]


def test_a_late_close_of_the_old_connection_does_not_unseat_the_player(server, devices):
    ada, gran = devices.pair(server)
    awake = devices.again(ada)
    ada.socket.close()
    awake.do("act", **awake.move())
    assert [member["online"] for member in gran.catch_up().table["members"]] == [True, True]


def test_a_rematch_keeps_everyone_seated_and_takes_no_move_from_the_old_game(server, devices):
    ada, gran = devices.pair(server, max_rounds=1)
    old_move, before = ada.move(), ada.table["seats"]
    assert gran.refused("rematch", at=gran.step) == "not_now"
    play_together(ada, gran)
    end = ada.step
    gran.advance("rematch")
    assert ada.refused("rematch", at=end) == "stale"
    ada.until(lambda: ada.phase == "draw")
    assert ada.refused("act", **old_move) == "stale"
    assert (ada.table["game"], ada.table["seats"], ada.view["turns"]) == (2, before, [0, 0])


def test_a_rematch_can_pass_the_first_turn_on(server, devices):
    ada, gran = devices.pair(server, max_rounds=1)
    first, second = ada.table["seats"]
    play_together(ada, gran)
    gran.do("rematch", at=gran.step, rotate=True)
    assert (ada.catch_up().table["seats"], ada.view["leader"]) == ([second, first], 0)


def test_wins_stay_with_their_seats_from_game_to_game(server, devices):
    ada, gran = devices.pair(server, max_rounds=1)
    wins = {"Ada": 0, "Gran": 0}
    for _ in range(3):
        play_together(ada, gran)
        for winner in gran.view["winners"]:
            wins[gran.table["seats"][winner]["name"]] += 1
        gran.do("rematch", at=gran.step, rotate=True)
        ada.until(lambda: ada.phase == "draw")
        gran.until(lambda: gran.phase == "draw")
        assert ada.table["wins"] == [wins[seat["name"]] for seat in ada.table["seats"]]
    assert sum(wins.values()) == 3


def test_finish_after_this_round(server, devices):
    ada = devices.host(server, "Ada", "steady")
    ada.do("finish")
    assert ada.refused("finish") == "not_now"
    assert ada.play().view["rounds"] == 1


def test_nothing_that_a_watcher_can_fetch_holds_a_hidden_card_or_a_secret(server, devices):
    server.seed(424242)
    ada, gran = devices.pair(server)
    watcher = devices.join(ada, name="Cat")
    ticket = ada.do("seat_link", seat=1)["ticket"]
    twin = Game(seed=424242)
    for _ in range(12):
        twin.apply(steady(twin.view()))
    play_together(ada, gran, until=lambda: ada.step == 1 + len(twin.actions))
    watcher.refused("act", at=0, seat=0, action="shuffle AS")
    mover = ada if ada.my_turn else gran
    mover.refused("act", **mover.move() | {"action": "shuffle AS"})
    code = ada.table["code"]
    fetched = [watcher.catch_up().heard, gran.heard, watcher.request(), watcher.request("/record")]
    text = json.dumps([*fetched, server.post("lookup", code=code)])

    assert watcher.view["layouts"] == json.loads(json.dumps(twin.view().layouts))
    named = set(re.findall(r"\b(?:10|[2-9AJQK])[SHDC]\b", text.replace(ada.place["table"], "")))
    assert named == set(twin.rules.cards(2)) - set(twin.view().unseen())
    for secret in (ada.place["token"], gran.place["token"], ticket, "424242", "digest", "seed"):
        assert secret not in text


def test_a_download_holds_finished_rounds_only(server, devices):
    server.seed(1)
    ada = devices.host(server, "A", "B", "C", "D", decks=1, wild=[])
    assert ada.request("/record")[1]["actions"] == []
    ada.play(until=lambda: ada.between_rounds)
    first_round = ada.request("/record")[1]["actions"]
    ada.advance("deal")
    ada.play(until=lambda: ada.heard[-1].get("events", [{}])[0].get("type") == "reshuffled")
    game = Record.loads(json.dumps(ada.request("/record")[1])).replay()
    assert (game.view().phase, game.rounds) == ("deal", ada.view["rounds"])
    assert list(game.actions[: len(first_round)]) == first_round
    assert server.request(f"api/v1/tables/{ada.place['table']}/record")[0] == 403


def test_a_preview_spells_out_the_rules_and_warns_of_a_settled_game(server):
    table = [{"name": "Ada", "ahead": 2}, {"name": "Dad"}]
    preview = server.post("preview", rules={"preset": "kings", "max_rounds": 1}, seats=table)
    goal = preview.pop("explanation")["steps"][0]
    assert goal["lines"][0] == {
        "key": "rules.goal.ahead",
        "values": {"seat": 0, "count": 8, "first": 1, "last": 8},
    }
    assert Counter(preview.pop("cards")) == Counter(Rules.preset("kings").cards(2))
    assert preview == {
        "rules": Rules.preset("kings", max_rounds=1).to_dict(),
        "changed_rules": {
            "wild": ["K"],
            "jokers": 2,
            "upcard": True,
            "call_trash": True,
            "last_turns": 1,
            "max_rounds": 1,
        },
        "wilds": ["K", "JK"],
        "thieves": [],
        "decks": 1,
        "sizes": [8, 10],
        "settled": [0],
    }


@pytest.mark.parametrize("route", ["preview", "tables", "estimate"])
def test_a_table_that_the_rules_refuse_names_the_option(server, route):
    status, answer = server.request(
        f"api/v1/{route}", {"rules": {"decks": 1}, "seats": seats(*"ABCDE")}
    )
    assert (status, answer["code"], answer["option"]) == (400, "bad_rules", "decks")


def test_a_seat_cannot_name_code_to_run(server):
    status, answer = server.request("api/v1/tables", {"seats": [{"name": "X", "bot": "os:system"}]})
    assert (status, answer["code"]) == (400, "bad_message")


def test_a_review_has_every_step_and_no_shuffle(server, devices):
    ada = devices.host(server, "Ada", "steady", start_size=2).play()
    status, review = server.request("api/v1/review", ada.request("/record")[1])
    assert status == 200
    assert (review["steps"][0]["action"], review["steps"][-1]["view"]) == ("shuffle", ada.view)
    assert [player["bot"] for player in review["players"]] == [None, "steady"]
    assert len(review["chances"]) == ada.view["rounds"] + 1
    status, answer = server.request("api/v1/review", b"{}")
    assert (status, answer["code"]) == (400, "bad_record")


def test_a_longer_game_gets_a_longer_estimate(server):
    one, whole = (
        server.post("estimate", rules=rules, seats=seats("A", "B"))
        for rules in ({"max_rounds": 1}, {})
    )
    assert one["low"] < one["minutes"] < one["high"] < whole["low"]


def test_an_estimate_names_the_seat_that_will_hardly_ever_lose(server):
    uneven = [{"name": "A"}, {"name": "B", "ahead": 2}]
    assert server.post("estimate", rules={"minutes": 3}, seats=uneven)["favourites"] == [1]
    assert server.post("estimate", rules={}, seats=uneven)["favourites"] == []
