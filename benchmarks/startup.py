"""``trashcards --help`` against a bare interpreter that imports Click. Target: within 3 times."""

import statistics
import subprocess
import sys
import time

RUNS = 21
BARE = [sys.executable, "-c", "import click"]
# What the installed command runs.
HELP = [sys.executable, "-c", "from trashcards.cli.main import main; main()", "--help"]


def milliseconds(command: list[str]) -> float:
    start = time.perf_counter()
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return (time.perf_counter() - start) * 1000


if __name__ == "__main__":
    milliseconds(HELP)  # compiles the modules and warms the disk's cache
    # In turns, so that a busy spell slows both alike.
    pairs = [(milliseconds(BARE), milliseconds(HELP)) for _ in range(RUNS)]
    bare, helped = map(statistics.median, zip(*pairs, strict=True))
    print(f"import click:      {bare:.0f} ms (median of {RUNS})")
    print(f"trashcards --help: {helped:.0f} ms, {helped / bare:.2f} times as long")
