"""What ``explain`` says, held against what the engine does."""

import random
import re
from dataclasses import dataclass
from functools import cached_property

import pytest

from trashcards import Game, Player, Rules, RulesError, steady
from trashcards import events as ev
from trashcards.engine.options import OPTIONS
from trashcards.terminal.rulebook import rulebook
from trashcards.words import catalogue
from trashcards.words.explain import explain

NAMES = ["Ada", "Ben", "Cy", "Di", "Eve", "Flo", "Gus", "Hal"]


def lines_of(rules, sizes=()):
    told = explain(rules, sizes)
    steps = [line for step in told.steps for line in (step.title, *step.lines)]
    return [*told.preparation, *steps, *told.rare, *told.brief]


def page(rules, sizes=(), names=NAMES):
    players = [Player(name, start_size=size) for name, size in zip(names, sizes, strict=False)]
    return " ".join(" ".join(rulebook(rules, players)).split())


def some_table(chance):
    players = chance.choice([1, 2, 2, 3, 4, 4, 6])
    final = chance.choice([1, 2, 6, 10])
    start = min(10, final + chance.choice([0, 1, 2, 3]))
    switches = ("pictures", "upcard", "take_discard", "swap_wilds", "call_trash", "reveal")
    rules = Rules(
        wild=chance.sample("JQK", chance.randrange(4)),
        jokers=chance.choice([0, 0, 1, 3]),
        decks=chance.choice([None, (players + 3) // 4]),
        start_size=start,
        final_size=final,
        last_turns=chance.choice([0, 0, 1, 3]),
        lead=chance.choice(["winner", "rotate"]),
        max_rounds=chance.choice([None, None, 1, 1, 2, 3]),
        minutes=chance.choice([None, None, 1, 20]),
        **{name: chance.random() < 0.6 for name in switches},
    )
    return rules, [
        chance.choice([start, start, chance.randint(final, start)]) for _ in range(players)
    ]


@dataclass
class Played:
    """A whole game: the view before each action, and every event with the view after it."""

    rules: Rules
    sizes: tuple
    views: list
    events: list

    @cached_property
    def lines(self):
        return lines_of(self.rules, self.sizes)

    def all(self, kind):
        return [event for event, _ in self.events if isinstance(event, kind)]

    def holding(self, wanted):
        return [view for view in self.views if view.hand and wanted(view)]

    @property
    def ending(self):
        return self.events[-1][0]

    @property
    def last(self):
        return self.events[-1][1]


def crowded_table(_):
    """Four to a deck and no wilds: the only kind of table with many stalemates."""
    return Rules(wild=(), decks=1, max_rounds=2), [10] * 4


def play(seed, table):
    chance = random.Random(seed)
    while True:
        rules, sizes = table(chance)
        try:
            game = Game(rules, len(sizes), start_sizes=sizes, seed=seed, auto_shuffle=False)
            break
        except RulesError:
            continue
    played, time_up = Played(rules, game.sizes, [], []), chance.randrange(5, 300)
    while not game.over:
        played.views.append(view := game.view())
        if rules.minutes and not view.time_up and len(played.views) > time_up and view.legal:
            events = game.apply("time")
        else:
            events = game.shuffle() if game.shuffle_due else game.apply(steady(view))
        played.events += [(event, game.view()) for event in events]
    return played


@pytest.fixture(scope="module")
def games():
    return [play(seed, some_table if seed % 12 else crowded_table) for seed in range(200)]


def is_wild(view):
    return view.rules.is_wild(view.hand)


def wild_on_its_spot(view):
    shown = dict(enumerate(view.layout, 1)).get(view.hand.number)
    return shown and view.rules.is_wild(shown)


def fewest_win(g):
    return g.ending.winners == tuple(
        s for s, n in enumerate(g.last.sizes) if n == min(g.last.sizes)
    )


def shrinks(g):
    sizes = [g.sizes] + [end.sizes for end in g.all(ev.RoundEnded)]
    return all(
        list(end.sizes) == [size - (seat in end.finishers) for seat, size in enumerate(before)]
        for before, end in zip(sizes, g.all(ev.RoundEnded), strict=False)
    )


def final_wins(g, count):
    """Completing a layout of this size in play wins at once, and no other does."""
    for at, (event, _) in enumerate(g.events):
        if isinstance(event, ev.Dealt):
            sizes = event.sizes
        if isinstance(event, ev.Completed) and sizes[event.seat] == count:
            return at == len(g.events) - 3 and g.ending.winners == (event.seat,)
    return g.ending.reason != "final" or min(g.last.sizes) == count - 1


def one_round(g):
    """A round that ends in a tie is the only way for it to go otherwise."""
    ends = [end for end in g.all(ev.RoundEnded) if end.finishers]
    return not ends or (len(ends) == 1 and sorted(ends[0].finishers) == list(g.ending.winners))


def leads(g, following):
    rounds = zip(g.all(ev.Dealt), g.all(ev.RoundEnded), g.all(ev.Dealt)[1:], strict=False)
    return all(after.leader == following(deal, end) for deal, end, after in rounds)


def dealt(g, seats, count, first=1, last=None):
    sizes = g.all(ev.Dealt)[0].sizes
    return {sizes[seat] for seat in seats} == {count} and (first, last or count) == (1, count)


def everyone(g, **values):
    return dealt(g, range(len(g.sizes)), **values)


def ahead(g, seat, **values):
    return dealt(g, [seat], **values) and g.sizes[seat] < max(g.sizes)


def others(g, **values):
    named = {line.values.get("seat") for line in explain(g.rules, g.sizes).steps[0].lines}
    return dealt(g, set(range(len(g.sizes))) - named, **values)


def cards_of(g):
    return g.rules.cards(len(g.sizes))


def wilds_are(g, ranks):
    """With one spot of ten open, only a wild or the Ace can be placed."""
    layout = (None, *[cards_of(g)[1]] * 9)
    view = Game(g.rules, len(g.sizes), start_sizes=g.sizes, seed=0).view()
    view.layouts = (layout,)
    return {c.rank for c in cards_of(g) if view.fits(c, 0) and not c.number} == set(ranks)


def after(g, kind):
    """The event that follows each one of this kind."""
    return [
        b for (a, _), (b, _) in zip(g.events, g.events[1:], strict=False) if isinstance(a, kind)
    ]


CLAIMS = {
    "rules.prepare.decks": lambda g, count: cards_of(g).count("AS") == count,
    "rules.goal.text": everyone,
    "rules.goal.ahead": ahead,
    "rules.goal.others": others,
    "rules.discard.dead": lambda g, ranks: (
        set(ranks) == {c.rank for c in cards_of(g) if not c.number and not g.rules.is_wild(c)}
        and not any(event.card.rank in ranks for event in g.all(ev.Placed))
    ),
    "rules.wild.title": wilds_are,
    "rules.wild.text": lambda g: all(
        sum(bool(action.spot) for action in view.legal) == view.layout.count(None)
        for view in g.holding(is_wild)
    ),
    "rules.wild.keep": lambda g: not any("discard" in view.legal for view in g.holding(is_wild)),
    "rules.finish.atOnce": lambda g: all(
        isinstance(e, ev.RoundEnded) for e in after(g, ev.Completed)
    ),
    "rules.reshuffle": lambda g: all(
        len(view.discards) == 1 for event, view in g.events if isinstance(event, ev.Reshuffled)
    ),
    "rules.stalemate": lambda g: all(
        not view.finishers
        and not any(view.fits(card, s) for card in view.discards for s in range(len(g.sizes)))
        for event, view in g.events
        if isinstance(event, ev.Stalemate)
    ),
    "rules.win.firstToFinish": lambda g: one_round(g) and len(g.last.finishers) <= 1,
    "rules.win.oneRound": one_round,
    "rules.win.shrink": shrinks,
    "rules.win.shrinkOnce": lambda g: shrinks(g) and g.last.rounds == 1,
    "rules.win.final": final_wins,
    "rules.win.finalAlone": final_wins,
    "rules.win.rounds": lambda g, count: fewest_win(g) and g.last.rounds <= count,
    "rules.win.roundsAlone": lambda g, count: g.last.rounds == count or g.ending.reason == "time",
    "rules.win.minutes": lambda g, count: fewest_win(g) and count == g.rules.minutes,
    "rules.win.settled": lambda g, seat: seat in g.ending.winners,
    "rules.brief.noWilds": lambda g: wilds_are(g, ()),
    "rules.brief.size": everyone,
    "rules.brief.ahead": ahead,
    "rules.brief.others": others,
    "rules.brief.decks": lambda g, count: cards_of(g).count("AS") == count,
    "options.jokers.rule.set": lambda g, count: (
        cards_of(g).count("JK") == count * cards_of(g).count("AS")
    ),
    "options.jokers.rule.unset": lambda g: "JK" not in cards_of(g),
    "options.pictures.rule.off": lambda g: "QS" not in cards_of(g),
    "options.upcard.rule.on": lambda g: all(deal.upcard for deal in g.all(ev.Dealt)),
    "options.take_discard.rule.on": lambda g: all(
        "take" in view.legal for view in g.views if view.phase == "draw" and view.top
    ),
    "options.take_discard.rule.off": lambda g: not any("take" in view.legal for view in g.views),
    "options.swap_wilds.rule.on": lambda g: all(
        len(view.legal) == 2 for view in g.holding(wild_on_its_spot)
    ),
    "options.swap_wilds.rule.off": lambda g: not any(event.swap for event in g.all(ev.Placed)),
    "options.call_trash.rule.on": lambda g: len(g.all(ev.Called)) == len(g.all(ev.Completed)),
    "options.last_turns.rule.set": lambda g, count: all(
        e.left == count for e in after(g, ev.Completed) if isinstance(e, ev.LastTurn)
    ),
    "options.reveal.rule.on": lambda g: all(
        None not in layout
        for event, view in g.events
        if isinstance(event, ev.RoundEnded) and event.finishers
        if min(event.sizes) >= g.rules.final_size
        for layout in view.layouts
    ),
    "options.lead.rule.winner": lambda g: leads(g, lambda d, end: (*end.finishers, d.leader)[0]),
    "options.lead.rule.rotate": lambda g: leads(g, lambda d, _: (d.leader + 1) % len(g.sizes)),
}

# Something that happened, and the sentences of which one must have told of it.
HAPPENINGS = {
    "a wild is placed": (
        lambda g: any(not event.card.number for event in g.all(ev.Placed)),
        ["rules.wild.text"],
    ),
    "a swap": (lambda g: any(e.swap for e in g.all(ev.Placed)), ["options.swap_wilds.rule.on"]),
    "an upcard": (lambda g: g.all(ev.Dealt)[0].upcard, ["options.upcard.rule.on"]),
    "a call": (lambda g: g.all(ev.Called), ["options.call_trash.rule.on"]),
    "a last turn": (lambda g: g.all(ev.LastTurn), ["options.last_turns.rule.set"]),
    "a reveal": (lambda g: g.all(ev.Revealed), ["options.reveal.rule.on"]),
    "a reshuffle": (lambda g: g.all(ev.Reshuffled), ["rules.reshuffle"]),
    "a stalemate": (lambda g: g.all(ev.Stalemate), ["rules.stalemate"]),
    "a smaller deal": (lambda g: g.all(ev.Dealt)[-1].sizes != g.sizes, ["rules.win.shrink"]),
    "a final layout": (
        lambda g: g.ending.reason == "final",
        [f"rules.win.{key}" for key in ("final", "finalAlone", "firstToFinish", "oneRound")],
    ),
    "the rounds run out": (
        lambda g: g.ending.reason == "rounds",
        [f"rules.win.{key}" for key in ("rounds", "roundsAlone", "oneRound")],
    ),
    "time runs out": (
        lambda g: g.ending.reason == "time",
        ["rules.win.minutes", "rules.win.minutesAlone"],
    ),
    "a winner who did not finish the only round": (
        lambda g: (
            g.last.rounds == 1
            and g.last.finishers
            and set(g.ending.winners) - set(g.last.finishers)
        ),
        ["rules.win.rounds", "rules.win.minutes"],
    ),
    "a shared win": (
        lambda g: len(g.ending.winners) > 1,
        ["rules.win.tie", "rules.win.oneRound"],
    ),
}


@pytest.mark.parametrize("key", CLAIMS)
def test_whatever_it_says_is_so(games, key):
    said = [(g, line) for g in games for line in g.lines if line.key == key]
    assert said
    for game, line in said:
        assert CLAIMS[key](game, **line.values), (game.rules, game.sizes)


@pytest.mark.parametrize("name", HAPPENINGS)
def test_whatever_happens_was_said(games, name):
    happened, keys = HAPPENINGS[name]
    found = list(filter(happened, games))
    assert found
    for game in found:
        said = {line.key for line in game.lines}
        assert said.intersection(keys), (game.rules, game.sizes)


def test_every_line_can_be_worded_and_no_sentence_is_unused(games):
    for game in games:
        assert "{" not in page(game.rules, game.sizes)
    used = {line.key for game in games for line in game.lines}
    used |= {line.key for line in lines_of(Rules())}
    team = Rules(together=True, truck=12)
    used |= {line.key for sizes in ((), (10,)) for line in lines_of(team, sizes)}
    used |= {"rules.title", "rules.prepare.title", "rules.rare"}
    keys = catalogue.part("en", "rules")
    assert {re.sub("(_you|_plain)?(_one|_other)?$", "", key) for key in keys} <= used


def test_a_child_with_a_head_start_is_told_her_own_cards():
    told = page(Rules(start_size=8), (6, 8), ["You", "Ben"])
    assert "You have a head start, with 6 cards face down to turn into 1 to 6." in told
    assert "Everyone else starts with 8 cards" in told
    assert "You start with" not in told


def test_one_round_with_a_head_start_is_won_by_the_fewest_cards():
    told = page(Rules(max_rounds=1), (10, 8))
    assert "finish it to win" not in told
    assert "whoever has the fewest cards wins. A tie is shared. Ben can't lose" in told


@pytest.mark.parametrize("option", OPTIONS.values(), ids=list(OPTIONS))
def test_each_option_changes_the_page(option):
    rules = Rules(together=option.needs == "together")
    assert page(rules.replace(**{option.name: option.sample})) != page(rules)


def test_a_new_option_needs_only_its_words(monkeypatch):
    gifts = OPTIONS["upcard"]._replace(name="gifts", topic="round")
    thieves = OPTIONS["wild"]._replace(name="thieves")
    for option, value in ((gifts, True), (thieves, ("K",))):
        monkeypatch.setitem(OPTIONS, option.name, option)
        monkeypatch.setattr(Rules, option.name, value, raising=False)
    for key, sentence in {
        "gifts.rule.on": "Give a gift.",
        "gifts.brief.on": "Gifts",
        "gifts.instead.on.wild.keep": "Or give it away.",
        "thieves.title.set": "{{ranks, list}} rob",
        "thieves.rule.set": "Rob somebody.",
    }.items():
        monkeypatch.setitem(catalogue.part("en", "options"), f"options.{key}", sentence)
    told = page(Rules())
    assert "face-down spot. Or give it away. If" in told
    assert "KINGS ROB Rob somebody. FINISH" in told
    assert "Give a gift. WIN THE GAME" in told
    assert explain(Rules()).brief[-1].key == "options.gifts.brief.on"
