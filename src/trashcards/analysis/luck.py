"""How the cards fell for each player: their lucky draws, and their longest chain."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

from trashcards.engine import events as ev
from trashcards.engine.cards import Card
from trashcards.engine.layout import Layout, fits, open_spots
from trashcards.engine.rules import Rules, thief_ranks
from trashcards.engine.stealing import steals


@dataclass
class Luck:
    """Unseen cards turned up with a spot still to fill, and how many fitted or could steal."""

    draws: int = 0
    lucky: int = 0
    expected: float = 0.0
    variance: float = 0.0


class Chain(NamedTuple):
    """The cards placed in one turn, its round, and the index of its draw among the actions."""

    cards: int
    round: int
    step: int


class Onlooker:
    """Counts cards as anyone at the table could, from the events alone.

    Each draw's chance is taken before the card is seen, so ``lucky - expected`` averages zero
    however the players choose and wherever the game stops. In a team, a card fits if anyone can
    place it, and a whole chain counts for the player who drew.
    """

    def __init__(self, rules: Rules, players: int) -> None:
        self.luck = [Luck() for _ in range(players)]
        self.longest: list[Chain | None] = [None] * players
        self._rules = rules
        self._thieves = thief_ranks(rules, players)
        self._playing: set[int] = set()
        cards = rules.cards(players)
        self._one_of_each = {card.rank: card for card in cards}
        self._deck = Counter(card.rank for card in cards)
        self._layouts: list[list[Card | None]] = []
        self._fitting: list[list[str] | None] = []
        self._discards: list[str] = []
        # The ranks that the stock and the face-down cards could hold. A reshuffle parts the two.
        self._stock = self._face_down = self._deck
        self._chain = Chain(0, 0, 0)
        self._drawer = 0

    def see(self, step: int, event: ev.Event) -> None:
        """Take in the next event, which the action with this index caused."""
        if type(event) is ev.Drew:
            self._chain, self._drawer = Chain(0, self._chain.round, step), event.seat
            if event.pile == "stock":
                self._turn_up(event.seat, event.card, self._stock)
            else:
                self._discards.pop()
        elif type(event) is ev.Discarded:
            self._discards.append(event.card.rank)
        elif type(event) is ev.Placed:
            self._place(event)
        elif type(event) is ev.Stole:
            self._layouts[event.victim][event.spot - 1] = event.thief
            self._fitting[event.victim] = None
        elif type(event) is ev.Completed:
            self._playing.remove(event.seat)
        elif type(event) is ev.Reshuffled:
            self._stock = Counter(self._discards[:-1])
            del self._discards[:-1]
        elif type(event) is ev.Dealt:
            self._deal(event)

    def _deal(self, event: ev.Dealt) -> None:
        self._chain = Chain(0, event.round, 0)
        self._layouts = [[None] * size for size in event.sizes]
        self._fitting = [None] * len(event.sizes)
        self._playing = set(range(len(event.sizes)))
        self._discards = [event.upcard.rank] if event.upcard else []
        self._stock = self._face_down = self._deck.copy()
        self._stock.subtract(self._discards)

    def _place(self, event: ev.Placed) -> None:
        seat = event.seat
        self._layouts[seat][event.spot - 1] = event.card
        for ally in self._side(seat):
            self._fitting[ally] = None
        self._chain = self._chain._replace(cards=self._chain.cards + 1)
        best = self.longest[self._drawer]
        if best is None or self._chain.cards > best.cards:
            self.longest[self._drawer] = self._chain
        if event.swap or event.unblocked:
            return
        if not any(open_spots(layout, self._rules) for layout in self._layouts_of(seat)):
            self._face_down[event.lifted.rank] -= 1
        else:
            self._turn_up(seat, event.lifted, self._face_down)

    def _side(self, seat: int) -> range:
        """The seats that this one's cards can go to."""
        return range(len(self.luck)) if self._rules.together else range(seat, seat + 1)

    def _layouts_of(self, seat: int) -> list[Layout]:
        return [tuple(self._layouts[ally]) for ally in self._side(seat)]

    def _could_steal(self, seat: int) -> bool:
        layouts = list(map(tuple, self._layouts))
        return bool(steals(layouts, seat, list(self._playing - {seat}), self._rules))

    def _turn_up(self, seat: int, card: Card, among: Counter[str]) -> None:
        fitting = self._fitting[seat]
        if fitting is None:
            layouts, ranks = self._layouts_of(seat), self._one_of_each.items()
            fitting = [rank for it in layouts for rank, one in ranks if fits(one, it, self._rules)]
            fitting = list(dict.fromkeys(fitting))
            self._fitting[seat] = fitting
        if self._thieves and self._could_steal(seat):
            fitting = [*fitting, *self._thieves]
        chance = sum([among[rank] for rank in fitting]) / among.total()
        among[card.rank] -= 1
        luck = self.luck[seat]
        luck.draws += 1
        luck.lucky += card.rank in fitting
        luck.expected += chance
        luck.variance += chance * (1 - chance)
