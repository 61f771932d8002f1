"""What a team may do with a card, and how near the truck is."""

from collections.abc import Sequence

from trashcards.engine.actions import GIVE
from trashcards.engine.cards import Card
from trashcards.engine.dealing import clockwise_from
from trashcards.engine.layout import ONLY_DISCARD, Layout, Plays, fits, plays
from trashcards.engine.rules import Rules


def team_plays(card: Card, layouts: Sequence[Layout], seat: int, rules: Rules) -> Plays:
    """Place it, or else give it, or else discard it.

    The friend with the most face-down spots comes first, and in a tie the next clockwise.
    """
    choice, legal = plays(card, layouts[seat], rules)
    if places := tuple([action for action in legal if action.spot]):
        return choice, places
    others = clockwise_from(seat, len(layouts))[1:]
    if friends := [friend for friend in others if fits(card, layouts[friend], rules)]:
        friends.sort(key=lambda friend: -layouts[friend].count(None))
        return "give", tuple([GIVE[friend] for friend in friends])
    return "discard", ONLY_DISCARD


def truck_left(rules: Rules, turns_ended: int) -> int | None:
    """The turns that remain before the truck comes, or ``None`` if there is no truck."""
    return rules.truck - turns_ended if rules.together and rules.truck else None
