"""The terminal's sentences, when a house rule brings something that it has no words for."""

import pytest

from trashcards import Card, Game
from trashcards import events as ev
from trashcards.terminal.story import Story

STORY = Story(["You", "Ada"])
VIEW = Game(seed=1).view()


@pytest.mark.parametrize("card", ["JS", "QH", "7D", "JK"])
@pytest.mark.parametrize(
    "reason", ["picture", "too_high", "filled", "locked", "declined", "complete", "unheard_of"]
)
def test_any_card_may_be_discarded_for_any_reason(card, reason):
    sentence = STORY.sentence(ev.Discarded(1, Card(card), reason), VIEW)
    assert sentence.startswith("Ada threw away ")
    assert "None" not in sentence


def test_a_wild_thrown_away_by_choice_names_no_spot():
    assert STORY.sentence(ev.Discarded(0, Card("JS"), "declined"), VIEW) == (
        "You threw away the wild Jack of spades. It could have been played."
    )


@pytest.mark.parametrize(
    ("finishers", "sentence"),
    [
        ((), "Round 2 is over."),
        ((0,), "You finished round 2!"),
        ((1,), "Ada finished round 2!"),
        ((1, 0), "You and Ada finished round 2!"),
    ],
)
def test_a_round_ends_with_its_finishers(finishers, sentence):
    assert STORY.sentence(ev.RoundEnded(2, finishers, (9, 9)), VIEW) == sentence
