"""``trashcards rules``."""

from pathlib import Path

import pytest

from trashcards.engine.options import OPTIONS

# For each option: flags, what the page then says, and what it no longer says.
CHANGES = {
    "wild": ("--wild Q,K", "Queens and Kings are wild", "Jacks are wild"),
    "jokers": ("--jokers 1", "Jacks and Jokers are wild", "no Jokers"),
    "pictures": ("--no-pictures", "No card is wild", "swap"),
    "decks": ("--decks 2", "Shuffle 2 decks", "every two players"),
    "start_size": ("--start-size 8", "[ 4 ] [ 5 ] [ 6 ] [ 7 ] [ 8 ] SET UP", "10 cards"),
    "final_size": ("--down-to-six", "a layout of 7 cards wins", "1 card"),
    "upcard": ("--upcard", "to start the discard pile", None),
    "take_discard": ("--no-take-discard", "Nobody may take", "or take"),
    "swap_wilds": ("--no-swap-wilds", "A wild stays where it is put", "swap"),
    "call_trash": ("--call-trash", 'say "Trash!"', None),
    "last_turns": ("--last-turns 3", "3 last turns in a row", "round ends at once"),
    "reveal": ("--reveal", "turn their cards over", "round ends at once"),
    "lead": ("--lead rotate", "left of the last starter", "first to finish starts"),
    "max_rounds": ("--max-rounds 1", "ends after 1 round", "next round"),
    "minutes": ("--minutes 20", "After 20 minutes", None),
}


def page(run, *flags):
    result = run("rules", *flags)
    assert (result.status, result.err) == (0, "")
    return " ".join(result.out.split())


@pytest.mark.parametrize("option", OPTIONS)
def test_each_option_changes_the_page(run, option):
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


def test_a_house_rules_file_reads_as_its_flags_do(run):
    Path("house.toml").write_text('Wild = "Kings"\r\nswap-wilds = "no"\r\n', "utf-16")
    assert page(run, "--rules", "house.toml") == page(run, "--wild", "K", "--no-swap-wilds")


def test_a_misspelt_option_names_the_file_and_the_nearest_option(run):
    Path("house.toml").write_text("jokkers = 2")
    line = run("rules", "--rules", "house.toml").refusal()
    assert line == "trashcards: house.toml: unknown option 'jokkers': did you mean jokers?"
