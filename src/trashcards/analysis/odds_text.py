"""The odds in words and plain columns."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from trashcards.analysis.columns import columns, paragraph
from trashcards.analysis.odds import Figures, Findings
from trashcards.analysis.simulation import GET_THE_EXTRA, beyond_kernel, has_kernel
from trashcards.analysis.simulation.stats import Estimate
from trashcards.analysis.simulation.team import enough_in_words
from trashcards.engine.rules import head_start_winners


def describe(odds: Findings) -> str:
    """The whole report."""
    parts = [paragraph(how_found(odds))]
    if odds.rules.together:
        parts.append(paragraph(team_chance(odds)))
    elif len(odds.figures.sizes) > 1:
        parts.append(columns(seat_rows(odds.figures), gap=3))
    lengths = length_rows(odds.figures)
    parts.append("\n".join(f"Expected {what + ':':21}{figure}" for what, figure in lengths))
    for title, rows in grids(odds):
        parts += [paragraph(title), columns(rows)]
    parts += [paragraph(note) for note in notes(odds)]
    return "\n\n".join(parts)


def how_found(odds: Findings) -> str:
    sizes = odds.figures.sizes
    who = f"{len(sizes)} steady players, with seat 0 to lead"
    if len(sizes) == 1:
        who = f"solitaire from a layout of {sizes[0]}, played steadily"
    if odds.rules.together:
        who = f"a steady team of {len(sizes)} (spots {', '.join(map(str, sizes))})"
    if odds.reason is None:
        return f"Exact odds for {who}. No case is left out, so the error bound is 0."
    games = f"{odds.figures.games:,} game" + "s" * (odds.figures.games != 1)
    return (
        f"Simulated odds for {who}, because {odds.reason}. "
        f"From {games}{' a pairing' * bool(odds.table)}, with 95% intervals in brackets."
    )


def _figure(estimate: Estimate, exact: bool, scale: int = 1, unit: str = "") -> str:
    value, low, high = (scale * number for number in estimate)
    return f"{value:.4f}{unit}" if exact else f"{value:.2f}{unit} ({low:.2f} to {high:.2f})"


def team_chance(odds: Findings) -> str:
    """What a team has in place of a row for each seat."""
    figures, truck = odds.figures, odds.rules.truck
    chance = _figure(figures.game[0], figures.games is None, 100, "%")
    road = f"a truck {truck} turn{'s' * (truck != 1)} away" if truck else "no truck"
    return f"With {road}, the team's chance to win is {chance}."


def seat_rows(figures: Figures) -> list[list[str]]:
    """A heading, and each seat's chances."""
    exact = figures.games is None
    rows = [["seat", "spots", "finishes first", "wins the game"]]
    for seat, size in enumerate(figures.sizes):
        chances = (figures.round[seat], figures.game[seat])
        rows.append([str(seat), str(size), *(_figure(one, exact, 100, "%") for one in chances)])
    return rows


def length_rows(figures: Figures) -> list[list[str]]:
    """Each measure of length, and its mean."""
    means = {
        "turns in this round": figures.turns,
        "rounds in the game": figures.rounds,
        "turns in the game": figures.game_turns,
    }
    if figures.enough_turns:
        means = {"turns in the game": figures.game_turns}
    exact = figures.games is None
    return [[what, _figure(mean, exact)] for what, mean in means.items()]


def grids(odds: Findings) -> Iterator[tuple[str, list[list[str]]]]:
    """Each table of size against size, under its title."""
    if odds.table and odds.rules.together:
        yield _grid(odds.table, "team", "win the game", lambda cell: cell.game[0])
    elif odds.table:
        yield _grid(odds.table, "leader", "finish first in this round", lambda cell: cell.round[0])
        yield _grid(odds.table, "leader", "win the game", lambda cell: cell.game[0])


def _grid(
    table: Sequence[Figures], who: str, what: str, pick: Callable[[Figures], Estimate]
) -> tuple[str, list[list[str]]]:
    lines = [list(cells) for _, cells in groupby(table, lambda cell: cell.sizes[0])]
    rows = [["", *(str(cell.sizes[1]) for cell in lines[0])]]
    for cells in lines:
        rows.append([str(cells[0].sizes[0]), *(_percent(pick(cell).value) for cell in cells)])
    title = f"The {who}'s chance in % to {what}. The leader's spots go down the side, and the "
    title += "other player's across."
    if reach := max(max(high - value, value - low) for value, low, high in map(pick, table)):
        title += f" Every 95% interval is within {reach * 100:.1f} points of its figure."
    return title, rows


def _percent(chance: float) -> str:
    """To one decimal, without rounding a long shot into a certainty."""
    shown = f"{chance * 100:.1f}"
    return {"0.0": "<0.1", "100.0": ">99.9"}.get(shown, shown) if 0 < chance < 1 - 1e-12 else shown


def _notes_on_a_race(odds: Findings) -> Iterator[str]:
    figures = odds.figures
    if settled := head_start_winners(odds.rules, figures.sizes):
        seats = "seat" + "s" * (len(settled) > 1) + " " + ", ".join(map(str, settled))
        yield f"The head start settles it: {seats} cannot lose in so few rounds."
    if (extra := sum(chance.value for chance in figures.game) - 1) > 1e-9:
        total = f"{100 + extra * 100:.2f}%"
        yield f"A shared win counts for each winner, so the chances to win add up to {total}."
    if (stalemate := 1 - sum(chance.value for chance in figures.round)) > 1e-9:
        yield f"Nobody finishes this round {stalemate:.2%} of the time: it is a stalemate."


def notes(odds: Findings) -> Iterator[str]:
    figures = odds.figures
    if figures.enough_turns:
        yield enough_in_words(figures.enough_turns)
    else:
        yield from _notes_on_a_race(odds)
    if figures.unfinished:
        yield f"Left out, because they ran too long: {figures.unfinished:,} of the games."
    if odds.reason is None:
        return
    if beyond := beyond_kernel(odds.rules):
        yield f"Played on the engine, because {beyond}. For narrower intervals, play more games."
    elif not has_kernel():
        yield f"For narrower intervals, play more games, or get the fast simulator: {GET_THE_EXTRA}"
