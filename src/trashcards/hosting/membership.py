"""Coming to a table and leaving it. Each function proposes a change, with its HTTP answer."""

from collections.abc import Container
from dataclasses import replace

from trashcards.engine.rules import Rules
from trashcards.hosting import messages as m
from trashcards.hosting.change import Change, Row
from trashcards.hosting.erasing import erase_marked, erase_orphans, mark_copies
from trashcards.hosting.names import GUEST, HOST
from trashcards.hosting.refusal import Refusal
from trashcards.hosting.room import Room, Venue
from trashcards.hosting.seating import Member, Seat, Seating, as_person
from trashcards.hosting.tokens import digest, new_code, token_for
from trashcards.hosting.wire import Json


def need_unlocked(seating: Seating) -> None:
    if seating.locked:
        raise Refusal("locked")


def _person(request: m.NewTable | m.Join, otherwise: m.NewSeat) -> m.NewSeat:
    """Who a new member is: the first person in ``seats``, under the request's ``name`` if any."""
    person = next((seat for seat in request.seats if not seat.bot), otherwise)
    nameless = request.nameless or (person.nameless and not request.name)
    return replace(person, name=request.name or person.name, nameless=nameless)


def _admit(room: Room, seating: Seating, person: m.NewSeat, token: str) -> Member:
    if len(seating.members) >= room.venue.members_per_table:
        raise Refusal("too_many_members")
    return seating.add_member(person, token)


def _with_place(change: Change, room: Room, token: str, **more: object) -> Change:
    change.answer = {"table": room.id, "token": token, **more}
    return change


def create(table_id: str, request: m.NewTable, venue: Venue) -> tuple[Room, Change]:
    """A new room, under ``table_id_for(request.key)``. If that exists, use ``create_again``."""
    seating = Seating(rules=Rules.from_dict(request.rules).to_dict(), pace=request.pace)
    room, token = Room(table_id, seating, venue), token_for(request.key, table_id)
    host = seating.add_member(_person(request, m.NewSeat(name=HOST)), token)
    for seat in request.seats:
        seating.add_seat(seat, host)
    if request.lobby:
        seating.code = new_code()
    return room, _with_place(room.reseat(seating, new_game=not request.lobby), room, token)


def create_again(room: Room, request: m.NewTable) -> Json:
    token = token_for(request.key, room.id)
    room.seating.member_with(token)
    return {"table": room.id, "token": token}


def join(room: Room, request: m.Join) -> Change:
    seating, token = room.draft(), token_for(request.key, room.id)
    if receipt := seating.find_receipt(digest(token)):
        return _with_place(Change(), room, token, seated=receipt.seated)
    if member := seating.find_member(token):  # its receipt was dropped, or never kept
        return _with_place(Change(), room, token, seated=len(seating.seats_of(member.id)))
    need_unlocked(seating)
    guest = m.NewSeat(name=GUEST, picture=request.picture, help=request.help)
    member = _admit(room, seating, _person(request, guest), token)
    seats = request.seats[: seating.free_seats() if seating.in_lobby else 0]
    for seat in seats:
        seating.add_seat(replace(seat, ahead=0, bot=None), member)
    if request.key:
        seating.keep_receipt(member.token_digest, len(seats))
    return _with_place(room.reseat(seating), room, token, seated=len(seats))


def claim(room: Room, request: m.Claim) -> Change:
    """Move a seat to the device that holds its ticket."""
    seating, token = room.draft(), token_for(request.key, room.id)
    wanted, receipt = digest(request.ticket), seating.find_receipt(digest(token))
    seat = next((seat for seat in seating.seats if seat.ticket_digest == wanted), None)
    if seat is None:
        again = request.token if receipt and receipt.own_token else token
        if again and (receipt or seating.find_member(token)):  # the same request, sent again
            return _with_place(Change(), room, again)
        raise Refusal("bad_ticket")
    if seat.ticket_by_stand_in and seat.ticket_maker != room.host:
        raise Refusal("bad_ticket")
    if request.token and seating.find_member(request.token):
        if request.key:
            seating.keep_receipt(digest(token)).own_token = True
        token = request.token
    member = seating.find_member(token)
    if member is None:
        if receipt:  # an old key with a new ticket
            raise Refusal("not_a_member")
        person = m.NewSeat(name=seat.name) if seat.unnamed else as_person(seat)
        member = _admit(room, seating, person, token)
        member.erasers = [*seat.erasers]
    former = seat.member
    seating.give_seat(seat, member)
    if former is not None and not seating.seats_of(former):
        _take_over_from(seating, seating.member(former), member, room.online)
    return _with_place(room.reseat(seating), room, token)


def _take_over_from(seating: Seating, old: Member, new: Member, online: Container[int]) -> None:
    """A person has moved their last seat to another device."""
    if seating.host == old.id:
        seating.host = new.id
    if old.id not in online:  # a lost phone, or a browser that has forgotten
        for seat in seating.seats:
            if seat.ticket_maker == old.id:
                seat.ticket_maker = new.id
            if seat.member is None and old.token_digest in seat.erasers:
                seat.erasers.append(new.token_digest)
        seating.remove_member(old, online)


def leave(room: Room, token: str, *, keep_others: bool = False) -> Change:
    """Leave, and erase every name that this token can.

    ``keep_others`` spares the names that other members hold. The token can erase them later, as
    can the token of a member who was removed.
    """
    seating = room.draft()
    _depart(seating, token, room.online, keep_others)
    change = room.reseat(seating) if seating.members else Change(deletes=True, erases=True)
    change.answer = {"ok": True}
    return change


def leave_damaged(row: Row, token: str, *, keep_others: bool = False) -> Change:
    """Leave a table that cannot be restored. There is no room to commit this change to."""
    gone = Change(deletes=True, erases=True, answer={"ok": True})
    try:
        seating = Seating.loads(row.seating)
    except Refusal:  # nobody's names can be told from another's, and nobody can play
        return gone
    _depart(seating, token, (), keep_others)
    erase_orphans(seating)
    row = row._replace(seating=seating.dumps())
    return replace(gone, row=row, deletes=False) if seating.members else gone


def _depart(seating: Seating, token: str, online: Container[int], keep_others: bool) -> None:
    member, token_digest = seating.find_member(token), digest(token)
    everything: list[Seat | Member] = [*seating.seats, *seating.members]
    if member is None and not any(token_digest in named.erasers for named in everything):
        raise Refusal("not_a_member")
    mark_copies(seating, token_digest, member, online)
    if member:
        seating.remove_member(member, online)
    if not keep_others:
        erase_marked(seating, token_digest)
