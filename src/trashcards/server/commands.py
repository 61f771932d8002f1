"""What each WebSocket message does to a table, and who may send it."""

from typing import Final

from trashcards.engine.actions import TIME
from trashcards.engine.errors import IllegalActionError, InvalidActionError
from trashcards.engine.game import Game
from trashcards.engine.rules import Rules
from trashcards.server import messages as m
from trashcards.server.membership import need_unlocked
from trashcards.server.refusal import Refusal
from trashcards.server.room import Room
from trashcards.server.rooms import Rooms
from trashcards.server.seating import Seat, Seating, digest, new_secret
from trashcards.server.wire import Json

_FOR_THE_HOST: Final = {"reorder", "set_rules", "start", "lobby", "lock", "remove_member"}
_FOR_PLAYERS: Final = {"deal", "finish", "pace", "rematch", "invite"}
_IN_THE_LOBBY: Final = {"add_seat", "remove_seat", "reorder", "set_rules", "start"}


async def perform(rooms: Rooms, room: Room, member: int, message: m.AnyMessage) -> Json:
    """Carry out a message, with the room's lock held. Returns what ``ok`` should carry."""
    if isinstance(message, m.Act):
        await _act(room, member, message)
        return {}
    if message.type in _FOR_THE_HOST:
        _need_host(room.seating, member)
    if message.type in _FOR_PLAYERS and not room.seating.takes_part(member):
        raise Refusal("forbidden", "Only a player can do that.")
    if isinstance(message, m.Advance):
        _need_step(room, message.at)
    if message.type in _IN_THE_LOBBY:
        _need_lobby(room.seating)

    if message.type == "deal":
        if _game(room).view().phase != "deal":
            raise Refusal("not_now", "No deal is due.")
        await room.move(lambda table: table.game.shuffle())
    elif message.type == "finish":
        if _game(room).over or _game(room).view().time_up:
            raise Refusal("not_now", "This is the last round already.")
        await room.move(lambda table: table.game.apply(TIME))
    else:
        return await _reseat(rooms, room, member, message)
    return {}


async def _act(room: Room, member: int, message: m.Act) -> None:
    seats = room.seating.seats
    seat = seats[message.seat] if 0 <= message.seat < len(seats) else None
    if seat is None or seat.member != member or seat.bot:
        raise Refusal("forbidden", "That is not your seat.")
    _need_step(room, message.at)
    game = _game(room)
    if game.legal and game.seat != message.seat:
        raise Refusal("not_your_turn", "It is someone else's turn.")
    if message.action not in game.legal:
        raise Refusal("illegal", _why_not(game, message.action))
    await room.move(lambda table: table.game.apply(message.action))


def _why_not(game: Game, action: str) -> str:
    try:
        game.copy().apply(action)
    except (IllegalActionError, InvalidActionError) as error:
        if not action.lower().lstrip().startswith("shuffle"):
            return str(error)
    return f"A player's action must be one of: {', '.join(game.legal) or 'none, just now'}."


async def _reseat(rooms: Rooms, room: Room, member: int, message: m.AnyMessage) -> Json:
    seating, reply = room.draft(), {}
    if message.type in ("rematch", "lobby") and not _game(room).over:
        raise Refusal("not_now", "The game is not over yet.")
    match message:
        case m.Advance(type="lobby"):
            seating.in_lobby = True
        case m.Plain(type="invite"):
            seating.code = seating.code or await rooms.unused_code()
        case m.AboutSeat(type="seat_link"):
            ticket, share_url = new_secret(), room.services.network.share_url
            seat = _own_seat(seating, member, message.seat)
            seat.ticket_digest, seat.ticket_maker = digest(ticket), member
            url = f"{share_url}#/seat/{room.id}/{ticket}" if share_url else None
            reply = {"ticket": ticket, "url": url}
        case m.RemoveMember():
            if message.member == member:
                raise Refusal("not_now", "To leave the table yourself, use Leave.")
            seating.remove_member(message.member, erase_names=False, online=room.online)
            seating.cancel_tickets_of(message.member)  # a former host has made them for others
        case _:
            _change(seating, member, message)
    await room.reseat(seating, new_game=message.type in ("start", "rematch"))
    return reply


def _change(seating: Seating, member: int, message: m.AnyMessage) -> None:
    match message:
        case m.Pace():
            seating.pace = message.pace or seating.pace
            seating.paused = seating.paused if message.paused is None else message.paused
        case m.Lock():
            seating.locked = message.locked
        case m.SetRules():
            seating.rules = Rules.from_dict(message.rules).to_dict()
        case m.Reorder():
            if sorted(message.seats) != sorted(seat.id for seat in seating.seats):
                raise Refusal("not_now", "The seats have changed. Try again.")
            seating.seats = [seating.seat(seat_id) for seat_id in message.seats]
        case m.AddSeat():
            if message.seat.bot or message.seat.ahead:
                _need_host(seating, member)
            if not seating.takes_part(member):
                need_unlocked(seating)
            seating.add_seat(message.seat, member)
        case m.AboutSeat(type="remove_seat"):
            seating.seats.remove(_own_seat(seating, member, message.seat))
        case m.EditSeat():
            seat = _own_seat(seating, member, message.seat)
            if message.ahead not in (None, seat.ahead):
                _need_host(seating, member)
                _need_lobby(seating)
            for key in ("name", "picture", "help", "ahead"):
                if (value := getattr(message, key)) is not None:
                    setattr(seat, key, value)
        case m.SeatBot():
            _own_seat(seating, member, message.seat).bot = message.bot
        case m.GiveSeat():
            seat = _own_seat(seating, member, message.seat)
            if message.member != member:
                _need_host(seating, member)
            seating.give_seat(seat, seating.member(message.member))


def _game(room: Room) -> Game:
    if room.table is None:
        raise Refusal("not_now", "The game has not started.")
    return room.table.game


def _own_seat(seating: Seating, member: int, seat_id: int) -> Seat:
    seat = seating.seat(seat_id)
    if member not in (seat.member, seating.host):
        raise Refusal("forbidden", "That is not your seat.")
    return seat


def _need_host(seating: Seating, member: int) -> None:
    if member != seating.host:
        raise Refusal("forbidden", "Only the host can do that.")


def _need_lobby(seating: Seating) -> None:
    if not seating.in_lobby:
        raise Refusal("not_now", "That can only be done before the game starts.")


def _need_step(room: Room, at: int) -> None:
    if at != room.step:
        raise Refusal("stale", "The table has moved on.")
