"""A run's figures in words and plain columns."""

from collections.abc import Iterator, Sequence
from math import floor, log10
from typing import Final

from trashcards.analysis.columns import columns, paragraph
from trashcards.analysis.length import ASSUMPTION
from trashcards.analysis.simulation.stats import Estimate, Histogram, total
from trashcards.analysis.simulation.summary import PERCENTILES, Summary
from trashcards.analysis.simulation.team import enough_in_words
from trashcards.engine.rules import head_start_winners
from trashcards.files import shown

PACE: Final = f"Minutes at the table assume {ASSUMPTION}."
KEY: Final = f"95% intervals are in brackets. {PACE}"


def describe(summaries: Sequence[Summary]) -> str:
    """Each rule set in turn."""
    parts = []
    for summary in summaries:
        parts.append(paragraph(f"{summary.name}: {what_was_played(summary)}."))
        if not summary.tally.games:
            parts.append("\n".join(paragraph(line) for line in notes(summary)))
            continue
        if summary.tally.players > 1 and not summary.setup.rules.together:
            parts.append(columns(seat_rows(summary), left=3))
        if said := verdict(summary):
            parts.append(paragraph(said))
        parts.append(columns(length_rows(summary), left=1))
        parts.append("\n".join(paragraph(line) for line in small_print(summary)))
    if any(summary.tally.games for summary in summaries):
        parts.append(paragraph(KEY))
    return "\n\n".join(parts)


def what_was_played(summary: Summary) -> str:
    """``1,000 games for 2 players, with seed 7``."""
    games, players = summary.tally.games, summary.tally.players
    who = (
        f"for {players} players" if players > 1 else f"of {shown(summary.setup.bots[0])} solitaire"
    )
    if summary.setup.rules.together:
        spots = ", ".join(map(str, summary.setup.sizes))
        who = f"for a team of {players} ({shown(summary.setup.bots[0])}; spots {spots})"
    return f"{games:,} game{'s' * (games != 1)} {who}, with seed {summary.seed}"


def verdict(summary: Summary) -> str:
    """How a team did, or whether a user's bot did better than the rest of the table."""
    if team := summary.team():
        chance = " ".join(figure(team.chance, summary.tally.games, "%")).strip()
        enough = enough_in_words(team.enough_turns, summary.setup.rules.truck)
        return f"The team won {team.wins:,} of them: {chance}. {enough}"
    test = summary.comparison()
    if test is None:
        return ""
    bots, deals = summary.setup.bots, summary.samples
    ours, theirs = (
        " and ".join(dict.fromkeys(shown(bots[player]) for player in side))
        for side in (test.players, test.others)
    )
    if ours == theirs:
        return f"Every player is {ours}. To compare it, seat another bot too, such as steady."
    points, interval = figure(test.difference, 2, "%")
    p = "p < 0.0001" if test.p_value < 0.0001 else f"p = {test.p_value:.2g}"
    return (
        f"Share of wins for {ours}, less that for {theirs}"
        f"{', per player' * (len(bots) > 2)}: {points[:-1]} points {interval}. "
        f"The difference is {'significant' if test.significant else 'not significant'} "
        f"({p}, paired t-test on {deals:,} deal{'s' * (deals > 1)})."
    )


def figure(estimate: Estimate, games: int, unit: str = "") -> tuple[str, str]:
    """The value and its interval, to as many places as the games can support."""
    value, low, high = (number * (100 if unit == "%" else 1) for number in estimate)
    if low == high or games == 1:
        return f"{value:.4g}{unit}" if value < 1000 else f"{value:.0f}", ""
    places = max(1, -floor(log10((high - low) / 2)))
    return f"{value:.{places}f}{unit}", f"({low:.{places}f} to {high:.{places}f})"


def how_often(summary: Summary, histogram: Histogram) -> str:
    """How many there were of something rare, and in what share of the games."""
    if not total(histogram):
        return "none"
    games = summary.games_with_any(histogram)
    if games == summary.tally.games:
        return f"{total(histogram):,}, and no game without one"
    [share] = summary.shares([games])
    value, interval = figure(share, summary.tally.games, "%")
    return f"{total(histogram):,}, in {value} of games {interval}".strip()


def short(length: float) -> str:
    """A count as it is, and minutes to one place."""
    return str(length) if isinstance(length, int) else f"{length:.1f}"


def small_print(summary: Summary) -> Iterator[str]:
    """What is rare, and then the notes."""
    yield from (f"{what}: {often}" for what, often in happenings(summary).items())
    yield from notes(summary)


def happenings(summary: Summary) -> dict[str, str]:
    """What this kind of game can bring, and how often it did."""
    tally, team = summary.tally, summary.team()
    if team is None:
        return {
            "Reshuffles": how_often(summary, tally.reshuffles),
            "Stalemates": how_often(summary, tally.stalemates),
        }
    lost = {"Lost to the truck": team.truck_came, "Lost to an empty stock": team.cards_ran_out}
    gifts = " ".join(figure(team.gifts, tally.games)).strip()
    return {"Gifts in a game": gifts} | {how: f"{n:,}" if n else "none" for how, n in lost.items()}


def notes(summary: Summary) -> Iterator[str]:
    """Whatever else a reader of the figures needs to know."""
    setup, tally = summary.setup, summary.tally
    if summary.interrupted:
        yield "The run was stopped early. These are the games played until then."
    if summary.reason:
        yield f"Played on the engine, because {summary.reason}."
    if summary.pairing:
        yield "Each deal was played once with each player leading."
        if len(set(setup.sizes)) > 1:
            yield "Players kept their head starts, so those are part of any difference."
    if tally.unfinished:
        yield f"Left out, for passing {setup.max_turns:,} turns: {tally.unfinished:,} of the games."
    if tally.shared_wins and not setup.rules.together:
        yield f"Shared wins, which count for each winner: {tally.shared_wins:,}"
    for seat in head_start_winners(setup.rules, setup.sizes):
        who = f"{summary.seat_word} {summary.seat_number(seat)}"
        yield f"The head start settles it: {who} cannot lose in so few rounds."


def seat_rows(summary: Summary) -> list[list[str]]:
    rows = [[summary.seat_word, "bot", "spots", "wins", "share", ""]]
    wins = summary.tally.wins
    for seat, share in enumerate(summary.win_shares()):
        bot, size = summary.setup.bots[seat], summary.setup.sizes[seat]
        who = [str(summary.seat_number(seat)), shown(bot), str(size)]
        rows.append([*who, f"{wins[seat]:,}", *figure(share, summary.tally.games, "%")])
    return rows


def length_rows(summary: Summary) -> list[list[str]]:
    rows = [["a game's", "mean", "", *("median" if p == 50 else f"{p}%" for p in PERCENTILES)]]
    for measure, (mean, percentiles) in summary.lengths().items():
        if measure == "rounds" and summary.setup.rules.together:
            continue
        rows.append([measure, *figure(mean, summary.samples), *map(short, percentiles.values())])
    return rows
