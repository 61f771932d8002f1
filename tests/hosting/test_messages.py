"""Whatever a client sends gets one clear answer."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.hosting.shell import Shell
from tests.server.conftest import Devices


@pytest.mark.parametrize(
    "frame", ["", "{", "[]", "null", '{"type": []}', '{"type": "act"}', "[" * 5000, "1" * 5000]
)
def test_a_malformed_message_is_refused(server, devices, frame):
    ada = devices.host(server, "Ada")
    ada.socket.send(frame)
    assert ada.hear()["code"] == "bad_message"


@pytest.mark.parametrize(
    ("kind", "keys", "where"),
    [
        ("edit_seat", {"seat": 1, "name": "Ada \ud83d"}, "name"),
        ("edit_seat", {"seat": True}, "seat"),
        ("edit_seat", {"seat": 1.0}, "seat"),
        ("add_seat", {"seat": {"name": "A", "picture": "fox\n"}}, "seat.picture"),
        ("add_seat", {"seat": {"name": "A", "bot": "random"}}, "seat.bot"),
        ("reorder", {"seats": [1, "2"]}, "seats.1"),
        ("lock", {}, "locked"),
        ("two\nlines", {}, "type"),
    ],
)
def test_a_refusal_names_the_key_on_one_line_and_has_the_id(server, devices, kind, keys, where):
    reply = devices.host(server, "Ada", lobby=True).ask(kind, **keys)
    assert (reply["code"], reply["values"]["where"]) == ("bad_message", where)
    assert reply["message"].isprintable()


TYPES = (
    "hello ping finish invite act deal rematch start lobby pace react seat_link remove_seat "
    "edit_seat add_seat reorder set_rules lock seat_bot give_seat remove_member hand_over "
    "seat_member"
)
KEYS = "at seat action pace paused name ahead seats rules locked bot member wild preset"
ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-1, 3)
    | st.floats()
    | st.text(st.characters(), max_size=4),
    lambda inner: (
        st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS.split()), inner)
    ),
    max_leaves=6,
)


@given(
    st.sampled_from(TYPES.split()),
    st.dictionaries(st.sampled_from(KEYS.split()), ANYTHING),
    st.booleans(),
)
def test_any_message_is_answered_and_a_refusal_changes_nothing(kind, keys, lobby):
    server = Shell()
    ada = Devices().host(server, "Ada", "Ben", lobby=lobby)
    before = ada.request(), dict(server.rows)
    reply = ada.ask(kind, **keys)
    if reply["type"] == "refused":
        assert (ada.request(), server.rows) == before
        assert reply["message"].isprintable()
        json.dumps(reply, allow_nan=False)
