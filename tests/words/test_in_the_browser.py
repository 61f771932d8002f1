"""The catalogue against the client's source, the refusals, and the real i18next."""

import ast
import json
import re
import subprocess
from collections import defaultdict
from fnmatch import filter as matching
from pathlib import Path

import pytest

from trashcards.hosting.refusal import REASONS, STATUS
from trashcards.words.catalogue import Catalogue, languages

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
PACKAGE = ROOT / "src" / "trashcards"
PLACEHOLDER = re.compile(r"{{(\w+)(?:, (list|number)(?:\(.+?\))?)?}}")
FORM = re.compile(r"(.*?)(_you)?(?:_(zero|one|two|few|many|other))?")


def entries(key, pairs):
    """Every sentence under a key. A name given twice would hide one of its sentences."""
    assert len(dict(pairs)) == len(pairs), f"{key} has a name twice"
    for name, entry in pairs:
        if isinstance(entry, str):
            yield f"{key}.{name}", entry
        else:
            yield from entries(f"{key}.{name}", entry)


def read_catalogue(language="en"):
    """For each key, its sentence by whether it is for "you" and by plural category."""
    forms = defaultdict(dict)
    for file in sorted((PACKAGE / "words" / language).glob("*.json")):
        for key, text in entries(file.stem, json.loads(file.read_bytes(), object_pairs_hook=list)):
            stem, you, plural = FORM.fullmatch(key).groups()
            forms[stem][bool(you), plural] = text
    return dict(forms)


CATALOGUE = read_catalogue()
PARTS = {key.partition(".")[0] for key in CATALOGUE}


def placeholders(key, catalogue=CATALOGUE):
    """The names that a key's sentences use, each with its format."""
    return {n: how for text in catalogue[key].values() for n, how in PLACEHOLDER.findall(text)}


def needs(key):
    counted = any(plural for _, plural in CATALOGUE[key])
    return set(placeholders(key)) | ({"count"} if counted else set())


def node(script, given=None, *arguments):
    command = ["node", HERE / script, *arguments]
    run = subprocess.run(
        command, input=json.dumps(given), cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert run.returncode == 0, run.stderr
    return json.loads(run.stdout)


def render(*cases, language="en"):
    return node("render.js", cases, language)


@pytest.fixture(scope="module")
def modules():
    return node("uses.js")


@pytest.fixture(scope="module")
def calls(modules):
    """Each call of ``t`` whose key is written out."""
    found = [c | {"file": f} for f, use in modules.items() for c in use["calls"] if c["keys"]]
    assert len(found) > 200
    return found


def python_strings():
    for file in (*PACKAGE.rglob("*.py"), ROOT / "tools" / "generate.py"):
        for each in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(each, ast.JoinedStr):
                yield "".join(p.value if isinstance(p, ast.Constant) else "*" for p in each.values)
            elif isinstance(each, ast.Constant) and isinstance(each.value, str):
                yield each.value


def test_every_key_that_the_client_uses_has_a_sentence(calls):
    missing = [(c["file"], key) for c in calls for key in c["keys"] if not matching(CATALOGUE, key)]
    assert missing == []


def test_every_sentence_is_used(modules):
    strings = {*python_strings(), *(text for use in modules.values() for text in use["strings"])}
    wanted = [text for text in strings if "." in text and text.partition(".")[0] in PARTS]
    wanted += [f"{text}.*" for text in wanted]  # a group of sentences may be named as a whole
    used = {key for pattern in wanted for key in matching(CATALOGUE, pattern)}
    # The guard runs without the formatter, and looks up a whole notice by its name.
    notices = modules["src/trashcards/web/guard.js"]["strings"]
    used |= {key for name in notices for key in matching(CATALOGUE, f"guard.{name}.*")}
    # test_explain.py reaches every sentence of the rules, and the grammar holds no sentences.
    elsewhere = ("rules.", "grammar.plural.")
    assert [key for key in CATALOGUE if key not in used and not key.startswith(elsewhere)] == []


def test_each_call_passes_just_what_its_sentences_need(calls):
    for call in (call for call in calls if call["values"] is not None):
        keys = [key for pattern in call["keys"] for key in matching(CATALOGUE, pattern)]
        assert set().union(*map(needs, keys)) == set(call["values"]), call
        if call["you"]:
            assert all(any(you for you, _ in CATALOGUE[key]) for key in keys), call


def test_each_module_fetches_its_own_parts_and_waits_for_them(modules):
    for file, use in modules.items():
        used = {key.partition(".")[0] for call in use["calls"] for key in call["keys"]}
        assert used - {"common"} <= set(use["parts"]) <= PARTS, file
        assert not any(call["early"] for call in use["calls"]), f"{file} calls t as it loads"


def test_no_words_are_written_in_the_code_or_the_style_sheets(modules):
    for file, use in modules.items():
        assert [text for text in use["shown"] if re.search(r"[^\W\d]|[,:;·]", text)] == [], file
        assert [text for text in use["strings"] if re.match(r"[A-Z][a-z]\S* [a-z]{2}", text)] == []
    for sheet in (PACKAGE / "web").rglob("*.css"):
        for text in re.findall(r'(?<!-)content: *"(.*?)"', sheet.read_text("utf-8")):
            assert text in ("", r"\a0"), sheet


@pytest.mark.parametrize("language", languages()[1:])
def test_a_translation_has_the_same_keys_and_placeholders(language):
    theirs = read_catalogue(language)
    ours = {key for key in CATALOGUE if not key.startswith(("terminal.", "grammar.plural."))}
    assert {key for key in theirs if not key.startswith("grammar.plural.")} == ours
    for key in ours:
        shapes = [{(you, bool(plural)) for you, plural in it[key]} for it in (CATALOGUE, theirs)]
        assert shapes[0] == shapes[1], key
        assert placeholders(key, theirs) == placeholders(key), key


@pytest.mark.parametrize("language", languages())
def test_python_has_the_plural_rules_of_the_browser(language):
    ours = [Catalogue(language).plural(count) for count in range(250)]
    assert ours == render(language=language)["plurals"]


@pytest.mark.parametrize("language", languages())
def test_plurals_are_complete_and_placeholders_well_formed(language):
    categories = set(render(language=language)["pluralCategories"])
    for key, forms in read_catalogue(language).items():
        for reader in {you for you, _ in forms}:
            plurals = {plural for you, plural in forms if you == reader}
            assert plurals in ({None}, categories, categories | {"zero"}), key
        assert not all(you for you, _ in forms), f'{key} is only for "you"'
        for (you, _), text in forms.items():
            assert not re.search(r"[{}]|\$t\(", PLACEHOLDER.sub("", text)), key
            assert not (you and "{{name}}" in text), key


@pytest.mark.parametrize("language", languages())
def test_i18next_renders_every_sentence_as_our_formatter_does(language):
    cases = []
    for key, forms in read_catalogue(language).items():
        if key not in CATALOGUE:
            continue
        for count in (0, 1, 2, 5, 11, 1.5, 1234) if needs(key) else (0,):
            samples = {"": "Zoë", "number": count, "list": ["Ada", "Ben", "Cy"][: int(count) + 1]}
            values = {name: samples[how] for name, how in placeholders(key).items()}
            values["count"] = count
            cases += [(key, values | {"name": None} if you else values) for you, _ in forms]
    for case, (ours, theirs) in zip(
        cases, render(*cases, language=language)["rendered"], strict=True
    ):
        assert re.sub("[\u2068\u2069]", "", ours) == theirs, case


def test_the_formatter_words_plurals_lists_and_you_and_leaves_names_as_typed():
    odd = "{{count}} $& $t(common.play) <b>"
    said = {
        "Last turn for Ada!": ("sample.left", {"name": "Ada", "count": 1}),
        "2 turns left for you!": ("sample.left", {"name": None, "count": 2}),
        "1,234.5 turns left for Ada!": ("sample.left", {"name": "Ada", "count": 1234.5}),
        "Ada, Ben and Cy are here!": ("sample.here", {"names": ["Ada", "Ben", "Cy"]}),
        "3:07": ("sample.clock", {"minutes": 3, "seconds": 7}),
        f"2 turns left for {odd}!": ("sample.left", {"name": odd, "count": 2}),
    }
    assert [ours for ours, _ in render(*said.values())["rendered"]] == list(said)


def test_a_name_in_the_other_direction_is_isolated():
    case = ("sample.here", {"names": ["ليلى", "Ben"]})
    assert render(case)["rendered"][0][0] == "\u2068ليلى\u2069 and Ben are here!"


def documented_reasons(*errors):
    """The engine's reasons and their values, from the rows of the library's manual."""
    manual = (ROOT / "docs" / "library.md").read_text("utf-8")
    table = manual.partition("| error | `reason` (`values`) |")[2].partition("\n\n")[0]
    for error in errors:
        (row,) = (line for line in table.splitlines() if line.startswith(f"| {error}"))
        for clause in row.split("|")[2].split(". ")[0].split(";"):
            names, _, values = clause.partition("(")
            for reason in re.findall(r"`(\w+)`", names):
                yield reason, set(re.findall(r"`(\w+)`", values))


# The page cannot cause these, or has nothing to add to the sentence for their code.
WORDED_BY_CODE = {
    "no_hello",
    "old_page",
    "binary_frame",
    "hello_again",
    "not_a_move",
    "removing_self",
    "size_count",
    "unreadable",
    "not_toml",
    "too_many_bytes",
}


def test_every_refusal_has_a_sentence_and_every_sentence_a_refusal(modules):
    engine = dict(
        documented_reasons(
            "`RulesError`, for a table", "either kind of file", "`RecordError`, on reading"
        )
    )
    # A reason that is named after its code has the code's sentence.
    own = {reason for reason, code in REASONS.items() if reason != code} | set(engine)
    clients = {text for use in modules.values() for text in use["strings"]}
    codes, reasons = (
        {key.rpartition(".")[2] for key in matching(CATALOGUE, f"refusals.{kind}.*")}
        for kind in ("codes", "reasons")
    )
    assert set(STATUS) - codes == set()
    assert own - reasons == WORDED_BY_CODE
    assert (codes - set(STATUS) | reasons - own) - clients - {"unexpected"} == set()
    for reason in reasons & set(engine):
        assert needs(f"refusals.reasons.{reason}") <= engine[reason], reason
