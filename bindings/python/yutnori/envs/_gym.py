from typing import Any, TypeAlias

import gymnasium
import numpy as np
from numpy.typing import NDArray

from .. import Engine, IllegalError, Level, Team
from .._values import checked_level
from ._play import ACTIONS, Play, observation_space, observe

Observation: TypeAlias = NDArray[np.float32]

MOST_DEALS = 1000


class YutEnv(Play, gymnasium.Env[Observation, int | np.integer]):
    """One agent against a level of `engine`, which also sets the rules, pieces and sticks.

    The agent is `team`, or one drawn for each game. The reward is 1 for a win and -1 for a loss or
    an illegal action. The mask is info["action_mask"], and `action_masks()`.
    """

    metadata = {"render_modes": ["ansi", "human"], "render_fps": 2}  # noqa: RUF012

    def __init__(
        self,
        engine: Engine | None = None,
        *,
        opponent: Level = "best",
        team: Team | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(engine, render_mode)
        if team not in (None, "A", "B"):
            raise ValueError(f"{team!r} is no team; expected A or B")
        self.opponent = checked_level(opponent)
        self.team: Team = team or "A"
        self._draws_team = team is None
        self.action_space = gymnasium.spaces.Discrete(ACTIONS)
        self.observation_space = observation_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        super().reset(seed=seed)
        start = self._start_from(options)
        if self._draws_team:
            self.team = start.turn if start else "B" if self.np_random.integers(2) else "A"
        for _ in range(MOST_DEALS):  # The opponent may win before the agent's first move.
            self._deal(self.np_random, start)
            self._let_opponent_move()
            if self._legal:
                return self._observe(), {"action_mask": self.action_masks()}
        raise IllegalError(f"{MOST_DEALS} games from {start} all ended before the agent's move")

    def step(
        self, action: int | np.integer
    ) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        legal = self._act(action)
        self._let_opponent_move()
        reward = 0.0 if self._legal else 1.0 if self.game.position.winner == self.team else -1.0
        info = {"action_mask": self.action_masks(), "illegal": not legal}
        return self._observe(), reward, not self._legal, False, info

    def render(self) -> Any:
        return self._drawn()

    def _let_opponent_move(self) -> None:
        while self._legal and self.game.position.turn != self.team:
            self._move(self.engine.choose(self.game.position, self.opponent, self.game.seed))

    def _observe(self) -> Observation:
        if self.render_mode == "human":
            self.render()
        return observe(self.game.position, self.team)
