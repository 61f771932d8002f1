"""Any mix of seat and member commands keeps the promise about names, in the data folder's bytes.

Each name that is typed has a spelling of its own, so that its bytes tell who gave it. Names that
differ only in letter case are equal to the table, like those of a person who joins twice.
"""

import re
import tempfile
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from tests.server.clients import Device
from tests.server.on_disk import OnDisk, found_in
from trashcards.hosting import membership
from trashcards.hosting.refusal import Refusal
from trashcards.server.store import _PRAGMAS

NAME = r"wilhelmina-\d\d\d"
ANY = st.integers(0, 11)
# 0 to 2 are names that several people may type. Any other number stands for a new name.
NAMES = st.integers(0, 7)
SEATS = st.lists(NAMES, max_size=2)


def pick(choices, number):
    return choices[number % len(choices)]


def names_in(row):
    return Counter(re.findall(NAME, row.seating if row else "", re.IGNORECASE))


class Forgetting(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.temporary = tempfile.TemporaryDirectory()
        self.shell = OnDisk(Path(self.temporary.name))
        self.devices = []  # with those that have left or been removed, which keep their tokens
        self.giver = {}  # of each spelling
        self.holders = defaultdict(set)  # of a seat, since it has had its present spelling
        self.seats_named = defaultdict(set)
        self.replaced = defaultdict(set)  # the lost devices that each one has taken over from

    def teardown(self):
        self.shell.disk.close()
        self.temporary.cleanup()

    @property
    def room(self):
        return self.shell.rooms.get(self.id)

    def members(self):
        return [d for d in self.devices if self.room.seating.find_member(d.place["token"])]

    def on_disk(self):
        """With the row's names, since SQLite may split one of those across two pages."""
        return found_in(self.shell.folder, NAME) | names_in(self.shell.disk.row(self.id)).keys()

    def spell(self, name):
        count = len(self.giver)
        letters = (c.upper() if count >> n & 1 else c for n, c in enumerate("wilhelmina"))
        spelling = f"{''.join(letters)}-{name if name < 3 else count + 3:03}"
        self.giver[spelling] = None
        return spelling

    def typed_by(self, device):
        self.giver |= {name: device for name, giver in self.giver.items() if giver is None}

    def arrive(self, route, **body):
        status, place = self.shell.request(route, body)
        device = None
        if status == 200:
            device = next((d for d in self.devices if d.place["token"] == place["token"]), None)
            if device is None:
                self.devices.append(device := Device(self.shell, place))
        self.typed_by(device or "refused")
        return device

    def ask(self, device, kind, **keys):
        if device.socket.inbox not in self.room.clients:
            device.socket = Device(self.shell, device.place).socket
        answer = device.ask(kind, **keys)
        self.typed_by(device)
        return answer

    def host(self):
        return next(device for device in self.members() if device.you == self.room.host)

    def about_a_seat(self, kind, number, by_host, **keys):
        if not self.room.seating.seats:
            self.typed_by("nobody")
            return {}
        seat = pick(self.room.seating.seats, number)
        holder = next((device for device in self.members() if device.you == seat.member), None)
        return self.ask(
            holder if holder and not by_host else self.host(), kind, seat=seat.id, **keys
        )

    @initialize(own=st.none() | NAMES, names=SEATS, robot=st.booleans())
    def make_a_table(self, own, names, robot):
        seats = [{"name": self.spell(name)} for name in names]
        seats += [{"name": self.spell(9), "bot": "steady"}] * robot
        name = None if own is None else self.spell(own)
        rules = {"start_size": 1, "max_rounds": 1}
        host = self.arrive("tables", name=name, seats=seats, rules=rules, lobby=True)
        self.id = host.place["table"]
        self.join(None, [1], answer_lost=False)

    at_a_table = precondition(lambda self: self.room)

    @precondition(lambda self: not self.room)
    @rule()
    def make_another_table(self):
        self.devices = []
        self.holders.clear()
        self.seats_named.clear()
        self.make_a_table(None, [0, 9], robot=True)

    @at_a_table
    @rule(own=st.none() | NAMES, names=SEATS, answer_lost=st.booleans())
    def join(self, own, names, answer_lost):
        seats = [{"name": self.spell(name)} for name in names]
        name = None if own is None else self.spell(own)
        device = self.arrive("join", code=self.room.seating.code, name=name, seats=seats)
        if device and answer_lost:
            device.socket.close()

    @at_a_table
    @rule(who=ANY, name=NAMES, bot=st.sampled_from([None, "sleepy"]))
    def add_seat(self, who, name, bot):
        device = self.host() if bot else pick(self.members(), who)
        self.ask(device, "add_seat", seat={"name": self.spell(name), "bot": bot})

    @at_a_table
    @rule(seat=ANY, by_host=st.booleans(), name=NAMES)
    def rename(self, seat, by_host, name):
        self.about_a_seat("edit_seat", seat, by_host, name=self.spell(name))

    @at_a_table
    @rule(seat=ANY, by_host=st.booleans())
    def remove_seat(self, seat, by_host):
        self.about_a_seat("remove_seat", seat, by_host)

    @at_a_table
    @rule(seat=ANY, by_host=st.booleans())
    def let_a_robot_play(self, seat, by_host):
        self.about_a_seat("seat_bot", seat, by_host, bot="steady")

    @at_a_table
    @rule(seat=ANY, to=ANY)
    def give_seat(self, seat, to):
        self.about_a_seat("give_seat", seat, True, member=pick(self.members(), to).you)

    @at_a_table
    @rule(seat=ANY, by_host=st.booleans(), to=st.none() | ANY, lost=st.booleans())
    def move_a_seat(self, seat, by_host, to, lost):
        if ticket := self.about_a_seat("seat_link", seat, by_host).get("ticket"):
            for device in self.members():
                if lost and device.you == pick(self.room.seating.seats, seat).member:
                    device.socket.close()
            token = None if to is None else pick(self.devices, to).place["token"]
            before = set(self.members())
            heir = self.arrive("claim", table=self.id, ticket=ticket, token=token)
            for device in before - set(self.members()):
                self.replaced[heir] |= {device} | self.replaced[device]

    @at_a_table
    @rule(kind=st.sampled_from(["remove_member", "hand_over", "seat_member"]), who=ANY)
    def about_a_member(self, kind, who):
        self.ask(self.host(), kind, member=pick(self.members(), who).you)

    @at_a_table
    @rule(then=st.sampled_from(["rematch", "lobby"]))
    def start_or_finish_a_game(self, then):
        room = self.room
        if room.seating.in_lobby:
            self.ask(self.host(), "reorder", seats=[seat.id for seat in room.seating.seats][::-1])
            self.ask(self.host(), "start", at=room.step)
            return
        while not room.table.game.over:
            hint = room.table.game.legal[:1]
            change = room.move(
                lambda t, hint=hint: t.game.apply(*hint) if hint else t.game.shuffle()
            )
            self.shell.make(room, change)
        self.ask(self.host(), then, at=room.step)

    @at_a_table
    @rule(who=ANY, then=st.sampled_from(["nothing", "a stand-in", "a restart"]))
    def go_away(self, who, then):
        pick(self.members(), who).socket.close()
        if then == "a stand-in" and self.room.seating.in_lobby:
            self.shell.wait(61)
        elif then == "a restart":
            self.shell.restart()

    @at_a_table
    @rule(who=ANY)
    def leave_and_keep_the_token(self, who):
        device = pick(self.members(), who)
        others = self.names_of({other.you for other in self.members()} - {device.you})
        assert device.request("?keep=others", method="DELETE")[0] == 200
        assert others <= self.on_disk()

    @at_a_table
    @rule(who=ANY)
    def forget(self, who):
        device = pick(self.devices, who)
        must_go, must_stay = self.promised_to(device)
        device.request(method="DELETE")
        assert not must_go & self.on_disk()
        assert must_stay <= self.on_disk()

    def promised_to(self, device):
        """The spellings that this device's Forget must erase, and those that it must not."""
        seating, others = (
            self.room.seating,
            {m.id for m in self.room.seating.members} - {device.you},
        )
        given = {name for name, giver in self.giver.items() if giver is device}
        held = {seat.name for seat in seating.seats if device in self.holders[seat.id, seat.name]}
        connected = self.names_of(others & self.room.online)
        # A connected member keeps a name of their own, though this device's seat has it too.
        shared = {
            name
            for name in connected
            if len(self.seats_named[name]) > 1 or name in self.names_of({self.giver[name].you})
        }
        own = {name.lower() for name in self.names_of({device.you})}
        copies = {name for name in self.giver.keys() - connected if name.lower() in own}
        ever = own | {name.lower() for name in given}
        person = {device} | self.replaced[device]
        ever |= {name.lower() for name, giver in self.giver.items() if giver in person}
        ever |= {name.lower() for (_, name), holders in self.holders.items() if person & holders}
        strangers = {name for name in self.names_of(others) if name.lower() not in ever}
        return given | (held - shared) | copies, strangers

    def names_of(self, members):
        """The typed names of these members, and of their seats."""
        seating = self.room.seating
        names = [seat.name for seat in seating.seats if seat.member in members]
        names += [member.name for member in seating.members if member.id in members]
        return self.giver.keys() & names

    def after_forgetting(self, device):
        """The names that would be stored, from a change that is proposed and never made."""
        try:
            row = membership.leave(self.room, device.place["token"]).row
        except Refusal:  # it has nothing left to erase
            row = self.shell.disk.row(self.id)
        return names_in(row)

    @invariant()
    def every_device_could_erase_its_names_and_no_other_name_is_kept(self):
        kept = names_in(self.shell.disk.row(self.id))
        assert self.on_disk() == kept.keys()
        if not self.room:
            return
        members, erasable = self.members(), Counter()
        for seat in self.room.seating.seats:
            self.holders[seat.id, seat.name] |= {d for d in members if d.you == seat.member}
            self.seats_named[seat.name].add(seat.id)
        for device in self.devices:
            (must_go, must_stay), left = self.promised_to(device), self.after_forgetting(device)
            assert not must_go & left.keys()
            assert must_stay <= left.keys()
            if device in members:
                erasable += kept - left
        assert erasable >= kept


@pytest.mark.parametrize("tables", [20, pytest.param(120, marks=pytest.mark.soak)])
def test_whoever_gave_a_name_or_held_its_seat_can_erase_every_copy(monkeypatch, tables):
    monkeypatch.setattr("trashcards.server.store._PRAGMAS", (*_PRAGMAS, "synchronous = OFF"))
    many = settings(max_examples=tables, stateful_step_count=30)
    run_state_machine_as_test(Forgetting, settings=many)
