"""Why an action is not legal, worked out from the view so that no message gives a card away."""

from collections import Counter
from collections.abc import Iterable

from trashcards.engine.actions import Action
from trashcards.engine.cards import Card
from trashcards.engine.errors import IllegalActionError
from trashcards.engine.layout import misfit
from trashcards.engine.stealing import shows_its_number
from trashcards.engine.view import View


def refusal(action: Action, view: View) -> IllegalActionError:
    """The error for an action that is not legal in this view."""
    name = "shuffle" if action.kind == "shuffle" else action
    legal = f" (legal: {', '.join(view.legal)})" if view.legal else ""
    reason, why = _reason(action, view)
    details = {"seat": view.seat, "card": view.hand, "spot": action.spot}
    values = {key: value for key, value in details.items() if value is not None}
    return IllegalActionError(f"'{name}' is not legal: {why}{legal}", reason=reason, **values)


def _reason(action: Action, view: View) -> tuple[str, str]:
    if view.phase == "over":
        return "game_over", "the game is over"
    if action.kind == "time":
        return "time_already_up", "time is already up"
    if action.kind == "shuffle":
        return "no_shuffle_due", "no shuffle is due"
    if not view.legal:
        return "shuffle_due", "a shuffle is due"
    if view.phase == "call":
        return "must_call", f'seat {view.seat} has completed the layout and must say "Trash"'
    if action.kind == "give" and not view.rules.together:
        return "not_a_team", "together is off"
    if action.kind == "trash":
        if view.rules.call_trash:
            whose = "a layout of the team" if view.rules.together else "the layout"
            return "not_complete", f"{whose} is not complete"
        return "no_call_needed", "call_trash is off"
    if view.hand is not None:
        return _reason_in_play(action, view, view.hand)
    if action.kind == "take":
        if view.rules.together:
            return "stock_only", "a team draws only from the stock"
        if view.rules.take_discard:
            return "no_discard", "the discard pile is empty"
        return "stock_only", "take_discard is off"
    return "must_draw", f"seat {view.seat} has not drawn a card yet"


def _reason_in_play(action: Action, view: View, hand: Card) -> tuple[str, str]:
    wild = view.rules.is_wild(hand)
    if action.kind == "give" and action.target is not None:
        return _reason_not_to_give(action.target, view, hand)
    if action.kind == "discard":
        if view.choice == "give":
            return "must_give", f"{hand} must go to a player who can place it"
        if wild:
            return "must_place_wild", f"{hand} is wild and must be placed"
        return "must_place", f"{hand} must be placed"
    if action.spot is None:
        return "already_drawn", f"{hand} is already in hand"
    if action.spot > len(view.layout):
        return "no_such_spot", f"the layout has no spot {action.spot}"
    if action.victim is not None:
        return _reason_not_to_steal(action.spot, action.victim, view, hand)
    if not wild and hand.number is None:
        return "unplayable", f"{hand} is neither a number nor a wild"
    if not wild and hand.number != action.spot:
        return "wrong_spot", f"{hand} does not belong on spot {action.spot}"
    if not wild and misfit(hand, view.layout, ()) == "locked":
        return "wild_locked", f"spot {action.spot} shows a wild, and swap_wilds is off"
    return "spot_filled", f"spot {action.spot} is already face up"


def _reason_not_to_give(friend: int, view: View, hand: Card) -> tuple[str, str]:
    if not _is_another_player(friend, view):
        return "no_such_friend", f"seat {friend} is not another player"
    if view.fits(hand):
        return "must_place", f"{hand} must be placed"
    return "not_needed", f"seat {friend} could not place {hand}"


def _is_another_player(seat: int, view: View) -> bool:
    return seat != view.seat and seat < len(view.sizes)


def _reason_not_to_steal(spot: int, victim: int, view: View, hand: Card) -> tuple[str, str]:
    if not view.rules.is_thief(hand):
        return "not_a_thief", f"{hand} is not a thief"
    if not _is_another_player(victim, view):
        return "no_such_victim", f"seat {victim} is not another player"
    if victim in view.finishers:
        return "victim_finished", f"seat {victim} has finished"
    if spot not in view.open_spots():
        return "spot_filled", f"spot {spot} is already face up"
    if not shows_its_number(view.layouts[victim], spot):
        return "nothing_to_steal", f"seat {victim} does not show the number {spot}"
    return "thief_spent", f"{hand} was not just turned up from the stock or a face-down spot"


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
        f"({'; '.join(faults)})",
        reason="wrong_cards",
    )


def _some(cards: Counter[Card]) -> str:
    listed = list(cards.elements())
    return " ".join(listed[:6]) + (f" and {len(listed) - 6} more" if len(listed) > 6 else "")
