"""What holds for every option, from its declaration alone."""

import dataclasses
import json
import pickle
import typing

import click
import pytest
from click.testing import CliRunner

from tests.support.options import FIRST_OPTIONS, OPTION_WORDS, sampled
from trashcards import Game, Record, Rules, load_rules
from trashcards.cli.rule_flags import rule_flags, rules_from
from trashcards.engine.options import OPTIONS

every_option = pytest.mark.parametrize("option", OPTIONS.values(), ids=list(OPTIONS))


@every_option
def test_it_is_a_typed_frozen_field_with_its_default(option):
    assert option.name in typing.get_type_hints(Rules)
    assert getattr(Rules(), option.name) == getattr(Rules, option.name) == option.default
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(Rules(), option.name, option.sample)


@every_option
def test_its_sample_makes_other_rules(option):
    rules = sampled(option.name)
    assert rules != Rules()
    assert repr(rules) == f"Rules({option.name}={option.sample!r})"
    assert pickle.loads(pickle.dumps(rules)) == rules
    assert json.loads(json.dumps(rules.to_dict())) == rules.to_dict()


@every_option
def test_a_flag_and_a_file_set_it(option, tmp_path):
    @click.command()
    @rule_flags
    def command(**flags):
        print(repr(rules_from(None, flags)))

    flag, text = option.name.replace("_", "-"), option.text(option.sample)
    flags = {"on": [f"--{flag}"], "off": [f"--no-{flag}"]}.get(text, [f"--{flag}", text])
    assert CliRunner().invoke(command, flags).output == f"{sampled(option.name)!r}\n"
    (tmp_path / "house.toml").write_text(f"{option.name} = {text}")
    assert load_rules(tmp_path / "house.toml") == sampled(option.name)


@every_option
def test_a_record_keeps_it_and_names_no_later_option_that_is_not_in_use(option):
    text = Record.from_game(Game(sampled(option.name))).dumps()
    assert Record.loads(text).rules == sampled(option.name)
    assert json.loads(text)["rules"].keys() == {*FIRST_OPTIONS, option.name}


def test_the_form_has_the_words_for_every_option_and_no_other():
    assert OPTION_WORDS.keys() == OPTIONS.keys()
    for name, option in OPTIONS.items():
        words = OPTION_WORDS[name]
        assert words["label"], name
        assert ("unset" in words) == option.optional, name
        assert tuple(words.get("choices", ())) == option.choices, name
