"""Running the simulator for someone who is waiting: a progress bar, and Ctrl-C.

The ``simulate`` command and ``trashcards.simulate`` both come here.
"""

import os
import signal
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from threading import Event, current_thread, main_thread
from types import FrameType
from typing import Final, Literal

from trashcards.analysis import GAMES_ON_ENGINE, GAMES_ON_KERNEL
from trashcards.analysis.simulation import (
    beyond_kernel,
    check_one_bot,
    cores,
    on_functions,
    on_workers,
    runs_on_kernel,
    simulate,
)
from trashcards.analysis.simulation.deals import capped, games_a_deal
from trashcards.analysis.simulation.progress import progress_bar
from trashcards.analysis.simulation.rows import Row
from trashcards.analysis.simulation.summary import Summary
from trashcards.analysis.simulation.tally import Setup
from trashcards.own_bots import DEFAULT_TIMEOUT, is_own
from trashcards.own_bots.in_process import Lineup
from trashcards.own_bots.pool import Pool

_MOST_PROCESSES: Final = 64


def run_all(
    setups: Sequence[tuple[str, Setup]],
    games: int | None,
    seed: int | None,
    *,
    threads: int | None = None,
    timeout: float = DEFAULT_TIMEOUT,
    lineup: Lineup | None = None,
    rows: bool = False,
    show: bool = True,
) -> tuple[list[Summary], bool]:
    """Simulate each named table. Returns what was played, and whether Ctrl-C cut it short.

    With a ``lineup``, it says who the tables' bots are, and they play in this process. Otherwise
    a user's bot is loaded by its name, in workers, and has ``timeout`` seconds for a move.
    Either way the deals are paired, and ``games`` is rounded up to whole deals.
    """
    for _, setup in setups:
        check_one_bot(setup.rules, setup.bots)
    summaries: list[Summary] = []
    own = [] if lineup else list(filter(is_own, setups[0][1].bots))
    paired = bool(lineup or own)
    compiled = [not (paired or rows) and runs_on_kernel(one.rules, one.bots) for _, one in setups]
    games = games or (GAMES_ON_KERNEL if all(compiled) else GAMES_ON_ENGINE)
    a_deal = [games_a_deal(one) if paired else 1 for _, one in setups]
    wanted = [-(-games // each) * each for each in a_deal]
    seed = int.from_bytes(os.urandom(4)) if seed is None else seed
    stop, under_way = Event(), Event()

    def interrupt(number: int, frame: FrameType | None) -> None:
        impatient = stop.is_set()
        stop.set()
        if impatient or not under_way.is_set():
            raise KeyboardInterrupt

    with (
        Pool(timeout) as pool,
        progress_bar(sum(wanted), compiled[0], show) as advance,
        _on_ctrl_c(interrupt),
    ):
        if own:
            pool.start(own, min(threads or cores(), -(-games // min(a_deal)), _MOST_PROCESSES))

        def progress(played: int) -> None:
            under_way.set()
            advance(played)

        for (name, setup), on_kernel, each in zip(setups, compiled, a_deal, strict=True):
            deals = -(-games // each)
            method: Literal["kernel", "engine"] = "kernel" if on_kernel else "engine"
            reason = beyond_kernel(setup.rules, () if paired else setup.bots)
            setup = capped(setup) if paired else setup
            kept: list[Row] | None = [] if rows else None
            if lineup:
                tally, pairing = on_functions.play_deals(
                    lineup, setup, deals, seed, progress, stop, kept
                )
            elif own:
                tally, pairing = on_workers.play_deals(pool, setup, deals, seed, progress, stop)
            else:
                tally, pairing = simulate(
                    setup.rules, setup.sizes, games, seed=seed, bots=setup.bots,
                    threads=threads, progress=progress, stop=stop, rows=kept,
                ), None  # fmt: skip
            cut_short = tally.games + tally.unfinished < deals * each
            if tally.games or tally.unfinished:
                summaries.append(
                    Summary(name, setup, seed, method, cut_short, tally, pairing, reason, kept)
                )
            if cut_short:
                return summaries, True
    return summaries, False


@contextmanager
def _on_ctrl_c(handler: Callable[[int, FrameType | None], None]) -> Iterator[None]:
    if current_thread() is not main_thread():  # which alone hears signals
        yield
        return
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
