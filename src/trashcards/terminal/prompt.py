"""The legal moves as a person is offered them, and what a typed key or word means."""

import re
from typing import Final, NamedTuple

from trashcards.engine.actions import DISCARD, FIXED, PLACE, STOCK, TAKE, TRASH, Action
from trashcards.engine.view import View
from trashcards.terminal.story import Story
from trashcards.terminal.text import listed

_KEYS: Final = {STOCK: "s", TAKE: "t", DISCARD: "d", TRASH: "t"} | {
    action: str(spot % 10) for spot, action in PLACE.items()
}
_OTHER_WORDS: Final = {"draw": STOCK, "a": PLACE[1], "10": PLACE[10]}


class Offer(NamedTuple):
    """A move, or all the places for a wild: its keys, its words in a record, and what it does."""

    keys: str
    words: str
    label: str


def wasted(action: Action, view: View) -> bool:
    """Whether this move takes a discard that the player cannot use."""
    return action is TAKE and not view.top_fits


def situation(view: View, story: Story) -> str:
    """What the player to move has to decide."""
    whose, hand = story.whose(view.seat), view.hand
    if view.choice == "call":
        return f'{whose} layout is all face up. Say "Trash!"'
    if hand is None:
        return f"{whose} {'last turn' if view.last_turns_left == 1 else 'turn'}."
    holding = f"{whose} card is {story.card(hand)}"
    if view.why_discard:
        return f"{holding}: {story.why(hand, view.why_discard)}."
    if view.choice == "wild":
        return f"{holding}: it is wild!"
    return f"{holding}: a wild is on its spot." if view.choice == "swap" else f"{holding}."


def offers(view: View, story: Story, *, lines: bool = False) -> list[Offer]:
    """Every legal move, and no other. With ``lines`` a spot is typed in full, so 10 is not 0."""
    keys = {a: str(a.spot) if lines and a.spot else _KEYS[a] for a in view.legal}
    together = []
    places = [action for action in view.legal if action.spot]
    if view.choice == "wild" and len(places) > 1:
        spots = [keys.pop(place) for place in places]
        ten = " (0 is spot 10)" * ("0" in spots)
        words = f"place {listed([place.spot for place in places], 'or')}"
        choice = listed(spots, "or") if lines else " ".join(spots)
        together = [Offer(choice, words, f"choose its spot{ten}")]
    return together + [Offer(key, a, _label(a, view, story)) for a, key in keys.items()]


def _label(action: Action, view: View, story: Story) -> str:
    if action.spot:
        swap = view.choice == "swap"
        return f"swap it for the wild on {action.spot}" if swap else f"put it on spot {action.spot}"
    if action is TAKE and view.top:
        verdict = "no use: it wastes the turn" if wasted(action, view) else "it fits"
        return f"take {story.card(view.top)} ({verdict})"
    return {STOCK: "draw from the stock", DISCARD: "discard it", TRASH: 'say "Trash!"'}[action]


def move_for(typed: str, view: View) -> Action | None:
    """The legal move that a key or a line names. Nothing typed means the only move."""
    word = " ".join(re.findall(r"\d+|[^\s\d]+", typed.lower().strip("\"',.! ")))
    if not typed.strip():
        return view.legal[0] if len(view.legal) == 1 else None
    word = re.sub(r"^p (?=\d)", "place ", word)
    named = FIXED.get(word) or _OTHER_WORDS.get(word)
    meant = [
        action for action in view.legal if action is named or word in (_KEYS[action], action.kind)
    ]
    return meant[0] if len(meant) == 1 else None
