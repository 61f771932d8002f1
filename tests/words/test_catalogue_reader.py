"""Python reads the catalogue as the browser does."""

import json
import subprocess
import sys

import pytest

from trashcards.words import catalogue
from trashcards.words.catalogue import Catalogue

WORDS = Catalogue()
COUNTS = [*range(125), 1000, 1001, 1_000_000]
# CLDR's rules for whole numbers, as a language's grammar.json gives them.
PLURALS = {
    "en": {"one": "n = 1"},
    "fr": {"one": "n = 0,1", "many": "n != 0 and n % 1000000 = 0"},
    "zh": {},
    "ar": {
        "zero": "n = 0",
        "one": "n = 1",
        "two": "n = 2",
        "few": "n % 100 = 3..10",
        "many": "n % 100 = 11..99",
    },
    "ru": {
        "one": "n % 10 = 1 and n % 100 != 11",
        "few": "n % 10 = 2..4 and n % 100 != 12..14",
        "many": "n % 10 = 0 or n % 10 = 5..9 or n % 100 = 11..14",
    },
}
INTL = """
const [locales, counts] = JSON.parse(process.argv[1]);
const lists = [1, 2, 3, 4].map((n) => ["a", "b", "c", "d"].slice(0, n));
console.log(JSON.stringify(Object.fromEntries(locales.map((locale) => [locale, {
  plurals: counts.map((n) => new Intl.PluralRules(locale).select(n)),
  lists: ["conjunction", "disjunction"].flatMap((type) =>
    lists.map((list) => new Intl.ListFormat(locale, { type }).format(list))),
}]))));
"""


@pytest.fixture(scope="module")
def intl():
    given = json.dumps([[*PLURALS, WORDS("common.locale")], COUNTS])
    return json.loads(subprocess.check_output(["node", "-e", INTL, given]))


def test_english_plurals_and_lists_are_the_browsers(intl):
    browser = intl[WORDS("common.locale")]
    assert [WORDS.plural(count) for count in COUNTS] == browser["plurals"]
    kinds = ("conjunction", "disjunction")
    assert [WORDS.listed("abcd"[:n], k) for k in kinds for n in range(1, 5)] == browser["lists"]


@pytest.mark.parametrize("language", PLURALS)
def test_another_languages_plurals_need_only_data(intl, monkeypatch, language):
    grammar = {f"grammar.plural.{name}": rule for name, rule in PLURALS[language].items()}
    monkeypatch.setattr(catalogue, "part", lambda *_: grammar)
    assert [Catalogue(language).plural(count) for count in COUNTS] == intl[language]["plurals"]


def test_count_and_you_pick_the_sentence():
    assert WORDS("events.lastTurn", name="Ada", count=1) == "Last turn for Ada!"
    assert WORDS("events.lastTurn", name=None, count=1000) == "1,000 turns left for you!"


def test_a_name_stays_as_it_was_typed():
    words, name = Catalogue(straight_quotes=True), "{{name}} \\1 O\u2019Neil"
    assert words("events.called", name=name) == f'{name} called "Trash!"'


@pytest.mark.parametrize("key", ["terminal.why.filled", "terminal.why.unheard_of"])
def test_a_missing_value_or_sentence_is_never_printed(key):
    assert not WORDS.can_say(key, spot=None)
    with pytest.raises(KeyError, match=key):
        WORDS(key, spot=None)


def test_importing_the_library_does_not_load_the_catalogue():
    code = "import sys, trashcards; sys.exit('trashcards.words' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
