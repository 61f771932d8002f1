"""Every command, started with a stream closed or stopped as it starts."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

RECORD = Path(__file__).parents[1] / "fixtures" / "records" / "stalemate.json"
# Python imports sitecustomize as it starts. This one presses Ctrl-C as a given module is wanted.
PRESS = """
import os, signal, sys
sys.addaudithook(
    lambda event, args: event == "import" and args[0] == os.environ["PRESS_AT"]
    and signal.raise_signal(signal.SIGINT)
)
"""


@pytest.mark.parametrize(
    ("line", "status"),
    [
        ("rules >&-", 0),
        ("odds --sizes 1,1 >&-", 0),
        (f"replay '{RECORD}' <&- >&-", 0),
        ("play <&- >&- 2>&-", 0),
        ("backup copy --data nowhere >&- 2>&-", 2),
    ],
)
def test_a_closed_stream_is_taken_as_the_null_device(tmp_path, line, status):
    done = subprocess.run(f"trashcards {line}", shell=True, cwd=tmp_path, capture_output=True)
    assert (done.returncode, done.stderr) == (status, b"")


@pytest.fixture
def interrupted(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(PRESS)
    path = os.pathsep.join([str(tmp_path), *filter(None, [os.environ.get("PYTHONPATH")])])

    def interrupted(module, *command):
        env = os.environ | {"PYTHONPATH": path, "PRESS_AT": module}
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=60)

    return interrupted


@pytest.mark.parametrize("way", [["trashcards"], [sys.executable, "-P", "-m", "trashcards"]])
def test_ctrl_c_once_the_command_runs_is_quiet(interrupted, way):
    done = interrupted("trashcards.cli.rule_flags", *way, "rules")
    assert (done.returncode, done.stderr.strip()) == (130, "")


def test_a_program_that_imports_the_package_keeps_its_traceback(interrupted):
    done = interrupted("trashcards.engine.game", sys.executable, "-c", "import trashcards")
    assert "KeyboardInterrupt" in done.stderr


def test_run_never_compiles_numba(tmp_path):
    """An Intel Mac has no wheels of its later releases. Python here only notes its arguments."""
    root = Path(__file__).parents[2]
    (tmp_path / "tools").mkdir()
    for name in ("run", "tools/environment.sh", "pyproject.toml", "requirements-dev.txt"):
        shutil.copy(root / name, tmp_path / name)
    python = tmp_path / ".venvs/run/bin/python"
    python.parent.mkdir(parents=True)
    python.write_text('#!/bin/sh\necho "$@" >> asked\n')
    python.chmod(0o755)
    subprocess.run(["./run", "simulate"], cwd=tmp_path, check=True, capture_output=True)
    [extra] = [
        line for line in (tmp_path / "asked").read_text().splitlines() if "[analysis]" in line
    ]
    assert "--only-binary numba,llvmlite" in extra
