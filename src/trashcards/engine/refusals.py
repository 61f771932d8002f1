"""Why an action is not legal, worked out from the view so that no message gives a card away."""

from collections import Counter
from collections.abc import Iterable

from trashcards.engine.actions import Action
from trashcards.engine.cards import Card
from trashcards.engine.errors import IllegalActionError
from trashcards.engine.view import View


def refusal(action: Action, view: View) -> IllegalActionError:
    """The error for an action that is not legal in this view."""
    name = "shuffle" if action.kind == "shuffle" else action
    legal = f" (legal: {', '.join(view.legal)})" if view.legal else ""
    return IllegalActionError(f"'{name}' is not legal: {_reason(action, view)}{legal}")


def _reason(action: Action, view: View) -> str:
    if view.phase == "over":
        return "the game is over"
    if action.kind == "time":
        return "time is already up"
    if action.kind == "shuffle":
        return "no shuffle is due"
    if not view.legal:
        return "a shuffle is due"
    if view.phase == "call":
        return f'seat {view.seat} has completed the layout and must say "Trash"'
    if action.kind == "trash":
        return "the layout is not complete" if view.rules.call_trash else "call_trash is off"
    if view.hand is not None:
        return _reason_in_play(action, view, view.hand)
    if action.kind == "take":
        return "the discard pile is empty" if view.rules.take_discard else "take_discard is off"
    return f"seat {view.seat} has not drawn a card yet"


def _reason_in_play(action: Action, view: View, hand: Card) -> str:
    wild = view.rules.is_wild(hand)
    if action.kind == "discard":
        return f"{hand} is wild and must be placed" if wild else f"{hand} must be placed"
    if action.spot is None:
        return f"{hand} is already in hand"
    if action.spot > len(view.layout):
        return f"the layout has no spot {action.spot}"
    if not wild and hand.number is None:
        return f"{hand} is neither a number nor a wild"
    if not wild and hand.number != action.spot:
        return f"{hand} does not belong on spot {action.spot}"
    if view.why_discard == "locked":
        return f"spot {action.spot} shows a wild, and swap_wilds is off"
    return f"spot {action.spot} is already face up"


def wrong_cards(given: Iterable[Card], due: Iterable[Card]) -> IllegalActionError:
    """The error for a shuffle that does not hold exactly the cards that are due."""
    have, want = Counter(given), Counter(due)
    faults = [
        f"{label} {_some(cards)}"
        for label, cards in (("missing", want - have), ("extra", have - want))
        if cards
    ]
    return IllegalActionError(
        f"'shuffle' is not legal: it must hold exactly the {want.total()} cards being shuffled "
        f"({'; '.join(faults)})"
    )


def _some(cards: Counter[Card]) -> str:
    listed = list(cards.elements())
    return " ".join(listed[:6]) + (f" and {len(listed) - 6} more" if len(listed) > 6 else "")
