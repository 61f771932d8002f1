"""A game in sentences: what happened, who is ahead, and what is on the table."""

from collections.abc import Iterator, Sequence
from typing import Final

from trashcards.engine import events as ev
from trashcards.engine.cards import Card
from trashcards.engine.view import View
from trashcards.record import Record
from trashcards.terminal.text import counted, listed, names_of, spots

YOU: Final = "You"
RANKS: Final = {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King", "JK": "Joker"}
SYMBOLS: Final = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_SUITS: Final = {"S": "spades", "H": "hearts", "D": "diamonds", "C": "clubs"}


class Story:
    """Tells of these players, in the past tense, which suits "You" and "Ada" alike.

    With ``symbols`` a card is ``7♥``. Without, it is words that a screen reader says well.
    """

    def __init__(self, names: Sequence[str], *, symbols: bool = False) -> None:
        self.names = names
        self._symbols = symbols

    def card(self, card: Card) -> str:
        if card.suit is None:
            return "a Joker"
        if self._symbols:
            return f"the {card.rank}{SYMBOLS[card.suit]}"
        return f"the {RANKS.get(card.rank, card.rank)} of {_SUITS[card.suit]}"

    def whose(self, seat: int) -> str:
        return "Your" if self.names[seat] == YOU else f"{self.names[seat]}'s"

    def who(self, seats: Sequence[int]) -> str:
        return listed(self.names[seat] for seat in seats)

    def why(self, card: Card, reason: str) -> str:
        """Why a card is discarded."""
        return {
            "picture": f"{RANKS.get(card.rank)}s have no spot",
            "too_high": f"there is no spot {card.number}",
            "filled": f"spot {card.number} is already filled",
            "locked": f"the wild on spot {card.number} stays where it is",
            "declined": f"the wild was left on spot {card.number}",
            "complete": "every spot is face up",
        }[reason]

    def sentence(self, event: ev.Event, view: View) -> str:
        """One event. ``view`` is the table after the action that caused it."""
        names, card = self.names, self.card
        match event:
            case ev.Dealt(number, leader, _, upcard):
                upturned = f" The discard pile starts with {card(upcard)}." if upcard else ""
                leads = "lead" if names[leader] == YOU else "leads"
                leading = f" {names[leader]} {leads}." if len(names) > 1 else ""
                return f"Round {number}.{leading}{upturned}"
            case ev.Drew(seat, drawn, "stock"):
                return f"{names[seat]} drew {card(drawn)} from the stock."
            case ev.Drew(seat, drawn):
                return f"{names[seat]} took {card(drawn)} from the discard pile."
            case ev.Placed(seat, spot, placed, lifted, swap):
                wild = ", a wild," if view.rules.is_wild(placed) else ""
                found = f"freed a wild, {card(lifted)}" if swap else f"turned up {card(lifted)}"
                return f"{names[seat]} put {card(placed)}{wild} on spot {spot} and {found}."
            case ev.Discarded(seat, thrown, reason):
                return f"{names[seat]} discarded {card(thrown)}: {self.why(thrown, reason)}."
            case ev.Called(seat):
                return f'{names[seat]} said "Trash!"'
            case ev.Completed(seat):
                return f"{names[seat]} completed the layout!"
            case ev.LastTurn(seat, 1):
                return f"{self.whose(seat)} last turn."
            case ev.LastTurn(seat, left):
                return f"{self.whose(seat)} last {left} turns."
            case ev.Reshuffled(size):
                return f"The discards were shuffled into a new stock of {counted(size, 'card')}."
            case ev.Revealed(seat, where, cards, finished):
                turned = listed(f"{card(c)} on {n}" for n, c in zip(where, cards, strict=True))
                luck = "a lucky finish!" if finished else "no luck."
                return f"{names[seat]} turned over {turned}: {luck}"
            case ev.Stalemate():
                return "Stalemate: the stock is empty, and nobody can use any discard."
            case ev.RoundEnded(number, finishers):
                return f"Round {number} is over: {self.who(finishers) or 'nobody'} finished."
            case ev.TimeUp():
                return "Time is up." if view.phase == "over" else "This is the last round."
            case ev.GameEnded():
                return self.result(view)
        raise NotImplementedError(event)

    def result(self, view: View) -> str:
        """How a finished game came out."""
        rounds, winners = counted(view.rounds, "round"), self.who(view.winners)
        if len(view.sizes) == 1:
            done = "finished" if view.sizes[0] < view.rules.final_size else "stopped"
            return f"Game over: {winners} {done} in {counted(view.turns[0], 'turn')}, {rounds}."
        if len(view.winners) > 1:
            return f"Game over: {winners} shared the win after {rounds}!"
        return f"Game over: {winners} won after {rounds}!"

    def standings(self, view: View) -> list[str]:
        """A heading, and a line for each player, the smallest layout first."""
        lines = (f"  {n}. {self.names[seat]}: {progress(view, seat)}" for n, seat in ranked(view))
        return ["Standings:", *lines]

    def lines(self, events: Sequence[ev.Event], view: View) -> Iterator[str]:
        """One action's events as plain lines, with the steps of a chain set in."""
        for event in events:
            if isinstance(event, ev.Dealt):
                yield ""
            yield "  " * isinstance(event, ev.Placed | ev.Discarded) + self.sentence(event, view)
            if isinstance(event, ev.RoundEnded):
                yield from self.standings(view)

    def layout(self, view: View, seat: int) -> str:
        """All that matters of a layout: what is face down, and where the wilds are."""
        layout = list(enumerate(view.layouts[seat], 1))
        down = [spot for spot, card in layout if card is None]
        wild = [spot for spot, card in layout if card and view.rules.is_wild(card)]
        words = f"{self.whose(seat)} layout has {counted(len(layout), 'spot')}."
        words += f" Face down: {spots(down)}." if down else " All are face up."
        return words + (f" Wild: {spots(wild)}." if wild else "")

    def table(self, view: View) -> list[str]:
        """Everything in sight during a round."""
        top = f"shows {self.card(view.top)}" if view.top else "is empty"
        return [
            *(self.layout(view, seat) for seat in range(len(view.sizes))),
            f"The stock has {counted(view.stock_size, 'card')}. The discard pile {top}.",
        ]


def ranked(view: View) -> list[tuple[int, int]]:
    """Each place and its seat. Equal layouts share a place."""
    sizes = view.sizes
    return sorted((1 + sum(s < size for s in sizes), seat) for seat, size in enumerate(sizes))


def rounds_to_win(view: View, seat: int) -> int:
    return view.sizes[seat] - view.rules.final_size + 1


def progress(view: View, seat: int) -> str:
    """How far a player has come."""
    left = rounds_to_win(view, seat)
    words = counted(view.sizes[seat], "spot") if left else "finished"
    if left and view.phase != "over":
        words += f", {counted(left, 'round')} to win"
    return words + (f", {counted(view.turns[0], 'turn')} taken" if len(view.sizes) == 1 else "")


def whole_story(record: Record) -> Iterator[str]:
    """A record from its first deal to wherever it stops."""
    story = Story(names_of(record.players))
    view = record.replay(0).view()
    yield f"Players: {listed(story.names)}."
    for _, events, view in record.steps():
        yield from story.lines(events, view)
    if view.phase == "over":
        return
    yield ""
    if view.legal:
        yield from story.table(view)
        moves = listed(view.legal, "or")
        yield f"The game is unfinished. {story.whose(view.seat)} move is next: {moves}."
    else:
        yield "The game is unfinished. A shuffle is next."
