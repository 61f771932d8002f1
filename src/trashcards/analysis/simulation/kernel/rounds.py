"""Everything but ordinary play, for one lane at a time: deals, last turns, reshuffles, scores."""

from typing import Any

import numpy as np

from trashcards.analysis import length
from trashcards.analysis.simulation.kernel.chance import note, pick
from trashcards.analysis.simulation.kernel.state import (
    INTO_STOCK,
    KINDS,
    NEW_GAME,
    NEW_ROUND,
    NEW_STOCK,
    NOBODY,
    WILD,
    WILD_KIND,
    Results,
    Tables,
    Trace,
)
from trashcards.analysis.simulation.kernel.turns import show_one_card
from trashcards.analysis.simulation.kernel.vectors import LANES, compiled, first_lane, get, put
from trashcards.engine.rules import MAX_PLAYERS

_seconds_at_table = compiled(length.seconds_at_table)


@compiled
def play_games(t: Tables, results: Results, trace: Trace) -> None:
    """Play ``t.games_to_start`` games to their end. A lane whose game ends starts the next."""
    for lane in range(LANES):
        t.playing[lane] = t.starting[lane] = 0
    games_in_play = 0
    waiting = (1 << LANES) - 1
    while waiting or games_in_play:
        if not waiting:
            waiting = show_one_card(t, trace)
            continue
        lane = first_lane(waiting)
        waiting &= waiting - 1
        if t.playing[lane]:
            t.turns[lane] += t.new_turns[lane]
            t.new_turns[lane] = 0
            if t.turns[lane] > t.max_turns:
                results.unfinished += 1
            elif _round_goes_on(t, trace, lane):
                continue
            elif _score(t, lane):
                _count(t, results, lane)
            else:
                _deal(t, trace, lane)
                continue
            games_in_play -= 1
        if t.games_to_start:
            t.games_to_start -= 1
            games_in_play += 1
            _start_game(t, trace, lane)
            _deal(t, trace, lane)
        else:
            t.playing[lane] = t.starting[lane] = 0


@compiled
def _start_game(t: Tables, trace: Trace, lane: int) -> None:
    note(t, trace, lane, NEW_GAME, 0, 0)
    for seat in range(MAX_PLAYERS):
        t.sizes[lane, seat] = t.start_sizes[seat]
    t.leader[lane] = t.turns[lane] = t.rounds[lane] = t.earlier_flips[lane] = 0
    t.reshuffles[lane] = t.stalemates[lane] = 0
    t.playing[lane] = -1


@compiled
def _deal(t: Tables, trace: Trace, lane: int) -> None:
    note(t, trace, lane, NEW_ROUND, 0, 0)
    for kind in range(KINDS):
        t.unseen[kind, lane] = t.all_cards[kind]
    stock_size = t.all_cards[KINDS - 1]
    for seat in range(t.players):
        size = t.sizes[lane, seat]
        t.face_down[seat, lane] = t.missing[seat, lane] = (1 << size) - 1
        stock_size -= size
    t.seat[lane] = t.leader[lane]
    t.first_finisher[lane] = NOBODY
    t.card[lane] = t.flips[lane] = t.finishers[lane] = t.reshuffled[lane] = 0
    # A lane with no card in hand and no turn starting draws the upcard.
    t.starting[lane] = 0 if t.upcard else -1
    t.stock_size[lane] = stock_size


@compiled
def _round_goes_on(t: Tables, trace: Trace, lane: int) -> bool:
    """After a turn: find who moves next and see that they have a stock, or else end the round."""
    seat = np.uint8(t.seat[lane])
    if not t.face_down[seat, lane]:
        if not t.finishers[lane]:
            t.first_finisher[lane] = seat
        t.finishers[lane] |= 1 << seat
        if t.sizes[lane, seat] == t.final_size:
            return False
        t.last_turns_left[lane] = 0
    elif t.finishers[lane]:
        t.last_turns_left[lane] -= 1

    if not t.finishers[lane]:
        t.seat[lane] = _after(t, seat)
    elif not t.last_turns_left[lane]:
        if not t.last_turns or _after(t, seat) == t.first_finisher[lane]:
            if t.reveal:
                _reveal(t, trace, lane)
            return False
        t.seat[lane], t.last_turns_left[lane] = _after(t, seat), t.last_turns
    return bool(t.stock_size[lane]) or _reshuffle(t, trace, lane)


@compiled
def _after(t: Tables, seat: Any) -> Any:
    return seat + 1 if seat + 1 < t.players else 0


@compiled
def _reshuffle(t: Tables, trace: Trace, lane: int) -> bool:
    """Make a new stock, unless it is stalemate. The discards are all cards not in a layout."""
    wanted = WILD
    for seat in range(t.players):
        wanted |= t.missing[seat, lane] if t.swap_wilds else t.face_down[seat, lane]
    discarded = face_up = 0
    for kind in range(KINDS):
        face_up += _showing(t, lane, kind)
        t.new_stock[kind, lane] = t.all_cards[kind] - t.unseen[kind, lane] - face_up
        if t.new_stock[kind, lane] > (t.new_stock[kind - 1, lane] if kind else 0):
            discarded |= 1 << kind
    if not t.finishers[lane] and not discarded & wanted:
        return False

    note(t, trace, lane, NEW_STOCK, 0, 0)
    for kind in range(KINDS):
        if t.card[lane] <= 1 << kind:  # the top card stays where it is
            t.new_stock[kind, lane] -= 1
        note(t, trace, lane, INTO_STOCK, kind, t.new_stock[kind, lane])
    t.stock_size[lane] = t.new_stock[KINDS - 1, lane]
    t.reshuffled[lane] = -1
    t.reshuffles[lane] += 1
    return True


@compiled
def _showing(t: Tables, lane: int, kind: int) -> int:
    """How many cards of this kind lie face up in layouts."""
    cards = 0
    for seat in range(t.players):
        if kind == WILD_KIND:
            wilds = t.missing[seat, lane] & ~t.face_down[seat, lane]
            while wilds:
                cards += 1
                wilds &= wilds - 1
        elif kind < t.sizes[lane, seat]:
            cards += ~t.missing[seat, lane] >> kind & 1
    return cards


@compiled
def _reveal(t: Tables, trace: Trace, lane: int) -> None:
    """Once one card is wrong the others cannot matter, so they are left unseen."""
    for seat in range(t.players):
        spots = np.int64(t.face_down[seat, lane])
        while spots:
            spot = spots & -spots
            put(t.chosen, pick(t, t.unseen, get(t.lane_numbers) == lane))
            note(t, trace, lane, seat, spot, t.chosen[lane])
            if not t.chosen[lane] & (spot | WILD):
                break
            spots ^= spot
        if not spots:
            t.finishers[lane] |= 1 << seat


@compiled
def _score(t: Tables, lane: int) -> bool:
    """Score the round, and tell whether the game is over."""
    finishers, first = t.finishers[lane], t.first_finisher[lane]
    if not t.rounds[lane]:
        t.first_round_finisher[lane], t.first_round_turns[lane] = first, t.turns[lane]
    t.rounds[lane] += 1
    t.earlier_flips[lane] += t.flips[lane]
    t.stalemates[lane] += not finishers
    over = t.rounds[lane] == t.max_rounds
    for seat in range(t.players):
        size = t.sizes[lane, seat] - (finishers >> seat & 1)
        t.sizes[lane, seat] = size
        over |= size < t.final_size
    if t.rotate:
        t.leader[lane] = _after(t, t.leader[lane])
    elif finishers:
        t.leader[lane] = first
    return bool(over)


@compiled
def _count(t: Tables, results: Results, lane: int) -> None:
    smallest, winners = t.sizes[lane, 0], 0
    for seat in range(t.players):
        smallest = min(smallest, t.sizes[lane, seat])
    for seat in range(t.players):
        winners |= (t.sizes[lane, seat] == smallest) << seat
    turns, rounds = t.turns[lane], t.rounds[lane]
    seconds = _seconds_at_table(turns, t.earlier_flips[lane], rounds)
    results.winners[winners] += 1
    results.first_finisher[t.first_round_finisher[lane]] += 1
    results.first_round_turns[t.first_round_turns[lane]] += 1
    results.turns[turns] += 1
    results.rounds[rounds] += 1
    results.reshuffles[t.reshuffles[lane]] += 1
    results.stalemates[t.stalemates[lane]] += 1
    results.seconds[seconds] += 1
    results.most_seconds = max(results.most_seconds, seconds)
