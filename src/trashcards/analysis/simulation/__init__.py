"""Many games between bots. NumPy and Numba are imported only once they are needed."""

import os
from collections.abc import Callable, Sequence
from threading import Event
from typing import Final

from trashcards.analysis.simulation import kernel, on_engine
from trashcards.analysis.simulation.rows import Row
from trashcards.analysis.simulation.tally import MAX_TURNS, Setup, Tally
from trashcards.bots import LEVELS, bot_named
from trashcards.engine.errors import RulesError, TrashError
from trashcards.engine.rules import Rules, changed_options, first_sizes

__all__ = [
    "GET_THE_EXTRA",
    "UNTIMED",
    "Tally",
    "beyond_kernel",
    "check_one_bot",
    "check_table",
    "cores",
    "has_kernel",
    "runs_on_kernel",
    "simulate",
]

GET_THE_EXTRA: Final = 'in a checkout, pip install ".[analysis]"'
UNTIMED: Final = "use --minutes unset (minutes=None in Python), and limit the rounds instead"


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def has_kernel() -> bool:
    """Whether the compiled simulator can run. Finding out imports Numba."""
    try:
        from numba.core import config
    except (ImportError, OSError):
        return False
    return not getattr(config, "DISABLE_JIT", False)


def beyond_kernel(rules: Rules, bots: Sequence[str] = ()) -> str | None:
    """Why the kernel cannot play these rules and bots, as a clause, or ``None`` if it can."""
    unknown = changed_options(rules, besides=kernel.UNDERSTOOD)
    if rules.together:  # which leaves any other unknown option beside the point
        unknown = ["together"]
    unknown += [f"the {bot} bot" for bot in dict.fromkeys(bots) if bot not in LEVELS]
    return f"the fast simulator does not know {' or '.join(unknown)}" if unknown else None


def runs_on_kernel(rules: Rules, bots: Sequence[str] = ()) -> bool:
    """Whether ``simulate`` plays these rules and bots on the kernel."""
    return beyond_kernel(rules, bots) is None and has_kernel()


def check_table(rules: Rules, sizes: Sequence[int], bots: Sequence[str] | None = None) -> Setup:
    """The table as it will be simulated, or a ``TrashError`` that says why it cannot be."""
    if rules.minutes is not None and not rules.together:
        raise RulesError(
            f"minutes cannot be simulated, because bots take no time: {UNTIMED}",
            "minutes",
            reason="timed_game",
        )
    sizes = first_sizes(rules, len(sizes), sizes)
    names = tuple(name.strip().lower() for name in bots or ["steady"] * len(sizes))
    if len(names) != len(sizes):
        raise TrashError(f"{len(names)} bots were given for {len(sizes)} players")
    for name in names:
        bot_named(name)
    return Setup(rules, sizes, names)


def check_one_bot(rules: Rules, bots: Sequence[str]) -> None:
    """Refuse a team of different bots, whose shares of the wins would be read as a comparison."""
    if rules.together and len(set(bots)) > 1:
        raise RulesError(
            "bots cannot be compared under together, since a team wins or loses as one: "
            "simulate each bot by itself, in every seat",
            "together",
            reason="one_team",
        )


def simulate(
    rules: Rules,
    sizes: Sequence[int],
    games: int,
    *,
    seed: int,
    bots: Sequence[str] | None = None,
    leader: int = 0,
    engine: bool = False,
    threads: int | None = None,
    max_turns: int = MAX_TURNS,
    progress: Callable[[int], None] = lambda games: None,
    stop: Event | None = None,
    rows: list[Row] | None = None,
) -> Tally:
    """Play games from these layout sizes, with a level of bot for each seat (steady if not given).

    They run on the kernel, unless it does not know an option or a bot, Numba is missing, or
    ``engine`` or a list for ``rows`` is given. The two deal different cards for one seed;
    ``threads`` (all cores if not given) changes nothing but the speed.
    ``progress`` is told of each further batch of games, and setting ``stop`` ends the run early.
    """
    _, sizes, bots, _ = check_table(rules, sizes, bots)
    if leader not in range(len(sizes)):
        raise TrashError(f"the leader must be a seat from 0 to {len(sizes) - 1}, not {leader}")
    # Seat 0 always leads, so the table is turned to put the leader there, and then turned back.
    setup = Setup(rules, sizes[leader:] + sizes[:leader], bots[leader:] + bots[:leader], max_turns)
    stop = stop or Event()
    if engine or rows is not None or not runs_on_kernel(rules, bots):
        tally = on_engine.play_games(setup, range(games), seed, progress, stop, rows)
    else:
        from trashcards.analysis.simulation import on_kernel

        tally = on_kernel.play_games(setup, games, seed, threads, progress, stop)
    tally.turn_seats(leader)
    return tally
