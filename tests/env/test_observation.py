"""The observation against a plain statement of the table in docs/pettingzoo.md."""

import random

import pytest

from trashcards import Game, Rules
from trashcards.env import trash_v0


def by_kind(cards, rules):
    counts = [0] * 12
    for card in filter(None, cards):
        counts[10 if rules.is_wild(card) else card.number - 1 if card.number else 11] += 1
    return counts


def documented(view, observer):
    rules, players = view.rules, len(view.sizes)
    piles = [view.hand], [view.top], view.discards, view.unseen().elements(), view.known_stock
    cells = [count for pile in piles for count in by_kind(pile, rules)]
    cells += [view.phase == phase for phase in ("draw", "play", "call")]
    cells += [view.stock_size, view.last_turns_left]
    cells += [rules.max_rounds - view.rounds if rules.max_rounds else 0]
    assert len(cells) == 66
    for step in range(players):
        seat = (observer + step) % players
        kinds = [
            "down" if card is None else "wild" if rules.is_wild(card) else "other"
            for card in view.layouts[seat]
        ]
        for wanted in ("down", "wild", "other"):
            cells += [kind == wanted for kind in kinds] + [0] * (10 - len(kinds))
        cells += [view.sizes[seat], view.phase != "over" and seat == view.seat]
        cells += [seat == view.leader, seat in view.finishers]
    return cells


TABLES = {
    "jacks": (Rules(final_size=8), 2, None),
    "kings with a head start": (Rules.preset("kings", max_rounds=3), 3, [10, 4, None]),
    "reshuffles": (Rules(decks=1, swap_wilds=False, max_rounds=2, lead="rotate"), 4, None),
    "reveal": (Rules(reveal=True, last_turns=3, start_size=2, take_discard=False), 2, None),
    "numbers alone": (Rules(pictures=False, start_size=4), 1, None),
    "the most cards": (Rules(decks=8, jokers=4, wild=("J", "Q", "K"), max_rounds=1), 8, None),
}


@pytest.mark.parametrize("name", TABLES)
def test_every_cell_is_as_documented(name):
    rules, players, sizes = TABLES[name]
    env, coins = trash_v0.env(rules, players, start_sizes=sizes), random.Random(2)
    env.reset(seed=3)
    reshuffled = False
    for _ in env.agent_iter():
        view = env.view()
        reshuffled |= bool(view.known_stock)
        for seat in {view.seat, coins.randrange(players)}:
            seen = env.observe(f"player_{seat}")
            assert seen["observation"].tolist() == documented(view, seat)
            assert env.observation_space(f"player_{seat}").contains(seen)
            allowed = {trash_v0.ACTIONS[n] for n in seen["action_mask"].nonzero()[0]}
            assert allowed == set(view.legal if seat == view.seat else ())
        assert trash_v0.observe(view)["observation"].tolist() == documented(view, view.seat)
        env.step(trash_v0.ACTIONS.index(coins.choice(view.legal)) if view.legal else None)
    assert view.phase == "over"
    assert reshuffled or name != "reshuffles"


def test_hidden_cards_leave_no_trace():
    env = trash_v0.env("kings")
    env.reset(seed=8)
    for _ in range(25):
        env.step(trash_v0.ACTIONS.index(env.view().legal[0]))
    seen = env.last()[0]["observation"].tolist()
    for seed in range(5):
        other = Game.sample(env.view(), seed=seed)
        assert trash_v0.observe(other.view())["observation"].tolist() == seen


def test_changing_an_observation_changes_no_later_one():
    env = trash_v0.env()
    env.reset(seed=1)
    first = env.last()[0]
    kept = {key: array.tolist() for key, array in first.items()}
    for array in first.values():
        array[:] = 9
    assert {key: array.tolist() for key, array in env.last()[0].items()} == kept


def test_the_actions_keep_their_numbers():
    places = [f"place {spot}" for spot in range(1, 11)]
    assert list(trash_v0.ACTIONS) == ["stock", *places, "take", "discard", "trash"]
