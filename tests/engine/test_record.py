"""docs/records.md, "Records"."""

import json
import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.options import FIRST_OPTIONS
from trashcards import Game, Player, Record, RecordError, Rules, steady
from trashcards.engine.options import OPTIONS

EXAMPLES = sorted((Path(__file__).parents[1] / "fixtures" / "records").glob("*.json"))
SAVED = next(path for path in EXAMPLES if path.stem == "saved-at-a-swap").read_text()


def changed(**keys):
    return json.dumps(json.loads(SAVED) | keys)


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_each_example_replays_to_what_it_expects_and_survives_a_rewrite(path):
    record = Record.load(path)
    game = record.replay()
    assert record.extra["expect"] == {
        "over": game.over,
        "winners": list(game.winners),
        "sizes": list(game.sizes),
        "rounds": game.rounds,
        "legal": sorted(game.legal),
    }
    assert Record.loads(record.dumps()) == record


def test_a_writer_spells_out_the_options_that_every_release_knows():
    written = json.loads(Record.from_game(Game("kings", start_sizes=[None, 6])).dumps())
    assert (written["format"], written["version"]) == ("trashcards-record", 1)
    assert list(written["rules"]) == FIRST_OPTIONS
    assert [written["rules"][name] for name in ("decks", "max_rounds", "minutes")] == [None] * 3
    assert written["players"] == [{"name": "Player 1"}, {"name": "Player 2", "start_size": 6}]


def test_the_preset_is_jacks_if_left_out():
    assert Record.loads(changed(rules={}, actions=[])).rules == Rules()


def test_other_keys_are_allowed_and_kept():
    text = changed(date="today", players=[{"name": "N", "Hat": {"size": 7}}, {"name": "S"}])
    written = json.loads(Record.loads(text).dumps())
    assert (written["date"], written["players"][0]["Hat"]) == ("today", {"size": 7})


def test_a_player_with_no_name_gets_one():
    text = changed(players=[{"name": None, "rating": float("nan")}, {}])
    assert [player.name for player in Record.loads(text).players] == ["Player 1", "Player 2"]


def test_a_record_may_stop_anywhere():
    actions = json.loads(SAVED)["actions"]
    for count in range(len(actions) + 1):
        assert len(Record.loads(changed(actions=actions[:count])).replay().actions) == count


def test_a_seeded_game_that_is_resumed_equals_one_that_is_not():
    whole = Game(Rules(decks=1, max_rounds=6), 4, seed=3)
    while not whole.over:
        whole.apply(steady(whole.view()))
    resumed = Record.from_game(whole).replay(100, seed=3)
    while not resumed.over:
        resumed.shuffle() if resumed.shuffle_due else resumed.apply(steady(resumed.view()))
    assert resumed.actions == whole.actions


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_encoding_and_line_ending(encoding):
    text = SAVED.replace("North", "Zoë 小明")
    assert Record.loads(text.replace("\n", "\r\n").encode(encoding)) == Record.loads(text)


@pytest.mark.parametrize("recase", [str.upper, str.lower, str.title])
def test_any_letter_case(recase):
    document = json.loads(SAVED)
    del document["expect"]
    record, original = Record.loads(recase(json.dumps(document))), Record.loads(SAVED)
    assert (record.rules, record.actions) == (original.rules, original.actions)


def test_numbers_in_quotes_and_hyphens_in_keys():
    text = changed(version="1", players=[{"Name": "N", "start-size": "6"}], actions=[])
    assert Record.loads(text).players == (Player("N", start_size=6),)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it is empty"),
        (SAVED[:200], "not valid JSON: line 6"),
        ("[]", "not a record"),
        (b"\x89PNG\r\n\x1a\n\0\0", "not a text file"),
        (changed(version=2), "unknown version 2"),
        (changed(version=True), "unknown version True"),
        (changed(rules={"swap_wild": True}), "'swap_wild': did you mean swap_wilds"),
        (changed(rules={"preset": "king"}), "did you mean kings"),
        (changed(rules=[]), "rules must be an object"),
        (changed(players=[]), "1 to 8 players"),
        (changed(players=[{"name": 3}]), "seat 0: name must be text"),
        (changed(players=[{"name": "N", "start_size": 11}]), "seat 0: start_size must be"),
        (changed(actions="stock"), "actions must be a list"),
        (changed(actions=["stock"]), "action 1: 'stock' is not legal: a shuffle is due"),
        (changed(actions=["shuffle AS AS"]), "action 1: .* exactly the 54 cards .*extra AS"),
        (SAVED.replace('"place 5"', '"place 6"', 1), "action 4: 'place 6' is not legal"),
        (SAVED.replace('"stock"', '"\\u001b[2J"', 1), r"action 10: '\\x1b\[2J' is not an action"),
        (SAVED.replace('"version": 1', '"version": 1, "version": 2'), "given twice"),
        (changed(extra="x" * 5 * 1024**2), "at most 5 MB"),
        ("[" * 100_000, "nested too deeply"),
        (changed(extra=json.loads("[" * 50 + "]" * 50)), "nested too deeply"),
        ('{"version": ' + "9" * 5000 + "}", "too long"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_bad_record_gets_one_line_that_names_the_file_and_the_cause(tmp_path, text, message):
    path = tmp_path / "game.json"
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    with pytest.raises(RecordError, match=f"game.json: .*{message}") as caught:
        Record.load(path)
    assert str(caught.value).isprintable()


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner),
    max_leaves=5,
)


@given(st.sampled_from(["version", "rules", "players", "actions", *OPTIONS]), JSON)
def test_no_value_anywhere_causes_another_kind_of_error(key, value):
    text = changed(rules={key: value}, actions=[]) if key in OPTIONS else changed(**{key: value})
    try:
        record = Record.loads(text)
    except RecordError as error:
        outcome = str(error)
    else:
        outcome = repr(Record.loads(record.dumps()).rules)
    assert outcome.isprintable()


def test_any_name_survives_a_save(tmp_path):
    names = ["\x1b[31m[/Bob]", "👧 \ud83d"]
    Record.from_game(Game(), names).save(tmp_path / "game.json")
    assert [player.name for player in Record.load(tmp_path / "game.json").players] == names


@pytest.mark.parametrize("content", ["my essay", '{"a": 1}', changed(version=2)])
def test_a_save_never_overwrites_a_file_that_is_not_a_record(tmp_path, content):
    path = tmp_path / "precious"
    path.write_text(content)
    with pytest.raises(RecordError, match="will not be overwritten"):
        Record.from_game(Game()).save(path)
    assert path.read_text() == content


def test_a_failed_save_leaves_the_last_one_whole(tmp_path, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    path.write_text(SAVED)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RecordError, match="no space left"):
        Record.from_game(Game()).save(path)
    assert (path.read_text(), list(tmp_path.iterdir())) == (SAVED, [path])


def test_a_save_keeps_a_link_and_the_files_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.write_text(SAVED)
    real.chmod(0o600)
    link.symlink_to(real)
    Record.from_game(Game(players=3)).save(link)
    assert (len(Record.load(real).players), real.stat().st_mode & 0o777) == (3, 0o600)
