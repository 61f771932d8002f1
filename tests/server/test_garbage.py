"""Tables that come and go leave nothing for the garbage collector, whose pauses stop them all."""

import json
import signal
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
