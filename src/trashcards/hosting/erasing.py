"""Erasing names. Whoever gave a name, or holds its seat, can erase every copy of it."""

from collections.abc import Container, Iterator

from trashcards.hosting.names import GUEST, name_key, stand_in
from trashcards.hosting.seating import Member, Seat, Seating, add_eraser
from trashcards.record import default_name


def _named(seating: Seating) -> Iterator[tuple[Seat | Member, int | None]]:
    """Everything that has a real name, with the member who holds it."""
    held = [(seat, seat.member) for seat in seating.seats] + [(m, m.id) for m in seating.members]
    return ((named, holder) for named, holder in held if not stand_in(named.name))


def real_names(seating: Seating) -> set[str]:
    return {named.name for named, _ in _named(seating)}


def _erase(seating: Seating, named: Seat | Member) -> None:
    named.erasers, named.nameless = [], False
    if isinstance(named, Member):
        named.name = GUEST
        return
    # Seats change places, so this one's number may be in use.
    taken = {seat.name for seat in seating.seats}
    place = seating.seats.index(named)
    names = map(default_name, range(place, place + len(seating.seats)))
    named.name = next(name for name in names if name not in taken)
    if named.member is None and not named.unnamed:
        named.picture, named.unnamed = "robot", True


def mark_copies(
    seating: Seating, token_digest: str, member: Member | None, online: Container[int]
) -> None:
    """Let this token erase the copies of its names, as left by a device that lost its token.

    An equal name on another device that is connected is somebody else's, who can erase it.
    """
    own = [
        named
        for named, holder in _named(seating)
        if token_digest in named.erasers or (member and holder == member.id)
    ]
    keys = {name_key(named.name) for named in own}
    for named, holder in _named(seating):
        if named in own or (name_key(named.name) in keys and holder not in online):
            add_eraser(named, token_digest)


def mark_copies_of(seating: Seating, seat: Seat, online: Container[int]) -> None:
    """A seat is about to lose its name, which is all that ties its holder to such copies."""
    if seat.member is not None:
        for named, holder in _named(seating):
            if name_key(named.name) == name_key(seat.name) and holder not in online:
                add_eraser(named, seating.member(seat.member).token_digest)


def erase_marked(seating: Seating, token_digest: str) -> None:
    for named, _ in _named(seating):
        if token_digest in named.erasers:
            _erase(seating, named)


def erase_orphans(seating: Seating) -> None:
    """Erase the names that no member could."""
    present = {member.token_digest for member in seating.members}
    for named, holder in _named(seating):
        if holder is None and present.isdisjoint(named.erasers):
            _erase(seating, named)
