"""Earlier releases' protocol pages and clients, against today's server. Never edit those."""

import json
import re
import runpy
from pathlib import Path

import pytest

from tests.server.test_store import holds


@pytest.fixture(params=["1.0.0", "1.1.0"])
def release(request):
    """Its client's names, and its page."""
    folder = Path(__file__).parents[1] / f"fixtures/release-{request.param}"
    page = (folder / "docs/protocol.md").read_text("utf-8")
    return runpy.run_path(str(folder / "clients.py")), page


def shown(line):
    """The JSON on a line of the page, less what it leaves out with an ellipsis."""
    return json.loads(re.sub(r"(, )?…(?=})", "", line[line.index("{") :]))


def test_the_pages_game_in_four_messages(server, release):
    client, page = release
    create, answer, *talk = re.search(r"(?s)```text\n(.*?)```", page)[1].splitlines()
    place = server.post("tables", **shown(create))
    assert place.keys() >= shown(answer).keys()
    assert len(talk) == 5
    with client["open_socket"](server) as socket:
        for line in talk:
            if "->" in line:
                socket.send(json.dumps({k: place.get(k, v) for k, v in shown(line).items()}))
            else:
                assert holds(json.loads(socket.recv(30)), shown(line)), line


def test_its_client_invites_plays_reviews_and_leaves(server, release):
    client, page = release
    device, seats = client["Device"], client["seats"]
    table = {"seats": seats("Ada", "steady"), "rules": {"start_size": 2}, "pace": "instant"}
    ada = device(server, server.post("tables", **table, lobby=True))
    gran = device(server, server.post("join", code=ada.table["code"], seats=seats("Gran")))
    with ada.socket, gran.socket:
        assert gran.refused("start", at=gran.step) == "forbidden"
        ada.catch_up().advance("start")
        client["play_together"](ada, gran)
        assert ada.view["winners"] == gran.view["winners"] != []
        assert gran.refused("rematch", at=0) == "stale"
        assert server.post("review", **gran.request("/record")[1])["steps"]
        assert gran.request(method="DELETE") == (200, {"ok": True})
        assert gran.close_code() == 4403

    for heading, message in (("key", ada.view), ("key of `table`", ada.table)):
        rows = re.search(
            rf"(?s)\| {heading} \| meaning \|\n(.*?)\n\n", page[page.index("### From the s") :]
        )[1]
        keys = re.findall(r"`(\w+)`", " ".join(re.findall(r"(?m)^\| (.*?) \|", rows)))
        assert len(keys) > 10
        assert message.keys() >= set(keys)
