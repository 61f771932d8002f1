import hashlib
import os
from contextlib import ExitStack

import pytest
from filelock import FileLock

from tests.browser.conftest import chromium, firefox, launch, new_device, page, playwright  # noqa: F401
from tests.support.file_host import FileHost
from trashcards.site.build import _hash, build


def seed_deals(folder):
    """Make the app deal every game from one seed, as the tests' servers do."""
    [worker] = folder.glob("app-*/backend/device/worker.js")
    plain, shell = worker.read_bytes(), b'pyimport("trashcards.device.shell")'
    assert plain.count(shell) == 1
    code = (
        "import functools, trashcards.device.shell as shell; "
        "shell.Venue = functools.partial(shell.Venue, next_seed=lambda: 1); shell"
    )
    worker.write_bytes(plain.replace(shell, f'runPython("{code}")'.encode()))
    checks = (folder / "sw.js").read_text()
    (folder / "sw.js").write_text(checks.replace(_hash(plain), _hash(worker.read_bytes())))


@pytest.fixture(scope="session")
def built(tmp_path_factory):
    """`built(server=None)` is the app's folder, built once for all the run's processes."""
    shared = tmp_path_factory.getbasetemp()
    if "PYTEST_XDIST_WORKER" in os.environ:
        shared = shared.parent

    def folder_for(server=None):
        folder = shared / f"site-{hashlib.sha256(str(server).encode()).hexdigest()[:8]}"
        with FileLock(f"{folder}.lock"):
            if not (folder / "sw.js").exists():
                build(folder, server)
                seed_deals(folder)
        return folder

    return folder_for


@pytest.fixture(scope="session")
def site(built):
    return built()


@pytest.fixture
def new_host(built):
    """`new_host(server=None)` serves the app under a sub-path. Each new `server` costs a build."""
    with ExitStack() as stack:
        yield lambda server=None, **how: stack.enter_context(FileHost(built(server), **how))


@pytest.fixture
def host(new_host):
    return new_host()
