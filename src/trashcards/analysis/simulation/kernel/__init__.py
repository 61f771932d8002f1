"""The rules again, compiled by Numba for speed. tests/simulation holds them to the engine.

A game is a run of unpredictable branches, which a processor takes slowly. So 32 games are played
at once, one in each lane of a vector, with masks in place of branches: ``turns`` shows each game
one more card, and ``rounds`` attends to the few that have then reached something rarer.

No deck is shuffled. All unseen cards are alike, so each is chosen at the moment it is turned over.
"""

from typing import Final

# The options that the kernel plays. A table with any other off its default goes to the engine.
UNDERSTOOD: Final = frozenset((
    "wild", "jokers", "pictures", "decks", "start_size", "final_size", "upcard", "take_discard",
    "swap_wilds", "call_trash", "last_turns", "reveal", "lead", "max_rounds",
))  # fmt: skip
