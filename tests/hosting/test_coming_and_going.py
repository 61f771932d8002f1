"""Requests that are safe to repeat, and latecomers."""

import pytest

from tests.server.clients import play_together, seats

KEY = "a-key-that-nobody-could-guess"


def labels(device, kind="seats"):
    return [each["label"] for each in device.catch_up().table[kind]]


def test_making_a_table_twice_with_one_key_makes_one_table(server):
    first = server.post("tables", seats=seats("Ada"), key=KEY)
    server.restart()
    assert server.post("tables", seats=seats("Ada"), key=KEY) == first
    assert server.post("tables", seats=seats("Ada"), key=KEY + "2")["table"] != first["table"]
    assert KEY not in str(server.rows)
    assert server.request("api/v1/tables", {"key": "short"})[1]["code"] == "bad_message"


def test_joining_twice_with_one_key_leaves_no_ghost_even_at_a_table_since_locked(server, devices):
    ada = devices.host(server, "Ada", lobby=True)
    nana = devices.join(ada, "Nana", key=KEY)
    ada.do("lock", locked=True)
    assert devices.join(ada, "Nana", key=KEY).place == nana.place
    assert labels(ada) == labels(ada, "members") == ["Ada", "Nana"]


def test_one_key_gives_each_table_its_own_token(server, devices):
    one, two = (devices.join(devices.host(server, "Ada"), key=KEY) for _ in range(2))
    assert one.place["token"] != two.place["token"]


def test_a_claim_whose_answer_was_lost_can_be_sent_again(server, devices):
    ada, gran = devices.pair(server)
    claim = {"table": ada.place["table"], "ticket": gran.do("seat_link", seat=2)["ticket"]}
    assert server.post("claim", **claim, key=KEY) == server.post("claim", **claim, key=KEY)
    assert server.request("api/v1/claim", claim | {"key": KEY + "2"})[1]["code"] == "bad_ticket"


def test_a_join_says_how_many_it_seated(server, devices):
    ada = devices.host(server, "A", "B", "C", lobby=True, decks=1)
    assert devices.join(ada, "D", "E").place["seated"] == 1
    ada.advance("start")
    assert devices.join(ada, "F").place["seated"] == 0


def test_the_host_seats_a_latecomer_for_the_next_game_at_a_locked_table(server, devices):
    ada = devices.host(server, "Ada", max_rounds=1)
    ada.do("invite")
    wish = [{"name": "Late", "picture": "owl", "help": "find"}]
    late = devices.open(server, server.post("join", code=ada.table["code"], seats=wish))
    assert server.post("lookup", code=ada.table["code"])["pictures"] == ["owl"]
    ada.do("lock", locked=True)
    ada.play()
    assert late.refused("seat_member", member=late.you) == "forbidden"
    for _ in range(2):
        ada.do("seat_member", member=late.you)
    assert (labels(ada), ada.table["members"][1]["plays_next"]) == (["Ada"], True)
    ada.advance("rematch")
    seat = late.catch_up().table["seats"][1]
    assert (seat["member"], len(late.table["seats"])) == (late.you, 2)
    assert wish[0].items() <= seat.items()
    assert ada.ask("seat_member", member=late.you)["reason"] == "has_a_seat"


def test_no_more_latecomers_are_promised_seats_than_the_rules_allow(server, devices):
    ada = devices.host(server, "A", "B", "C", decks=1)
    one, two = (devices.join(ada, name) for name in "DE")
    ada.do("seat_member", member=one.you)
    assert (ada.table["free"], ada.refused("seat_member", member=two.you)) == (0, "bad_rules")


def test_a_moved_seat_takes_its_name_along(server, devices):
    ada, gran = devices.pair(server)
    server.post("claim", table=ada.place["table"], ticket=gran.do("seat_link", seat=2)["ticket"])
    assert labels(ada, "members") == ["Ada", "Guest", "Gran"]


def test_names_that_stand_in_come_in_parts_for_a_client_to_word(server, devices):
    host = devices.host(server, "steady", lobby=True)
    devices.join(host), devices.join(host), devices.join(host, "Ada")
    assert [member["stand_in"] for member in host.table["members"]] == [
        {"kind": "host", "number": None},
        {"kind": "guest", "number": None},
        {"kind": "guest", "number": 2},
        None,
    ]


def test_a_claim_with_a_token_can_be_sent_again(server, devices):
    ada, gran = devices.pair(server)
    claim = ada.place | {"ticket": gran.do("seat_link", seat=2)["ticket"]}
    for _ in range(2):
        assert server.post("claim", **claim, key=KEY) == ada.place
        server.restart()
    assert server.request("api/v1/claim", claim | {"key": KEY + "2"})[1]["code"] == "bad_ticket"


@pytest.mark.parametrize("way", ["removed", "left"])
@pytest.mark.parametrize("route", ["join", "claim"])
def test_a_repeated_request_does_not_revive_a_token(server, devices, route, way):
    def ticket():
        return {"table": ada.place["table"], "ticket": ada.do("seat_link", seat=2)["ticket"]}

    ada = devices.host(server, "Ada", "Ben", lobby=True)
    body = ticket() if route == "claim" else {"code": ada.table["code"], "seats": seats("Nana")}
    nana = devices.open(server, server.post(route, **body, key=KEY))
    nana.do("add_seat", seat={"name": "Pop"})
    assert server.post(route, **body, key=KEY) == nana.place
    if way == "left":
        nana.request(method="DELETE")
    else:
        ada.do("remove_member", member=nana.you)
    assert server.post(route, **body, key=KEY) == nana.place
    assert nana.request()[1]["code"] == "not_a_member"
    assert labels(ada, "members") == ["Ada"]


def test_a_new_ticket_does_not_revive_a_token_either(server, devices):
    ada = devices.host(server, "Ada", lobby=True)
    nana = devices.join(ada, "Nana", key=KEY)
    ada.do("remove_member", member=nana.you)
    claim = {"table": ada.place["table"], "ticket": ada.do("seat_link", seat=1)["ticket"]}
    assert server.request("api/v1/claim", claim | {"key": KEY})[1]["code"] == "not_a_member"
    assert server.post("claim", **claim, key=KEY + "2")["token"] != nana.place["token"]


def test_comings_and_goings_do_not_grow_a_table_for_ever(server, devices):
    ada, sizes = devices.host(server, "Ada", lobby=True), []
    for number in range(200):
        devices.join(ada, key=f"{KEY}{number}").request(method="DELETE")
        sizes.append(len(server.rows[ada.place["table"]].seating))
    assert sizes[150] == sizes[-1]


def test_a_promised_seat_can_be_withdrawn(server, devices):
    ada = devices.host(server, "Ada", max_rounds=1)
    late = devices.join(ada, "Late")
    ada.do("seat_member", member=late.you)
    ada.do("seat_member", member=late.you, plays_next=False)
    ada.play().advance("rematch")
    assert (labels(ada), ada.table["members"][1]["plays_next"]) == (["Ada"], False)


@pytest.mark.parametrize("back", ["seat_member", "give_seat", "add_seat"])
def test_a_device_whose_last_seat_has_moved_has_moved_on_until_it_has_another(
    server, devices, back
):
    def moved_on():
        return [member["moved_on"] for member in ada.catch_up().table["members"][:2]]

    ada = devices.host(server, "Ada", "steady", lobby=True)
    gran = devices.join(ada, "Gran", "Pop")
    for seat, expected in ((3, False), (4, True)):
        ticket = gran.do("seat_link", seat=seat)["ticket"]
        server.post("claim", table=ada.place["table"], ticket=ticket)
        assert moved_on() == [False, expected]
    if back == "add_seat":
        gran.do("add_seat", seat={"name": "Cleo"})
    else:
        ada.advance("start")
        ada.do(back, seat=2, member=gran.you)
    assert moved_on() == [False, False]


@pytest.mark.parametrize("first", ["rematch", "lobby"])
@pytest.mark.parametrize("second", ["rematch", "lobby"])
def test_the_slower_of_two_taps_after_a_game_is_stale(server, devices, first, second):
    ada, gran = devices.pair(server, max_rounds=1)
    play_together(ada, gran)
    end = ada.step
    ada.advance(first)
    assert ada.refused(second, at=end) == "stale"
    server.wait(5)
    assert ada.refused(second, at=ada.catch_up().step) == "stale"
