"""Does stealing add skill? Each bot's lead over ``steady``, with thieves and without.

``planner`` was picked from a few ideas on seed 1. The seed here was not used for that.
"""

import sys

import trashcards
from trashcards import Bot, Rules, View, steady

ROUNDS, GAMES = 40_000, 6_000


def planner(view: View) -> str:
    """Keep wilds off blocked spots, and then off spots that a thief could fill."""
    if view.choice != "wild":
        return steady(view)
    rivals = [layout for seat, layout in enumerate(view.layouts) if seat != view.seat]
    on_show = {card.number for layout in rivals for card in layout if card}
    blocked = {spot for spot in view.open_spots() if view.layout[spot - 1]}
    return min(view.legal, key=lambda place: (place.spot in blocked, place.spot in on_show))


def honest(view: View) -> str:
    return "discard" if view.choice == "steal" else steady(view)


def lead(bot: Bot | str, rules: Rules, seed: int) -> str:
    games = ROUNDS if rules.max_rounds else GAMES
    bots = {"bot": bot, "steady": "steady"}
    test = trashcards.simulate(rules, bots=bots, games=games, seed=seed).comparison
    assert test is not None
    low, high = test.interval
    return f"{100 * test.difference:+.1f} ({100 * low:+.1f} to {100 * high:+.1f})"


if __name__ == "__main__":
    seed = int(sys.argv[1]) if sys.argv[1:] else 2
    trials: list[tuple[Bot | str, int | None]] = [(planner, 1), (planner, None)]
    trials += [(honest, 1), ("sleepy", 1), ("random", 1)]
    for bot, rounds in trials:
        name = f"{getattr(bot, '__name__', bot)}, {'one round' if rounds else 'whole game'}"
        rules = Rules(max_rounds=rounds)
        stealing, plain = lead(bot, rules.replace(steal="K"), seed), lead(bot, rules, seed)
        print(f"{name}: {stealing} points with thieves, {plain} without", flush=True)
