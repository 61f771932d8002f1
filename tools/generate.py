"""Writes the files that repeat what the Python source declares. A test fails if one is stale."""

import json
from pathlib import Path
from typing import Any

from trashcards.engine.options import OPTIONS, Option
from trashcards.engine.rules import PRESETS, Rules
from trashcards.hosting.declared import constants
from trashcards.words.catalogue import Catalogue, languages, part

ROOT = Path(__file__).parents[1]
WORDS = ROOT / "src/trashcards/words"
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
    more = {"usual_start": Rules().start_size, "options": tuple(OPTIONS), "languages": names}
    for name, value in (constants() | more).items():
        text = json.dumps(value)
        if isinstance(value, dict):
            text = json.dumps(value, ensure_ascii=False, indent=2)
        elif isinstance(value, tuple):
            text = f"/** @type {{const}} */ ({text})"
        lines.append(f"export const {name.upper()} = {text};")
    return "\n".join([*lines, ""])


def _with_plurals(words: dict[str, Any], categories: list[str]) -> dict[str, Any]:
    """English words, with a form for each of another language's plural categories."""
    found: dict[str, Any] = {}
    for key, entry in words.items():
        if isinstance(entry, dict):
            found[key] = _with_plurals(entry, categories)
        elif key.endswith("_other"):
            forms = (key.removesuffix("other") + category for category in categories)
            found |= {form: words.get(form, entry) for form in forms}
        elif not key.endswith("_one"):
            found[key] = entry
    return found


def untranslated_options() -> dict[Path, str]:
    """The catalogues that lack a new option, with its English words added for translating."""
    english, files = json.loads((WORDS / "en/options.json").read_bytes()), {}
    for code in languages()[1:]:
        path = WORDS / code / "options.json"
        theirs = json.loads(path.read_bytes())
        if new := {name: words for name, words in english.items() if name not in theirs}:
            plurals = (key for key in part(code, "grammar") if key.startswith("grammar.plural."))
            theirs |= _with_plurals(new, [*(key.rpartition(".")[2] for key in plurals), "other"])
            files[path] = json.dumps(theirs, ensure_ascii=False, indent=2) + "\n"
    return files


def generated() -> dict[Path, str]:
    """What each file should hold."""
    page = ROOT / "docs/rules.md"
    return {
        page: rules_page(page.read_text("utf-8")),
        ROOT / "src/trashcards/web/base/constants.js": constants_module(),
        **untranslated_options(),
    }


if __name__ == "__main__":
    for path in untranslated_options():
        print(f"Please translate the English at the end of {path.relative_to(ROOT)}")
    for path, text in generated().items():
        path.write_text(text, "utf-8", newline="\n")
