"""Every error names its cause in a word and values, for front ends that word it themselves."""

import ast
import json
import pickle
from pathlib import Path

import pytest

import trashcards
from trashcards import Game, Record, RecordError, Rules, RulesError, TrashError, load_rules

SOURCE = Path(trashcards.__file__).parent
REFERENCE = (Path(__file__).parents[2] / "docs/library.md").read_text("utf-8")


def record(**changes):
    good = {"format": "trashcards-record", "version": 1, "players": ["A", "B"], "actions": []}
    return Record.loads(json.dumps(good | changes))


CASES = [
    (lambda: Game(Rules(decks=1, start_size=2), 5), "crowded_deck", {"players": 5, "needed": 2}),
    (lambda: Game(Rules(decks=1, pictures=False), 4), "too_few_cards", {"cards": 40, "dealt": 40}),
    (lambda: Rules(start_size=5, final_size=6), "start_below_final", {"size": 5, "final": 6}),
    (lambda: Game(Rules(final_size=6), start_sizes=[10, 5]), "too_far_ahead", {"seat": 1}),
    (lambda: Game(start_sizes=[11, 5]), "bad_number", {"seat": 0, "option": "start_size"}),
    (lambda: Game(players=9), "player_count", {"most": 8}),
    (lambda: Rules(lead="me"), "bad_value", {"option": "lead"}),
    (lambda: Rules.from_dict({"wilds": "K"}), "unknown_option", {"given": "'wilds'"}),
    (lambda: load_rules("missing.toml"), "unreadable", {}),
    (lambda: Record.load("missing.json"), "unreadable", {}),
    (lambda: Record.loads("{\n oops"), "not_json", {"line": 2, "column": 2}),
    (lambda: Record.loads("[]"), "not_a_record", {}),
    (lambda: Record.loads(" "), "empty", {}),
    (lambda: record(version=2), "newer_version", {"known": 1}),
    (lambda: record(version="soon"), "malformed", {}),
    (lambda: record(rules={"bombs": 1}), "unknown_rule", {"given": "'bombs'"}),
    (lambda: record(rules={"jokers": 9}), "bad_rules", {"cause": "bad_number", "high": 4}),
    (lambda: record(actions=["stock"]), "illegal_action", {"position": 1, "cause": "shuffle_due"}),
    (lambda: record(actions=["time", "x"]), "illegal_action", {"cause": "not_an_action"}),
    (lambda: Game().apply("take"), "no_discard", {"seat": 0}),
    (lambda: Game().apply("place 3"), "must_draw", {"spot": 3}),
]


@pytest.mark.parametrize(("attempt", "reason", "values"), CASES, ids=[case[1] for case in CASES])
def test_a_refusal_has_its_reason_and_values_in_any_process(attempt, reason, values):
    with pytest.raises(TrashError) as caught:
        attempt()
    error = pickle.loads(pickle.dumps(caught.value))
    assert (type(error), str(error)) == (caught.type, str(caught.value))
    assert error.reason == reason
    assert json.loads(json.dumps(error.values)).items() >= values.items()
    assert f"`{reason}`" in REFERENCE


def test_a_file_keeps_the_reason_and_the_option(tmp_path):
    (tmp_path / "ours.toml").write_text("jokers = 9")
    with pytest.raises(RulesError) as caught:
        load_rules(tmp_path / "ours.toml")
    assert (caught.value.reason, caught.value.option) == ("bad_number", "jokers")


def test_errors_can_still_be_made_from_a_message_alone():
    assert (RulesError("no", "decks").option, RecordError("no").reason) == ("decks", "other")


def test_no_error_of_rules_records_or_actions_is_raised_without_a_reason():
    kinds = {"RulesError", "RecordError", "IllegalActionError", "InvalidActionError"}
    assert [
        f"{path.name}:{call.lineno}"
        for path in SOURCE.rglob("*.py")
        for call in ast.walk(ast.parse(path.read_text("utf-8")))
        if isinstance(call, ast.Call) and getattr(call.func, "id", None) in kinds
        if "reason" not in [keyword.arg for keyword in call.keywords]
    ] == []
