"""Games played on the compiled kernel, on many threads."""

from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from threading import Event, Lock
from typing import Any, Final

import numpy as np

from trashcards.analysis.simulation import cores
from trashcards.analysis.simulation.kernel import entry
from trashcards.analysis.simulation.kernel.state import NOBODY, RESULTS, Trace, new_tables, zeroed
from trashcards.analysis.simulation.tally import Setup, Tally
from trashcards.engine.chance import random_bytes

_NO_TRACE: Final = np.zeros((0, 4), np.int16)
_HISTOGRAMS: Final = ("first_round_turns", "turns", "rounds", "reshuffles", "stalemates", "seconds")


class BatchPlayer:
    """One thread's games in play, and its results so far."""

    def __init__(self, setup: Setup) -> None:
        self._kernel = entry.load()
        self._players = len(setup.sizes)
        self._tables = new_tables(setup)
        self._results = zeroed(RESULTS)

    def play(self, games: int, seed: int, batch: int, trace: Trace = _NO_TRACE) -> int:
        """Play a batch, which depends on nothing played before it.

        Given a ``trace`` to fill, it returns the number of lines that there were to write.
        """
        record = self._tables[0]
        random = record["random"]
        random.flat = np.frombuffer(random_bytes(random.nbytes, seed, f"batch {batch}"), "<u8")
        record["games_to_start"], record["tracing"], record["traced"] = games, len(trace) > 0, 0
        self._kernel(self._tables, self._results, trace)
        return int(record["traced"])

    def tally(self) -> Tally:
        """Every game that it has played."""
        results = self._results[0]
        tally = Tally(self._players, int(results["unfinished"]))
        for seats, games in _counts(results["winners"]).items():
            tally.winners[tuple(s for s in range(self._players) if seats >> s & 1)] = games
        for seat, games in _counts(results["first_finisher"]).items():
            tally.first_finisher[None if seat == NOBODY else seat] = games
        for name in _HISTOGRAMS:
            # A game's other counts never exceed its seconds, so the rest of a histogram is empty.
            setattr(tally, name, _counts(results[name][: results["most_seconds"] + 1]))
        return tally


def _counts(histogram: Any) -> Counter[int]:
    values = np.flatnonzero(histogram)
    return Counter(dict(zip(values.tolist(), histogram[values].tolist(), strict=True)))


def batch_size(setup: Setup) -> int:
    """Some milliseconds of games. The table alone decides it, so threads cannot change a result."""
    rounds = min(setup.sizes) - setup.rules.final_size + 1
    rounds = min(rounds, setup.rules.max_rounds or rounds)
    return max(2048, 2**17 // (rounds * len(setup.sizes)))


def play_games(
    setup: Setup,
    games: int,
    seed: int,
    threads: int | None,
    progress: Callable[[int], None],
    stop: Event,
) -> Tally:
    """Threads take the batches in order and finish each, so a stopped run has no gaps."""
    size = batch_size(setup)
    starts = range(0, games, size)
    batches, lock, abandoned = enumerate(starts), Lock(), Event()

    def work(batch_player: BatchPlayer) -> Tally:
        while not stop.is_set() and not abandoned.is_set():
            with lock:
                batch, start = next(batches, (0, games))
            if start == games:
                break
            batch_player.play(min(size, games - start), seed, batch)
            with lock:
                progress(min(size, games - start))
        return batch_player.tally()

    batch_players = [BatchPlayer(setup) for _ in starts[: threads or cores()]]
    tally = Tally(len(setup.sizes))
    with ThreadPoolExecutor(max(len(batch_players), 1)) as pool:
        try:
            running = {pool.submit(work, batch_player) for batch_player in batch_players}
            while running:
                # On Windows, Ctrl-C does not end a wait that has no timeout.
                done, running = wait(running, timeout=0.1)
                for part in done:
                    tally.add(part.result())
        finally:
            abandoned.set()
    return tally
