"""Two-player tables at one action a second each, through real WebSockets on loopback (Linux).

The server is `trashcards serve` with durable commits, held to one core; the players share the other
cores. Latency runs from when an action was due to be sent until the other player has it, so any
delay in this script counts against the server. Target: 2,000 tables, 99% within 50 ms, 500 MB.
"""

import argparse
import asyncio
import gc
import http.client
import json
import os
import random
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any, cast

import uvloop
from pydantic_core import from_json
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from trashcards.server.network import allow_many_connections

WARM_UP_SECONDS = 5
TARGET_MS = 50
# Every player here has the same address.
LIMITS = ("connections", "connections_per_address", "new_tables_per_hour", "requests_per_minute")


class Player(asyncio.Protocol):
    def __init__(self, table: "Table", port: int, place: dict[str, str]) -> None:
        self.table, self.place = table, place
        self.socket = ClientProtocol(parse_uri(f"ws://127.0.0.1:{port}/api/v1/ws"))
        self.seated = asyncio.Event()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        self.socket.send_request(self.socket.connect())
        self.flush()

    def flush(self) -> None:
        for data in self.socket.data_to_send():
            self.transport.write(data)

    def send(self, **message: object) -> None:
        self.socket.send_text(json.dumps(message).encode())
        self.flush()

    def data_received(self, data: bytes) -> None:
        self.socket.receive_data(data)
        for event in self.socket.events_received():
            if not isinstance(event, Frame):
                self.send(type="hello", **self.place)
            elif event.opcode is Opcode.TEXT:
                self.seated.set()
                self.table.hear(self, from_json(bytes(event.data)))
        self.flush()


class Table:
    def __init__(self, delays: list[tuple[float, float]]) -> None:
        self.delays = delays
        self.players: list[Player] = []
        self.step, self.refusals = 0, 0
        self.view: dict[str, Any] | None = None
        self.due = 0.0
        self.waiting_for: Player | None = None

    def act(self) -> None:
        seat = self.view["seat"] if self.view and self.view["legal"] else 0
        mover, self.waiting_for = self.players[seat], self.players[1 - seat]
        if self.view is None:
            mover.send(type="start", at=self.step)
        elif self.view["legal"]:
            mover.send(type="act", at=self.step, seat=seat, action=self.view["hint"])
        else:
            mover.send(type="rematch" if self.view["winners"] else "deal", at=self.step)

    def hear(self, player: Player, message: dict[str, Any]) -> None:
        self.refusals += message["type"] == "refused"
        if player is self.waiting_for and message["type"] == "move" and message["step"] > self.step:
            self.step, self.view, self.waiting_for = message["step"], message["view"], None
            self.delays.append((self.due, time.monotonic() - self.due))
            self.act_at(self.due + 1)

    def act_at(self, due: float) -> None:
        self.due = due
        self.timer = asyncio.get_running_loop().call_later(due - time.monotonic(), self.act)


def post(connection: http.client.HTTPConnection, route: str, **body: object) -> Any:
    connection.request("POST", f"/api/v1/{route}", json.dumps(body))
    return json.load(connection.getresponse())


async def seat_table(
    port: int, connection: http.client.HTTPConnection, delays: list[tuple[float, float]]
) -> Table:
    host = post(connection, "tables", seats=[{"name": "Ada"}], lobby=True)
    bearer = {"Authorization": f"Bearer {host['token']}"}
    connection.request("GET", f"/api/v1/tables/{host['table']}", headers=bearer)
    code = json.load(connection.getresponse())["table"]["code"]
    table = Table(delays)
    for place in (host, post(connection, "join", code=code, seats=[{"name": "Gran"}])):
        table.players.append(Player(table, port, place))
        await asyncio.get_running_loop().create_connection(
            lambda: table.players[-1], "127.0.0.1", port
        )
        await table.players[-1].seated.wait()
    return table


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(") ")[-1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


async def measure(port: int, pid: int, count: int, seconds: int) -> bool:
    delays: list[tuple[float, float]] = []
    connection = http.client.HTTPConnection("127.0.0.1", port)
    tables = [await seat_table(port, connection, delays) for _ in range(count)]
    gc.collect()
    gc.disable()  # this script's pauses are not the server's
    chance, now = random.Random(count), time.monotonic()
    for table in tables:
        table.act_at(now + chance.random() + chance.randrange(WARM_UP_SECONDS - 2))
    await asyncio.sleep(WARM_UP_SECONDS)
    start, used, used_here = time.monotonic(), cpu_seconds(pid), time.process_time()
    await asyncio.sleep(seconds)
    busy, busy_here = cpu_seconds(pid) - used, time.process_time() - used_here
    await asyncio.sleep(1)

    taken = sorted(1000 * delay for due, delay in delays if start <= due < start + seconds)
    answered = len(taken)
    taken += [float("inf")] * (count * seconds - answered)  # never sent, or never answered
    p50, p99 = (taken[int(len(taken) * share)] for share in (0.5, 0.99))
    print(
        f"{count:>6} {answered / seconds:>9,.0f} {p50:>7.1f} {p99:>7.1f} {taken[-1]:>7.1f}"
        f" {busy / seconds:>10.0%} {busy_here / seconds:>10.0%} {peak_megabytes(pid):>7.0f}"
        f" {sum(table.refusals for table in tables):>7}",
        flush=True,
    )
    return p99 <= TARGET_MS


def run(count: int, seconds: int, server_core: int, parent: Path) -> bool:
    with tempfile.TemporaryDirectory(dir=parent, prefix=".load-") as data:
        command = [sys.executable, "-m", "trashcards", "serve", "--port=0", f"--data={data}"]
        with subprocess.Popen(
            command + [f"--limit={name}=1000000" for name in LIMITS],
            stdout=subprocess.PIPE,
            text=True,
            preexec_fn=lambda: os.sched_setaffinity(0, {server_core}),
        ) as server:
            try:
                assert server.stdout is not None
                port = int(re.findall(r":(\d+)/", server.stdout.readline())[0])
                work = measure(port, server.pid, count, seconds)
                return uvloop.run(asyncio.wait_for(work, seconds + 300))
            finally:
                server.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", help="default: 200, 2000, and on up")
    parser.add_argument("--seconds", type=int, default=45, help="long enough to include pings")
    parser.add_argument("--folder", type=Path, default=Path.home(), help="on a real disk")
    options = parser.parse_args()
    allow_many_connections()
    server_core, *others = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, others or [server_core])
    print("tables actions/s  p50 ms  p99 ms  max ms server cpu client cpu peak MB refused")
    for count in options.tables or (200, *range(2000, 9001, 1000)):
        if not run(count, options.seconds, server_core, options.folder) and not options.tables:
            print(f"Saturated at {count} tables: over 1% of actions took more than {TARGET_MS} ms.")
            break


if __name__ == "__main__":
    main()
