"""Gymnasium's environment for one game."""

from typing import Any, Unpack

import gymnasium
import numpy as np

from .. import TEAMS, Engine, Level, Team
from ._batch import GameOptions
from ._encoding import ACTIONS, Observations
from ._rendering import RENDER_MODES
from ._single import Single
from ._solo import Policy, Solo


class YutEnv(Single, gymnasium.Env[Observations, int | np.integer]):
    """One agent against `opponent`: a level, or a function from observations and masks to actions.

    The game is that of `engine`, or of `rules`, `pieces`, `teams` and `flat`. It starts from
    `position` if there is one, and `skip_forced` plays every move that is the only legal one.
    The agent is `team`, or else the mover in `position`, or else drawn for each game.
    The mask is info["action_mask"], and `action_masks()`.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 2}  # noqa: RUF012
    _batch: Solo

    def __init__(
        self,
        engine: Engine | None = None,
        *,
        opponent: Level | Policy = "best",
        team: Team | None = None,
        render_mode: str | None = None,
        **options: Unpack[GameOptions],
    ) -> None:
        super().__init__(Solo(1, opponent, team, engine, **options), render_mode)
        self.action_space = gymnasium.spaces.Discrete(ACTIONS)
        self.observation_space = self._batch.observation_space

    @property
    def team(self) -> Team:
        """The agent's team in this game."""
        return TEAMS[int(self._batch.seats[0])]

    @property
    def opponent(self) -> Level | Policy:
        """Who plays the other teams. It may be changed between steps."""
        return self._batch.opponent

    @opponent.setter
    def opponent(self, opponent: Level | Policy) -> None:
        self._batch.set_opponent(opponent)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, dict[str, Any]]:
        """Starts a game, from options["position"] if that is given."""
        super().reset(seed=seed)
        self._batch.reset(self.np_random, options)
        return self._observe(), {"action_mask": self.action_masks()}

    def step(
        self, action: int | np.integer
    ) -> tuple[Observations, float, bool, bool, dict[str, Any]]:
        """Plays one move, and then on until the agent must move again."""
        illegal = self._act(action)
        reward, ended = self._batch.rewards(illegal).item(), self._batch.ended.item()
        info = {"action_mask": self.action_masks(), "illegal": illegal.item()}
        return self._observe(), reward, ended, False, info

    def _observe(self) -> Observations:
        self._show()
        return np.array(self._batch.observations[0])
