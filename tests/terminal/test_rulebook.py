"""``trashcards rules``."""

from pathlib import Path

import pytest
from rich.cells import cell_len

from trashcards.words.catalogue import Catalogue, languages

# For some options: flags, what the page then says, and what it no longer says.
CHANGES = {
    "wild": ("--wild Q,K", "QUEENS AND KINGS ARE WILD", "JACKS ARE WILD"),
    "jokers": ("--jokers 1", "JACKS AND JOKERS ARE WILD", "Leave out"),
    "pictures": ("--no-pictures", "Take out the Jacks", "swap"),
    "decks": ("--decks 2", "Use 2 decks", "every two players"),
    "start_size": ("--start-size 8", "[ 4 ] [ 5 ] [ 6 ] [ 7 ] [ 8 ] GET READY", "10 cards"),
    "final_size": ("--down-to-six", "with 7 cards wins", "just one card"),
    "upcard": ("--upcard", "The trash starts with one card", None),
    "take_discard": ("--no-take-discard", "can't be taken", "or take"),
    "swap_wilds": ("--no-swap-wilds", "it stays there", "swap"),
    "call_trash": ("--call-trash", 'say "Trash!"', None),
    "last_turns": ("--last-turns 3", "3 last turns in a row", "That ends the round"),
    "reveal": ("--reveal", "turn their cards over", "That ends the round"),
    "lead": ("--lead rotate", "take turns to start", "first to finish starts"),
    "max_rounds": ("--max-rounds 1", "just one round", "next round"),
    "minutes": ("--minutes 20", "After 20 minutes", None),
}


def page(run, *flags):
    result = run("rules", *flags)
    assert (result.status, result.err) == (0, "")
    return " ".join(result.out.split())


@pytest.mark.parametrize("option", CHANGES)
def test_a_flag_changes_the_page(run, option):
    flags, said, unsaid = CHANGES[option]
    usual, changed = page(run), page(run, *flags.split())
    assert said in changed
    assert said not in usual
    if unsaid:
        assert unsaid in usual
        assert unsaid not in changed


def test_the_longest_rules_fit_one_printed_page(run):
    flags = "--rules kings --reveal --last-turns 3 --lead rotate --minutes 90 --max-rounds 20"
    lines = run("rules", *flags.split()).out.splitlines()
    assert 30 < len(lines) <= 60
    assert all(len(line) < 80 and line.isascii() for line in lines)


def test_named_players_get_a_page_about_their_table(run):
    told = page(run, "Ada", "Ben", "Cy", "--ahead", "ada=2", "--start-size", "8")
    assert "Use 2 decks." in told
    assert "Ada has a head start, with 6 cards" in told
    assert "Everyone else starts with 8 cards" in told


@pytest.mark.parametrize(
    ("flags", "cause"),
    [("--ahead Ada=2", "name the players"), ("A B C D E --decks 1", "at most 4 players")],
)
def test_a_table_that_cannot_be_gets_no_page(run, flags, cause):
    assert cause in run("rules", *flags.split()).refusal()


def test_a_house_rules_file_reads_as_its_flags_do(run):
    Path("house.toml").write_text('Wild = "Kings"\r\nswap-wilds = "no"\r\n', "utf-16")
    assert page(run, "--rules", "house.toml") == page(run, "--wild", "K", "--no-swap-wilds")


def test_a_misspelt_option_names_the_file_and_the_nearest_option(run):
    Path("house.toml").write_text("jokkers = 2")
    line = run("rules", "--rules", "house.toml").refusal()
    assert line == "trashcards: house.toml: unknown option 'jokkers': did you mean jokers?"


@pytest.mark.parametrize("language", languages())
def test_the_page_is_printed_in_each_language_within_its_width(run, language):
    page = run("rules", "Ada", "Ben", "--ahead=Ada=2", "--steal=K", f"--lang={language}").out
    assert page.startswith(Catalogue(language)("rules.title").upper())
    assert "Ada" in page
    assert max(map(cell_len, page.splitlines())) <= 76


def test_a_language_is_named_as_a_shell_names_it_or_refused_with_the_choices(run):
    assert run("rules", "--lang=es_MX.UTF-8").out == run("rules", "--lang=es").out
    refused = run("rules", "--lang=tlh")
    assert refused.status == 2
    assert "en, ar, de" in refused.err
