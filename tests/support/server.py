"""A real server in a process of its own, on loopback."""

import json
import re
import signal
import socket
import subprocess
import sys
import urllib.error
import urllib.request
from pathlib import Path

DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, folder, *flags, port=0, clock_speed=1):
        self.folder, self.flags, self.port, self.speed = Path(folder), flags, port, clock_speed
        self.folder.mkdir(parents=True, exist_ok=True)
        self.data = self.folder / "data"
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        assert "Traceback" not in self.log, self.log

    def program(self):
        script = Path(__file__).with_name("serve.py")
        return [sys.executable, "-P", script, self.folder / "seed", self.speed]

    def command(self):
        return [*self.program(), *self.flags, "--port", self.port, "--data", self.data]

    def start(self):
        """Start, or start again on the same port and data."""
        self.process = subprocess.Popen(
            list(map(str, self.command())),
            stdout=subprocess.PIPE,
            stderr=(log := open(self.folder / "log", "a")),  # noqa: SIM115
            text=True,
        )
        log.close()
        found = re.search(r"http://\S+:(\d+)/", self.process.stdout.readline())
        assert found, self.log
        self.url, self.port = found[0], int(found[1])
        assert self.request("healthz")[0] == 200
        return self

    def stop(self, how=signal.SIGTERM):
        if self.process.poll() is None:
            self.process.send_signal(how)
        self.process.wait(30)
        self.process.stdout.close()

    def kill(self):
        self.stop(signal.SIGKILL)

    @property
    def log(self):
        return (self.folder / "log").read_text()

    def seed(self, seed):
        """Games started from now on get the cards of `trashcards.Game(seed=seed)`."""
        draft = self.folder / "seed.tmp"
        draft.write_text(str(seed))
        draft.replace(self.folder / "seed")

    def request(self, path, body=None, *, token=None, method=None, headers=None):
        """(status, the answer as JSON). A body makes it a POST."""
        data = body if body is None or isinstance(body, bytes) else json.dumps(body).encode()
        headers = (headers or {}) | ({"Authorization": f"Bearer {token}"} if token else {})
        request = urllib.request.Request(self.url + path, data, headers, method=method)
        try:
            with DIRECT.open(request, timeout=120) as response:
                return response.status, json.load(response)
        except urllib.error.HTTPError as error:
            with error:
                return error.code, json.load(error)

    def post(self, route, **body):
        status, answer = self.request(f"api/v1/{route}", body)
        assert status == 200, answer
        return answer
