"""Random cards for every lane at once, and the trace that lets the engine be dealt the same."""

from typing import Any

from trashcards.analysis.simulation.kernel.state import KINDS, Tables, Trace
from trashcards.analysis.simulation.kernel.vectors import (
    Lanes,
    compiled,
    get,
    lanes_of,
    put,
    scaled,
)


@compiled
def noise(t: Tables) -> Lanes:
    """16 random bits in each lane, from eight SFC64 generators side by side."""
    a, b, c, counter = get(t.random[0]), get(t.random[1]), get(t.random[2]), get(t.random[3])
    result = a + b + counter
    put(t.random[0], b ^ (b >> 11))
    put(t.random[1], c + (c << 3))
    put(t.random[2], ((c << 24) | (c >> 40)) + result)
    put(t.random[3], counter + 1)
    return lanes_of(result)


@compiled
def pick(t: Tables, pile: Any, lanes: Lanes) -> Lanes:
    """Take a random card out of the pile in each of these lanes. The other lanes get 0.

    32 random bits choose among at most 448 cards, so a card's chance is off by at most one part
    in 9 million: too little to show in any run that could be made.
    """
    # The other lanes are given a place beyond the end of any pile.
    place = scaled(noise(t), noise(t), get(pile[KINDS - 1])) + (~lanes & 0x400)
    kind = lanes_of(KINDS)
    for row in range(KINDS):
        totals = get(pile[row])
        includes_it = totals > place
        put(pile[row], totals + includes_it)
        kind += includes_it
    return (lanes & 1) << kind


@compiled
def note(t: Tables, trace: Trace, lane: Any, source: Any, spot: Any, card: Any) -> None:
    """Add a line to the trace, if one is being kept. ``source`` is a seat or a marker."""
    if t.tracing:
        if t.traced < len(trace):
            line = t.traced
            trace[line, 0], trace[line, 1], trace[line, 2] = lane, source, spot
            trace[line, 3] = card
        t.traced += 1
