"""A run's figures as CSV."""

import csv
import io
from collections.abc import Sequence
from typing import Any

from trashcards.analysis.simulation.summary import Summary


def as_csv(summaries: Sequence[Summary]) -> bytes:
    """A heading, and a row for each rule set. They all have the same number of players."""
    rows = list(map(_row, summaries))
    text = io.StringIO()
    # A rule set with no finished game has fewer figures, and a team has some of its own.
    heading = dict.fromkeys(key for row in (max(rows, key=len), *rows) for key in row)
    csv.writer(text).writerows([heading, *([_cell(row.get(k)) for k in heading] for row in rows)])
    # Without the mark, Excel reads UTF-8 as the local code page.
    return text.getvalue().encode("ascii" if text.getvalue().isascii() else "utf-8-sig")


def _row(summary: Summary) -> dict[str, Any]:
    """The figures with one value to a cell."""
    row = summary.source() | {"players": summary.tally.players} | summary.totals()
    for measure, (average, percentiles) in summary.lengths().items():
        ends = average[1:] if summary.samples > 1 else (None, None)
        row[f"{measure}_mean"] = average.value
        row[f"{measure}_low"], row[f"{measure}_high"] = ends
        row |= {f"{measure}_p{p}": value for p, value in percentiles.items()}
    for seat, (rate, low, high) in enumerate(summary.win_rates()):
        wins = summary.tally.wins[seat]
        own = {"bot": summary.setup.bots[seat], "size": summary.setup.sizes[seat], "wins": wins}
        own |= {"win_rate": rate, "win_low": low, "win_high": high}
        own |= {"first_finishes": summary.tally.first_finishes[seat]}
        row |= {f"seat{seat}_{key}": value for key, value in own.items()}
    if test := summary.comparison():
        columns = ("difference", "difference_low", "difference_high")
        row |= {"deals": summary.samples, **dict(zip(columns, test.difference, strict=True))}
        row |= {"p_value": test.p_value, "significant": test.significant}
    if team := summary.team():
        row |= dict(zip(("team_chance", "team_low", "team_high"), team.chance, strict=True))
        row |= {"truck_came": team.truck_came, "cards_ran_out": team.cards_ran_out}
        row |= {"mean_gifts": team.gifts.value}
        row |= {f"enough_turns_{percent}": turns for percent, turns in team.enough_turns.items()}
    rules = summary.setup.rules.to_dict()
    del rules["minutes"]
    return row | rules


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, list):
        return " ".join(value)
    if isinstance(value, float):
        return f"{value:.8f}".rstrip("0").rstrip(".")
    if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")):
        return "'" + value  # a file's name must not run as a formula
    return value
