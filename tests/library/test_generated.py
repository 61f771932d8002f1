"""The options' table in the docs, and the client's constants, are what the source declares."""

import runpy
from pathlib import Path

TOOL = runpy.run_path(str(Path(__file__).parents[2] / "tools/generate.py"))


def test_the_generated_files_are_up_to_date():
    stale = [
        path.name for path, text in TOOL["generated"]().items() if path.read_text("utf-8") != text
    ]
    assert not stale, "run .venvs/check/bin/python tools/generate.py"
