"""The server's own schedule for collecting garbage."""

import asyncio
import gc
import weakref

import pytest

from trashcards.server.collector import Collector, collect_garbage


class Cycle:
    def __init__(self):
        self.itself = self


class Machine:
    """A clock and a heap, on which a collection takes a quarter of a second."""

    now, blocks = 0.0, 1000

    def collecting(self, phase, _):
        self.now += 0.25 * (phase == "stop")


@pytest.fixture
def machine():
    machine = Machine()
    gc.disable()
    gc.callbacks.append(machine.collecting)
    yield machine
    gc.callbacks.remove(machine.collecting)
    gc.enable()


@pytest.mark.parametrize(
    ("now", "blocks", "collected"), [(249, 1499, False), (251, 1000, True), (1, 1501, True)]
)
def test_a_pause_waits_for_growth_or_a_thousand_times_its_length(machine, now, blocks, collected):
    collector = Collector(lambda: machine.now, lambda: machine.blocks)
    machine.now, machine.blocks = now, blocks
    garbage = weakref.ref(Cycle())
    collector.look()
    assert (garbage() is None) == collected

    garbage = weakref.ref(Cycle())
    collector.look()
    assert garbage() is not None


def test_garbage_is_freed_while_python_s_schedule_is_off():
    async def serve():
        task = asyncio.create_task(collect_garbage())
        await asyncio.sleep(0)
        assert not gc.isenabled()
        freed = asyncio.Event()
        weakref.finalize(Cycle(), freed.set)
        await asyncio.wait_for(freed.wait(), 60)
        task.cancel()

    try:
        asyncio.run(serve())
    finally:
        gc.unfreeze()
    assert gc.isenabled()
