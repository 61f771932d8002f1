"""Running the simulator for someone at a terminal: a progress bar, and Ctrl-C."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event
from types import FrameType
from typing import Final, Literal

from trashcards.analysis.simulation import cores, on_workers, runs_on_kernel, simulate
from trashcards.analysis.simulation.summary import Summary
from trashcards.analysis.simulation.tally import Setup
from trashcards.own_bots import is_own
from trashcards.own_bots.pool import Pool

_MOST_PROCESSES: Final = 64


def run_all(
    setups: Sequence[tuple[str, Setup]], games: int, seed: int, threads: int | None, timeout: float
) -> tuple[list[Summary], bool]:
    """Simulate each named table. Returns what was played, and whether Ctrl-C cut it short.

    With a user's bot, which has ``timeout`` seconds for a move, ``games`` must be whole deals.
    """
    summaries: list[Summary] = []
    bots = setups[0][1].bots
    own = list(filter(is_own, bots))
    compiled = [not own and runs_on_kernel(setup.rules) for _, setup in setups]
    stop, under_way = Event(), Event()

    def interrupt(number: int, frame: FrameType | None) -> None:
        impatient = stop.is_set()
        stop.set()
        if impatient or not under_way.is_set():
            raise KeyboardInterrupt

    with (
        Pool(timeout) as pool,
        _progress_bar(games * len(setups), compiled[0]) as advance,
        _on_ctrl_c(interrupt),
    ):
        if own:
            pool.start(own, min(threads or cores(), games // len(bots), _MOST_PROCESSES))

        def progress(played: int) -> None:
            under_way.set()
            advance(played)

        for (name, setup), on_kernel in zip(setups, compiled, strict=True):
            method: Literal["kernel", "engine"] = "kernel" if on_kernel else "engine"
            if own:
                setup = on_workers.capped(setup)
                deals = games // len(bots)
                tally, pairing = on_workers.play_deals(pool, setup, deals, seed, progress, stop)
            else:
                tally, pairing = simulate(
                    setup.rules, setup.sizes, games,
                    seed=seed, bots=setup.bots, threads=threads, progress=progress, stop=stop,
                ), None  # fmt: skip
            cut_short = tally.games + tally.unfinished < games
            if tally.games or tally.unfinished:
                summaries.append(Summary(name, setup, seed, method, cut_short, tally, pairing))
            if cut_short:
                return summaries, True
    return summaries, False


@contextmanager
def _on_ctrl_c(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


@contextmanager
def _progress_bar(games: int, compiled: bool) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda played: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    starting = "Starting" + " (the first run compiles)" * compiled
    columns = ("{task.description}", BarColumn(), "{task.percentage:.0f}%", TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(starting, total=games)
        playing = f"Playing {games:,} games"
        yield lambda played: bar.update(task, advance=played, description=playing)
