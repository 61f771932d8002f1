"""The kernel's memory: one record for the games in play, and one for their results."""

from mmap import ACCESS_COPY, mmap
from typing import Any, Final, TypeAlias

import numpy as np

from trashcards.analysis.length import seconds_at_table
from trashcards.analysis.simulation.kernel.vectors import BITS, LANES
from trashcards.analysis.simulation.tally import MAX_TURNS, Setup
from trashcards.engine.cards import Card
from trashcards.engine.rules import MAX_PLAYERS, Rules

# Suits never matter, so a card is one of 12 kinds, held as one bit. The numbers come first, which
# makes a number's bit that of its spot. A set of spots or kinds is their bits together.
KINDS: Final = 12
WILD_KIND: Final = 10
UNPLAYABLE_KIND: Final = 11
WILD: Final = 1 << WILD_KIND
NOBODY: Final = MAX_PLAYERS

# The kinds of line in a trace. A line for a lifted card has its seat here, so these are negative.
NEW_GAME, NEW_ROUND, NEW_STOCK, INTO_STOCK, FROM_STOCK, TOSS = range(-6, 0)

Tables: TypeAlias = Any
Results: TypeAlias = Any
Trace: TypeAlias = Any

# A pile holds running totals: row k is how many of its cards are of kind k or lower.
TABLES: Final = np.dtype(
    [
        ("random", "u8", (4, BITS // 64)),
        # Read as vectors, with a game in each lane.
        ("unseen", "i2", (KINDS, LANES)),  # the face-down cards, and the stock as dealt
        ("new_stock", "i2", (KINDS, LANES)),  # the stock after a reshuffle
        ("face_down", "i2", (MAX_PLAYERS, LANES)),
        ("missing", "i2", (MAX_PLAYERS, LANES)),  # spots that do not show their number
        ("seat", "i2", LANES),
        ("card", "i2", LANES),  # in hand, or the top discard when a turn is starting
        ("stock_size", "i2", LANES),
        ("new_turns", "i2", LANES),  # since they were last added to the game's own count
        ("flips", "i2", LANES),  # in this round
        ("finishers", "i2", LANES),  # a bit for each seat
        ("playing", "i2", LANES),  # a mask
        ("starting", "i2", LANES),  # a mask
        ("reshuffled", "i2", LANES),  # a mask
        ("lane_numbers", "i2", LANES),
        ("chosen", "i2", LANES),  # scratch space, for reading one lane of a vector
        # Read for one game at a time.
        ("sizes", "u1", (LANES, MAX_PLAYERS)),
        ("leader", "u1", LANES),
        ("first_finisher", "u1", LANES),
        ("last_turns_left", "u1", LANES),
        ("first_round_finisher", "u1", LANES),
        ("first_round_turns", "u4", LANES),
        ("turns", "u4", LANES),
        ("rounds", "u4", LANES),
        ("earlier_flips", "u4", LANES),
        ("reshuffles", "u4", LANES),
        ("stalemates", "u4", LANES),
        # The same for every game.
        ("all_cards", "i2", KINDS),
        ("start_sizes", "u1", MAX_PLAYERS),
        ("players", "u1"),
        ("sleepy_seats", "u1"),
        ("final_size", "u1"),
        ("last_turns", "u1"),
        ("upcard", "?"),
        ("take_discard", "?"),
        ("swap_wilds", "?"),
        ("reveal", "?"),
        ("rotate", "?"),
        ("tracing", "?"),
        ("max_rounds", "u4"),
        ("max_turns", "u4"),
        ("games_to_start", "i8"),
        ("traced", "i8"),
    ],
    align=True,
)

# Each histogram has room for any game within the cap. Pages that no game reaches are never touched.
RESULTS: Final = np.dtype(
    [
        ("unfinished", "i8"),
        ("most_seconds", "i8"),
        ("winners", "i8", 1 << MAX_PLAYERS),
        ("first_finisher", "i8", NOBODY + 1),
        ("first_round_turns", "i8", MAX_TURNS + 1),
        ("turns", "i8", MAX_TURNS + 1),
        ("rounds", "i8", MAX_TURNS + 1),
        ("reshuffles", "i8", MAX_TURNS + 1),
        ("stalemates", "i8", MAX_TURNS + 1),
        ("seconds", "i8", seconds_at_table(MAX_TURNS, 10 * MAX_TURNS, MAX_TURNS) + 1),
    ]
)


def kind_of(card: Card, rules: Rules) -> int:
    """Which of the ``KINDS`` this card is."""
    if card.number:
        return card.number - 1
    return WILD_KIND if rules.is_wild(card) else UNPLAYABLE_KIND


def zeroed(record: np.dtype[np.void]) -> Any:
    """An array of one record, in fresh pages: aligned for vectors, and free until touched."""
    return np.frombuffer(mmap(-1, record.itemsize, access=ACCESS_COPY), record)


def new_tables(setup: Setup) -> Tables:
    """An array of one ``TABLES`` record, with the rules filled in."""
    if setup.max_turns > MAX_TURNS:
        raise ValueError(f"the results have room for games of at most {MAX_TURNS} turns")
    rules, players = setup.rules, len(setup.sizes)
    tables = zeroed(TABLES)
    record = tables[0]
    kinds = [kind_of(card, rules) for card in rules.cards(players)]
    record["all_cards"] = np.bincount(kinds, minlength=KINDS).cumsum()
    record["start_sizes"][:players] = setup.sizes
    record["players"] = players
    record["lane_numbers"] = range(LANES)
    record["sleepy_seats"] = sum(1 << s for s, bot in enumerate(setup.bots) if bot == "sleepy")
    # call_trash is not here, since a bot always calls and a call is not a turn.
    for option in ("final_size", "last_turns", "upcard", "take_discard", "swap_wilds", "reveal"):
        record[option] = getattr(rules, option)
    record["rotate"] = rules.lead == "rotate"
    record["max_rounds"] = rules.max_rounds or 0
    record["max_turns"] = setup.max_turns
    return tables
