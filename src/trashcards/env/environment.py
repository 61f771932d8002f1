"""One game an episode, behind PettingZoo's turn-by-turn interface."""

import warnings
from collections.abc import Sequence
from typing import Any, Final, SupportsIndex

from gymnasium import spaces
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from trashcards.engine.chance import random_bytes
from trashcards.engine.errors import TrashError, quoted
from trashcards.engine.game import Game
from trashcards.engine.options import whole_number
from trashcards.engine.rules import Rules, as_rules, first_sizes
from trashcards.engine.view import View
from trashcards.env.moves import Moves, action_numbered, actions_at
from trashcards.env.observation import Observation, observer_for
from trashcards.record import Record

RENDER_MODES: Final = ("ansi", "human")
STALL_STEPS: Final = 10_000


class TrashEnv(AECEnv):  # type: ignore[misc]
    """Trash for ``players`` agents, under ``rules`` or the preset of that name.

    An episode is truncated once ``stall_steps`` steps have passed with no layout shrinking.
    An illegal action raises ``IllegalActionError`` and changes nothing.
    """

    metadata = {  # noqa: RUF012
        "name": "trash_v0",
        "render_modes": list(RENDER_MODES),
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: Rules | str = "jacks",
        players: int = 2,
        *,
        start_sizes: Sequence[int | None] | None = None,
        stall_steps: int = STALL_STEPS,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()
        self._rules = as_rules(rules)
        self._start_sizes = first_sizes(self._rules, players, start_sizes)
        self._stall_steps = whole_number(stall_steps) or 0
        if self._stall_steps < 1:
            raise TrashError(f"stall_steps must be 1 or more, not {quoted(stall_steps)}")
        if render_mode not in (None, *RENDER_MODES):
            raise TrashError(f"render_mode must be ansi, human or None, not {quoted(render_mode)}")
        if self._rules.minutes is not None:
            warnings.warn("the environment has no clock, so minutes has no effect", stacklevel=2)
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.agents: list[str] = []
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._observer = observer_for(self._rules, players)
        self.observation_spaces = {agent: self._observer.space() for agent in self._seats}
        self._actions = [actions_at(self._rules, players, seat) for seat in range(players)]
        self.action_spaces = {agent: Moves(len(self._actions[0])) for agent in self._seats}
        self._seed: int | None = None
        self._dealt: Game | None = None

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Moves:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal the cards of ``Game(seed=seed)``. A seed fixes the later episodes too."""
        if seed is None and self._seed is not None:
            seed = int.from_bytes(random_bytes(8, self._seed, "next episode"))
        sizes = self._start_sizes
        self._dealt = Game(self._rules, len(sizes), start_sizes=sizes, seed=seed)
        self._seed = seed
        self._view = self._dealt.view()
        self._stalled = 0
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        if self._dealt is None:
            raise not_reset()
        return self._observer.observe(self._view, self._seats[agent])

    def last(
        self, observe: bool = True
    ) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        if self._dealt is None:
            raise not_reset()
        agent = self.agent_selection
        return (
            self.observe(agent) if observe else None,
            self._cumulative_rewards[agent],
            self.terminations[agent],
            self.truncations[agent],
            self.infos[agent],
        )

    def step(self, action: SupportsIndex | None) -> None:
        game = self._dealt
        if game is None or not self.agents:
            raise not_reset()
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        game.apply(action_numbered(action, self._actions[game.seat]))
        before, view = self._view, game.view()
        self._view, self.agent_selection = view, self.possible_agents[view.seat]
        self._stalled = self._stalled + 1 if view.sizes == before.sizes else 0
        over = view.phase == "over"
        if len(view.sizes) == 1 and not view.rules.together:
            reward = float(before.turns[0] - view.turns[0])
            self.rewards[agent] = self._cumulative_rewards[agent] = reward
        elif over:
            self.rewards = dict(zip(self.agents, _payoffs(view), strict=True))
            self._accumulate_rewards()
        if over:
            self.terminations = dict.fromkeys(self.agents, True)
        elif self._stalled >= self._stall_steps:
            self.truncations = dict.fromkeys(self.agents, True)
        if self.render_mode == "human":
            self.render()

    def view(self) -> View:
        """The table as a bot sees it."""
        if self._dealt is None:
            raise not_reset()
        return self._dealt.view()

    def record(self) -> Record:
        """The episode so far, to save or replay."""
        if self._dealt is None:
            raise not_reset()
        return Record.from_game(self._dealt, self.possible_agents)

    def render(self) -> str | None:
        if self.render_mode == "ansi":
            return repr(self.view())
        if self.render_mode == "human":
            print(self.view(), end="\n\n")
        else:
            warnings.warn('render() needs render_mode="ansi" or "human"', stacklevel=2)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this wherever there is a ``render``."""


def not_reset() -> RuntimeError:
    return RuntimeError("no episode is under way: call reset() first")


def _payoffs(view: View) -> list[float]:
    """In a race they add up to 0, and a sole winner gets 1. A team wins or loses as one."""
    players, winners = len(view.sizes), view.winners
    if view.rules.together:
        return [1.0 if winners else -1.0] * players
    shares = [(seat in winners) / len(winners) for seat in range(players)]
    return [(players * share - 1) / (players - 1) for share in shares]
