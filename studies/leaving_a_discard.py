"""Is it ever better to leave a discard that fits? Two players, jacks, ten spots each.

Every such choice that steady players can meet is solved both ways, with steady play afterwards.
A card that is left gets buried, which the main chain never allows, so this has a small one of its
own. Its first line of output ties the two together.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple


class Side(NamedTuple):
    """A player's face-down spots, and the unseen copies of each number that only they want."""

    down: int
    copies: tuple[int, ...]


class Position(NamedTuple):
    """As seen by the player about to turn a card. ``both`` counts numbers; the others, cards."""

    both: int
    wilds: int
    dead: int
    mine: Side
    theirs: Side


START = Position(10, 4, 8, Side(10, ()), Side(10, ()))


def turned(position: Position) -> Position:
    return position._replace(mine=position.theirs, theirs=position.mine)


def with_copies(position: Position, before: int, after: int | None) -> Position:
    """One of this player's own numbers loses a copy or, with ``None``, is placed."""
    both, wilds, dead, (down, copies), theirs = position
    rest = list(copies)
    rest.remove(before)
    if after is None:
        return Position(both, wilds, dead + before - 1, Side(down - 1, tuple(rest)), theirs)
    return Position(both, wilds, dead, Side(down, tuple(sorted([after, *rest]))), theirs)


def moves(position: Position) -> Iterator[tuple[float, bool, Position, Position | None]]:
    """A chance, whether the turn passes, what follows, and what would if the card were left."""
    both, wilds, dead, mine, theirs = position
    unseen = 4 * both + wilds + dead + sum(mine.copies) + sum(theirs.copies)
    closer, rival = mine._replace(down=mine.down - 1), turned(position)
    if both:
        short = theirs._replace(copies=(*theirs.copies, 3))
        yield 4 * both / unseen, False, Position(both - 1, wilds, dead, closer, short), None
    if wilds:
        yield wilds / unseen, False, Position(both, wilds - 1, dead, closer, theirs), None
    if dead:
        yield dead / unseen, True, rival._replace(dead=dead - 1), None
    for copies, numbers in Counter(mine.copies).items():
        yield copies * numbers / unseen, False, with_copies(position, copies, None), None
    for copies, numbers in Counter(theirs.copies).items():
        taken, left = with_copies(rival, copies, None), with_copies(rival, copies, copies - 1)
        yield copies * numbers / unseen, True, taken, left


@cache
def wins(position: Position) -> float:
    """The chance that the player about to turn a card finishes first."""
    if not position.mine.down:
        return 1.0
    return sum(
        chance * (1 - wins(after) if passes else wins(after))
        for chance, passes, after, _ in moves(position)
    )


def choices() -> Iterator[tuple[float, float, Position]]:
    """Each choice: how often it arises, what leaving the card gains, and the position then."""
    layer = {START: 1.0}
    while layer:
        following = defaultdict[Position, float](float)
        for position, reached in layer.items():
            for chance, _, after, left in moves(position):
                if after.mine.down:
                    following[after] += reached * chance
                if left:
                    yield reached * chance, wins(left) - wins(after), left
        layer = following


if __name__ == "__main__":
    print(f"a steady leader finishes first with chance {wins(START):.8f}")
    every = list(choices())
    better = [choice for choice in every if choice[1] > 1e-12]
    print(f"leaving the card is better at {len(better):,} of {len(every):,} choices")
    print(f"one arises in every {1 / sum(often for often, _, _ in better):,.0f} rounds")
    _, gain, position = max(better, key=lambda choice: choice[1])
    print(f"the most that it gains is {100 * gain:.2f} points, at {position}")
