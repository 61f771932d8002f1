"""The terminal's use of the catalogue."""

from typing import Final

from trashcards.words.catalogue import Catalogue

WORDS: Final = Catalogue(straight_quotes=True)
# The name of a person who gave none.
YOU: Final = "You"


def name_or_you(name: str) -> str | None:
    """A name as the catalogue takes it, where ``None`` picks the sentence for "you"."""
    return None if name == YOU else name
