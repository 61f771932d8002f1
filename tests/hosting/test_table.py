"""A hosted game: the clock, the shuffles and the bots."""

import pytest

from trashcards import Player, Record, Rules, TrashError, events, steady
from trashcards.hosting.table import Table


class Clock:
    now = 0.0

    def __call__(self):
        return self.now


def record(*bots, extra=None, **options):
    players = tuple(Player(f"P{seat}", extra={"bot": bot}) for seat, bot in enumerate(bots))
    return Record(Rules(**options), players, extra=extra or {})


def test_the_table_steps_until_a_person_is_to_move():
    table = Table.from_record(record("steady", None, extra={"seed": 1}))
    while table.step():
        pass
    assert (table.game.seat, table.game.view().turns) == (1, (1, 0))


def test_a_table_resumed_at_every_action_plays_the_same_game():
    start = record("sleepy", "steady", extra={"seed": 8}, max_rounds=2)
    whole, resumed = Table.from_record(start), Table.from_record(start)
    while whole.step():
        resumed.step()
        resumed = Table.from_record(Record.loads(resumed.record().dumps()))
    assert resumed.game.over
    assert resumed.game.actions == whole.game.actions


def test_only_time_at_the_table_counts_and_it_is_kept_across_a_resume():
    clock = Clock()
    table = Table.from_record(record(None, minutes=1), clock=clock)
    table.step()
    table.stopwatch.start()
    clock.now = 40
    saved = table.record()
    clock.now = 4000
    table = Table.from_record(saved, clock=clock)
    table.stopwatch.start()
    clock.now += 19
    assert (table.seconds_left, table.step()) == (1, None)
    clock.now += 1
    assert (table.step(), table.step()) == ([events.TimeUp()], None)


def test_a_record_cannot_name_code_to_run():
    with pytest.raises(TrashError, match="unknown bot"):
        Table.from_record(record("os:getcwd"))


@pytest.mark.parametrize("seconds", [-1, "1:30", [], float("nan")])
def test_another_programs_use_of_the_extra_keys_is_no_error(seconds):
    table = Table.from_record(record(True, False, extra={"seed": "abc", "seconds": seconds}))
    assert (table.seed, table.stopwatch.seconds, table.bots) == (None, 0, [steady, None])
