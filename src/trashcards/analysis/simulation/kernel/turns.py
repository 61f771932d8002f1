"""Ordinary play, in every lane at once."""

from trashcards.analysis.simulation.kernel.chance import noise, note, pick
from trashcards.analysis.simulation.kernel.state import FROM_STOCK, TOSS, WILD, Tables, Trace
from trashcards.analysis.simulation.kernel.vectors import (
    LANES,
    Lanes,
    bits_of,
    compiled,
    get,
    lanes_of,
    put,
    where,
)


@compiled
def show_one_card(t: Tables, trace: Trace) -> int:
    """Play each game on until it has seen one more card, from a layout or from the stock.

    Returns a bit for each lane whose turn has ended with more to do than pass play clockwise.
    """
    playing, starting, seat = get(t.playing), get(t.starting), get(t.seat)
    face_down = missing = lanes_of(0)
    for each in range(t.players):
        face_down |= get(t.face_down[each]) & (seat == each)
        missing |= get(t.missing[each]) & (seat == each)
    swaps = lanes_of(-1 if t.swap_wilds else 0)

    # A card in hand always fits. A top discard is played only if it fits and is taken.
    card = get(t.card) & (face_down | (missing & swaps) | WILD) & playing
    if not t.take_discard:
        card &= ~starting
    elif t.sleepy_seats:
        card &= ~_overlooks(t, trace, seat, starting & (card != 0))
    draws = (card == 0) & playing
    places = ~draws & playing

    # A wild goes on the lowest face-down spot, and so does one that a number has pushed out.
    own_spot = face_down & card
    lowest = face_down & ~(face_down - 1)
    spot = where(own_spot == 0, lowest, own_spot) & places
    face_down ^= spot
    missing &= ~card
    for each in range(t.players):
        put(t.face_down[each], where(seat == each, face_down, get(t.face_down[each])))
        put(t.missing[each], where(seat == each, missing, get(t.missing[each])))

    # Adding a mask takes 1 from its lanes, and subtracting it adds 1.
    stock_size = get(t.stock_size) + draws
    put(t.stock_size, stock_size)
    put(t.new_turns, get(t.new_turns) - starting)
    put(t.flips, get(t.flips) - places)

    from_new_stock = draws & get(t.reshuffled)
    card = pick(t, t.unseen, playing & ~from_new_stock)
    if bits_of(from_new_stock):
        card |= pick(t, t.new_stock, from_new_stock)
    put(t.card, card)
    if t.tracing:
        _note_cards(t, trace, spot)

    complete = face_down == 0
    is_upcard = draws & ~starting
    misfit = (card & (face_down | (missing & swaps) | WILD)) == 0
    ends = (complete | misfit) & playing & ~is_upcard
    needs_more = ends & (complete | (stock_size == 0) | (get(t.finishers) != 0))
    seat -= ends & ~needs_more
    put(t.seat, seat & (seat != t.players))
    put(t.starting, ends | is_upcard)
    return int(bits_of(needs_more))


@compiled
def _overlooks(t: Tables, trace: Trace, seat: Lanes, could_take: Lanes) -> Lanes:
    tosses = could_take & (((lanes_of(1) << seat) & t.sleepy_seats) != 0)
    overlooks = tosses & (noise(t) > -1)
    if t.tracing:
        for lane in range(LANES):
            if bits_of(tosses) >> lane & 1:
                note(t, trace, lane, TOSS, 0, bits_of(overlooks) >> lane & 1)
    return overlooks


@compiled
def _note_cards(t: Tables, trace: Trace, spots: Lanes) -> None:
    put(t.chosen, spots)
    for lane in range(LANES):
        if t.playing[lane]:
            spot = t.chosen[lane]
            note(t, trace, lane, t.seat[lane] if spot else FROM_STOCK, spot, t.card[lane])
