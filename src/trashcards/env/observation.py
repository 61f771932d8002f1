"""A view as numbers, laid out as docs/pettingzoo.md says.

NumPy is slow at setting a few elements, so a row of cells is held as one long integer with 16 bits
to a cell. Adding two rows adds every cell at once, and NumPy is called only on the finished bytes.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import lru_cache
from struct import Struct
from typing import Final

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from trashcards.engine.actions import PLACE
from trashcards.engine.cards import DECK, JOKER, Card
from trashcards.engine.layout import Layout
from trashcards.engine.options import OPTIONS
from trashcards.engine.rules import Rules, thief_ranks
from trashcards.engine.view import View
from trashcards.env.moves import ACTIONS, actions_at, mask_of

Observation = dict[str, NDArray[np.float32] | NDArray[np.int8]]

_SPOTS: Final = len(PLACE)
_WILD, _UNPLAYABLE, _KINDS = _SPOTS, _SPOTS + 1, _SPOTS + 2
_CELL: Final = np.dtype("<u2")
_BITS: Final = 8 * _CELL.itemsize
_ROW_BITS: Final = _KINDS * _BITS
_SPOT_CELLS: Final = [
    tuple(1 << (row * _SPOTS + spot) * _BITS for row in range(3)) for spot in range(_SPOTS)
]
_pack_table: Final = Struct("<6H").pack
_pack_seat: Final = Struct("<4H").pack


class Observer:
    """Makes the observations for one set of rules and number of players.

    It keeps its work on the discards and on each layout for as long as the views share that tuple.
    """

    def __init__(self, rules: Rules, players: int) -> None:
        self._rules, self._players = rules, players
        self._units, self._all_cards = _units(rules, players)
        self._clockwise = [(*range(seat, players), *range(seat)) for seat in range(players)]
        self._layouts: list[tuple[Layout | None, bytes, int]] = [(None, b"", 0)] * players
        self._count_discards(())

    def space(self) -> spaces.Dict:
        """The space that every observation lies in."""
        cards = len(self._rules.cards(self._players))
        table = [1, 1, 1, cards, OPTIONS["last_turns"].high, self._rules.max_rounds or 1]
        seat = [1] * 3 * _SPOTS + [_SPOTS, 1, 1, 1]
        high = [1] * 2 * _KINDS + [cards] * 3 * _KINDS + table + seat * self._players
        return spaces.Dict(
            observation=spaces.Box(0, np.array(high, np.float32), dtype=np.float32),
            action_mask=spaces.Box(0, 1, (len(ACTIONS),), np.int8),
        )

    def observe(self, view: View, seat: int) -> Observation:
        """What this seat is told. The arrays are new, so the caller may keep or change them."""
        units, phase = self._units, view.phase
        if view.discards is not self._discards:
            self._count_discards(view.discards)
        hand = units[view.hand]
        unseen = self._all_cards - hand - self._discard_counts
        mover = view.seat if view.legal else None
        seats = b""
        for other in self._clockwise[seat]:
            if view.layouts[other] is not self._layouts[other][0]:
                self._read_layout(other, view.layouts[other])
            _, spots, face_up = self._layouts[other]
            unseen -= face_up
            seats += spots + _pack_seat(
                view.sizes[other], other == mover, other == view.leader, other in view.finishers
            )
        if view.known_stock:
            unseen |= sum(map(units.__getitem__, view.known_stock)) << _ROW_BITS
        piles = hand | self._pile << _ROW_BITS | unseen << 3 * _ROW_BITS
        most_rounds = view.rules.max_rounds
        table = _pack_table(
            phase == "draw", phase == "play", phase == "call", view.stock_size,
            view.last_turns_left, most_rounds - view.rounds if most_rounds else 0,
        )  # fmt: skip
        cells = piles.to_bytes(5 * _ROW_BITS // 8, "little") + table + seats
        return {
            "observation": np.frombuffer(cells, _CELL).astype(np.float32),
            "action_mask": mask_of(view.legal if seat == mover else ()).copy(),
        }

    def _count_discards(self, discards: tuple[Card, ...]) -> None:
        self._discards = discards
        self._discard_counts = sum(map(self._units.__getitem__, discards))
        top = self._units[discards[-1]] if discards else 0
        self._pile = top | self._discard_counts << _ROW_BITS

    def _read_layout(self, seat: int, layout: Layout) -> None:
        units, wild = self._units, self._units[JOKER]
        rows = face_up = 0
        for card, (if_down, if_wild, if_other) in zip(layout, _SPOT_CELLS, strict=False):
            if card is None:
                rows += if_down
            else:
                face_up += units[card]
                rows += if_wild if units[card] == wild else if_other
        self._layouts[seat] = layout, rows.to_bytes(3 * _SPOTS * _BITS // 8, "little"), face_up


class _WiderObserver(Observer, ABC):
    """Adds cells after the usual ones, and to the mask the moves that aim at another player."""

    @abstractmethod
    def _highs(self) -> list[int]:
        """The most that each added cell can hold."""

    @abstractmethod
    def _cells(self, view: View, seat: int) -> list[int]:
        """The added cells."""

    def space(self) -> spaces.Dict:
        usual = super().space()["observation"]
        assert isinstance(usual, spaces.Box)
        high = np.array([*usual.high, *self._highs()], np.float32)
        moves = len(actions_at(self._rules, self._players, 0))
        return spaces.Dict(
            observation=spaces.Box(0, high, dtype=np.float32),
            action_mask=spaces.Box(0, 1, (moves,), np.int8),
        )

    def observe(self, view: View, seat: int) -> Observation:
        more = np.array(self._cells(view, seat), np.float32)
        legal = view.legal if seat == view.seat else ()
        actions = actions_at(self._rules, self._players, seat)
        usual = super().observe(view, seat)
        return {
            "observation": np.concatenate((usual["observation"], more), dtype=np.float32),
            "action_mask": np.array([action in legal for action in actions], np.int8),
        }


class StealingObserver(_WiderObserver):
    """Adds the thieves and the blocked spots."""

    def _highs(self) -> list[int]:
        thieves = sum(map(self._rules.is_thief, self._rules.cards(self._players)))
        return [1, 1, thieves, thieves, thieves, *[1] * _SPOTS * self._players]

    def _cells(self, view: View, seat: int) -> list[int]:
        def thieves(cards: Iterable[Card | None]) -> list[bool]:
            return [card is not None and card.rank in view.rules.steal for card in cards]

        blocked = [
            cell
            for other in self._clockwise[seat]
            for cell in thieves((*view.layouts[other], *[None] * _SPOTS)[:_SPOTS])
        ]
        hand, top = thieves((view.hand, view.top))
        discarded, known = sum(thieves(view.discards)), sum(thieves(view.known_stock))
        unseen = sum(thieves(view.rules.cards(self._players))) - hand - discarded - sum(blocked)
        return [hand, top, discarded, unseen, known, *blocked]


class TeamObserver(_WiderObserver):
    """Adds the truck's distance."""

    def _highs(self) -> list[int]:
        return [self._rules.truck or 1]

    def _cells(self, view: View, seat: int) -> list[int]:
        return [view.truck_left or 0]


def observer_for(rules: Rules, players: int) -> Observer:
    """The kind of observer that this table needs."""
    if rules.together:
        return TeamObserver(rules, players)
    return (StealingObserver if thief_ranks(rules, players) else Observer)(rules, players)


def observe(view: View) -> Observation:
    """The observation that the environment gives the player to move: to use an agent as a bot."""
    return observer_for(view.rules, len(view.sizes)).observe(view, view.seat)


@lru_cache
def _units(rules: Rules, players: int) -> tuple[dict[Card | None, int], int]:
    """Each card as a row with 1 in the cell of its kind, and the sum of them over the table."""
    units: dict[Card | None, int] = {None: 0}
    for card in (*DECK, JOKER):
        kind = card.number - 1 if card.number else _WILD if rules.is_wild(card) else _UNPLAYABLE
        units[card] = 1 << kind * _BITS
    return units, sum(units[card] for card in rules.cards(players))
