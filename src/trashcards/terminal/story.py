"""A game in sentences from the catalogue: for the screen, for plain lines and for replays."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from trashcards.engine import events as ev
from trashcards.engine.cards import SUIT_SYMBOLS, Card
from trashcards.engine.view import View
from trashcards.record import Record
from trashcards.terminal import team
from trashcards.terminal.text import names_of
from trashcards.terminal.wording import WORDS, name_or_you


class Story:
    """Tells of these players.

    With ``symbols`` a card is ``7♥``. Without, it is words that a screen reader says well.
    """

    def __init__(self, names: Sequence[str], *, symbols: bool = False) -> None:
        self.names = names
        self._symbols = symbols

    def about(self, seat: int, key: str, **values: Any) -> str:
        """A sentence about one player."""
        return WORDS(key, name=name_or_you(self.names[seat]), **values)

    def card(self, card: Card, *, wild: bool = False) -> str:
        if card.suit is None:
            return WORDS("terminal.joker")
        if self._symbols:
            rank = card.rank + SUIT_SYMBOLS[card.suit]
        else:
            rank = if_worded(f"cards.rank.{card.rank}") or card.rank
        if wild:
            rank = WORDS("cards.wildRank", rank=rank)
        name = rank if self._symbols else WORDS(f"cards.of.{card.suit}", rank=rank)
        return WORDS("terminal.card", card=name)

    def why(self, card: Card, reason: str, view: View) -> str:
        """Why a card is discarded, or nothing if the reason has no sentence that suits the card."""
        if view.rules.together and len(view.sizes) > 1 and card.number and reason != "complete":
            return WORDS("terminal.team.noUse")
        ranks = if_worded(f"cards.ranks.{card.rank}") or None
        return if_worded(f"terminal.why.{reason}", spot=card.number, ranks=ranks)

    def sentence(self, event: ev.Event, view: View) -> str:
        """One event, if it needs telling. ``view`` is the table after the action that caused it."""
        return WORDS.sentences(*self._sentences(event, view))

    def _sentences(self, event: ev.Event, view: View) -> Iterator[str]:
        def card(card: Card) -> str:
            return self.card(card, wild=view.rules.is_wild(card))

        together = view.rules.together
        match event:
            case ev.Dealt(number, leader, sizes, upcard):
                yield WORDS("terminal.team.dealt" if together else "events.dealt", round=number)
                yield team.countdown(view)
                if len(sizes) > 1:
                    yield self.about(leader, "terminal.leads")
                if upcard:
                    yield WORDS("terminal.upcard", card=card(upcard))
            case ev.Drew(seat, drawn, pile):
                key = "events.drew" if pile == "stock" else "terminal.took"
                yield self.about(seat, key, card=card(drawn))
            case ev.Placed(seat, spot, unblocked=True):
                yield self.about(seat, "stealing.unblocked", spot=spot)
            case ev.Stole(seat, victim, spot, stolen):
                if robbed := name_or_you(self.names[victim]):
                    yield self.about(seat, "stealing.stole", card=card(stolen), victim=robbed)
                else:
                    yield WORDS("stealing.stoleYours", thief=self.names[seat], card=card(stolen))
                yield self.about(victim, "stealing.blocks", spot=spot)
            case ev.Gave(seat, to, gift):
                if friend := name_or_you(self.names[to]):
                    yield self.about(seat, "events.gave", card=card(gift), friend=friend)
                else:
                    yield WORDS("events.gaveYou", giver=self.names[seat], card=card(gift))
            case ev.Placed(seat, spot, _, lifted, swap):
                key = "events.swapped" if swap else "events.placed"
                yield self.about(seat, key, spot=spot, card=card(lifted))
            case ev.Discarded(seat, thrown, reason):
                yield self.about(seat, "events.discarded", card=card(thrown))
                yield self.why(thrown, reason, view)
                if reason != "complete":
                    yield team.countdown(view)
            case ev.Called(seat):
                yield self.about(seat, "events.called")
            case ev.Completed(seat):
                yield self.about(
                    seat, "terminal.team.completed" if together else "events.completed"
                )
            case ev.LastTurn(seat, left):
                yield self.about(seat, "events.lastTurn", count=left)
            case ev.Reshuffled(size):
                yield WORDS("terminal.reshuffled", count=size)
            case ev.Revealed(seat, spots, cards, finished):
                key = "events.revealedAll" if finished else "events.revealedSome"
                pairs = zip(spots, cards, strict=True)
                turned = [WORDS("terminal.cardOn", card=card(c), spot=n) for n, c in pairs]
                yield self.about(seat, key, cards=turned)
            case ev.Stalemate():
                yield WORDS("events.stalemate")
            case ev.RoundEnded(number, finishers):
                if not together:
                    yield self._round_ended(number, finishers)
            case ev.TimeUp():
                yield WORDS("terminal.timeUp" if view.phase == "over" else "events.timeUp")
            case ev.GameEnded():
                yield self.result(view)
            case _:
                raise NotImplementedError(event)

    def _round_ended(self, number: int, finishers: Sequence[int]) -> str:
        others = [self.names[seat] for seat in finishers if name_or_you(self.names[seat])]
        if not finishers:
            return WORDS("events.roundEnded", round=number)
        who = "named" if len(others) == len(finishers) else "withYou" if others else "you"
        return WORDS(f"events.finished.{who}", names=others, count=len(others), round=number)

    def result(self, view: View) -> str:
        """How a finished game came out."""
        if view.rules.together:
            return team.ending(view)
        if len(view.sizes) == 1:
            how = "finished" if view.sizes[0] < view.rules.final_size else "stopped"
            return self.about(0, f"terminal.result.{how}", count=view.turns[0])
        if len(view.winners) == 1:
            return self.about(view.winners[0], "terminal.result.won", count=view.rounds)
        names = [self.names[seat] for seat in view.winners]
        return WORDS("terminal.result.shared", names=names, count=view.rounds)

    def standings(self, view: View) -> list[str]:
        """A heading, and a line for each player, the smallest layout first. A team has none."""
        if view.rules.together:
            return []
        lines = (
            WORDS("terminal.standing", place=n, name=self.names[s], progress=progress(view, s))
            for n, s in ranked(view)
        )
        return [WORDS("terminal.standings"), *(f"  {line}" for line in lines)]

    def lines(self, events: Sequence[ev.Event], view: View) -> Iterator[str]:
        """One action's events as plain lines, with the steps of a chain set in."""
        for event in events:
            if isinstance(event, ev.Dealt):
                yield ""
            if sentence := self.sentence(event, view):
                yield "  " * isinstance(event, ev.Placed | ev.Gave | ev.Discarded) + sentence
            if isinstance(event, ev.RoundEnded):
                yield from self.standings(view)

    def layout(self, view: View, seat: int) -> str:
        """All that matters of a layout: what is still to fill, and where the wilds are."""
        layout = list(enumerate(view.layouts[seat], 1))
        down = [spot for spot, card in layout if card is None]
        wild = [spot for spot, card in layout if card and view.rules.is_wild(card)]
        blocked = [spot for spot in view.open_spots(seat) if spot not in down]
        return WORDS.sentences(
            self.about(seat, "terminal.layout", count=len(layout)),
            WORDS("terminal.faceDown", spots=spots(down)) if down else WORDS("terminal.allUp"),
            WORDS("terminal.blocked", spots=spots(blocked)) if blocked else "",
            WORDS("terminal.wilds", spots=spots(wild)) if wild else "",
        )

    def table(self, view: View) -> list[str]:
        """Everything in sight during a round."""
        piles = WORDS.sentences(
            WORDS("terminal.stock", count=view.stock_size),
            WORDS("terminal.top", card=self.card(view.top))
            if view.top
            else WORDS("terminal.noTop"),
        )
        lines = [*(self.layout(view, seat) for seat in range(len(view.sizes))), piles]
        return [*lines, team.progress(view)] if view.rules.together else lines


def if_worded(key: str, **values: Any) -> str:
    """A sentence that the catalogue need not have, as for a reason that a new rule brings."""
    return WORDS(key, **values) if WORDS.can_say(key, **values) else ""


def spots(numbers: Sequence[int]) -> str:
    """``spot 1``, ``spots 1 and 4``, ``spots 1 to 7, 9 and 10``."""
    parts: list[object] = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [number for _, number in pairs]
        parts += [WORDS("terminal.run", first=run[0], last=run[-1])] if len(run) > 3 else run
    return WORDS("terminal.spots", spots=parts, count=len(numbers))


def ranked(view: View) -> list[tuple[int, int]]:
    """Each place and its seat. Equal layouts share a place."""
    sizes = view.sizes
    return sorted((1 + sum(s < size for s in sizes), seat) for seat, size in enumerate(sizes))


def rounds_to_win(view: View, seat: int) -> int:
    return view.sizes[seat] - view.rules.final_size + 1


def progress(view: View, seat: int) -> str:
    """How far a player has come, as a list of separate facts."""
    left = rounds_to_win(view, seat)
    facts = {"spots": view.sizes[seat]} if left else {"finished": 0}
    if left and view.phase != "over":
        facts["toWin"] = left
    if len(view.sizes) == 1:
        facts["turns"] = view.turns[0]
    return ", ".join(WORDS(f"terminal.progress.{key}", count=n) for key, n in facts.items())


def whole_story(record: Record) -> Iterator[str]:
    """A record from its first deal to wherever it stops."""
    story = Story(names_of(record.players))
    view = record.replay(0).view()
    yield WORDS("terminal.players", names=story.names)
    for _, events, view in record.steps():
        yield from story.lines(events, view)
    if view.phase == "over":
        return
    yield ""
    if view.legal:
        yield from story.table(view)
        following = story.about(view.seat, "terminal.moveNext", moves=view.legal)
    else:
        following = WORDS("terminal.shuffleNext")
    yield WORDS.sentences(WORDS("terminal.unfinished"), following)
