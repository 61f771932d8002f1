"""One-round games a second on the kernel, against a loop that only draws cards.

Targets: within 5 times that floor, 1.8 times as fast on two cores, and a warm start in 2 seconds.
"""

import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from statistics import median
from typing import Any

import numba
import numpy as np

from trashcards import Rules
from trashcards.analysis.simulation import simulate

GAMES = 2_000_000
REPEATS = 7
COMMAND = [sys.executable, "-m", "trashcards", "simulate", "--json", "--games"]


def draw_cards(rounds: int) -> Any:
    """25 cards a round from 52, by Fisher and Yates, with the cheapest generator that will do."""
    deck = np.arange(52).astype(np.uint8)
    state, total = np.uint64(1), np.uint64(0)
    for _ in range(rounds):
        for drawn in range(25):
            state = state * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
            last = np.uint64(51 - drawn)
            place = (state >> np.uint64(32)) * (last + np.uint64(1)) >> np.uint64(32)
            deck[place], deck[last] = deck[last], deck[place]
            total += np.uint64(deck[last])
    return total


def play(preset: str, players: int, threads: int, games: int) -> None:
    simulate(Rules.preset(preset, max_rounds=1), [10] * players, games, seed=1, threads=threads)


def seconds(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    start = clock()
    work()
    return clock() - start


def peak_megabytes(games: int) -> float:
    """From a small go-between, since a process inherits its parent's peak."""
    measure = (
        "import resource, subprocess, sys; "
        "subprocess.run(sys.argv[1:], check=True, capture_output=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(subprocess.check_output([sys.executable, "-c", measure, *COMMAND, str(games)]))
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def spread(values: list[float]) -> str:
    return f"{median(values):.2f} ({min(values):.2f} to {max(values):.2f})"


def main() -> None:
    one_core: dict[str, Callable[[int], object]] = {
        "the floor": numba.njit(draw_cards),
        "jacks, 2 players": partial(play, "jacks", 2, 1),
        "kings, 2 players": partial(play, "kings", 2, 1),
        "jacks, 4 players": partial(play, "jacks", 4, 1),
        "kings, 4 players": partial(play, "kings", 4, 1),
    }
    for work in one_core.values():
        work(1)
    # They take turns, so that a busy moment on the machine slows them all alike.
    runs = [
        {name: seconds(partial(work, GAMES), time.process_time) for name, work in one_core.items()}
        for _ in range(REPEATS)
    ]
    print(f"Medians of {REPEATS}, with the range. One core, in CPU time:")
    for name in one_core:
        rate = spread([GAMES / run[name] / 1e6 for run in runs])
        slower = spread([run[name] / run["the floor"] for run in runs])
        print(f"  {name}: {rate} million rounds a second, {slower} times the floor")

    def on_cores(threads: int) -> float:
        return seconds(partial(play, "jacks", 2, threads, 4 * GAMES))

    print("By the clock:")
    print(f"  two cores: {spread([on_cores(1) / on_cores(2) for _ in range(REPEATS)])} times one")
    start = partial(subprocess.run, [*COMMAND, "1000"], check=True, capture_output=True)
    print(f"  a warm start, to the result: {spread([seconds(start) for _ in range(REPEATS)])} s")
    for games in (50_000, 5_000_000):
        print(f"Peak memory for {games:,} whole games: {peak_megabytes(games):.0f} MB")


if __name__ == "__main__":
    main()
