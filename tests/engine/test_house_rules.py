"""docs/records.md, "House-rules files"."""

import pytest

from trashcards import Rules, RulesError, load_rules


@pytest.fixture
def load(tmp_path):
    def load_text(text, encoding="utf-8"):
        (tmp_path / "house.toml").write_bytes(text.encode(encoding))
        return load_rules(tmp_path / "house.toml")

    return load_text


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("", {}),
        ("swap-wilds = false", {"swap_wilds": False}),
        ("Swap Wilds = No  # Grandpa's way", {"swap_wilds": False}),
        ("UPCARD = TRUE", {"upcard": True}),
        ('upcard = "yes"', {"upcard": True}),
        ("upcard: on", {"upcard": True}),
        ('wild = "Kings"', {"wild": ["K"]}),
        ("wild = \u201cKings\u201d", {"wild": ["K"]}),
        ('wild = ["king", "Q"]', {"wild": ["Q", "K"]}),
        ('wild = [\n  "king",\n  "Q",  # too\n]', {"wild": ["Q", "K"]}),
        ("wild = [K, Q]", {"wild": ["Q", "K"]}),
        ("wild = Jacks and Queens", {"wild": ["J", "Q"]}),
        ("wild = []", {"wild": []}),
        ('wild = "none"', {"wild": []}),
        ('start_size = " 8 "', {"start_size": 8}),
        ("start_size = 08", {"start_size": 8}),
        ("start_size = 8.0", {"start_size": 8}),
        ("decks = null", {}),
        ('lead = "Rotate"', {"lead": "rotate"}),
        ("[Rules]\njokers = 1", {"jokers": 1}),
    ],
)
def test_files_are_read_as_people_write_them(load, text, options):
    assert load(text) == Rules(**options)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_any_encoding_and_line_ending(load, encoding):
    text = '# Zoë\r\nPreset = "KINGS"\r\nstart_size = 8\r\n'
    assert load(text, encoding) == Rules.preset("kings", start_size=8)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("swap_wild = true", "unknown option 'swap_wild': did you mean swap_wilds?"),
        ("zzz = 1", "choose from preset, wild, jokers"),
        ("jokers = 5", "jokers must be a whole number from 0 to 4, not 5"),
        ("upcard = maybe", "upcard must be true or false, not 'maybe'"),
        ('wild = "Aces"', "wild must be any of J, Q and K"),
        ('wild = ["K", "joker"]', "jokers are always wild"),
        ("swap_wilds = true\nswap-wilds = false", "swap_wilds is given twice"),
        ('jokers = 1\nwild = "K\n', "line 2"),
        ("we play with kings", "line 1"),
        ('{"wild": "K"}', "looks like JSON"),
        ("{\\rtf1 wild = K}", "save it as plain text"),
        ("#" * 65_537, "at most 64 KB"),
        ("wild = " + "[" * 20_000, "nested too deeply"),
        ("a." * 30_000 + "a = 1", "nested too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_file_gets_one_line_that_names_it_and_the_cause(load, text, message):
    with pytest.raises(RulesError, match=r"house\.toml: ") as caught:
        load(text)
    assert message in str(caught.value)
    assert str(caught.value).isprintable()


def test_a_name_is_a_preset_first_and_a_misspelt_one_gets_a_suggestion(tmp_path):
    assert load_rules("Kings") == Rules.preset("kings")
    with pytest.raises(RulesError, match="neither a preset nor a file: did you mean kings"):
        load_rules("king")
    with pytest.raises(RulesError, match=r"gone\.toml: cannot read it: no such file"):
        load_rules(str(tmp_path / "gone.toml"))
