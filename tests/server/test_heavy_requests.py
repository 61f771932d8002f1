"""Reviews, estimates and QR codes: their queues, and clients that are slow or have gone."""

import asyncio
import gzip
import json
import os
import signal
import socket
import tracemalloc
import urllib.request
from contextlib import ExitStack, contextmanager
from pathlib import Path

from starlette.requests import Request

from tests.support.server import DIRECT
from trashcards.server import waiting
from trashcards.server.workers import WorkQueue

RECORD = (Path(__file__).parents[1] / "fixtures/records/saved-at-a-swap.json").read_bytes()
BODIES = {"review": RECORD, "estimate": json.dumps({"seats": [{"name": "Ada"}]}).encode()}


@contextmanager
def workers_stopped(server):
    """The workers that this server has so far do nothing until the block ends."""
    pid = server.process.pid
    children = list(map(int, Path(f"/proc/{pid}/task/{pid}/children").read_text().split()))
    workers = [n for n in children if b"spawn_main" in Path(f"/proc/{n}/cmdline").read_bytes()]
    assert workers
    for worker in workers:
        os.kill(worker, signal.SIGSTOP)
    try:
        yield
    finally:
        for worker in workers:
            os.kill(worker, signal.SIGCONT)


def send(server, route):
    client = socket.create_connection(("127.0.0.1", server.port))
    head = f"POST /api/v1/{route} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n"
    client.sendall(f"{head}Content-Length: {len(BODIES[route])}\r\n\r\n".encode() + BODIES[route])
    server.request("healthz")  # by its answer, the server has read what came before
    return client


def status(client):
    with client, client.makefile("rb") as answer:
        return int(answer.read().split()[1])


def test_clients_that_have_gone_give_up_their_places_and_no_queue_blocks_a_qr_code(own_server):
    server = own_server("--limit=waiting_reviews=2")
    assert [status(send(server, route)) for route in BODIES] == [200, 200]
    with workers_stopped(server):
        gone = [send(server, route) for route in BODIES for _ in range(2)]
        assert [status(send(server, route)) for route in BODIES] == [429, 429]
        assert server.post("qr", text="an invitation")["path"]
        for client in gone:
            client.close()
        for _ in range(3):
            server.request("healthz")
        later = [send(server, route) for route in BODIES for _ in range(2)]
    assert list(map(status, later)) == [200] * 4
    assert server.log == ""


def test_a_job_that_is_cancelled_while_it_waits_is_never_done(tmp_path):
    async def main():
        queue = WorkQueue(9)
        jobs = [asyncio.create_task(queue.run(os.mkdir, tmp_path / name)) for name in "abcd"]
        await asyncio.sleep(0)
        for job in jobs[:3]:
            job.cancel()
        await jobs[3]
        queue.close()

    asyncio.run(main())
    assert sorted(os.listdir(tmp_path)) == ["a", "d"]


def test_a_review_is_the_same_with_and_without_gzip(server):
    answers = {}
    for accepted in ("gzip", "br, gzip;q=0.5", "identity", "gzip;q=0"):
        request = urllib.request.Request(
            f"{server.url}api/v1/review", RECORD, {"Accept-Encoding": accepted}
        )
        with DIRECT.open(request) as answer:
            packed = answer.headers["content-encoding"] == "gzip"
            answers[accepted] = packed, (gzip.decompress if packed else bytes)(answer.read())
    assert [packed for packed, _ in answers.values()] == [True, True, False, False]
    [text] = {text for _, text in answers.values()}
    assert json.loads(text)["steps"]


def download(packed, send):
    """Send a packed review to a client without gzip. Returns whether its place was given up."""
    scope, place, freed = {"type": "http", "headers": []}, ExitStack(), []
    place.callback(freed.append, True)

    async def checked(message):
        assert not freed
        await send(message)

    response = waiting.PackedJson(Request(scope), packed, place)
    asyncio.run(response(scope, lambda: asyncio.Event().wait(), checked))
    return bool(freed)


def test_a_long_review_is_never_unpacked_whole():
    packed, sizes = gzip.compress(bytes(44_000_000), 1), []

    async def count(message):
        sizes.append(len(message.get("body", b"")))

    assert download(gzip.compress(b""), count)  # so that late imports are not measured
    tracemalloc.start()
    try:
        assert download(packed, count)
        assert tracemalloc.get_traced_memory()[1] < 2_000_000
    finally:
        tracemalloc.stop()
    assert sum(sizes) == 44_000_000


def test_a_client_that_stops_reading_loses_its_place_in_the_end(monkeypatch):
    monkeypatch.setattr(waiting, "_SECONDS_TO_DOWNLOAD", 0.01)
    assert download(gzip.compress(b"{}"), lambda message: asyncio.Event().wait())
