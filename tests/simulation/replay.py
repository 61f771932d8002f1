"""Deal the engine the very cards that the kernel turned over."""

from collections import Counter, defaultdict
from unittest.mock import patch

import numpy as np

from trashcards import Game, events
from trashcards.analysis.simulation import Tally, on_engine, on_kernel
from trashcards.analysis.simulation.kernel.state import (
    FROM_STOCK,
    INTO_STOCK,
    KINDS,
    NEW_GAME,
    NEW_ROUND,
    NEW_STOCK,
    TOSS,
    kind_of,
)
from trashcards.bots import bot_named
from trashcards.engine.actions import shuffle_of


def split(lines, marker):
    """What comes before the first line with this marker, and after each."""
    parts = [[]]
    for line in lines:
        if line[0] == marker:
            parts.append([])
        else:
            parts[-1].append(line)
    return parts


def cards_seen(lines):
    """Each card as its seat or FROM_STOCK, its spot or 0, and its kind."""
    return [
        (source, spot.bit_length(), card.bit_length() - 1)
        for source, spot, card in lines
        if source >= 0 or source == FROM_STOCK
    ]


class RiggedGame(Game):
    """An ordinary game whose shuffles put each traced card where the kernel found it."""

    def __init__(self, setup, lines):
        self.rounds_to_come = iter(split(lines, NEW_ROUND)[1:])
        super().__init__(setup.rules, len(setup.sizes), start_sizes=setup.sizes)

    def shuffle(self):
        view = self.view()
        if view.phase == "deal":
            lines = next(self.rounds_to_come)
            stock, *self.new_stocks = split(lines, NEW_STOCK)
            cards, players = self.rules.cards(len(view.sizes)), len(view.sizes)
            lifted = {(seat, spot): kind for seat, spot, kind in cards_seen(lines) if spot}
            seats = [(view.leader + step) % players for step in range(players)]
            kinds = [
                lifted.get((seat, spot))
                for spot in range(1, 11)
                for seat in seats
                if spot <= view.sizes[seat]
            ]
        else:
            stock, cards, kinds = self.new_stocks.pop(0), view.discards[:-1], []
            counts = Counter(kind_of(card, self.rules) for card in cards)
            totals = [total for source, _, total in stock if source == INTO_STOCK]
            assert totals == np.cumsum([counts[kind] for kind in range(KINDS)]).tolist()
        kinds += [kind for source, _, kind in cards_seen(stock) if source == FROM_STOCK]
        return self.apply(shuffle_of(self.arranged(cards, kinds)))

    def arranged(self, cards, kinds):
        """The cards, starting with these kinds. Any card that is left stands for a None."""
        piles = defaultdict(list)
        for card in cards:
            piles[kind_of(card, self.rules)].append(card)
        order = [None if kind is None else piles[kind].pop() for kind in kinds]
        rest = [card for pile in piles.values() for card in pile]
        return [card or rest.pop() for card in order] + rest


def on_both(setup, games, seed):
    """The tallies of some games on the kernel, and of the same cards on the engine."""
    worker = on_kernel.BatchPlayer(setup)
    lines_needed = on_kernel.BatchPlayer(setup).play(games, seed, 0, np.zeros((1, 4), np.int16))
    trace = np.zeros((lines_needed, 4), np.int16)
    worker.play(games, seed, 0, trace)
    lanes = defaultdict(list)
    for lane, *line in trace.tolist():
        lanes[lane].append(line)
    tally = Tally(len(setup.sizes))
    for lane in lanes.values():
        for lines in split(lane, NEW_GAME)[1:]:
            replay(setup, lines, tally)
    return worker.tally(), tally


def replay(setup, lines, tally):
    game = RiggedGame(setup, lines)
    tosses = (bytes([overlooks]) for source, _, overlooks in lines if source == TOSS)
    unfinished = tally.unfinished
    with patch("trashcards.bots.random_bytes", lambda *_: next(tosses)):
        on_engine.play_game(game, list(map(bot_named, setup.bots)), setup.max_turns, tally)
    if tally.unfinished == unfinished:
        assert next(tosses, None) is None
        assert list(cards_shown(setup, game.actions)) == cards_seen(lines)


def cards_shown(setup, actions):
    """The hidden cards that these actions bring to light, as ``cards_seen`` gives them."""
    rules = setup.rules
    game = Game(rules, len(setup.sizes), start_sizes=setup.sizes, auto_shuffle=False)
    for action in actions:
        revealed = []
        for event in game.apply(action):
            match event:
                case events.Dealt(upcard=str(card)) | events.Drew(card=card, pile="stock"):
                    yield FROM_STOCK, 0, kind_of(card, rules)
                case events.Placed(swap=False):
                    yield event.seat, event.spot, kind_of(event.lifted, rules)
                case events.Revealed():
                    revealed.append(event)
        for event in sorted(revealed, key=lambda event: event.seat):
            for spot, card in zip(event.spots, event.cards, strict=True):
                yield event.seat, spot, kind_of(card, rules)
                if card.number != spot and not rules.is_wild(card):
                    break
