"""What each WebSocket message does to a table, and who may send it."""

from typing import Final

from trashcards.engine.actions import TIME
from trashcards.engine.rules import Rules
from trashcards.hosting import messages as m
from trashcards.hosting.bucket import Bucket
from trashcards.hosting.change import Change
from trashcards.hosting.client import Client
from trashcards.hosting.erasing import mark_copies, mark_copies_of
from trashcards.hosting.membership import need_unlocked
from trashcards.hosting.refusal import REFUSABLE, Refusal, as_refusal
from trashcards.hosting.room import Room
from trashcards.hosting.seating import Seat, Seating, sizes_for
from trashcards.hosting.shapes import parse, read
from trashcards.hosting.tokens import digest, new_code, new_secret
from trashcards.hosting.wire import Json, encode

_FOR_THE_LASTING_HOST: Final = {"lock", "hand_over"}
_FOR_THE_HOST: Final = {
    *_FOR_THE_LASTING_HOST, "reorder", "set_rules", "start", "lobby", "remove_member", "seat_member"
}  # fmt: skip
_FOR_PLAYERS: Final = {"deal", "finish", "pace", "rematch", "invite"}
_IN_THE_LOBBY: Final = {"add_seat", "remove_seat", "reorder", "set_rules", "start"}
_REACTIONS_AT_ONCE: Final = 5
_OK: Final = {"type": "ok"}
_PONG: Final = encode({"type": "pong"})


def read_hello(text: str) -> tuple[m.Hello, m.MessageId]:
    """A connection's first message, which names the room to ``greet`` it."""
    document = parse(text)
    return read(m.Hello, document), m.id_of(document)


def greet(room: Room, client: Client, hello: m.Hello, message_id: m.MessageId) -> None:
    """Let a client in, or raise the refusal to turn it away with."""
    client.knows = hello.knows
    room.connect(client, hello.token)
    client.reply(message_id, _OK)


def hear(room: Room, client: Client, text: str) -> Change | None:
    """Propose what a message asks for. One that changes nothing is answered at once."""
    if client not in room.clients:  # it was removed while this message waited
        return None
    message_id = None
    try:
        document = parse(text)
        message_id = m.id_of(document)
        change = _perform(room, client, m.read_message(document))
    except REFUSABLE as error:
        client.reply(message_id, as_refusal(error).message)
        return None
    if change:
        change.asker, change.message_id = client, message_id
    else:
        client.reply(message_id, _OK)
    return change


def _perform(room: Room, client: Client, message: m.Message) -> Change | None:
    member = client.member
    if isinstance(message, m.Act):
        return _act(room, member, message)
    if message.type in _FOR_THE_HOST:
        _need_host(room, member)
    if message.type in _FOR_THE_LASTING_HOST and room.stand_in:
        raise Refusal("standing_in")
    if message.type in _FOR_PLAYERS and not room.seating.takes_part(member):
        raise Refusal("players_only")
    if isinstance(message, m.Advance):
        _need_step(room, message.at)
    if message.type in _IN_THE_LOBBY:
        _need_lobby(room.seating)

    match message:
        case m.Hello():
            raise Refusal("hello_again")
        case m.Plain(type="ping"):
            client.send(_PONG)
        case m.Hold():
            room.hold(client, message.held)
        case m.React():
            _react(room, client, message)
        case m.Advance(type="deal"):
            if room.started().game.view().phase != "deal":
                raise Refusal("no_deal_due")
            return room.play(lambda table: table.game.shuffle())
        case m.Plain(type="finish"):
            game = room.started().game
            if game.over or game.view().time_up:
                raise Refusal("last_round")
            return room.move(lambda table: table.game.apply(TIME))
        case _:
            seating = room.draft()
            answer = _change_table(room, seating, member, message)
            change = room.reseat(seating, new_game=message.type in ("start", "rematch"))
            change.answer = answer
            return change
    return None


def _act(room: Room, member: int, message: m.Act) -> Change:
    seats = room.seating.seats
    seat = seats[message.seat] if 0 <= message.seat < len(seats) else None
    if seat is None or seat.member != member or seat.bot:
        raise Refusal("not_your_seat")
    _need_step(room, message.at)
    game = room.started().game
    if game.legal and game.seat != message.seat:
        raise Refusal("not_your_turn")
    if message.action not in game.legal:
        # The engine says why, except of a shuffle, where that would give the cards away.
        if not message.action.lower().lstrip().startswith("shuffle"):
            game.copy().apply(message.action)
        raise Refusal("not_a_move", legal=", ".join(game.legal) or "none, just now")
    return room.play(lambda table: table.game.apply(message.action))


def _react(room: Room, client: Client, message: m.React) -> None:
    if client.reactions is None:
        client.reactions = Bucket(_REACTIONS_AT_ONCE, _REACTIONS_AT_ONCE, room.venue.now)
    if not client.reactions.take():
        raise Refusal("too_many_reactions")
    room.broadcast({"type": "reaction", "member": client.member, "reaction": message.reaction})


def _change_table(room: Room, seating: Seating, member: int, message: m.Message) -> Json | None:
    match message:
        case m.Advance(type="rematch" | "lobby"):
            _need_over(room)
            game = room.started().game
            if game.rules.together:
                seating.team_won += bool(game.winners)
                seating.team_played += 1
            else:
                for winner in game.winners:
                    seating.seats[winner].wins += 1
            if message.type == "rematch" and message.rules is not None:
                _need_host(room, member)
                seating.rules = Rules.from_dict(message.rules).to_dict()
            seating.in_lobby = message.type == "lobby"
            seating.seat_promised()
            if message.rotate:
                seating.seats.append(seating.seats.pop(0))
        case m.Plain(type="invite"):
            seating.code = seating.code or new_code()
        case m.SetPace():
            seating.pace = message.pace or seating.pace
            seating.paused = seating.paused if message.paused is None else message.paused
        case m.Lock():
            seating.locked = message.locked
        case m.SetRules():
            seating.rules = Rules.from_dict(message.rules).to_dict()
        case m.Reorder():
            if sorted(message.seats) != sorted(seat.id for seat in seating.seats):
                raise Refusal("seats_changed")
            seating.seats = [seating.seat(seat_id) for seat_id in message.seats]
        case m.AddSeat():
            if message.seat.bot or message.seat.ahead:
                _need_host(room, member)
            if not seating.takes_part(member):
                need_unlocked(seating)
            seating.add_seat(message.seat, seating.member(member))
        case m.AboutMember():
            _change_member(room, seating, member, message)
        case m.AboutSeat() | m.EditSeat() | m.SeatBot() | m.GiveSeat():
            return _change_seat(room, seating, member, message)
    return None


def _change_member(room: Room, seating: Seating, member: int, message: m.AboutMember) -> None:
    other = seating.member(message.member)
    match message.type:
        case "hand_over":
            seating.host = other.id
        case "seat_member":
            if seating.seats_of(other.id):
                raise Refusal("has_a_seat")
            other.plays_next = message.plays_next
            if other.plays_next:
                other.moved_on = False
                sizes_for(seating.house_rules(), seating.next_head_starts())
            if seating.in_lobby:
                seating.seat_promised()
        case "remove_member":
            if other.id == member:
                raise Refusal("removing_self")
            if other.id == seating.host:
                raise Refusal("standing_in")
            mark_copies(seating, other.token_digest, other, room.online)
            seating.remove_member(other, room.online)


def _change_seat(
    room: Room,
    seating: Seating,
    member: int,
    message: m.AboutSeat | m.EditSeat | m.SeatBot | m.GiveSeat,
) -> Json | None:
    seat = seating.seat(message.seat)
    if seat.member != member:
        if member != room.host:
            raise Refusal("not_your_seat")
        # A stand-in may let a bot play for the host, who keeps the seat and can take it back.
        if seat.member == seating.host and message.type != "seat_bot":
            raise Refusal("standing_in")
    match message:
        case m.AboutSeat(type="seat_link"):
            return _seat_link(room, seat, member)
        case m.AboutSeat(type="remove_seat"):
            mark_copies_of(seating, seat, room.online)
            seating.seats.remove(seat)
        case m.EditSeat():
            if message.ahead is not None and message.ahead != seat.ahead:
                _need_host(room, member)
                _need_lobby(seating)
                seat.ahead = message.ahead
            if message.name and message.name != seat.name:
                mark_copies_of(seating, seat, room.online)
                seating.rename(seat, message.name, seating.member(member))
            picture = seat.picture if message.picture is None else message.picture
            kept = seat.nameless and not message.name
            seating.restyle(seat, picture, kept if message.nameless is None else message.nameless)
            seat.help = message.help or seat.help
        case m.SeatBot():
            seat.bot = message.bot
        case m.GiveSeat():
            if message.member != member:
                _need_host(room, member)
            seating.give_seat(seat, seating.member(message.member))
    return None


def _seat_link(room: Room, seat: Seat, member: int) -> Json:
    ticket, share_url = new_secret(), room.venue.share_url()
    seat.ticket_digest, seat.ticket_maker = digest(ticket), member
    seat.ticket_by_stand_in = member == room.stand_in and member != seat.member
    return {"ticket": ticket, "url": f"{share_url}#/seat/{room.id}/{ticket}" if share_url else None}


def _need_host(room: Room, member: int) -> None:
    if member != room.host:
        raise Refusal("host_only")


def _need_lobby(seating: Seating) -> None:
    if not seating.in_lobby:
        raise Refusal("started")


def _need_over(room: Room) -> None:
    games, table = room.seating.games, room.table
    if table and table.game.over:
        return
    # Two people tap together, and the slower device has heard of the other's tap by then.
    just_dealt_again = table and games > 1 and table.game.view().rounds == 0
    back_in_the_lobby = not table and games > 0
    if just_dealt_again or back_in_the_lobby:
        raise Refusal("stale")
    raise Refusal("not_over" if table else "not_started")


def _need_step(room: Room, at: int) -> None:
    if at != room.step:
        raise Refusal("stale")
