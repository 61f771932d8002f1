"""Limits, bad frames and other sites."""

import gzip
import json
import socket
import urllib.error
import urllib.request
from contextlib import suppress
from pathlib import Path

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.frames import Frame, Opcode

import trashcards
from tests.server.clients import open_socket, seats
from tests.support.server import DIRECT

SOLO = {"seats": seats("Ada")}


def code_of(response):
    return response[0], response[1].get("code")


def test_a_class_of_thirty_behind_one_address_fits_the_default_limits(own_server, devices):
    server = own_server()
    teacher = devices.host(server, "steady", lobby=True)
    for number in range(30):
        for _ in range(3):
            assert server.request("api/v1/lookup", {"code": "1"})[0] == 404
        devices.join(teacher, name=f"Child {number}")
        devices.host(server, f"Child {number}", "sleepy")
    assert len(teacher.table["members"]) == 31


@pytest.mark.parametrize(
    "frame", ["", "{", "[]", "null", '{"type": "dance"}', '{"type": "act"}', "[" * 5000]
)
def test_a_malformed_message_is_refused_and_the_connection_lives(server, devices, frame):
    ada = devices.host(server, "Ada")
    ada.socket.send(frame)
    assert ada.hear()["code"] == "bad_message"
    ada.do("act", **ada.move())


@pytest.mark.parametrize(
    ("frame", "code"), [(b"\x00\x01", 4400), ("x" * 9000, 1009)], ids=["binary", "big"]
)
def test_a_binary_or_oversized_frame_closes_that_connection_alone(server, devices, frame, code):
    ada, gran = devices.pair(server)
    gran.socket.send(frame)
    assert gran.close_code() == code
    ada.do("act", **ada.move())


def test_hello_must_come_first_and_name_a_table_and_a_token(server, devices):
    place = server.post("tables", **SOLO)
    for kind, keys, code in [
        ("ping", {}, 4400),
        ("hello", place | {"token": "guess"}, 4403),
        ("hello", place | {"table": "nowhere"}, 4404),
    ]:
        device = devices.open(server, place, hello=False)
        device.send(kind, **keys)
        assert (device.close_code(), [m["type"] for m in device.heard]) == (code, ["refused"])


def test_a_client_that_never_reads_is_dropped_and_slows_nobody(server, devices):
    ada = devices.host(server, *(name * 24 for name in "ABCDEFGH"), lobby=True)
    place = server.post("join", code=ada.table["code"], name="Deaf")
    with socket.socket() as deaf:
        deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
        deaf.connect(("127.0.0.1", server.port))
        deaf.sendall(
            b"GET /api/v1/ws HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
            b"Connection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            b"Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        assert b" 101 " in deaf.recv(1024)
        hello = json.dumps({"type": "hello", **place}).encode()
        deaf.sendall(Frame(Opcode.TEXT, hello).serialize(mask=True))
        ada.until(lambda: [member["online"] for member in ada.table["members"]] == [True, True])
        for _ in range(600):
            ada.do("lock", locked=False)
        ada.until(lambda: not ada.table["members"][1]["online"])
        ada.do("lock", locked=True)


def test_a_flood_of_messages_closes_the_connection(own_server, devices):
    ada = devices.host(own_server("--limit=messages_per_second=2"), "Ada")
    with suppress(ConnectionClosed):
        for _ in range(200):
            ada.send("ping")
    assert (ada.close_code(), ada.heard[-1]["code"]) == (4429, "limit")


@pytest.mark.parametrize("limit", ["connections", "connections_per_address"])
def test_the_limits_on_connections(own_server, devices, limit):
    server = own_server(f"--limit={limit}=2")
    ada, gran = devices.pair(server)
    third = devices.open(server, ada.place, hello=False)
    assert (third.close_code(), third.heard[0]["code"]) == (4429, "limit")
    gran.socket.close()
    ada.until(lambda: not ada.table["members"][1]["online"])
    assert devices.again(gran).you == gran.you


@pytest.mark.parametrize("limit", ["tables", "new_tables_per_hour", "requests_per_minute"])
def test_the_limits_on_new_tables(own_server, limit):
    server = own_server(f"--limit={limit}=2")
    answers = [code_of(server.request("api/v1/tables", SOLO)) for _ in range(3)]
    assert answers == [(200, None), (200, None), (429, "limit")]


def test_the_limits_on_one_table(own_server, devices):
    server = own_server("--limit=actions_per_table=3", "--limit=members_per_table=1")
    ada = devices.host(server, "Ada")
    ada.do("invite")
    assert code_of(server.request("api/v1/join", {"code": ada.table["code"]})) == (429, "limit")
    assert [ada.refused("act", **ada.move()) for _ in range(2)] == [None, "limit"]


@pytest.mark.parametrize(("trusted", "neighbour"), [("127.0.0.1", 200), ("127.0.0.2", 429)])
def test_wrong_codes_are_counted_by_the_address_that_a_trusted_proxy_gives(
    own_server, devices, trusted, neighbour
):
    server = own_server("--limit=wrong_codes_per_hour=2", "--trusted-proxy", trusted)
    right = devices.host(server, "Ada", lobby=True).table["code"]

    def lookup(code, forwarded):
        headers = {"X-Forwarded-For": forwarded}
        return server.request("api/v1/lookup", {"code": code}, headers=headers)[0]

    tries = [lookup(code, "2001:db8::1") for code in (right, right, right, "1", "2", right)]
    assert tries == [200, 200, 200, 404, 404, 429]
    assert lookup(right, "2001:db8::2") == 429
    assert lookup(right, "2001:db8:1::1") == neighbour


def test_bad_bodies_are_refused(server):
    assert code_of(server.request("api/v1/tables", b"x" * 9000)) == (413, "too_big")
    for body in (b"", b"\xff", b'{"seats": [{"name": "\\ud800"}]}', b'{"seats": 3}'):
        assert code_of(server.request("api/v1/tables", body)) == (400, "bad_message")
    assert code_of(server.request("api/v1/tables", {})) == (400, "bad_rules")


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin_is_refused(server, origin):
    assert server.request("api/v1/tables", SOLO, headers={"Origin": origin})[0] == 403
    with pytest.raises(InvalidStatus, match="403"):
        open_socket(server, origin=origin)


def test_a_foreign_host_is_refused_on_loopback(server):
    assert server.request("healthz", headers={"Host": f"localhost:{server.port}"})[0] == 200
    for host in ("elsewhere.example", "127.0.0.1.elsewhere.example", "["):
        assert server.request("healthz", headers={"Host": host})[0] == 403


def test_public_url_sets_the_host_the_origin_and_the_links(own_server, devices):
    server = own_server("--public-url", "HTTPS://Cards.example:443/my%20trash")
    headers = {"Host": "cards.example", "Origin": "https://cards.example"}
    for path in ("api/v1/info", "my%20trash/api/v1/info"):
        info = server.request(path, headers=headers)[1]
        assert (info["share_url"], info["can_open_lan"]) == (
            "https://cards.example/my%20trash/",
            False,
        )
    assert server.request("api/v1/lan", {})[0] == 403
    table = devices.host(server, "Ada", lobby=True).table
    assert table["invite_url"] == f"https://cards.example/my%20trash/#/join/{table['code']}"


def test_pages_are_compressed_revalidated_and_under_a_strict_policy(server):
    request = urllib.request.Request(server.url, headers={"Accept-Encoding": "gzip"})
    with DIRECT.open(request) as response:
        assert b"<html" in gzip.decompress(response.read())
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
        request.add_header("If-None-Match", response.headers["ETag"])
    for asked, status in ((request, "304"), (server.url + "%2e%2e/record.py", "404")):
        with pytest.raises(urllib.error.HTTPError, match=status) as caught:
            DIRECT.open(asked)
        caught.value.close()


def test_the_policy_goes_with_documents_alone(server):
    web = Path(trashcards.__file__).with_name("web")
    for suffix, expected in {"html": True, "svg": True, "js": False, "css": False}.items():
        path = next(web.rglob(f"*.{suffix}")).relative_to(web).as_posix()
        with DIRECT.open(server.url + path) as response:
            assert ("Content-Security-Policy" in response.headers) == expected
            assert response.headers["X-Content-Type-Options"] == "nosniff"


def test_no_token_is_in_the_log_or_the_database(own_server, devices):
    server = own_server()
    ada = devices.host(server, "Ada")
    secrets = [ada.place["token"], ada.do("seat_link", seat=1)["ticket"]]
    ada.request("/record")
    ada.refused("hello", token=secrets[0])
    ada.socket.send(json.dumps(secrets * 500))
    ada.close_code()
    server.stop()
    written = b"".join(path.read_bytes() for path in server.folder.rglob("*") if path.is_file())
    assert b"Ada" in written
    assert not any(secret.encode() in written for secret in secrets)


def test_an_invitation_never_holds_a_loopback_address(server, own_server, devices):
    for running in (server, own_server("--public-url", "http://localhost:9999/")):
        ada = devices.host(running, "Ada", lobby=True)
        assert (ada.table["invite_url"], ada.do("seat_link", seat=1)["url"]) == (None, None)
