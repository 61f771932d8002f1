"""A team's table, through the protocol."""

import json

from tests.server.clients import Device, seats
from trashcards import Rules
from trashcards.engine.options import OPTIONS

TEAM = {"together": True}


def page_at(server, place, **hello):
    """A browser's connection, which has said hello and heard nothing yet."""
    page = Device(server, place, hello=False)
    page.socket.inbox.is_page = True
    page.send("hello", **place, **hello)
    return page


def test_a_game_is_played_with_gifts_and_a_truck_that_counts_down(server, devices):
    server.seed(4)
    ada = devices.host(server, "Ada", "sleepy", truck=6, **TEAM).play()
    moves = [message for message in ada.heard if message["type"] == "move"]
    happened = [event for move in moves for event in move["events"]]
    gifts = [event for event in happened if event["type"] == "gave"]
    assert {(gift["seat"], gift["to"]) for gift in gifts} == {(0, 1), (1, 0)}
    assert list(dict.fromkeys(move["view"]["truck_left"] for move in moves)) == [*range(6, -1, -1)]
    assert happened[-1] == {"type": "game_ended", "winners": [], "reason": "truck"}


def test_the_tally_is_the_teams_and_outlasts_a_restart(server, devices):
    server.seed(4)
    ada = devices.host(server, "Ada", "steady", truck=1, **TEAM)
    ada.play().advance("lobby")
    ada.do("set_rules", rules=TEAM)
    ada.advance("start")
    ada.play().advance("rematch")
    server.restart()
    table = ada.request()[1]["table"]
    assert (table["team"], table["wins"]) == ({"won": 1, "played": 2}, [0, 0])


def test_only_the_host_may_play_again_by_other_rules(server, devices):
    ada = devices.host(server, "Ada", truck=1, lobby=True, **TEAM)
    ben = devices.join(ada, "Ben")
    ada.catch_up().advance("start")
    ada.until(lambda: ada.my_turn)
    while ada.catch_up().phase != "over":
        mover = ada if ada.my_turn else ben.catch_up()
        mover.do("act", **mover.move())
    longer = {"at": ada.step, "rules": TEAM | {"truck": 9}}
    assert ben.refused("rematch", **longer) == "forbidden"
    assert ada.refused("rematch", at=ada.step, rules={"truck": 100}) == "bad_rules"
    ada.do("rematch", **longer)
    table = ben.catch_up().table
    assert (table["status"], table["rules"]["truck"], table["team"]["played"]) == ("playing", 9, 1)


def test_a_team_has_no_clock_thieves_or_settled_seats(server, devices):
    rules = TEAM | {"minutes": 1, "steal": "K", "max_rounds": 1}
    players = [{"name": "Ada", "ahead": 5}, {"name": "Ben"}]
    preview = server.post("preview", rules=rules, seats=players)
    assert (preview["thieves"], preview["settled"]) == ([], [])
    assert server.post("estimate", rules=rules, seats=players)["favourites"] == []
    ada = devices.host(server, "Ada", "Ben", **rules)
    server.wait(600)
    assert (ada.catch_up().view["seconds_left"], ada.view["time_up"]) == (None, False)


def test_info_says_which_options_a_team_does_without(server):
    options = server.request("api/v1/info")[1]["options"]
    race_only = {name for name, declared in options.items() if declared["race_only"]}
    assert race_only == {name for name, option in OPTIONS.items() if option.race_only} != set()


def test_the_trucks_on_offer_depend_on_the_table_alone(server):
    def offered(players=2, **rules):
        answer = server.post("trucks", rules=rules, seats=seats(*"ABCD"[:players]))
        return [(truck["turns"], truck["share"]) for truck in answer["trucks"]]

    usual = [(14, 0.9), (12, 0.7), (10, 0.5)]
    assert offered() == offered(truck=3, **TEAM) == usual
    assert offered(4, decks=1, wild=[]) == []


def test_a_review_is_of_the_team(server, devices):
    server.seed(4)
    ada = devices.host(server, "Ada", "steady", truck=6, **TEAM).play()
    record = json.dumps(ada.request("/record")[1]).encode()
    status, review = server.request("api/v1/review", record)
    assert (status, review["ending"], review["chances"][-1]) == (200, "truck", [0, 0])
    assert review["team"]["quicker"] == review["chances"][0][0]
    assert (review["team"]["turns"], review["team"]["slower"]) == (6, None)


def test_an_older_page_is_told_to_reload_and_keeps_its_place(server, devices):
    ada = devices.host(server, "Ada", "Ben", **TEAM)
    old = page_at(server, ada.place)
    assert old.close_code() == 4400
    assert [(said["code"], said["reason"]) for said in old.heard] == [("bad_message", "old_page")]
    assert page_at(server, ada.place, knows=["together"]).hear()["type"] == "table"


def test_an_older_page_is_turned_away_when_its_lobby_becomes_a_teams(server):
    place = server.post("tables", seats=seats("Ada"), lobby=True)
    ada, old = Device(server, place), page_at(server, place)
    ada.do("set_rules", rules=TEAM)
    assert old.close_code() == 4400
    shown = [said["table"]["rules"] for said in old.heard if said["type"] == "table"]
    assert shown == [Rules().to_dict()]
    ada.do("set_rules", rules={})
    assert page_at(server, place).hear()["type"] == "table"
