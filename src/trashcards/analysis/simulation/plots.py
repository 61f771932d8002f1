"""The report's plots, as SVG to go inside a page. A rule set is a colour and a letter."""

import io
import re
from collections.abc import Sequence
from math import ceil
from typing import Final

import matplotlib as mpl
import matplotlib.style
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from trashcards.analysis.simulation.stats import Histogram
from trashcards.analysis.simulation.summary import Summary

# Each differs from its neighbours for colour-blind readers too, and can carry white lettering.
COLOURS: Final = ("#0b6b60", "#c2500a", "#3565c9", "#a8327f", "#7d6a00", "#44484d")
LETTERS: Final = "ABCDEF"

INK: Final = "#4f6265"
_MOST_BARS: Final = 48
STYLE: Final = {
    "svg.fonttype": "none",
    "svg.hashsalt": "trashcards",
    "font.size": 10,
    "text.color": INK,
    "axes.labelcolor": INK,
    "axes.edgecolor": "#b9c2c1",
    "axes.spines.top": False,
    "axes.spines.right": False,
    "axes.spines.left": False,
    "axes.axisbelow": True,
    "axes.grid": True,
    "axes.grid.axis": "y",
    "grid.color": "#e8ecec",
    "xtick.color": "#b9c2c1",
    "xtick.labelcolor": INK,
    "ytick.labelcolor": INK,
    "ytick.left": False,
}


def draw(summaries: Sequence[Summary]) -> dict[str, str]:
    """The plots that have something to show, by name."""
    tallies = [summary.tally for summary in summaries]
    with mpl.style.context(["default", STYLE]):
        plots = {}
        if tallies[0].players > 1 and not all(one.setup.rules.together for one in summaries):
            plots["wins"] = _wins(summaries)
        plots["over_by"] = _over_by([tally.seconds for tally in tallies])
        plots["turns"] = histograms_of([tally.turns for tally in tallies], "turns")
        if len({rounds for tally in tallies for rounds in tally.rounds}) > 1:
            plots["rounds"] = histograms_of([tally.rounds for tally in tallies], "rounds")
        return {name: as_svg(axes) for name, axes in plots.items()}


def new_axes(across: str, up: str, *, width: float = 4.1, height: float = 3) -> Axes:
    # About a phone's width, so that the lettering is its true size there.
    axes = Figure(figsize=(width, height), layout="constrained").subplots()
    axes.set(xlabel=across, ylabel=up)
    axes.yaxis.set_major_locator(MaxNLocator(6, steps=[1, 2, 5, 10]))
    axes.yaxis.set_major_formatter(as_percent)
    return axes


def as_percent(share: float, _: object) -> str:
    return f"{round(share * 100, 6):g}%"


def _letter(axes: Axes, number: int, at: tuple[float, float], offset: tuple[int, int]) -> None:
    letter = axes.annotate(LETTERS[number], at, offset, textcoords="offset points")
    letter.set(color=COLOURS[number], weight="bold", ha="center", va="center")


def _wins(summaries: Sequence[Summary]) -> Axes:
    """The races only: a team's seats all have the same share."""
    races = {number: one for number, one in enumerate(summaries) if not one.setup.rules.together}
    first = next(iter(races.values()))
    axes = new_axes(first.seat_word, "games won")
    players, sets = first.tally.players, len(summaries)
    for number, summary in races.items():
        value, low, high = np.array(summary.win_shares()).T
        # With shared wins, an even share is more than 1 / players, so each set has its own line.
        even = COLOURS[number] if summary.tally.shared_wins else INK
        axes.axhline(value.mean(), color=even, linewidth=1, linestyle=(0, (4, 3)))
        across = np.arange(players) + (number - (sets - 1) / 2) * min(0.18, 0.7 / sets)
        axes.vlines(across, low, high, color=COLOURS[number], linewidth=2)
        axes.plot(across, value, "o", color=COLOURS[number], markersize=7 if players < 5 else 5)
        if sets == 1 or sets * players <= 24:
            for seat, at in enumerate(zip(across, high, strict=True)):
                if sets > 1:
                    _letter(axes, number, at, (0, 11))
                else:
                    label = f"{value[seat]:.1%}"
                    axes.annotate(
                        label, at, (0, 7), textcoords="offset points", ha="center", size=9
                    )
    labels = [str(first.seat_number(seat)) for seat in range(players)]
    axes.set_xticks(range(players), labels if first.pairing else ["0 (leads)", *labels[1:]])
    bottom, top = axes.get_ylim()
    room = max((top - bottom) * 0.14, 0.004)
    axes.set(xlim=(-0.6, players - 0.4), ylim=(max(bottom - room, -0.03), min(top + room, 1.14)))
    return axes


def _arrays(histogram: Histogram) -> tuple[np.ndarray, np.ndarray]:
    """The values in order, and the share of games that each has."""
    values, games = np.array(sorted(histogram.items())).T
    return values, games / games.sum()


def _body(histograms: Sequence[Histogram]) -> tuple[int, int]:
    """The range that leaves out of each at most one game in 2,000 at either end."""
    ends = [
        values[np.searchsorted(shares.cumsum(), [0.0005, 0.9995])]
        for values, shares in map(_arrays, histograms)
    ]
    return int(np.min(ends)), int(np.max(ends))


def _over_by(seconds: Sequence[Histogram]) -> Axes:
    axes = new_axes("minutes at the table", "games over by then")
    times = np.linspace(0, _body(seconds)[1] * 1.05, 300)
    for number, (values, shares) in enumerate(map(_arrays, seconds)):
        over = np.append(0, shares.cumsum())[np.searchsorted(values, times, side="right")]
        axes.plot(times / 60, over, color=COLOURS[number], linewidth=2.2, clip_on=False)
        if len(seconds) > 1:
            height = 0.85 - 0.7 * number / len(seconds)  # staggered, in case the curves are close
            _letter(axes, number, (times[np.searchsorted(over, height)] / 60, height), (-10, 0))
    axes.set(xlim=(0, times[-1] / 60), ylim=(0, 1.02), yticks=np.linspace(0, 1, 5))
    axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10]))
    return axes


def histograms_of(histograms: Sequence[Histogram], what: str) -> Axes:
    low, high = _body(histograms)
    fewest_games = min(sum(histogram.values()) for histogram in histograms)
    width = ceil((high - low + 1) / min(_MOST_BARS, max(12, fewest_games**0.5)))
    edges = np.arange(low, high + width + 1, width) - 0.5
    axes = new_axes(f"{what} in a game" + f", in bars of {width}" * (width > 1), "share of games")
    peaks: list[tuple[float, float]] = []
    for number, (values, shares) in enumerate(map(_arrays, histograms)):
        heights, colour = np.histogram(values, edges, weights=shares)[0], COLOURS[number]
        middles = edges[:-1] + width / 2
        if len(histograms) == 1:
            axes.bar(middles, heights, width * 0.84, color=colour)
            continue
        axes.stairs(heights, edges, fill=True, color=colour, alpha=0.14, linewidth=0)
        used = np.flatnonzero(heights)
        first, last = used[0], used[-1] + 1
        axes.stairs(heights[first:last], edges[first : last + 1], color=colour, linewidth=1.8)
        peak = middles[heights.argmax()], heights.max()
        near = sum(
            abs(x - peak[0]) < (high - low) / 20 and 0.9 < y / peak[1] < 1.1 for x, y in peaks
        )
        _letter(axes, number, peak, (11 * int(near), 8))
        peaks.append(peak)
    axes.set_xlim(max(edges[0] - width, 0), edges[-1] + width)
    axes.set_ylim(0, axes.get_ylim()[1] * 1.06)
    axes.xaxis.set_major_locator(MaxNLocator(7, steps=[1, 2, 5, 10], integer=True))
    return axes


def as_svg(axes: Axes) -> str:
    text, figure = io.StringIO(), axes.figure
    assert isinstance(figure, Figure)
    unsigned = dict.fromkeys(("Creator", "Date", "Format", "Type"))
    figure.savefig(text, format="svg", transparent=True, metadata=unsigned)
    svg = text.getvalue()
    # Inside a page it needs no prologue or namespaces, and its groups' names would repeat.
    return re.sub(r' xmlns(:\w+)?="[^"]*"|(?<=<g) id="[^"]*"', "", svg[svg.index("<svg") :])
