"""The Dockerfile, built and run by buildah on a base that debootstrap makes: no registry is needed.

Both tools need root, so anyone else runs them through sudo.
"""

import json
import os
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from tests.server.clients import Device, seats
from tests.support.server import Server, free_port

ROOT = Path(__file__).parents[2]
AS_ROOT = [] if os.geteuid() == 0 else ["sudo"]
SUITE, ITS_PYTHON = "bookworm", "3.11"
APP, PUBLIC = "https://app.example", "https://cards.example/"

pytestmark = [pytest.mark.soak, pytest.mark.timeout(1800)]


def run(*command):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    return done.stdout.strip()


class Image:
    def __init__(self, folder):
        self.folder = folder
        places = ("--root", folder / "images", "--runroot", folder / "run")
        self.buildah = [*AS_ROOT, "buildah", "--storage-driver=vfs", *places]

    def make_base(self):
        """Debian with Python, whose pip finds its wheels in the image."""
        system, wheels = self.folder / "system", self.folder / "wheels"
        run(*AS_ROOT, "debootstrap", "--variant=minbase", "--include=python3-venv", SUITE, system)
        project = tomllib.loads((ROOT / "pyproject.toml").read_text())
        needs = project["build-system"]["requires"] + project["project"]["dependencies"]
        only = (f"--python-version={ITS_PYTHON}", "--only-binary=:all:")
        run(sys.executable, "-m", "pip", "download", *only, "--dest", wheels, *needs)
        draft = run(*self.buildah, "from", "scratch")
        run(*self.buildah, "copy", draft, system, "/")
        run(*self.buildah, "copy", draft, wheels, "/wheels")
        run(*self.buildah, "config", "--env=PIP_NO_INDEX=1", "--env=PIP_FIND_LINKS=/wheels", draft)
        run(*self.buildah, "commit", "--rm", draft, "localhost/base")

    def build(self):
        options = ("--isolation=chroot", "--format=docker", "--pull-never", "--tag=localhost/trash")
        run(*self.buildah, "build", *options, "--build-arg=BASE=localhost/base", ROOT)
        described = json.loads(run(*self.buildah, "inspect", "localhost/trash"))
        self.config = described["Docker"]["config"]


class Container(Server):
    """Each start is a new container. Only the volume lasts."""

    def __init__(self, image):
        super().__init__(image.folder / "server", port=free_port())
        self.image = image

    def inside(self, *command):
        environment = {
            "PORT": self.port,
            "TRASHCARDS_HOST": "127.0.0.1",  # the container shares this computer's network
            "TRASHCARDS_PUBLIC_URL": PUBLIC,
            "TRASHCARDS_APP_URL": f"https://another.example {APP}/trash/",
        }
        options = [f"--env={name}={value}" for name, value in environment.items()]
        options += ["--isolation=chroot", f"--volume={self.data}:/data"]
        return [*self.image.buildah, "run", *options, self.name, "--", *command]

    def command(self):
        self.name = run(*self.image.buildah, "from", "--pull-never", "localhost/trash")
        # Or buildah lays an empty volume of its own over ours.
        run(*self.image.buildah, "config", "--volume=/data-", self.name)
        if not self.data.exists():  # as Docker makes a volume: from the image's folder
            inside = run(*self.image.buildah, "mount", self.name)
            run(*AS_ROOT, "cp", "-a", f"{inside}/data", self.data)
        return self.inside(*self.image.config["Cmd"])

    def kill(self):
        self.stop()  # buildah must live to pass the signal on

    def healthy(self):
        _, *check = self.image.config["Healthcheck"]["Test"]
        return subprocess.run(self.inside(*check), capture_output=True).returncode == 0


@pytest.fixture
def image(tmp_path):
    made = Image(tmp_path / "container")
    made.folder.mkdir()
    try:
        made.make_base()
        made.build()
        yield made
    finally:
        run(*AS_ROOT, "rm", "-rf", "--one-file-system", made.folder)


def test_a_move_outlasts_its_container(image):
    assert list(image.config["Volumes"]) == ["/data"]
    with Container(image) as server:
        assert server.healthy()
        assert server.request("api/v1/info", headers={"Origin": APP})[1]["share_url"] == PUBLIC
        assert server.request("api/v1/info", headers={"Origin": "https://else.example"})[0] == 403
        assert run(*server.inside("stat", "--format=%u", "/data/tables.sqlite3")) == "10001"
        ada = Device(server, server.post("tables", seats=seats("Ada", "Ben")))
        with ada.socket:
            ada.until(lambda: ada.my_turn).do("act", **ada.move())
        assert ada.view["turns"] == [1, 0]

        server.stop()
        assert not server.healthy()
        server.start()
        status, found = ada.request()
        assert status == 200, found
        assert (found["step"], found["view"]) == (ada.step, ada.view)
