"""A game of Trash: the state, and how each action changes it."""

from collections.abc import Sequence
from operator import index
from typing import Final, Self

from trashcards.engine import events as ev
from trashcards.engine.actions import DISCARD, FIXED, STOCK, TAKE, TRASH, Action, shuffle_of
from trashcards.engine.cards import Card
from trashcards.engine.chance import shuffled
from trashcards.engine.dealing import Dealt, clockwise_from, deal, guess
from trashcards.engine.layout import Choice, Layout, Plays, fits, misfit, open_spots, plays
from trashcards.engine.refusals import refusal, wrong_cards
from trashcards.engine.rules import Rules, as_rules, first_sizes, thief_ranks
from trashcards.engine.scoring import next_leader, race_ending, reveal, winners_of
from trashcards.engine.stealing import steals
from trashcards.engine.together import team_plays, truck_left
from trashcards.engine.view import Phase, View

_new: Final = object.__new__
_JACKS: Final = Rules()
_EITHER_PILE: Final[Plays] = "pile", (STOCK, TAKE)
_ONLY_STOCK: Final[Plays] = "stock", (STOCK,)
_CALL: Final[Plays] = "call", (TRASH,)
_COPIED_FROM_VIEW: Final = (
    "phase", "seat", "legal", "hand", "discards", "sizes", "leader", "rounds", "finishers",
    "last_turns_left", "time_up", "winners", "choice",
)  # fmt: skip


class Game:
    """A game for ``players`` seats, under ``rules`` or the preset of that name.

    ``start_sizes`` gives seats a first layout size of their own. A ``seed`` fixes every shuffle.
    With ``auto_shuffle`` off, the game waits wherever a shuffle is due, for ``shuffle()`` or for a
    ``shuffle`` action.
    """

    # Only the lists are ever changed in place, which is what makes views and copies cheap.
    __slots__ = (
        "_actions", "_auto_shuffle", "_choice", "_dealt", "_discards", "_finishers", "_hand",
        "_last_turns_left", "_layouts", "_leader", "_legal", "_phase", "_reshuffled", "_rounds",
        "_rules", "_seat", "_seed", "_shuffles", "_sizes", "_start_sizes", "_stock", "_thieves",
        "_time_up", "_together", "_turns", "_winners",
    )  # fmt: skip

    def __init__(
        self,
        rules: Rules | str = _JACKS,
        players: int = 2,
        *,
        start_sizes: Sequence[int | None] | None = None,
        seed: int | None = None,
        auto_shuffle: bool = True,
    ) -> None:
        self._rules = as_rules(rules)
        self._sizes = first_sizes(self._rules, players, start_sizes)
        self._start_sizes: tuple[int, ...] | None = self._sizes
        self._thieves = thief_ranks(self._rules, players)
        self._together, self._auto_shuffle = self._rules.together, auto_shuffle
        self._seed = None if seed is None else index(seed)
        self._actions: list[Action] = []
        self._shuffles = self._rounds = self._leader = self._seat = self._last_turns_left = 0
        self._phase: Phase = "deal"
        self._choice: Choice | None = None
        self._legal: tuple[Action, ...] = ()
        self._hand: Card | None = None
        self._dealt: Dealt = ((),) * players
        self._layouts: list[Layout] = [()] * players
        self._stock: list[Card] = []  # top card last
        self._discards: tuple[Card, ...] = ()
        self._turns = [0] * players
        self._finishers: tuple[int, ...] = ()
        self._winners: tuple[int, ...] = ()
        self._reshuffled = self._time_up = False
        if auto_shuffle:
            self.shuffle()

    @classmethod
    def sample(cls, view: View, *, seed: int | None = None) -> Self:
        """A game that shows this view, with its hidden cards dealt at random: for search.

        It has no past, so it cannot be made into a record.
        """
        players = len(view.sizes)
        # The smallest layouts are allowed at any table; the view's own sizes replace them below.
        sizes = [view.rules.final_size] * players
        game = cls(view.rules, players, start_sizes=sizes, seed=seed, auto_shuffle=False)
        game._dealt, game._stock = guess(view, game._seed)
        game._reshuffled = bool(view.known_stock)
        game._layouts, game._turns = list(view.layouts), list(view.turns)
        for name in _COPIED_FROM_VIEW:
            setattr(game, "_" + name, getattr(view, name))
        game._start_sizes, game._auto_shuffle = None, True
        if game.shuffle_due:
            game.shuffle()
        return game

    @property
    def rules(self) -> Rules:
        """The rules in force."""
        return self._rules

    @property
    def seat(self) -> int:
        """The player to move."""
        return self._seat

    @property
    def legal(self) -> tuple[Action, ...]:
        """What the player to move may do. Empty when a shuffle is due or the game is over."""
        return self._legal

    @property
    def shuffle_due(self) -> bool:
        """Whether the game is waiting for a deal or a new stock."""
        return self._phase in ("deal", "reshuffle")

    @property
    def over(self) -> bool:
        """Whether the game has ended."""
        return self._phase == "over"

    @property
    def winners(self) -> tuple[int, ...]:
        """The winning seats, ascending. Empty until the game is over, and if a team has lost."""
        return self._winners

    @property
    def sizes(self) -> tuple[int, ...]:
        """Each seat's layout size, which changes when a round is scored."""
        return self._sizes

    @property
    def rounds(self) -> int:
        """Rounds scored so far."""
        return self._rounds

    @property
    def actions(self) -> tuple[Action, ...]:
        """Every action so far. The shuffles are among them, so keep this from the players."""
        return tuple(self._actions)

    def view(self) -> View:
        """What everyone at the table can see."""
        view = _new(View)  # faster than calling it, and a bot wants a view for every action
        view.rules = self._rules
        view.phase = self._phase
        view.seat = self._seat
        view.choice = self._choice
        view.legal = self._legal
        view.hand = self._hand
        view.layouts = tuple(self._layouts)
        view.discards = self._discards
        view.stock_size = len(self._stock)
        view.known_stock = tuple(sorted(self._stock)) if self._reshuffled else ()
        view.sizes = self._sizes
        view.leader = self._leader
        view.rounds = self._rounds
        view.turns = tuple(self._turns)
        view.finishers = self._finishers
        view.last_turns_left = self._last_turns_left
        view.time_up = self._time_up
        view.winners = self._winners
        return view

    def copy(self) -> Self:
        """An independent game in the same position, with the same hidden cards and seed."""
        twin = _new(type(self))
        for name in Game.__slots__:
            value = getattr(self, name)
            setattr(twin, name, value[:] if type(value) is list else value)
        return twin

    __copy__ = copy

    def __repr__(self) -> str:
        from trashcards.engine.diagram import headline

        return f"<Game: {headline(self.view())}, sizes {list(self._sizes)}>"

    def _repr_html_(self) -> str:
        return self.view()._repr_html_()

    def shuffle(self) -> list[ev.Event]:
        """Make the shuffle that is due, from the seed or else the system's randomness."""
        if not self.shuffle_due:
            raise refusal(shuffle_of(()), self.view())
        order = shuffled(self._cards_due(), self._seed, f"shuffle {self._shuffles}")
        return self._shuffle(shuffle_of(order))

    def apply(self, action: str) -> list[ev.Event]:
        """Take an action and return what happened. If it raises, the game is unchanged."""
        if action not in self._legal:
            action = Action(action)
            if action not in self._legal:
                return self._apply_for_host(action)
        move = FIXED[action]
        self._actions.append(move)
        events: list[ev.Event] = []
        if move.spot and move.target is None:
            self._place(move.spot, events)
        elif move is DISCARD:
            self._discard(events)
        elif move is TRASH:
            events.append(ev.Called(self._seat))
            self._complete(events)
        elif move.target is None:
            self._draw(move, events)
        elif move.spot:
            self._steal(move.spot, move.target, events)
        else:
            self._give(move.target, events)
        if not self._legal and self._auto_shuffle and self._phase != "over":
            events += self.shuffle()
        return events

    def _apply_for_host(self, action: Action) -> list[ev.Event]:
        if action.kind == "shuffle" and self.shuffle_due:
            due = self._cards_due()
            if sorted(action.cards) != sorted(due):
                raise wrong_cards(action.cards, due)
            return self._shuffle(action)
        if action.kind != "time" or self._time_up or self.over:
            raise refusal(action, self.view())
        self._actions.append(action)
        self._time_up = True
        events: list[ev.Event] = [ev.TimeUp()]
        if self._phase == "deal":
            self._end_game("time", events)
        return events

    def _cards_due(self) -> Sequence[Card]:
        if self._phase == "deal":
            return self._rules.cards(len(self._sizes))
        return self._discards[:-1]

    def _shuffle(self, action: Action) -> list[ev.Event]:
        self._actions.append(action)
        self._shuffles += 1
        self._stock = list(reversed(action.cards))
        self._reshuffled = self._phase == "reshuffle"
        events: list[ev.Event] = []
        if self._reshuffled:
            self._discards = self._discards[-1:]
            events.append(ev.Reshuffled(len(self._stock)))
        else:
            self._deal(events)
        self._start_turn(events)
        return events

    def _deal(self, events: list[ev.Event]) -> None:
        sizes, stock = self._sizes, self._stock
        self._dealt, self._finishers = deal(stock, sizes, self._leader), ()
        self._layouts = [(None,) * size for size in sizes]
        upcard = stock.pop() if self._rules.upcard and not self._together else None
        self._discards = (upcard,) if upcard else ()
        events.append(ev.Dealt(self._rounds + 1, self._leader, sizes, upcard, len(stock)))

    def _start_turn(self, events: list[ev.Event]) -> None:
        if self._together and truck_left(self._rules, sum(self._turns)) == 0:
            self._score(events, "truck")
        elif self._stock:
            self._phase = "draw"
            may_take = self._discards and self._rules.take_discard and not self._together
            self._choice, self._legal = _EITHER_PILE if may_take else _ONLY_STOCK
            if self._finishers:
                events.append(ev.LastTurn(self._seat, self._last_turns_left))
        elif self._together:
            self._score(events, "stock")
        elif self._finishers or any(
            fits(card, layout, self._rules) for card in self._discards for layout in self._layouts
        ):
            self._phase, self._choice, self._legal = "reshuffle", None, ()
        else:
            events.append(ev.Stalemate())
            self._score(events)

    def _draw(self, action: Action, events: list[ev.Event]) -> None:
        seat = self._seat
        if action is STOCK:
            card = self._stock.pop()
            events.append(ev.Drew(seat, card, "stock"))
        else:
            card, self._discards = self._discards[-1], self._discards[:-1]
            events.append(ev.Drew(seat, card, "discard"))
        self._turns[seat] += 1
        self._phase = "play"
        self._hold(card, action is STOCK)

    def _hold(self, card: Card, turned_up: bool = False) -> None:
        """Put a card in the hand of the player to move, and offer what may be done with it."""
        self._hand, seat, layouts = card, self._seat, self._layouts
        if self._together:
            self._choice, self._legal = team_plays(card, layouts, seat, self._rules)
            return
        self._choice, self._legal = plays(card, layouts[seat], self._rules)
        if turned_up and card.rank in self._thieves:
            rivals = [s for s in clockwise_from(seat, len(layouts))[1:] if s not in self._finishers]
            if offered := steals(layouts, seat, rivals, self._rules):
                self._choice, self._legal = "steal", (*offered, DISCARD)

    def _place(self, spot: int, events: list[ev.Event]) -> None:
        seat, card = self._seat, self._hand
        assert card is not None
        spots = list(self._layouts[seat])
        shown = spots[spot - 1]
        lifted = shown or self._dealt[seat][spot - 1]
        spots[spot - 1] = card
        self._layouts[seat] = layout = tuple(spots)
        thief = shown is not None and shown.rank in self._thieves
        events.append(ev.Placed(seat, spot, card, lifted, shown is not None and not thief, thief))
        full = all(map(all, self._layouts)) if self._together else all(layout)
        if not full or (self._thieves and open_spots(layout, self._rules)):
            self._hold(lifted, shown is None)
            return
        self._hand, self._discards = None, (*self._discards, lifted)
        events.append(ev.Discarded(seat, lifted, "complete"))
        if self._rules.call_trash:
            self._phase = "call"
            self._choice, self._legal = _CALL
        else:
            self._complete(events)

    def _steal(self, spot: int, victim: int, events: list[ev.Event]) -> None:
        spots = list(self._layouts[victim])
        thief, card = self._hand, spots[spot - 1]
        assert thief is not None
        assert card is not None
        spots[spot - 1] = thief
        self._layouts[victim] = tuple(spots)
        events.append(ev.Stole(self._seat, victim, spot, card, thief))
        self._hold(card)

    def _give(self, friend: int, events: list[ev.Event]) -> None:
        assert self._hand is not None
        events.append(ev.Gave(self._seat, friend, self._hand))
        self._seat = friend
        self._hold(self._hand)

    def _discard(self, events: list[ev.Event]) -> None:
        seat, card = self._seat, self._hand
        assert card is not None
        if self._choice == "discard":
            why = misfit(card, self._layouts[seat], self._thieves)
            events.append(ev.Discarded(seat, card, why))
        else:
            events.append(ev.Discarded(seat, card, "declined"))
        self._hand, self._discards = None, (*self._discards, card)
        if not self._finishers:
            self._seat = (seat + 1) % len(self._sizes)
            self._start_turn(events)
        elif self._last_turns_left > 1:
            self._last_turns_left -= 1
            self._start_turn(events)
        else:
            self._pass_last_turns(events)

    def _complete(self, events: list[ev.Event]) -> None:
        self._finishers += (self._seat,)
        events.append(ev.Completed(self._seat))
        if self._together:
            self._finishers = tuple(range(len(self._sizes)))
            self._score(events, "team")
        elif self._sizes[self._seat] == self._rules.final_size:
            self._score(events)
        else:
            self._pass_last_turns(events)

    def _pass_last_turns(self, events: list[ev.Event]) -> None:
        following = (self._seat + 1) % len(self._sizes)
        if self._rules.last_turns and following != self._finishers[0]:
            self._seat, self._last_turns_left = following, self._rules.last_turns
            self._start_turn(events)
            return
        if self._rules.reveal:
            for seat in clockwise_from(self._finishers[0], len(self._sizes)):
                if seat not in self._finishers:
                    layout, seen = reveal(seat, self._layouts[seat], self._dealt[seat], self._rules)
                    self._layouts[seat] = layout
                    self._finishers += (seat,) * seen.finished
                    events.append(seen)
        self._score(events)

    def _score(self, events: list[ev.Event], ending: ev.Ending | None = None) -> None:
        rules, finishers = self._rules, self._finishers
        self._sizes = tuple(size - (seat in finishers) for seat, size in enumerate(self._sizes))
        self._rounds += 1
        self._choice, self._legal, self._last_turns_left = None, (), 0
        events.append(ev.RoundEnded(self._rounds, finishers, self._sizes))
        if ending := ending or race_ending(rules, self._sizes, self._rounds, self._time_up):
            self._end_game(ending, events)
        else:
            self._leader = next_leader(rules, self._leader, finishers, len(self._sizes))
            self._phase, self._seat = "deal", self._leader

    def _end_game(self, reason: ev.Ending, events: list[ev.Event]) -> None:
        self._phase, self._winners = "over", winners_of(self._rules, self._sizes, self._finishers)
        events.append(ev.GameEnded(self._winners, reason))
