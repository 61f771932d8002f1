"""Frames below the protocol, requests left half-way, and a database that stops answering."""

import json
import signal
import socket
import time
from contextlib import ExitStack, closing, suppress

import pytest
from websockets.frames import Frame, Opcode

from trashcards.server.database import FILE_NAME


def raw(opcode, data=b"", fin=True):
    return Frame(opcode, data, fin).serialize(mask=True)


def half_sent(server, route):
    """A request whose body the server has begun to wait for."""
    client = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    client.sendall(
        f"POST /api/v1/{route} HTTP/1.1\r\nHost: localhost\r\nContent-Length: 99\r\n"
        "Expect: 100-continue\r\n\r\n".encode()
    )
    assert b" 100 " in client.recv(1024)
    return closing(client)


def test_a_text_frame_that_is_not_utf8_leaves_nothing_in_the_log(own_server, devices):
    server = own_server()
    ada = devices.host(server, "Ada")
    ada.socket.socket.sendall(raw(Opcode.TEXT, b"\xff"))
    assert ada.close_code() == 1007
    assert server.log == ""


@pytest.mark.parametrize("opcode", [Opcode.PING, Opcode.PONG, Opcode.CONT])
def test_a_flood_of_frames_that_are_not_messages_is_cut_off(server, devices, opcode):
    ada, gran = devices.pair(server)
    start = raw(Opcode.TEXT, fin=False)
    with suppress(OSError):
        gran.socket.socket.sendall(start + raw(opcode, fin=opcode != Opcode.CONT) * 2000)
    assert gran.close_code() is None
    ada.until(lambda: not ada.table["members"][1]["online"])
    ada.do("act", **ada.move())


def test_a_burst_within_the_limit_is_answered_in_full(server, devices):
    ada = devices.host(server, "Ada")
    ada.socket.socket.sendall(raw(Opcode.TEXT, json.dumps({"type": "ping"}).encode()) * 400)
    assert [ada.hear()["type"] for _ in range(400)] == ["pong"] * 400


def test_reviews_that_are_still_arriving_count_as_waiting(own_server):
    server = own_server("--limit=waiting_reviews=2")
    with ExitStack() as stack:
        for _ in range(2):
            stack.enter_context(half_sent(server, "review"))
        assert server.request("api/v1/review", b"{}")[1]["code"] == "limit"
    while (code := server.request("api/v1/review", b"{}")[1]["code"]) == "limit":
        time.sleep(0.05)
    assert code == "bad_record"


def test_ctrl_c_during_a_request_is_quiet(own_server):
    server = own_server()
    with half_sent(server, "tables"):
        server.stop(signal.SIGINT)
    assert (server.process.returncode, server.log) == (0, "")


def test_a_database_that_cannot_be_read_gives_refusals_and_no_traceback(own_server, devices):
    server = own_server()
    ada = devices.host(server, "Ada")
    server.stop()
    server.start()
    back = devices.again(ada)
    # A change to the write-ahead log's index makes SQLite drop its cache and read the file again.
    for name in (FILE_NAME, f"{FILE_NAME}-shm"):
        with open(server.data / name, "r+b") as file:
            file.write(b"\xff" * 100)
    assert server.request("api/v1/lookup", {"code": "1"})[1]["code"] == "not_saved"
    assert back.refused("invite") == "not_saved"
    assert back.refused("act", **back.move()) == "not_saved"


@pytest.mark.soak
def test_minutes_of_idling_do_no_harm(own_server, devices):
    """In real time: six of the server's pings, and two of the host's minutes."""
    server = own_server("--limit=idle_minutes=1")
    ada, gran = devices.pair(server)
    asleep = devices.host(server, "Ben")
    asleep.socket.close()
    # A phone that has gone without a word: it is still connected, and answers no ping.
    silent = devices.join(ada, name="Cat")
    silent.socket.protocol.receive_data = lambda data: None
    before = ada.step, ada.view, ada.you
    time.sleep(130)
    assert (ada.catch_up().step, ada.view, ada.table["host"]) == before
    assert [member["online"] for member in ada.table["members"]] == [True, True, False]
    ada.do("act", **ada.move())
    assert gran.catch_up().view == ada.view
    assert devices.again(asleep).view == asleep.view
    assert server.log == ""
