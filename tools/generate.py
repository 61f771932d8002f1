"""Writes the files that repeat what the Python source declares. A test fails if one is stale."""

import json
from pathlib import Path

from trashcards.engine.options import OPTIONS, Option
from trashcards.engine.rules import PRESETS, Rules
from trashcards.hosting.declared import constants
from trashcards.words.catalogue import Catalogue, languages

ROOT = Path(__file__).parents[1]
_START, _END = "<!-- written by tools/generate.py -->\n", "<!-- end -->\n"


def _values(option: Option) -> str:
    return {
        "switch": "true, false",
        "number": f"{option.low} to {option.high}" + ", unset" * option.optional,
        "choice": ", ".join(option.choices),
        "pictures": "any of J, Q, K",
    }[option.kind]


def _cell(option: Option, rules: Rules) -> str:
    value = getattr(rules, option.name)
    return json.dumps(value) if option.kind == "switch" else option.text(value)


def rules_page(page: str) -> str:
    """The page, with its table of options brought up to date."""
    presets = [Rules.preset(name) for name in PRESETS]
    heading = ["option", "values", *(f"`{name}`" for name in PRESETS), "meaning"]
    rows = [heading, ["---"] * len(heading)] + [
        [f"`{name}`", _values(option), *(_cell(option, one) for one in presets), option.help]
        for name, option in OPTIONS.items()
    ]
    table = "".join(f"| {' | '.join(row)} |\n" for row in rows)
    return f"{page[: page.index(_START)]}{_START}\n{table}\n{page[page.index(_END) :]}"


def constants_module() -> str:
    """The client's copy of the constants in ``info``, and its list of languages."""
    lines = [
        "// Written by tools/generate.py: do not edit. These are the constants in `info`, and the",
        "// catalogue's languages, which the first page needs before the back end can answer.",
        "",
    ]
    names = {code: Catalogue(code)("common.language") for code in languages()}
    more = {"usual_start": Rules().start_size, "languages": names}
    for name, value in (constants() | more).items():
        text = json.dumps(value)
        if isinstance(value, dict):
            text = json.dumps(value, ensure_ascii=False, indent=2)
        elif isinstance(value, tuple):
            text = f"/** @type {{const}} */ ({text})"
        lines.append(f"export const {name.upper()} = {text};")
    return "\n".join([*lines, ""])


def generated() -> dict[Path, str]:
    """What each file should hold."""
    page = ROOT / "docs/rules.md"
    return {
        page: rules_page(page.read_text("utf-8")),
        ROOT / "src/trashcards/web/core/constants.js": constants_module(),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8", newline="\n")
