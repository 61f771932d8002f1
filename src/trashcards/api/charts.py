"""Plots for a notebook. Each is an image, which a notebook shows even before it is trusted."""

import warnings
from base64 import b64encode
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape
from typing import Any, Final

import matplotlib.style
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from trashcards.analysis.simulation import plots
from trashcards.analysis.simulation.stats import Estimate, Histogram

_LONGEST_LABEL: Final = 26
_NAMESPACES: Final = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
_LINES: Final = ("-", "--")
_MARKERS: Final = "os^Dv"


@contextmanager
def _styled() -> Iterator[None]:
    # Names are users' text, not mathematics, and the reader's own fonts draw them.
    style: list[Any] = ["default", plots.STYLE, {"text.parse_math": False}]
    with matplotlib.style.context(style), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph|Matplotlib currently does not support")
        yield


def _image(axes: Axes, what: str) -> str:
    svg = plots.as_svg(axes).replace("<svg", f"<svg {_NAMESPACES}", 1)
    source = "data:image/svg+xml;base64," + b64encode(svg.encode()).decode()
    style = "display:inline-block;vertical-align:top;margin:4px;max-width:100%;background:#fff"
    return f'<img alt="{escape(what)}" style="{style}" src="{source}">'


def _label(name: str) -> str:
    return name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"


def shares(names: Sequence[str], estimates: Sequence[Estimate], even: float, what: str) -> str:
    """A line for each name, with its share and interval, against dashes at an even share."""
    with _styled():
        axes = plots.new_axes(what, "", height=0.9 + 0.42 * len(names))
        axes.axvline(even, color=plots.INK, linewidth=1, linestyle=(0, (4, 3)))
        for place, (value, low, high) in enumerate(estimates):
            axes.plot([low, high], [place, place], color=plots.COLOURS[0], linewidth=2)
            axes.plot(value, place, "o", color=plots.COLOURS[0])
            at = value, place
            axes.annotate(f"{value:.1%}", at, (0, 6), textcoords="offset points", ha="center")
        axes.set_yticks(range(len(names)), [*map(_label, names)])
        axes.set_ylim(len(names) - 0.5, -0.8)
        axes.margins(x=0.15)
        axes.xaxis.set_major_locator(MaxNLocator(4, steps=[1, 2, 5, 10]))
        axes.xaxis.set_major_formatter(plots.as_percent)
        return _image(axes, what)


def histogram(counts: Histogram, what: str) -> str:
    """How a count varies between games."""
    with _styled():
        return _image(plots.histograms_of([counts], what), f"{what} in a game")


def chances(names: Sequence[str], by_round: Sequence[Sequence[float]]) -> str:
    """Each player's chance to win, round by round."""
    with _styled():
        axes = plots.new_axes("rounds played", "chance to win", width=6.4)
        lines = [
            axes.plot(
                series,
                color=plots.COLOURS[seat % len(plots.COLOURS)],
                linestyle=_LINES[seat // len(plots.COLOURS)],
                marker=_MARKERS[seat % len(_MARKERS)],
                markersize=4,
            )[0]
            for seat, series in enumerate(zip(*by_round, strict=True))
        ]
        legend = axes.legend(
            lines, ["-"] * len(lines), loc="upper left", bbox_to_anchor=(1, 1), frameon=False
        )
        # Set afterwards, because a legend leaves out a name that begins with an underscore.
        for text, name in zip(legend.get_texts(), names, strict=True):
            text.set_text(_label(name))
        axes.set_ylim(-0.03, 1.03)
        axes.xaxis.set_major_locator(MaxNLocator(10, integer=True))
        return _image(axes, "each player's chance to win, round by round")
