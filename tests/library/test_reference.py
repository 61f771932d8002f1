"""docs/library.md lists the whole public interface, and nothing that is not there."""

import dataclasses
import re
from pathlib import Path

import pytest

import trashcards

PAGE = (Path(__file__).parents[2] / "docs/library.md").read_text("utf-8")
REFERENCE = PAGE.partition("## Reference")[2]


def first_cells(heading):
    section = REFERENCE.partition(f"### {heading}\n")[2].partition("\n### ")[0]
    return " ".join(re.findall(r"^\| (`.*?`) \|", section, re.MULTILINE))


@pytest.mark.parametrize("name", trashcards.__all__)
def test_each_public_name_is_there(name):
    assert re.search(rf"(`|### |trashcards\.){name}\b", REFERENCE)


@pytest.mark.parametrize("name", ["Game", "View", "Rules", "Card", "Action", "Record"])
def test_a_class_has_exactly_the_members_listed(name):
    kind = getattr(trashcards, name)
    members = {member for member in vars(kind) if not member.startswith("_")}
    if dataclasses.is_dataclass(kind):
        members |= {field.name for field in dataclasses.fields(kind)}
    if kind is trashcards.Rules:
        members -= kind().to_dict().keys()  # docs/rules.md has those
    assert set(re.findall(rf"`(?:{name}\.)?(\w+)", first_cells(name))) == members


def test_the_events_have_exactly_the_fields_listed():
    kinds = [getattr(trashcards.events, name) for name in trashcards.events.__all__]
    assert set(re.findall("`(.*?)`", first_cells("Events"))) == {
        f"{kind.__name__}({', '.join(kind.__match_args__)})"
        for kind in kinds
        if kind is not trashcards.events.Event
    }
