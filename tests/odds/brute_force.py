"""Every way that a small game can go, played on the engine with real ranks and real spots.

It shares no reasoning with the exact chain. A hidden card is chosen only when the engine shows it,
and then in every possible way.
"""

from collections import Counter, defaultdict

from trashcards import Card, Game, Rules, events, steady
from trashcards.engine.layout import fits

USELESS = Card("10S")


def small_deck(numbers, wilds, useless, preset="jacks", **options):
    """Rules whose deck has only the first so many numbers, some jokers and some tens."""
    cards = [card for card in Rules().cards(2) if card.number and card.number <= numbers]
    cards += [Card("JK")] * wilds + [USELESS] * useless

    class SmallDeck(Rules):
        def cards(self, players):
            return tuple(cards)

    return SmallDeck.preset(preset, start_size=numbers, **options)


class BruteForce:
    def __init__(self, rules, bot=steady):
        self.rules, self.bot = rules, bot
        self.known_games, self.known_rounds = {}, {}

    def outlook(self, sizes, leader=0, played=0):
        """The five figures of ``Outlook``."""
        key = (sizes, leader, played if self.rules.max_rounds else 0)
        if key not in self.known_games:
            endings, turns = self.round(*key)
            first, game, rounds, game_turns = [0] * len(sizes), [0] * len(sizes), 1, turns
            for (finisher, after, following, winners), chance in endings.items():
                first[finisher] += chance
                wins = [seat in winners for seat in range(len(sizes))]
                if not winners:
                    _, wins, _, more_rounds, more_turns = self.outlook(after, following, played + 1)
                    rounds += chance * more_rounds
                    game_turns += chance * more_turns
                game = [so_far + chance * win for so_far, win in zip(game, wins, strict=True)]
            self.known_games[key] = first, game, turns, rounds, game_turns
        return self.known_games[key]

    def round(self, sizes, leader=0, played=0):
        """The chance of each ending, and the expected turns."""
        self.known_rounds = {}
        game = Game(self.rules, len(sizes), start_sizes=sizes, auto_shuffle=False)
        game._leader = game._seat = leader
        game._rounds = played
        game.shuffle()
        cards = self.rules.cards(len(sizes))
        if not self.rules.upcard:
            return self._play(game, Counter(cards))
        outcomes = []
        for card, chance, unseen in self._turn_up(game, Counter(cards)):
            dealt = game.copy()
            dealt._discards = (card,)
            outcomes.append((chance, self._play(dealt, unseen)))
        return _mix(outcomes)

    def _kind(self, card, layouts):
        """One card to stand for its rank; or for all that fit nowhere, since they never will."""
        if self.rules.is_wild(card):
            return Card("JK")
        if any(fits(card, layout, self.rules) for layout in layouts):
            return Card(card.rank + "S")
        return USELESS

    def _kinds(self, game, unseen):
        kinds = Counter()
        for card, copies in unseen.items():
            kinds[self._kind(card, game._layouts)] += copies
        return +kinds

    def _turn_up(self, game, unseen):
        kinds = self._kinds(game, unseen)
        for card, copies in kinds.items():
            yield card, copies / kinds.total(), {**kinds, card: copies - 1}

    def _play(self, game, unseen):
        view = game.view()
        assert view.phase != "reshuffle", "the stock ran out"
        if not view.legal:
            assert view.finishers, "a stalemate"
            return {(view.finishers[0], view.sizes, view.seat, view.winners): 1}, 0
        action = self.bot(view)
        if view.phase != "draw" and len(view.finishers) + self.rules.reveal == 0:
            return self._act(game, action, unseen, {})
        unseen = self._kinds(game, unseen)
        key = (
            *(card and self._kind(card, view.layouts) for card in (view.top, view.hand)),
            *(view.phase, view.seat, view.layouts, view.finishers, view.last_turns_left),
            frozenset(unseen.items()),
        )
        if key not in self.known_rounds:
            self.known_rounds[key] = self._act(game, action, unseen, {})
        return self.known_rounds[key]

    def _act(self, game, action, unseen, chosen):
        """Try the action, and try it again for each value of the next hidden card it shows."""
        trial = game.copy()
        if "stock" in chosen:
            trial._stock[-1] = chosen["stock"]
        trial._dealt = tuple(
            tuple(chosen.get((seat, spot), USELESS) for spot in range(1, size + 1))
            for seat, size in enumerate(game.sizes)
        )
        for place in _shown(trial.apply(action)):
            if place not in chosen:
                return _mix(
                    (chance, self._act(game, action, left, {**chosen, place: card}))
                    for card, chance, left in self._turn_up(game, unseen)
                )
        endings, turns = self._play(trial, unseen)
        return endings, turns + (action in ("stock", "take"))


def _shown(happened):
    for event in happened:
        if isinstance(event, events.Drew) and event.pile == "stock":
            yield "stock"
        elif isinstance(event, events.Placed) and not event.swap:
            yield event.seat, event.spot
        elif isinstance(event, events.Revealed):
            yield from ((event.seat, spot) for spot in event.spots)


def _mix(outcomes):
    endings, turns = defaultdict(float), 0
    for chance, (its_endings, its_turns) in outcomes:
        turns += chance * its_turns
        for ending, share in its_endings.items():
            endings[ending] += chance * share
    return endings, turns
