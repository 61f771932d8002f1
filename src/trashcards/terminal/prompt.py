"""The legal moves as a person is offered them, and what a typed key or word means."""

import re
from collections.abc import Sequence
from typing import Final, NamedTuple

from trashcards.engine.actions import DISCARD, FIXED, GIVE, PLACE, STEAL, STOCK, TAKE, TRASH, Action
from trashcards.engine.layout import plays
from trashcards.engine.view import View
from trashcards.terminal.story import Story, if_worded
from trashcards.terminal.wording import WORDS, name_or_you

_KEYS: Final = {
    STOCK: "s",
    TAKE: "t",
    DISCARD: "d",
    TRASH: "t",
    **{action: str(action.spot)[-1] for action in (*PLACE.values(), *STEAL.values())},
    **dict.fromkeys(GIVE.values(), "g"),
}
_OTHER_WORDS: Final = {"draw": STOCK, "a": PLACE[1], "10": PLACE[10]}


class Offer(NamedTuple):
    """A move, or several of one kind: the keys, the words, and what it does."""

    keys: str
    words: str
    label: str


def wasted(action: Action, view: View) -> bool:
    """Whether this move takes a discard that the player cannot use."""
    return action is TAKE and not view.top_fits


def situation(view: View, story: Story) -> str:
    """What the player to move has to decide."""
    seat, hand = view.seat, view.hand
    # A choice that has no sentence needs none: the offers say what can be done.
    choice = if_worded(f"terminal.choice.{view.choice}", name=name_or_you(story.names[seat]))
    if hand is None:
        turn = "terminal.lastTurn" if view.last_turns_left == 1 else "terminal.turn"
        return choice or story.about(seat, turn)
    why = story.why(hand, view.why_discard, view) if view.why_discard else choice
    return WORDS.sentences(story.about(seat, "terminal.holding", card=story.card(hand)), why)


def offers(view: View, story: Story, *, lines: bool = False) -> list[Offer]:
    """Every legal move, and no other. With ``lines`` a spot is typed in full, so 10 is not 0."""
    if view.choice == "give":
        names = whom(view.legal, story)
        friends = [name_or_you(name) or WORDS("terminal.offers.you") for name in names]
        words = f"give to {WORDS.listed(names, 'disjunction')}"
        return [Offer(_KEYS[view.legal[0]], words, WORDS("terminal.offers.give", friends=friends))]
    keys = {a: str(a.spot) if lines and a.spot else _KEYS[a] for a in view.legal}
    together = []
    for victim in dict.fromkeys(a.victim for a in view.legal if a.victim is not None):
        loot = [action for action in view.legal if action.victim == victim]
        numbers, name = [keys.pop(action) for action in loot], story.names[victim]
        choice = WORDS.listed(numbers, "disjunction") if lines else " ".join(numbers)
        words = f"steal {WORDS.listed([a.spot for a in loot], 'disjunction')} from {name}"
        label = "terminal.offers.stealTen" if "0" in numbers else "terminal.offers.steal"
        together.append(Offer(choice, words, story.about(victim, label)))
    places = [action for action in view.legal if action.spot]
    if view.choice == "wild" and len(places) > 1:
        spots = [keys.pop(place) for place in places]
        label = WORDS("terminal.offers.anySpotToTen" if "0" in spots else "terminal.offers.anySpot")
        words = "place " + WORDS.listed([place.spot for place in places], "disjunction")
        choice = WORDS.listed(spots, "disjunction") if lines else " ".join(spots)
        together = [Offer(choice, words, label)]
    return together + [Offer(key, a, _label(a, view, story)) for a, key in keys.items()]


def _label(action: Action, view: View, story: Story) -> str:
    kind: str = action.kind
    if wasted(action, view):
        kind = "waste"
    elif action.spot and view.choice == "swap":
        kind = "swap"
    top = view.top and story.card(view.top)
    return if_worded(f"terminal.offers.{kind}", spot=action.spot, card=top) or action


def move_for(typed: str, view: View, names: Sequence[str] = ()) -> Action | None:
    """The legal move that a key or a line names. Nothing typed means the only move."""
    meant = moves_for(typed, view, names)
    return meant[0] if len(meant) == 1 else None


def moves_for(typed: str, view: View, names: Sequence[str] = ()) -> list[Action]:
    """Every legal move that could be meant, as when several players could be its target."""
    word = _tidied(typed)
    if not typed.strip():
        return list(view.legal)
    word = re.sub(r"^p (?=\d)", "place ", word)
    named = FIXED.get(word) or _OTHER_WORDS.get(word)
    if named in view.legal:
        return [named]
    meant = [action for action in view.legal if word in (_KEYS[action], action.kind)]
    return meant or [action for action in view.legal if _names_target(word, action, names)]


def whom(moves: Sequence[Action], story: Story) -> list[str]:
    """The names of the players that these steals or gifts are aimed at, if nothing else differs."""
    names = [story.names[move.target] for move in moves if move.target is not None]
    return names if len({(move.kind, move.spot) for move in moves}) == 1 else []


def ask_whom(move: Action) -> str:
    """The question that settles who a steal or a gift is aimed at."""
    return WORDS(f"terminal.whom.{move.kind}", spot=move.spot)


def stem_of(move: Action) -> str:
    """What is typed before the name of a steal's or a gift's target."""
    return str(move.spot or _KEYS[move])


def spots_of(move: Action, view: View) -> list[tuple[int, int]]:
    """The seats and spots to point out for a move. A gift's are where the friend could put it."""
    seat = view.seat if move.target is None else move.target
    moves: Sequence[Action] = [move]
    if move.kind == "give" and view.hand:
        _, moves = plays(view.hand, view.layouts[seat], view.rules)
    return [(seat, each.spot) for each in moves if each.spot]


def _tidied(typed: str) -> str:
    return " ".join(re.findall(r"\d+|[^\s\d]+", typed.lower().strip("\"',.! ")))


def _names_target(word: str, action: Action, names: Sequence[str]) -> bool:
    """Whether this is the move, with or without its target: ``3 from Ben``, ``give to Ben``."""
    if action.target is None:
        return False
    first, _, who = word.removeprefix("steal ").partition(" ")
    name = _tidied(names[action.target]) if names else ""
    links = ("to", "it to") if action.kind == "give" else ("from",)
    named = who in ("", name, *(f"{link} {name}" for link in links))
    return named and {"a": "1", "give": "g"}.get(first, first) == stem_of(action)
