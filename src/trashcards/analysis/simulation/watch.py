"""Running the simulator for someone at a terminal: a progress bar, and Ctrl-C."""

import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event
from types import FrameType
from typing import Literal

from trashcards.analysis.simulation import has_kernel, simulate
from trashcards.analysis.simulation.summary import Summary
from trashcards.analysis.simulation.tally import Setup


def run_all(
    setups: Sequence[tuple[str, Setup]], games: int, seed: int, threads: int | None
) -> tuple[list[Summary], bool]:
    """Simulate each named table. Returns what was played, and whether Ctrl-C cut it short."""
    summaries: list[Summary] = []
    method: Literal["kernel", "engine"] = "kernel" if has_kernel() else "engine"
    stop, under_way = Event(), Event()

    def interrupt(number: int, frame: FrameType | None) -> None:
        impatient = stop.is_set()
        stop.set()
        if impatient or not under_way.is_set():
            raise KeyboardInterrupt

    with _progress_bar(games * len(setups)) as advance, _on_ctrl_c(interrupt):

        def progress(played: int) -> None:
            under_way.set()
            advance(played)

        for name, setup in setups:
            tally = simulate(
                setup.rules, setup.sizes, games,
                seed=seed, bots=setup.bots, threads=threads, progress=progress, stop=stop,
            )  # fmt: skip
            cut_short = tally.games + tally.unfinished < games
            if tally.games:
                summaries.append(Summary(name, setup, seed, method, cut_short, tally))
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
def _progress_bar(games: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda played: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeRemainingColumn

    columns = ("{task.description}", BarColumn(), "{task.percentage:.0f}%", TimeRemainingColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Starting (the first run compiles)", total=games)
        playing = f"Playing {games:,} games"
        yield lambda played: bar.update(task, advance=played, description=playing)
