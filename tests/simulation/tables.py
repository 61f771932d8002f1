"""Tables that between them use each of the kernel's options, to compare it with the engine."""

from trashcards import Rules
from trashcards.analysis.simulation import check_table


def table(preset="jacks", players=2, *, sizes=None, bots=None, **options):
    rules = Rules.preset(preset, **options)
    return check_table(rules, sizes or [rules.start_size] * players, bots)


CROWDED = {"players": 4, "decks": 1}

TABLES = {
    "jacks": table(),
    "kings": table("kings"),
    "no wilds": table(wild=[]),
    "every picture wild": table(wild=["J", "Q", "K"]),
    "jokers": table(jokers=4),
    "numbers only": table(pictures=False),
    "the most cards": table(decks=8, jokers=4),
    "start size": table(start_size=4),
    "fill six": table(final_size=6),
    "upcard": table(upcard=True),
    "stock only": table(take_discard=False, upcard=True),
    "locked wilds": table(swap_wilds=False, jokers=2),
    "call": table(call_trash=True),
    "three last turns": table(players=3, last_turns=3),
    "reveal": table(players=3, reveal=True, wild=["J", "Q"], start_size=5),
    "last turns then reveal": table(last_turns=2, reveal=True, swap_wilds=False),
    "rotate": table(players=3, lead="rotate"),
    "max rounds": table("kings", 3, max_rounds=2),
    "solitaire": table("kings", 1, reveal=True),
    "five": table(players=5, final_size=8),
    "eight": table("kings", 8, start_size=6, final_size=4),
    "head starts": table("kings", sizes=[10, 4, 7], final_size=2),
    "sleepy": table(bots=["sleepy", "steady"]),
    "sleepy in last turns": table("kings", 3, bots=["steady", "sleepy", "sleepy"], last_turns=2),
    "reshuffles": table(**CROWDED, final_size=8),
    "reshuffles in last turns": table("kings", **CROWDED, last_turns=3, reveal=True, final_size=9),
    "stalemates": table(**CROWDED, wild=[], final_size=9),
    # Here the stock often runs out in a last turn with no discard of use, which is no stalemate.
    "stalemates or last turns": table(
        **CROWDED, pictures=False, start_size=8, final_size=5, last_turns=3
    ),
    "stalemates with locked wilds": table(
        **CROWDED, pictures=False, jokers=1, start_size=8, final_size=4, swap_wilds=False,
        lead="rotate", bots=["sleepy"] * 4,
    ),
    "reshuffles with two decks": table(
        players=8, decks=2, wild=[], take_discard=False, max_rounds=2
    ),
}  # fmt: skip
