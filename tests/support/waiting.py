"""Waiting on other processes."""

import time
from pathlib import Path


def eventually(attempt, seconds=60):
    """The first true thing that the attempt gives."""
    deadline = time.monotonic() + seconds
    while not (result := attempt()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rsplit(") ")[-1][0] != "Z"
    except OSError:
        return False
