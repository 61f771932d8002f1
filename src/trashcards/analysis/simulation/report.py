"""One page that needs no other file, with plots and tables for one or more rule sets."""

from collections.abc import Iterable, Sequence
from html import escape
from importlib.resources import files
from typing import Final

from trashcards import __version__
from trashcards.analysis.simulation import plots
from trashcards.analysis.simulation.stats import Estimate
from trashcards.analysis.simulation.summary import Summary
from trashcards.analysis.simulation.text import (
    PACE,
    figure,
    happenings,
    notes,
    short,
    verdict,
    what_was_played,
)
from trashcards.files import shown

MOST_RULE_SETS: Final = len(plots.COLOURS)

_CAPTIONS: Final = {
    "wins": (
        "Who wins",
        "With 95% intervals. The dashes mark an even share.",
    ),
    "over_by": ("How long to allow", "The share of games that are over within each time."),
    "turns": ("Turns", "Everyone's turns together, last turns included."),
    "rounds": ("Rounds", "A stalemate counts as a round."),
}

_PAGE: Final = """<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{title}</title>
<style>
{style}</style>
</head>
<body>
<header><div><h1>{title}</h1><p>Who wins and how long it takes, from games between bots.</p></div>
</header>
<main>
<div class="cards brief">{headlines}</div>
<div class="cards">{plots}</div>
<div class="{layout}">{tables}</div>
<p class="soft">95% intervals are in brackets. {pace} Made by trashcards {version}.</p>
</main>
</body>
</html>
"""


def as_html(summaries: Sequence[Summary]) -> str:
    """The page for up to ``MOST_RULE_SETS``, which have the same number of players."""
    names = [_name(summaries, number) for number in range(len(summaries))]
    keys = f'<p class="keys">{_each("span", names)}</p>' if len(names) > 1 else ""
    figures = [_figures(summary) for summary in summaries]
    return _PAGE.format(
        title=f"Trash: {len(names)} rule sets compared" if len(names) > 1 else "Trash, simulated",
        style=files(__package__).joinpath("report.css").read_text("utf-8"),
        headlines="".join(map(_headline, names, summaries)),
        plots="".join(_plot(name, svg, keys) for name, svg in plots.draw(summaries).items()),
        tables=_table("The figures", "Measure", names, figures, mark=False)
        + _table("The rules", "Option", names, list(map(_rules, summaries)), mark=True),
        layout="compared" if len(names) > 1 else "cards",
        pace=PACE,
        version=__version__,
    )


def _each(tag: str, contents: Iterable[str]) -> str:
    return "".join(f"<{tag}>{content}</{tag.split()[0]}>" for content in contents)


def _name(summaries: Sequence[Summary], number: int) -> str:
    key = f'<b class="key" style="background:{plots.COLOURS[number]}">{plots.LETTERS[number]}</b> '
    return key * (len(summaries) > 1) + escape(summaries[number].name)


def _headline(name: str, summary: Summary) -> str:
    mean, percentiles = summary.lengths()["minutes"]
    places = 0 if mean.value >= 10 else 1
    said = f"8 games in 10 take from {percentiles[10]:.{places}f} to {percentiles[90]:.{places}f}."
    if team := summary.team():
        said += f" The team wins {team.chance.value:.1%}."
    elif summary.pairing:
        said += " " + escape(verdict(summary))
    elif summary.tally.players > 1:
        said += f" Seat 0, which leads, wins {summary.tally.wins[0] / summary.tally.games:.1%}."
    small_print = _each(
        'p class="soft"', map(escape, [f"{what_was_played(summary)}.", *notes(summary)])
    )
    return (
        f'<section><h2>{name}</h2><p class="headline">About {mean.value:.{places}f} minutes</p>'
        f"<p>{said}</p>{small_print}</section>"
    )


def _plot(name: str, svg: str, keys: str) -> str:
    title, caption = _CAPTIONS[name]
    label = f"{title}: a plot of figures that are summed up in the table below"
    return (
        f'<figure><figcaption><h2>{title}</h2><p class="soft">{caption}</p></figcaption>'
        f'<div role="img" aria-label="{label}">{svg}</div>{keys}</figure>'
    )


def _figures(summary: Summary) -> dict[str, str]:
    tally = summary.tally

    def cell(estimate: Estimate, unit: str = "") -> str:
        return "{} <small>{}</small>".format(*figure(estimate, tally.games, unit))

    cells = {}
    if team := summary.team():
        cells["The team wins"] = cell(team.chance, "%")
    elif tally.players > 1:
        for seat, share in enumerate(summary.win_shares()):
            cells[f"{summary.seat_word.title()} {summary.seat_number(seat)} wins"] = cell(
                share, "%"
            )
    for measure, (mean, percentiles) in summary.lengths().items():
        cells[f"Mean {measure}"] = cell(mean)
        cells[f"Median {measure}"] = short(percentiles[50])
        cells[f"{measure.title()}, middle 80%"] = " to ".join(
            short(percentiles[p]) for p in (10, 90)
        )
    return cells | happenings(summary)


def _rules(summary: Summary) -> dict[str, str]:
    rules, sizes, bots, _ = summary.setup
    cells = {
        label: str(seats[0]) if len(set(seats)) == 1 else ", ".join(map(str, seats))
        for label, seats in {"spots": sizes, "bots": [escape(shown(b)) for b in bots]}.items()
    }
    for option, value in rules.to_dict().items():
        if isinstance(value, bool):
            cells[option] = "yes" if value else "no"
        elif isinstance(value, list):
            cells[option] = ", ".join(value) or "none"
        elif option != "minutes":
            cells[option] = "unset" if value is None else str(value)
    return cells


def _table(
    title: str, corner: str, names: Sequence[str], columns: Sequence[dict[str, str]], *, mark: bool
) -> str:
    """A column for each rule set. With ``mark``, the rows where they differ stand out."""
    head = _each('th scope="col"', [corner, *names])
    rows = []
    for label in dict.fromkeys(label for column in columns for label in column):
        cells = [column.get(label, "-") for column in columns]
        marked = ' class="differs"' * (mark and len(set(cells)) > 1)
        rows.append(f'<tr{marked}><th scope="row">{label}</th>{_each("td", cells)}</tr>')
    return (
        f"<section><h2>{title}</h2><table><thead><tr>{head}</tr></thead>"
        f"<tbody>{''.join(rows)}</tbody></table></section>"
    )
