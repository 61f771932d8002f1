"""Invitations, the lobby, seats and the host."""

import pytest

from tests.server.clients import play_together, seats


def labels(device):
    return [seat["label"] for seat in device.catch_up().table["seats"]]


def test_any_mix_of_seats_plays_a_game(server, devices):
    tablet = devices.host(server, "Ada", "Ben", lobby=True, preset="kings", max_rounds=2)
    gran = devices.join(tablet, "Gran")
    tablet.do("add_seat", seat={"name": "Robot", "bot": "sleepy"})
    tablet.do("reorder", seats=[3, 1, 4, 2])
    assert labels(gran) == ["Gran", "Ada", "Robot", "Ben"]
    tablet.advance("start")
    play_together(tablet, gran)
    assert gran.view == tablet.view
    assert gran.view["rounds"] == 2
    assert all(gran.view["turns"])


def test_a_code_works_however_it_is_spaced_or_typed(server, devices):
    ada = devices.host(server, "Ada", lobby=True)
    code = ada.table["code"]
    arabic = "".join(chr(0x660 + int(digit)) for digit in code)
    for typed in (code, f" {code[:4]} {code[4:]}", f"{code[:4]}-{code[4:]}", arabic):
        assert server.post("lookup", code=typed) == {
            "table": ada.place["table"], "status": "lobby", "host": "Ada", "free": 7,
            "host_stand_in": None,
            "host_picture": "",
            "host_nameless": False,
            "host_copy": None, "pictures": [],
        }  # fmt: skip


def test_a_private_game_has_no_code_until_someone_is_invited(server, devices):
    ada = devices.host(server, "Ada")
    assert ada.table["code"] is None
    assert server.request("api/v1/lookup", {"code": ""})[1]["code"] == "wrong_code"
    ada.do("invite")
    assert len(ada.table["code"]) == 8


def test_latecomers_and_those_who_do_not_fit_watch(server, devices):
    ada = devices.host(server, "A", "B", "C", lobby=True, decks=1)
    devices.join(ada, "D", "E")
    assert labels(ada) == ["A", "B", "C", "D"]
    assert ada.refused("add_seat", seat={"name": "F"}) == "bad_rules"
    ada.advance("start")
    late = devices.join(ada, "Late")
    assert (len(labels(late)), late.table["members"][-1]["label"]) == (4, "Late")
    assert late.refused("add_seat", seat={"name": "Late"}) == "not_now"


def test_equal_names_are_told_apart_and_hidden_codes_are_dropped(server, devices):
    host = devices.host(server, "Sam", "sam ", "Sam 2", "S\u202ea\x1bm", "<b>", lobby=True)
    assert labels(host) == ["Sam", "sam 2", "Sam 2 2", "Sam 3", "<b>"]
    for name in ("", " \u200b", "x" * 25):
        assert host.refused("add_seat", seat={"name": name}) == "bad_message"


@pytest.mark.parametrize(
    ("kind", "keys"),
    [
        ("start", {"at": 0}),
        ("lock", {"locked": True}),
        ("reorder", {"seats": [2, 1]}),
        ("set_rules", {"rules": {}}),
        ("remove_member", {"member": 1}),
        ("remove_seat", {"seat": 1}),
        ("seat_link", {"seat": 1}),
        ("seat_bot", {"seat": 1, "bot": "steady"}),
        ("give_seat", {"seat": 1, "member": 2}),
        ("give_seat", {"seat": 2, "member": 1}),
        ("edit_seat", {"seat": 1, "name": "X"}),
        ("edit_seat", {"seat": 2, "ahead": 3}),
        ("add_seat", {"seat": {"name": "X", "bot": "steady"}}),
        ("add_seat", {"seat": {"name": "X", "ahead": 3}}),
    ],
)
def test_a_guest_cannot_manage_the_table(server, devices, kind, keys):
    gran = devices.join(devices.host(server, "Ada", lobby=True), "Gran")
    assert gran.refused(kind, **keys) == "forbidden"


def test_a_locked_table_refuses_newcomers_but_not_its_members(server, devices):
    ada, gran = devices.pair(server)
    ada.do("lock", locked=True)
    for route in ("lookup", "join"):
        assert server.request(f"api/v1/{route}", {"code": ada.table["code"]})[1]["code"] == "locked"
    assert devices.again(gran).you == gran.you


def test_when_the_player_to_move_is_removed_play_goes_on(server, devices):
    ada, gran = devices.pair(server, max_rounds=2)
    play_together(ada, gran, until=lambda: ada.view["seat"] == 1 and ada.phase == "play")
    ada.do("remove_member", member=gran.you)
    assert (gran.close_code(), gran.request()[1]["code"]) == (4403, "not_a_member")
    assert ada.play().view["rounds"] == 2


def test_a_bot_stands_in_for_an_absent_player_who_can_take_the_seat_back(server, devices):
    ada, gran = devices.pair(server)
    gran.socket.close()
    ada.until(lambda: not ada.table["members"][1]["online"])
    ada.do("seat_bot", seat=2, bot="steady")
    ada.play(until=lambda: ada.view["turns"][1] > 1)
    gran = devices.again(gran)
    assert gran.refused("act", at=gran.step, seat=1, action="stock") == "forbidden"
    gran.do("give_seat", seat=2, member=gran.you)
    play_together(ada.catch_up(), gran, until=lambda: ada.between_rounds)
    assert gran.table["seats"][1]["bot"] is None


def test_the_host_gives_a_seat_back_to_a_browser_that_has_forgotten_it(server, devices):
    ada, gran = devices.pair(server)
    forgetful = devices.join(ada, "Granny")
    ada.do("give_seat", seat=2, member=forgetful.you)
    play_together(ada, forgetful, until=lambda: ada.view["turns"][1] > 0)
    assert labels(ada) == ["Ada", "Gran"]
    assert gran.catch_up().refused("act", at=gran.step, seat=1, action="stock") == "forbidden"


def test_a_watcher_who_is_given_a_bots_seat_brings_their_name(server, devices):
    ada = devices.host(server, "Ada", "steady")
    ada.do("give_seat", seat=2, member=devices.join(ada, "Gran").you)
    assert labels(ada) == ["Ada", "Gran"]


def test_a_private_link_moves_a_seat_once_and_the_host_goes_with_it(server, devices):
    ada, gran = devices.pair(server)
    ada.do("lock", locked=True)
    replaced, ticket = (ada.do("seat_link", seat=1)["ticket"] for _ in range(2))
    claim = {"table": ada.place["table"], "ticket": ticket}
    tablet = devices.open(server, server.post("claim", **claim))
    for used in (ticket, replaced, ""):
        assert server.request("api/v1/claim", claim | {"ticket": used})[1]["code"] == "bad_ticket"
    assert ada.refused("act", **tablet.move()) == "forbidden"
    tablet.do("act", **tablet.move())
    assert gran.catch_up().table["host"] == tablet.you


def test_a_seat_can_move_to_a_device_that_has_one_already(server, devices):
    ada, gran = devices.pair(server)
    ticket = gran.do("seat_link", seat=2)["ticket"]
    assert server.post("claim", ticket=ticket, **ada.place) == ada.place
    assert [seat["member"] for seat in ada.catch_up().table["seats"]] == [ada.you, ada.you]


def test_when_the_host_leaves_a_player_takes_over_and_the_name_is_erased(server, devices):
    ada = devices.host(server, "Ada", lobby=True, max_rounds=1)
    devices.join(ada, name="Watcher")
    gran = devices.join(ada, "Gran")
    ada.advance("start")
    assert ada.request(method="DELETE") == (200, {"ok": True})
    assert (labels(gran), gran.table["host"]) == (["Player 1", "Gran"], gran.you)
    assert gran.play().view["winners"]


def test_erased_names_differ_though_the_seats_have_changed_places(server, devices):
    ada = devices.host(server, "Ada", lobby=True)
    ben, cleo = devices.join(ada, "Ben"), devices.join(ada, "Cleo")
    ada.advance("start")
    cleo.request(method="DELETE")
    ada.catch_up().do("finish")
    play_together(ada, ben)
    ben.do("rematch", at=ben.step, rotate=True)
    ada.request(method="DELETE")
    assert labels(ben) == ["Ben", "Player 3", "Player 4"]


def test_a_removed_member_cannot_come_back_by_a_link_made_while_host(server, devices):
    ada, gran = devices.pair(server)
    kept, moved = (ada.do("seat_link", seat=seat)["ticket"] for seat in (2, 1))
    tablet = devices.open(server, server.post("claim", table=ada.place["table"], ticket=moved))
    tablet.do("remove_member", member=ada.you)
    claim = {"table": ada.place["table"], "ticket": kept}
    assert server.request("api/v1/claim", claim)[1].get("code") == "bad_ticket"
    assert gran.catch_up().table["seats"][1]["member"] == gran.you


def test_a_table_is_deleted_when_its_last_member_leaves(server, devices):
    ada = devices.host(server, "Ada", "steady")
    ada.request(method="DELETE")
    assert (ada.close_code(), ada.request()[1]["code"]) == (4404, "no_table")


def test_after_a_game_the_lobby_can_change_the_seats_and_rules(server, devices):
    ada = devices.host(server, "Ada", max_rounds=1)
    late = devices.join(ada, name="Late")
    ada.play().advance("lobby")
    late.do("add_seat", seat=seats("Late")[0])
    ada.do("set_rules", rules={"start_size": 4})
    ada.do("edit_seat", seat=1, ahead=1, name="Ada B")
    assert ada.refused("set_rules", rules={"start_size": 1}) == "bad_rules"
    ada.advance("start")
    assert (ada.view["sizes"], labels(late)) == ([3, 4], ["Ada B", "Late"])


def test_there_are_friendly_reactions_and_no_free_chat(server, devices):
    ada, gran = devices.pair(server)
    assert gran.refused("react", reaction="you smell") == "bad_message"
    assert "limit" in [gran.refused("react", reaction="heart") for _ in range(40)]
    assert {"type": "reaction", "member": gran.you, "reaction": "heart"} in ada.catch_up().heard
