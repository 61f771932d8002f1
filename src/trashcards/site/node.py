"""Node, and the pinned packages that the build needs, which are kept in a cache folder."""

import hashlib
import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any, Final

from platformdirs import user_cache_path

from trashcards.engine.errors import TrashError

TOOLS: Final = Path(__file__).parent / "tools"
OLDEST_NODE: Final = 18
_PINS: Final = ("package.json", "package-lock.json")
_NEEDS: Final = f"building the app needs Node.js {OLDEST_NODE} or later, with npm (nodejs.org)"


class Node:
    """Runs the scripts in ``tools/``. Making one installs their packages, the first time."""

    def __init__(self, say: Callable[[str], None]) -> None:
        self._node = _find("node")
        version = _run("node", [self._node, "--version"]).strip()
        if (major := re.match(r"v(\d+)", version)) and int(major[1]) < OLDEST_NODE:
            raise TrashError(f"{_NEEDS}, and this is {version}")
        pins = hashlib.sha256(b"".join((TOOLS / name).read_bytes() for name in _PINS))
        cache = user_cache_path("trashcards", appauthor=False)
        self.home = cache / f"site-tools-{pins.hexdigest()[:12]}"
        self.packages = self.home / "node_modules"
        if not self.packages.is_dir():
            npm = _find("npm")
            say(f"Installing Pyodide and the build tools in {self.home}")
            self._install(npm)

    def _install(self, npm: str) -> None:
        """Under another name until it is whole, so that a cut install is never used."""
        self.home.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=self.home) as draft:
            for name in _PINS:
                shutil.copyfile(TOOLS / name, Path(draft, name))
            flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error"]
            _run("installing the build tools", [npm, "ci", *flags], cwd=draft)
            try:
                Path(draft, "node_modules").rename(self.packages)
            except OSError:
                if not self.packages.is_dir():  # or else another build got there first
                    raise

    def run(self, script: str, job: dict[str, object]) -> Any:
        """Give a script its job as JSON, and return the JSON that it prints last."""
        # Read from standard input, a script finds its packages from the working folder.
        with tempfile.TemporaryDirectory() as folder:
            file = Path(folder, "job.json")
            file.write_text(json.dumps(job, default=str), "utf-8")
            command = [self._node, "--input-type=module", "-", str(file)]
            source = (TOOLS / script).read_text("utf-8")
            output = _run(script, command, cwd=self.home, source=source)
        return json.loads(output.splitlines()[-1])


def _find(program: str) -> str:
    if path := shutil.which(program):
        return path
    raise TrashError(f"{_NEEDS}, and {program} is not installed or not on the PATH")


def _run(what: str, command: list[str], cwd: Path | str | None = None, source: str = "") -> str:
    done = subprocess.run(
        command, cwd=cwd, input=source, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        cause = " ".join(done.stderr.split())[:600] or f"status {done.returncode}"
        raise TrashError(f"{what} failed: {cause}")
    return done.stdout
