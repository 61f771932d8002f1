"""How to play under one set of rules, in plain words that fit a printed page."""

import textwrap
from collections.abc import Iterator
from typing import Final

from trashcards.engine.cards import PICTURES
from trashcards.engine.rules import Rules
from trashcards.terminal.story import RANKS
from trashcards.terminal.text import counted, listed

_WIDTH: Final = 76


def spots_in_a_row(size: int) -> int:
    """Two rows, until the layout is short enough for one."""
    return size if size <= 5 else (size + 1) // 2


def rulebook(rules: Rules, width: int = _WIDTH) -> list[str]:
    """The page, as lines of ASCII."""
    lines = ["HOW TO PLAY TRASH", ""]
    lines += textwrap.wrap("Be the first to turn all your cards face up, each on its spot.", width)
    lines += ["", *_diagram(rules.start_size)]
    for heading, points in (
        ("Set up", _set_up(rules)),
        ("On your turn", _turn(rules)),
        ("The end of a round", _round_end(rules)),
        ("Winning", _winning(rules)),
    ):
        lines += ["", heading.upper()]
        for point in points:
            lines += textwrap.wrap(point, width, initial_indent="- ", subsequent_indent="  ")
    return lines


def _diagram(size: int) -> Iterator[str]:
    labels = ["A", *map(str, range(2, size + 1))]
    across = spots_in_a_row(size)
    for start in range(0, size, across):
        yield "    " + " ".join(f"[{label:>2} ]" for label in labels[start : start + across])


def _wilds(rules: Rules) -> list[str]:
    pictures = [RANKS[rank] + "s" for rank in rules.wild] if rules.pictures else []
    return pictures + ["Jokers"] * bool(rules.jokers)


def _set_up(rules: Rules) -> Iterator[str]:
    decks = "one deck for every two players, rounding up"
    if rules.decks:
        decks = counted(rules.decks, "deck")
    jokers = f"with {counted(rules.jokers, 'Joker')} in each" if rules.jokers else "with no Jokers"
    if rules.decks == 1:
        jokers = jokers.removesuffix(" in each")
    pictures = "" if rules.pictures else " Take out the Jacks, Queens and Kings."
    yield f"Shuffle {decks}, {jokers}.{pictures}"
    yield (
        f"Deal everyone {counted(rules.start_size, 'card')} face down, laid out as above. "
        "No peeking! The other cards are the stock."
    )
    if rules.upcard:
        yield "Turn up the top card of the stock to start the discard pile."


def _turn(rules: Rules) -> Iterator[str]:
    if rules.take_discard:
        yield "Draw the top card of the stock, or take the top card of the discard pile."
    else:
        yield "Draw the top card of the stock. Nobody may take from the discard pile."
    yield (
        "If your card's spot is face down, put the card there face up. An Ace is 1. "
        "Pick up the card that lay there and play it the same way. Keep going!"
    )
    if wilds := _wilds(rules):
        yield f"{listed(wilds)} are wild: put one on any face-down spot. Never discard one."
        if rules.swap_wilds:
            yield "If a wild is on your card's spot, you may swap them and play the wild again."
        else:
            yield "A wild stays where it is put, even if the right number turns up later."
    else:
        yield "No card is wild."
    dead = [RANKS[rank] + "s" for rank in PICTURES if rules.pictures and rank not in rules.wild]
    if dead:
        yield f"{listed(dead)} have no spot."
    yield (
        "When your card has no spot, or its spot is filled, discard it. "
        "Then the player on your left has a turn."
    )
    yield (
        "If the stock runs out, shuffle all but the top discard to make a new one. "
        "But if nobody has finished and nobody can use any discard, the round ends with no winner."
    )


def _round_end(rules: Rules) -> Iterator[str]:
    call = ' and say "Trash!" Then' if rules.call_trash else ", and"
    yield f"When all your spots are face up, discard the last card{call} you have finished."
    if rules.start_size == rules.final_size:
        # The first layout is the final one, so last turns, reveals and shrinking never come.
        return
    if rules.last_turns:
        turns = f"{rules.last_turns} last turns in a row"
        turns = "one last turn" if rules.last_turns == 1 else turns
        yield f"Everyone else gets {turns}, to try to finish too."
    elif not rules.reveal:
        yield "The round ends at once."
    if rules.reveal:
        wild = " or is wild" if _wilds(rules) else ""
        yield (
            "Then those who have not finished turn their cards over. "
            f"If every card is on its own spot{wild}, they finish too."
        )
    if rules.max_rounds == 1:
        yield "Whoever finished counts one spot fewer."
        return
    lead = "The first to finish starts it."
    if rules.lead == "rotate":
        lead = "The player to the left of the last starter starts it."
    yield f"Shuffle and deal the next round. Whoever finished gets one card fewer. {lead}"


def _winning(rules: Rules) -> Iterator[str]:
    yield f"The first to finish a layout of {counted(rules.final_size, 'card')} wins at once."
    if rules.max_rounds:
        yield f"The game also ends after {counted(rules.max_rounds, 'round')}."
    if rules.minutes:
        yield f"After {counted(rules.minutes, 'minute')}, play out the round and stop."
    yield "If the game stops early, the player with the fewest spots wins. A tie is shared."
