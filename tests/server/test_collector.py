"""The server's own schedule for collecting garbage."""

import asyncio
import gc
import weakref

import pytest

from trashcards.server.collector import Collector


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


async def answer(*_):
    pass


@pytest.mark.parametrize(
    ("now", "blocks", "request_ended", "collected"),
    [
        (249, 1499, True, False),
        (251, 1000, False, True),
        (1, 1501, True, True),
        (1, 1501, False, False),
    ],
)
def test_a_pause_waits_for_garbage_or_a_thousand_times_its_length(
    machine, now, blocks, request_ended, collected
):
    collector = Collector(lambda: machine.now, lambda: machine.blocks)
    collector.look()
    machine.now, machine.blocks = now, blocks
    if request_ended:
        asyncio.run(collector.watching(answer)({}, None, None))
    garbage = weakref.ref(Cycle())
    collector.look()
    assert (garbage() is None) == collected

    garbage = weakref.ref(Cycle())
    collector.look()
    assert garbage() is not None


def test_garbage_is_freed_while_python_s_schedule_is_off():
    async def serve():
        task = asyncio.create_task(Collector().run())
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
