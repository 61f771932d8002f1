"""One agent against bots, behind Gymnasium's interface. It is a seat at a ``trash_v0`` table."""

from collections.abc import Sequence
from typing import Any, SupportsIndex

import gymnasium
import numpy as np
from numpy.typing import NDArray

from trashcards.api.arguments import Bots, read_bots
from trashcards.engine.actions import Action
from trashcards.engine.errors import TrashError, quoted
from trashcards.engine.options import whole_number
from trashcards.engine.rules import Rules, as_rules, first_sizes
from trashcards.engine.view import View
from trashcards.env.environment import RENDER_MODES, STALL_STEPS, TrashEnv, not_reset
from trashcards.env.moves import action_numbered, actions
from trashcards.env.observation import Observation
from trashcards.own_bots.in_process import seated
from trashcards.record import Record


class SingleAgentEnv(gymnasium.Env[dict[str, Any], SupportsIndex]):
    """Trash for one agent, with ``opponents`` in the other seats. An episode is a game.

    ``opponents`` and ``start_sizes`` go clockwise, and ``start_sizes`` begins with the agent's.
    With no ``seat``, each episode draws one. With ``play_forced``, the agent is asked only where
    it has a choice. An illegal action gives way to a random legal one, or raises if ``strict``.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        rules: Rules | str = "jacks",
        players: int = 2,
        *,
        opponents: Bots = "steady",
        seat: int | None = None,
        play_forced: bool = True,
        strict: bool = False,
        start_sizes: Sequence[int | None] | None = None,
        stall_steps: int = STALL_STEPS,
        render_mode: str | None = None,
    ) -> None:
        sizes = first_sizes(as_rules(rules), players, start_sizes)
        players = len(sizes)
        names, self._lineup, _ = read_bots(opponents)
        self._opponents = names * (players - 1) if len(names) == 1 else names
        if len(self._opponents) != players - 1:
            raise TrashError(
                f"{len(names)} opponents were given for a table of {players}: "
                "give one for all the other seats, or one each"
            )
        self._fixed_seat = whole_number(seat)
        if seat is not None and self._fixed_seat not in range(players):
            raise TrashError(f"seat must be from 0 to {players - 1}, or None, not {quoted(seat)}")
        # One for each seat that the agent may have, since head starts go round with the players.
        self._tables = [
            TrashEnv(
                rules,
                players,
                start_sizes=sizes[-own:] + sizes[:-own],
                stall_steps=stall_steps,
                render_mode=render_mode,
            )
            for own in range(players)
        ]
        self._play_forced, self._strict, self.render_mode = play_forced, strict, render_mode
        self._table, self._seat, self._under_way = self._tables[0], 0, False
        self.observation_space = self._table.observation_space(self._agent)
        self.action_space = self._table.action_space(self._agent)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal the cards of ``Game(seed=seed)``, and play up to the agent's first move."""
        super().reset(seed=seed)
        players, self._under_way = len(self._tables), False
        drawn = int(self.np_random.integers(players))
        self._seat = drawn if self._fixed_seat is None else self._fixed_seat
        seed = int(self.np_random.integers(2**63)) if seed is None else seed
        self._bots = {
            (self._seat + places) % players: seated(self._lineup, name, seed)
            for places, name in enumerate(self._opponents, 1)
        }
        self._table, self._unpaid = self._tables[self._seat], 0.0
        self._table.reset(seed)
        self._play_on()
        self._under_way = True
        return self._observe(), {"seat": self._seat}

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Make the agent's move, and play up to its next."""
        if not self._under_way:
            raise not_reset()
        view, illegal = self.view(), False
        move = action_numbered(action, actions(view))
        if not any(self._ending):
            if illegal := move not in view.legal and not self._strict:
                move = view.legal[self.np_random.integers(len(view.legal))]
            self._apply(move, view)
            # Should an opponent fail, nobody is left to make its move.
            self._under_way = False
            self._play_on()
        reward, self._unpaid, self._under_way = self._unpaid, 0.0, not any(self._ending)
        return self._observe(), reward, *self._ending, {"seat": self._seat, "illegal": illegal}

    def action_masks(self) -> NDArray[np.bool_]:
        """The observation's mask, under the name that maskable learners look for."""
        return self._observe()["action_mask"].astype(np.bool_)

    def view(self) -> View:
        """The table as a bot sees it."""
        return self._table.view()

    def record(self) -> Record:
        """The episode so far, to save or replay."""
        return self._table.record()

    def render(self) -> Any:
        return self._table.render()

    @property
    def _agent(self) -> str:
        return self._table.possible_agents[self._seat]

    @property
    def _ending(self) -> tuple[bool, bool]:
        return self._table.terminations[self._agent], self._table.truncations[self._agent]

    def _apply(self, move: Action | str, view: View) -> None:
        self._table.step(actions(view).index(move))
        self._unpaid += self._table.rewards[self._agent]

    def _play_on(self) -> None:
        while not any(self._ending):
            view = self.view()
            if view.seat != self._seat:
                self._apply(self._bots[view.seat](view), view)
            elif self._play_forced and len(view.legal) == 1:
                self._apply(view.legal[0], view)
            else:
                return

    def _observe(self) -> Observation:
        seen = self._table.observe(self._agent)
        if self._under_way and any(self._ending):
            # The game ended before the agent had a say, and only a step can tell it so. Dealing
            # again instead would leave those games out of its results.
            seen["action_mask"][0] = 1
        return seen
