"""Playing cards."""

from typing import Final, NoReturn

from trashcards.engine.errors import InvalidActionError, quoted

NUMBERS: Final = ("A", "2", "3", "4", "5", "6", "7", "8", "9", "10")
PICTURES: Final = ("J", "Q", "K")
SUIT_SYMBOLS: Final = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUITS: Final = tuple(SUIT_SYMBOLS)


class Card(str):
    """A card, which is also its own text: ``Card("7H") == "7H"``.

    ``rank`` is ``"A"`` to ``"K"``, or ``"JK"`` for a joker, whose ``suit`` is ``None``.
    ``number`` is the spot that the card belongs on, or ``None`` for a picture or a joker.
    """

    __slots__ = ("number", "rank", "suit")
    rank: str
    suit: str | None
    number: int | None

    def __new__(cls, text: str) -> "Card":
        card = _CARDS.get(text.strip().upper()) if isinstance(text, str) else None
        if card is None:
            message = f"{quoted(text)} is not a card such as AS, 10H, KD or JK"
            raise InvalidActionError(message, reason="not_a_card")
        return card

    def __repr__(self) -> str:
        return f"Card('{self}')"

    def __reduce__(self) -> tuple[type["Card"], tuple[str]]:
        return Card, (str(self),)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")


def _make(rank: str, suit: str | None) -> Card:
    card = str.__new__(Card, rank + (suit or ""))
    object.__setattr__(card, "rank", rank)
    object.__setattr__(card, "suit", suit)
    object.__setattr__(card, "number", NUMBERS.index(rank) + 1 if rank in NUMBERS else None)
    return card


JOKER: Final = _make("JK", None)
# Seeded shuffles start from this order, so changing it would change every seeded game.
DECK: Final = tuple(_make(rank, suit) for suit in SUITS for rank in NUMBERS + PICTURES)
_CARDS: Final[dict[str, Card]] = {card: card for card in (*DECK, JOKER)}
