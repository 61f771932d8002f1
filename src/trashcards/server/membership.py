"""Coming to a table and leaving it."""

import secrets
from contextlib import suppress

from trashcards.engine.rules import Rules
from trashcards.server import messages as m
from trashcards.server.refusal import Refusal
from trashcards.server.room import Room
from trashcards.server.rooms import Rooms
from trashcards.server.seating import Seating, digest, new_secret
from trashcards.server.wire import Json


def _name(request: m.NewTable | m.Join, otherwise: str) -> str:
    return request.name or next((seat.name for seat in request.seats if not seat.bot), otherwise)


def _admit(room: Room, seating: Seating, name: str, token: str) -> int:
    if len(seating.members) >= room.services.settings.limits.members_per_table:
        raise Refusal("limit", "This table has all the people that it can hold.")
    return seating.add_member(name, token)


def need_unlocked(seating: Seating) -> None:
    if seating.locked:
        raise Refusal("locked", "The host has locked this table.")


async def create(rooms: Rooms, request: m.NewTable) -> Json:
    seating = Seating(rules=Rules.from_dict(request.rules).to_dict(), pace=request.pace)
    token = new_secret()
    seating.host = seating.add_member(_name(request, "Host"), token)
    for seat in request.seats:
        seating.add_seat(seat, seating.host)
    if request.lobby:
        seating.code = await rooms.unused_code()
    room = await rooms.create(seating, start=not request.lobby)
    return {"table": room.id, "token": token}


async def join(room: Room, request: m.Join) -> Json:
    async with room.lock:
        seating, token = room.draft(), new_secret()
        need_unlocked(seating)
        member = _admit(room, seating, _name(request, "Guest"), token)
        for seat in request.seats[: seating.free_seats()]:
            seating.add_seat(seat.model_copy(update={"ahead": 0, "bot": None}), member)
        await room.reseat(seating)
    return {"table": room.id, "token": token}


async def claim(room: Room, request: m.Claim) -> Json:
    """Move a seat to the device that holds its ticket."""
    async with room.lock:
        seating, wanted = room.draft(), digest(request.ticket)
        for seat in seating.seats:
            if secrets.compare_digest(seat.ticket_digest or "", wanted):
                break
        else:
            raise Refusal("bad_ticket", "That link has been used or replaced. Ask for a new one.")
        token, member = request.token or "", None
        with suppress(Refusal):
            member = seating.member_with(token)
        if member is None:
            token = new_secret()
            member = _admit(room, seating, seat.name, token)
        former = seat.member
        seating.give_seat(seat, seating.member(member))
        if former is not None and not seating.seats_of(former):
            if seating.host == former:
                seating.host = member
            if former not in room.online:  # a lost phone, or a browser that has forgotten
                seating.remove_member(former, erase_names=False, online=room.online)
        await room.reseat(seating)
    return {"table": room.id, "token": token}


async def leave(rooms: Rooms, room: Room, token: str) -> None:
    async with room.lock:
        seating = room.draft()
        seating.remove_member(seating.member_with(token), erase_names=True, online=room.online)
        if seating.members:
            await room.reseat(seating)
            rooms.names_erased = True
        else:
            await rooms.delete(room.id)
