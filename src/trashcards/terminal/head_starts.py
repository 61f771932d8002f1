"""Reading ``--ahead``, whose player is a name in ``play`` and a seat elsewhere."""

from collections.abc import Callable, Sequence

from trashcards.engine.errors import RulesError, TrashError, quoted
from trashcards.engine.options import whole_number
from trashcards.engine.rules import Rules


def sizes_ahead(
    ahead: Sequence[str], rules: Rules, seat_of: Callable[[str], int], example: str
) -> dict[int, int]:
    """The first layout size of each seat that has a head start."""
    sizes: dict[int, int] = {}
    most = rules.start_size - rules.final_size
    for given in ahead:
        who, _, number = given.rpartition("=")
        rounds = whole_number(number)
        if not who or rounds is None:
            raise TrashError(
                f"--ahead takes a player and rounds, as in {example}, not {quoted(given)}"
            )
        if not 0 <= rounds <= most:
            message = f"--ahead {quoted(given)}: this game allows 0 to {most} rounds ahead"
            raise RulesError(message, reason="bad_number", low=0, high=most)
        seat = seat_of(who)
        if seat in sizes:
            raise TrashError(f"--ahead is given twice for {quoted(who)}")
        sizes[seat] = rules.start_size - rounds
    return sizes
