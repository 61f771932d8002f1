"""The kernel's one way in from Python, compiled once and then kept on disk."""

from collections.abc import Callable
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import cast

import numba

from trashcards.analysis import length
from trashcards.analysis.simulation.kernel.rounds import play_games
from trashcards.analysis.simulation.kernel.state import RESULTS, TABLES, Results, Tables, Trace

Kernel = Callable[[Tables, Results, Trace], None]


@cache
def load() -> Kernel:
    """The kernel, which runs without the interpreter's lock."""
    sources = [*sorted(Path(__file__).parent.glob("*.py")), Path(length.__file__)]
    fingerprint = sha256(b"".join(source.read_bytes() for source in sources)).hexdigest()

    def kernel(tables: Tables, results: Results, trace: Trace) -> None:
        # Numba's cache misses edits to other files, but its key does include a closure's values.
        _ = fingerprint
        play_games(tables[0], results[0], trace)

    signature = numba.void(
        numba.from_dtype(TABLES)[::1], numba.from_dtype(RESULTS)[::1], numba.int16[:, ::1]
    )
    try:
        return cast(Kernel, numba.njit(signature, nogil=True, cache=True)(kernel))
    except Exception:
        # No folder is writable, the disk is full or the cache is damaged, each with its own error.
        return cast(Kernel, numba.njit(signature, nogil=True)(kernel))
