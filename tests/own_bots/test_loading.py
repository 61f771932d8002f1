import json
import sys

import pytest

from tests.terminal.games import played
from trashcards import Record

SHORT = "--games 4 --max-rounds 1 --threads 1 --seed 1 --json"


@pytest.mark.parametrize(
    ("name", "source", "said"),
    [
        ("mine.py", "", "name it as file.py:function or module:function"),
        ("mine.py:", "", "name it as file.py:function"),
        (":bot", "", "name it as file.py:function"),
        ("lost.py:bot", "", "there is no file /"),
        ("lost.bots:bot", "", "there is no module lost.bots"),
        ("my/bot:bot", "", "neither a module nor a .py file"),
        ("mine.py:carless", "", "there is no 'carless': did you mean careless?"),
        ("mine:a_number", "", "a_number is 3, not a function"),
        ("new.py:bot", "", "it has no functions"),
        ("new.py:bot", "\ndef bot(view)\n", "SyntaxError: expected ':' (new.py, line 2)"),
        ("new:bot", "import lost", "No module named 'lost' (new.py, line 1)"),
        ("new.py:bot", "raise SystemExit(3)", "it called sys.exit(3)"),
        ("new.py:bot", "import os; os._exit(4)", "ended its process, with exit status 4"),
    ],
)
def test_a_bot_that_cannot_be_loaded_gets_one_line(run, folder, name, source, said):
    (folder / "new.py").write_text(source)
    line = run("play --bot", name).refusal()
    assert line.startswith(f"trashcards: the bot {name} ")
    assert said in line
    assert not (folder / "data").exists()


def test_a_module_that_never_finishes_loading(run, folder):
    (folder / "new.py").write_text("while True: pass")
    line = run("simulate --bot mine.py:good --bot new.py:bot --bot-timeout 0.5").refusal()
    assert "the bot new.py:bot did not load in 1.5 seconds" in line


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_a_bad_timeout_is_refused(run, seconds):
    assert "--bot-timeout" in run("play --bot-timeout", seconds).refusal()


@pytest.mark.parametrize("name", ["mine:good", "./mine.py:good", "trashcards:steady"])
def test_the_ways_to_name_a_bot(run, name):
    assert run("play --watch --seed 4 --fill-six --record game.json --bot", name).status == 0
    record = Record.load("game.json")
    assert record.actions == played(record.rules, seed=4).actions
    assert "mine" not in sys.modules


def test_two_bots_with_the_same_file_names_stay_apart(run, folder):
    for version, move in (("old one", "view.legal[0]"), ("new:one", "None")):
        (folder / version).mkdir()
        (folder / version / "helper.py").write_text(f"def move(view): return {move}")
        (folder / version / "random.py").write_text(
            "import dataclasses, random\nfrom helper import move\nassert random.choice\n"
            "@dataclasses.dataclass\nclass Bot:\n    size: 'int' = 0\n"
            "    def play(self, view): return move(view)\nbot = Bot()\n"
            "if __name__ == '__main__': raise SystemExit\n"
        )
    old, new = (f"{version}/random.py:bot.play" for version in ("old one", "new:one"))
    failed = run(f"simulate {SHORT} --bot", old, "--bot", new)
    assert failed.err.startswith(f"trashcards: the bot {new} returned None")


def test_a_bots_open_files_are_flushed_at_the_end(run, folder):
    (folder / "new.py").write_text(
        "log = open('log.txt', 'w')\ndef bot(view):\n    log.write('.')\n    return view.legal[0]"
    )
    turns = json.loads(run(f"simulate {SHORT} --bot new.py:bot").out)["turns"]
    assert len((folder / "log.txt").read_text()) >= 2 * turns
