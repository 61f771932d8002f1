"""What everyone at the table knows."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from trashcards.engine.actions import TAKE, Action
from trashcards.engine.cards import Card
from trashcards.engine.layout import ONLY_DISCARD, Choice, Layout, Misfit, fits, misfit, open_spots
from trashcards.engine.rules import Rules, thief_ranks
from trashcards.engine.together import truck_left

Phase = Literal["deal", "draw", "play", "call", "reshuffle", "over"]


@dataclass(slots=True, repr=False)
class View:
    """A snapshot of the table with no hidden card in it. Get one from ``Game.view()``.

    Trash has no private cards, so every player has the same view. Between rounds and after the
    game, the cards are those of the round just ended.
    """

    rules: Rules
    phase: Phase
    seat: int
    """The player to move. While a shuffle is due, the one who will move after it."""
    legal: tuple[Action, ...]
    hand: Card | None
    layouts: tuple[Layout, ...]
    """Each seat's spots from 1 up, with ``None`` for a face-down card."""
    discards: tuple[Card, ...]
    """The discard pile, top card last."""
    stock_size: int
    known_stock: tuple[Card, ...]
    """After a reshuffle everyone knows which cards are in the stock: those, sorted."""
    sizes: tuple[int, ...]
    leader: int
    rounds: int
    """Rounds scored so far."""
    turns: tuple[int, ...]
    """Each seat's draws in the game so far."""
    finishers: tuple[int, ...]
    last_turns_left: int
    """The last turns left to the player to move, this one included; otherwise 0."""
    time_up: bool
    winners: tuple[int, ...]
    choice: Choice | None = None
    """What the player to move is choosing, and why, or ``None`` if nobody is to move.

    ``pile``: which pile to draw from. ``stock``: only the stock may be drawn from.
    ``number``: the card's own spot is open. ``wild``: where a wild goes.
    ``swap``: whether to replace the wild on the card's spot. ``steal``: what a thief takes.
    ``give``: which friend gets a card that has no spot here.
    ``discard``: the card has no spot, and ``why_discard`` says why. ``call``: to say "Trash".
    """

    @property
    def layout(self) -> Layout:
        """The layout of the player to move."""
        return self.layouts[self.seat]

    @property
    def top(self) -> Card | None:
        """The top card of the discard pile."""
        return self.discards[-1] if self.discards else None

    @property
    def top_fits(self) -> bool:
        """Whether the player to move may take the top discard and could then place it."""
        if TAKE not in self.legal:
            return False
        return fits(self.discards[-1], self.layouts[self.seat], self.rules)

    @property
    def why_discard(self) -> Misfit | None:
        """Why the card in hand must be discarded, or ``None`` if it need not be."""
        if self.hand is None or self.legal != ONLY_DISCARD:
            return None
        return misfit(self.hand, self.layout, thief_ranks(self.rules, len(self.sizes)))

    @property
    def truck_left(self) -> int | None:
        """A team's turns before the truck comes, this one included. ``None`` with no truck."""
        under_way = self.phase in ("play", "call") or bool(self.winners)
        return truck_left(self.rules, sum(self.turns) - under_way)

    def fits(self, card: str, seat: int | None = None) -> bool:
        """Whether this seat (by default the player to move) could place this card."""
        return fits(Card(card), self.layouts[self.seat if seat is None else seat], self.rules)

    def open_spots(self, seat: int | None = None) -> list[int]:
        """The spots of this seat (by default the player to move) that are face down or blocked."""
        return open_spots(self.layouts[self.seat if seat is None else seat], self.rules)

    def unseen(self) -> Counter[Card]:
        """The cards that are face down or in the stock, with how many there are of each."""
        cards = Counter(self.rules.cards(len(self.sizes)))
        cards.subtract(card for layout in self.layouts for card in layout if card)
        cards.subtract(self.discards)
        if self.hand:
            cards[self.hand] -= 1
        return +cards

    def __repr__(self) -> str:
        from trashcards.engine.diagram import as_text

        return as_text(self)

    def _repr_html_(self) -> str:
        from trashcards.engine.diagram import as_html

        return as_html(self)
