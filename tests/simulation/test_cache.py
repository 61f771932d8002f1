"""Numba's cache, tried on a copy of the package. Each compilation takes some seconds."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import trashcards

FLAGS = "--games 500 --seed 1 --json --rules kings --bot sleepy --players 4 --decks 1 --reveal"


@pytest.fixture
def kernel_folder(tmp_path):
    original = Path(trashcards.__file__).parent
    shutil.copytree(original, tmp_path / "trashcards", ignore=shutil.ignore_patterns("__pycache__"))
    return tmp_path / "trashcards" / "analysis" / "simulation" / "kernel"


def run_copy(folder, **env):
    """The result, and whether the kernel came from the cache."""
    kept = {name: value for name, value in os.environ.items() if name != "NUMBA_CACHE_DIR"}
    done = subprocess.run(
        [sys.executable, "-m", "trashcards", "simulate", *FLAGS.split()],
        env=kept | {"PYTHONPATH": str(folder), "NUMBA_DEBUG_CACHE": "1"} | env,
        capture_output=True,
        text=True,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return json.loads(done.stdout.splitlines()[-1]), "data loaded" in done.stdout


@pytest.mark.soak
def test_no_writable_folder_and_a_plainer_processor_give_the_same_result(
    kernel_folder, tmp_path, run
):
    # A file where a folder should be stops root too, which permissions would not.
    blocked = kernel_folder / "__pycache__"
    blocked.touch()
    homes = dict.fromkeys(("HOME", "XDG_CACHE_HOME"), str(blocked))
    found, _ = run_copy(tmp_path, NUMBA_CPU_NAME="generic", **homes)
    assert found == json.loads(run(FLAGS)[1])
    assert list(tmp_path.rglob("*.nbi")) == []


@pytest.mark.soak
def test_the_cache_is_used_until_any_source_changes_or_it_is_damaged(kernel_folder, tmp_path):
    first, cached = run_copy(tmp_path)
    assert not cached
    assert run_copy(tmp_path) == (first, True)

    chance = kernel_folder / "chance.py"
    chance.write_text(chance.read_text().replace("b >> 11", "b >> 12"))
    edited, _ = run_copy(tmp_path)
    assert edited["turns"] != first["turns"]

    [index] = kernel_folder.rglob("*.nbi")
    index.write_bytes(index.read_bytes()[:50])
    assert run_copy(tmp_path) == (edited, False)
