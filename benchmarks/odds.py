"""Seconds of CPU and peak memory for exact odds and reviews, each in a fresh process.

Targets for ``trashcards odds``: 3 seconds for jacks, and 10 for kings.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from trashcards import Game, Record, Rules, steady

RUNS = 3
ODDS = (
    "--rules jacks",
    "--rules kings",
    "--rules kings --table",
    "--players 1",
    "--rules jacks --no-swap-wilds",
    "--rules kings --no-swap-wilds",
)
REVIEWS = (("jacks", 2), ("kings", 2), ("jacks", 4), ("kings", 8))
REVIEW = """
import sys, trashcards, trashcards.analysis.review
trashcards.analysis.review.review(trashcards.Record.load(sys.argv[1]))
"""


def measure(name: str, *arguments: str) -> None:
    seconds, megabytes = [], 0.0
    for _ in range(RUNS):
        with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.DEVNULL) as child:
            _, status, usage = os.wait4(child.pid, 0)
        if status:
            sys.exit(f"{name} failed")
        seconds.append(usage.ru_utime + usage.ru_stime)
        megabytes = max(megabytes, usage.ru_maxrss / 1024 ** (1 + (sys.platform == "darwin")))
    seconds.sort()
    print(
        f"{name}: {seconds[RUNS // 2]:.2f} s (median of {RUNS}; {seconds[0]:.2f} to "
        f"{seconds[-1]:.2f}), {megabytes:.0f} MB",
        flush=True,
    )


if __name__ == "__main__":
    for flags in ODDS:
        measure(f"odds {flags}", "-m", "trashcards", "odds", *flags.split())
    with TemporaryDirectory() as folder:
        for preset, players in REVIEWS:
            game, path = Game(Rules.preset(preset), players, seed=0), Path(folder, "game.json")
            while not game.over:
                game.apply(steady(game.view()))
            Record.from_game(game).save(path)
            measure(f"review of {preset}, {players} players", "-c", REVIEW, str(path))
