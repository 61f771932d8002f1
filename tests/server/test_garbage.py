"""Tables that come and go leave nothing for the garbage collector, whose pauses stop them all."""

import json
import signal
import subprocess
import sys
from pathlib import Path

from tests.server.clients import play_together
from tests.support.server import Server


class CountingServer(Server):
    def program(self):
        return [sys.executable, "-P", Path(__file__).with_name("count_garbage.py"), "serve"]

    def garbage(self):
        self.process.send_signal(signal.SIGUSR1)
        return json.loads(next(line for line in self.process.stdout if line.startswith("{")))


def test_tables_that_come_and_go_leave_no_cycles(tmp_path, devices):
    def visit():
        ada, gran = devices.pair(server, start_size=1)
        play_together(ada, gran)
        assert gran.refused("start", at=0) == "forbidden"
        assert server.request("api/v1/lookup", {"code": "1"})[0] == 404
        devices.again(gran).socket.close_socket()
        gran.socket.close()
        for device in (gran, ada):
            device.request(method="DELETE")
        assert ada.close_code() == 4404

    with CountingServer(tmp_path) as server:
        visit()  # the first loads modules and fills caches
        server.garbage()
        for _ in range(3):
            visit()
        assert server.garbage() == {}


OLD_GARBAGE = """
import asyncio, gc, sys, weakref
from trashcards.server.collector import collect_garbage

class Loop:
    def __init__(self):
        self.me = self

async def freed(watch):
    while watch():
        await asyncio.sleep(0.01)

async def main():
    collecting = asyncio.create_task(collect_garbage())
    await asyncio.sleep(0)
    old = Loop()
    await freed(weakref.ref(Loop()))
    watch = weakref.ref(old)
    del old
    await freed(weakref.ref(Loop()))
    assert watch() or sys.version_info >= (3, 14)  # whose young collections take some old too
    growth = [object() for _ in range(2 * sys.getallocatedblocks())]
    await freed(watch)

asyncio.run(main())
assert gc.isenabled()
"""


def test_young_garbage_goes_by_the_clock_and_old_garbage_when_memory_has_grown():
    subprocess.run([sys.executable, "-c", OLD_GARBAGE], check=True, timeout=60)
