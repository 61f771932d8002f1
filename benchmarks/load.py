"""Two-player tables at one action a second each, through real WebSockets on loopback (Linux).

The server is `trashcards serve` with durable commits, held to one core; the players share the other
cores. Latency runs from when an action was due to be sent until the other player has it, so any
delay in this script counts against the server. Meanwhile some tables end, and as many start.

With --against, it takes turns with another installation's server under the same load. Targets,
against release 1.0.0: its median and 99th percentile with --turnover 0, and half its 99th
percentile with turnover, in 500 MB.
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
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple, cast

import uvloop
from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from trashcards.server.network import allow_many_connections

WARM_UP_SECONDS = 5
# Every player here has the same address.
LIMITS = ("connections", "connections_per_address", "new_tables_per_hour", "requests_per_minute")
Delays = list[tuple[float, float]]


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
                self.table.hear(self, json.loads(bytes(event.data)))
        self.flush()


class Table:
    def __init__(self, delays: Delays) -> None:
        self.delays = delays
        self.players: list[Player] = []
        self.step, self.refusals = 0, 0
        self.view: dict[str, Any] | None = None
        self.due = 0.0
        self.ending = False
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
            if not self.ending:
                self.act_at(self.due + 1)

    def leave(self) -> None:
        if self.waiting_for:
            self.delays.append((self.due, float("inf")))
        for player in self.players:
            player.transport.close()

    def act_at(self, due: float) -> None:
        self.due = due
        asyncio.get_running_loop().call_later(due - time.monotonic(), self.act)


def request(port: int, method: str, route: str, token: str = "", **body: object) -> Any:
    with closing(http.client.HTTPConnection("127.0.0.1", port)) as connection:
        headers = {"Authorization": f"Bearer {token}"}
        connection.request(method, f"/api/v1/{route}", json.dumps(body) if body else None, headers)
        return json.load(connection.getresponse())


def two_places(port: int, number: int) -> list[dict[str, str]]:
    host = request(port, "POST", "tables", seats=[{"name": f"Ada {number}"}], lobby=True)
    code = request(port, "GET", f"tables/{host['table']}", host["token"])["table"]["code"]
    return [host, request(port, "POST", "join", code=code, seats=[{"name": f"Gran {number}"}])]


async def seat_table(port: int, places: list[dict[str, str]], delays: Delays) -> Table:
    table = Table(delays)
    for place in places:
        table.players.append(Player(table, port, place))
        await asyncio.get_running_loop().create_connection(
            lambda: table.players[-1], "127.0.0.1", port
        )
        await table.players[-1].seated.wait()
    return table


async def replace_table(port: int, tables: list[Table], number: int) -> None:
    """Another table starts. This one has its last action answered, and both its players leave."""
    old = tables[number % len(tables)]
    old.ending = True
    places = await asyncio.to_thread(two_places, port, number)
    new = tables[number % len(tables)] = await seat_table(port, places, old.delays)
    new.act_at(time.monotonic())
    await asyncio.sleep(3)
    old.leave()
    for player in old.players:
        place = player.place
        await asyncio.to_thread(request, port, "DELETE", f"tables/{place['table']}", place["token"])


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rsplit(") ")[-1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid: int) -> float:
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


class Figures(NamedTuple):
    actions_a_second: float
    p50_ms: float
    p99_ms: float
    max_ms: float
    server_cpu: float
    client_cpu: float
    us_an_action: float
    peak_mb: float
    refused: int

    def __str__(self) -> str:
        return "".join(f"{value:>{len(name) + 2},.2f}" for name, value in self._asdict().items())


async def measure(port: int, pid: int, count: int, seconds: int, turnover: int) -> Figures:
    delays: Delays = []
    tables = []
    for number in range(count):
        tables.append(await seat_table(port, two_places(port, number), delays))
    everyone = tables[:]
    gc.collect()
    gc.disable()  # this script's pauses are not the server's
    chance, now = random.Random(count), time.monotonic()
    for table in tables:
        table.act_at(now + chance.random() + chance.randrange(WARM_UP_SECONDS - 2))
    await asyncio.sleep(WARM_UP_SECONDS)
    start, used, used_here = time.monotonic(), cpu_seconds(pid), time.process_time()
    async with asyncio.TaskGroup() as replacing:
        for number in range(turnover * seconds):
            await asyncio.sleep(start + number / turnover - time.monotonic())
            everyone.append(tables[number % count])
            replacing.create_task(replace_table(port, tables, number))
        await asyncio.sleep(start + seconds - time.monotonic())
        busy, busy_here = cpu_seconds(pid) - used, time.process_time() - used_here
        for table in tables:
            table.ending = True
        await asyncio.sleep(3)
    for table in tables:
        table.leave()

    taken = sorted(1000 * delay for due, delay in delays if start <= due < start + seconds)
    p50, p99 = (taken[int(len(taken) * share)] for share in (0.5, 0.99))
    refused = sum(table.refusals for table in {*everyone, *tables})
    return Figures(
        *(len(taken) / seconds, p50, p99, taken[-1], busy / seconds, busy_here / seconds),
        *(1e6 * busy / len(taken), peak_megabytes(pid), refused),
    )


@contextmanager
def running(core: int, command: list[str]) -> Iterator[tuple[int, int]]:
    """The port and the process id of a server on one core."""
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: os.sched_setaffinity(0, {core}),
    ) as server:
        try:
            assert server.stdout is not None
            yield int(re.findall(r":(\d+)/", server.stdout.readline())[0]), server.pid
        finally:
            server.kill()


def run(count: int, core: int, options: argparse.Namespace, other: bool = False) -> Figures:
    # With -I, the other Python cannot find this checkout by the folder or by PYTHONPATH.
    python = [options.against, "-I"] if other else [sys.executable]
    with tempfile.TemporaryDirectory(dir=options.folder, prefix=".load-") as data:
        command = [*python, "-m", "trashcards", "serve", "--port=0", f"--data={data}"]
        command += [f"--limit={name}=1000000" for name in LIMITS]
        with running(core, command) as (port, pid):
            work = measure(port, pid, count, options.seconds, options.turnover)
            figures = uvloop.run(asyncio.wait_for(work, options.seconds + 300))
    print(f"{'other' if other else 'this':>6}{count:>7}{figures}", flush=True)
    return figures


def compare(count: int, core: int, options: argparse.Namespace) -> None:
    runs: dict[bool, list[Figures]] = {False: [], True: []}
    for pair in range(options.pairs):
        for other in (True, False) if pair % 2 else (False, True):  # neither is always first
            runs[other].append(run(count, core, options, other))
    for name in ("p50_ms", "p99_ms", "us_an_action"):
        ours, theirs = (median(getattr(one, name) for one in side) for side in runs.values())
        print(f"{name}: median {ours:,.1f} against {theirs:,.1f}, or {ours / theirs:.2f} of it")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", type=int, nargs="*", default=[2000])
    parser.add_argument("--seconds", type=int, default=45, help="long enough to include pings")
    parser.add_argument("--turnover", type=int, default=5, help="tables replaced each second")
    parser.add_argument("--against", metavar="PYTHON", help="of another installation")
    parser.add_argument("--pairs", type=int, default=3, help="of runs, with --against")
    parser.add_argument("--folder", type=Path, default=Path.home(), help="on a real disk")
    options = parser.parse_args()
    allow_many_connections()
    core, *others = sorted(os.sched_getaffinity(0))
    os.sched_setaffinity(0, others or [core])
    print("       tables", *Figures._fields, sep="  ")
    for count in options.tables:
        (compare if options.against else run)(count, core, options)


if __name__ == "__main__":
    main()
