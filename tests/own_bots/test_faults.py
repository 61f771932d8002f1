"""Whatever a bot does, the message names it and the position, and the record reproduces it."""

import json
import os
import re
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from tests.own_bots.bots import in_trouble
from tests.support.waiting import eventually, is_running
from trashcards import Record

BLAMED = Path(__file__).with_name("bots.py").read_text().split("# the line to blame")[0]
TOO_SLOW = "gave no answer in 0.7 seconds (--bot-timeout allows more)"
FAULTS = {
    "raises": f"ZeroDivisionError: division by zero (mine.py, line {len(BLAMED.splitlines())})",
    "shouts": r"raised RuntimeError: two lines \x1b[2J!!!",
    "interrupts": "raised KeyboardInterrupt",
    "asks": "raised EOFError",
    "exits": "called sys.exit()",
    "vanishes": "ended its process, with exit status 0",
    "crashes": f"crashed its process, with signal {signal.SIGSEGV:d}",
    "spins": TOO_SLOW,
    "sleeps": TOO_SLOW,
    "sticks": TOO_SLOW,
    "forgets": "returned None, not an action such as '",
    "counts": "returned 4, not an action",
    "babbles": "returned 'fold', which is not an action",
    "cheats": "returned 'stock', which is not legal here",
    "calls_time": "returned 'time', which is not legal here",
}


def record_in(result):
    return Record.load(re.search("^The record is in (.*)", result.err, re.MULTILINE)[1])


def up_to_the_record(result):
    return result.err.partition("The record is in")[0]


@pytest.mark.parametrize("name", FAULTS)
def test_a_fault_in_simulate_is_reported_and_play_reproduces_it(run, name):
    bot = f"mine.py:{name}"
    limit = 0.7 if FAULTS[name] == TOO_SLOW else 60
    flags = f"--seed 2 --json --threads 1 --bot-timeout {limit}"
    failed = run(f"simulate --bot sleepy --bot {bot} {flags}")
    assert (failed.status, failed.out) == (2, "")
    headline, *_, again = failed.err.splitlines()
    assert headline.startswith(f"trashcards: the bot {bot} ")
    assert FAULTS[name] in headline
    assert len(headline) < 400
    record = record_in(failed)
    view = record.replay().view()
    assert in_trouble(view)
    assert record.players[view.seat].extra == {"bot": bot}
    assert f"after action {len(record.actions)}: {view}\n" in failed.err

    repeated = run("", *shlex.split(again.removeprefix("Reproduce it with: trashcards")))
    assert (repeated.status, repeated.err) == (2, failed.err)


def test_the_fault_reported_is_the_first_however_many_processes_there_are(run):
    line = "simulate --bot mine.py:raises --bot steady --bot sleepy --ahead 1=3 --seed 6 --threads"
    one, three = run(line, 1), run(line, 3)
    assert up_to_the_record(one) == up_to_the_record(three)
    assert record_in(one) == record_in(three)


def test_the_record_is_true_even_of_a_bot_that_never_repeats_itself(run, folder):
    failed = run("simulate --bot mine.py:fails_once --bot steady --threads 1")
    assert repr(record_in(failed).replay().view()) == (folder / "seen.txt").read_text()


def test_a_fault_in_simulate_is_not_what_a_bare_resume_opens(run):
    run("simulate --bot mine.py:raises --threads 1")
    assert "no unfinished game" in run("play --resume").refusal()


def test_a_fault_in_play_keeps_the_moves_before_it(run):
    failed = run("play --watch --bot steady --bot mine.py:raises --seed 1 --record game.json")
    assert failed.status == 2
    assert "Round 2" in failed.out
    assert in_trouble(Record.load("game.json").replay().view())
    assert failed.err.endswith("trashcards play --resume game.json --bot mine.py:raises\n")


def test_what_a_bot_prints_stays_out_of_the_json(run):
    done = run("simulate --bot mine.py:noisy --bot steady --games 2 --max-rounds 1 --json")
    assert json.loads(done.out)["wins"] == [1, 1]
    assert set(done.err.splitlines()) == {"from Python", "from below Python"}


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux ends a child with its parent")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("command", ["simulate --threads 1", "play --watch"])
def test_a_stuck_bot_does_not_outlive_the_command(folder, command, ending):
    words = f"-m trashcards {command} --bot mine.py:sticks --seed 2 --bot-timeout 100".split()
    with subprocess.Popen(
        [sys.executable, *words],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
    ) as parent:
        [marker] = eventually(lambda: list(folder.glob("stuck-*")))
        worker = marker.name.removeprefix("stuck-")
        try:
            assert is_running(worker)
            parent.send_signal(ending)
            assert b"Traceback" not in parent.communicate(timeout=60)[1]
            eventually(lambda: not is_running(worker))
        finally:
            if is_running(worker):
                os.kill(int(worker), signal.SIGKILL)
