"""Gymnasium's vector environment, which steps all its games in one call to C."""

from typing import Any, TypeVar, Unpack

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from .. import TEAMS, Engine, Game, Level, Team
from .._values import whole
from ._batch import GameOptions, Rows, checked_actions
from ._encoding import ACTIONS, Masks, Observations
from ._rendering import RENDER_MODES, checked_render_mode, rendered
from ._solo import Policy, Solo

Item = TypeVar("Item", bound=np.generic)


class YutVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """`num_envs` games, each as in `YutEnv`, whose arguments it takes.

    The step after a game's last ignores that game's action, and deals a new one. With `copy` false,
    observations and masks are the environment's own arrays, which each step overwrites.
    """

    metadata = {  # noqa: RUF012
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "autoreset_mode": AutoresetMode.NEXT_STEP,
    }

    def __init__(
        self,
        num_envs: int = 1,
        engine: Engine | None = None,
        *,
        opponent: Level | Policy = "best",
        team: Team | None = None,
        render_mode: str | None = None,
        copy: bool = True,
        **options: Unpack[GameOptions],
    ) -> None:
        self.num_envs = whole("num_envs", num_envs, 1, 2**20)
        self.render_mode, self.copy = checked_render_mode(render_mode), copy
        self._batch = Solo(self.num_envs, opponent, team, engine, **options)
        self.engine = self._batch.engine
        self.single_action_space = spaces.Discrete(ACTIONS)
        self.single_observation_space = self._batch.observation_space
        self.action_space = batch_space(self.single_action_space, self.num_envs)
        self.observation_space = batch_space(self.single_observation_space, self.num_envs)

    @property
    def games(self) -> list[Game]:
        """Each game so far, for its record or a review."""
        return [self._batch.game(row) for row in range(self.num_envs)]

    @property
    def teams(self) -> list[Team]:
        """The agent's team in each game."""
        return [TEAMS[seat] for seat in self._batch.seats.tolist()]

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
        """Starts every game. If options["position"] is given, these and later ones start there."""
        super().reset(seed=seed)
        self._batch.reset(self.np_random, options)
        return self._observe(), self._info(action_mask=self.action_masks())

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float64], Rows, Rows, dict[str, Any]]:
        """Plays one move in each game, and then on until its agent must move again."""
        batch = self._batch
        batch.game(0)  # Refuses a step before reset().
        over = batch.ended
        illegal = batch.act(~over, checked_actions(actions, (self.num_envs,)))
        if over.any():
            batch.deal(over, self.np_random)
        info = self._info(action_mask=self.action_masks(), illegal=illegal)
        return self._observe(), batch.rewards(illegal), batch.ended, np.zeros_like(over), info

    def action_masks(self) -> Masks:
        """A row for each game, with 1 for each legal action. A game that has ended has none."""
        return self._given_out(self._batch.masks)

    def losses(self, *, estimate: bool = False) -> NDArray[np.float64]:
        """A row for each game: the chance that each action gives away, or NaN if it is illegal.

        Without a solved game this is refused, unless an `estimate` will do.
        """
        return self._batch.losses(estimate)

    def render(self) -> tuple[Any, ...] | None:
        """Each board as text or as an image, or printed, as `render_mode` says."""
        frames = tuple(rendered(game.position, self.render_mode) for game in self.games)
        return None if frames[0] is None else frames

    def _observe(self) -> Observations:
        if self.render_mode == "human":
            self.render()
        return self._given_out(self._batch.observations)

    def _given_out(self, array: NDArray[Item]) -> NDArray[Item]:
        return array.copy() if self.copy else array

    def _info(self, **values: NDArray[Any]) -> dict[str, Any]:
        """Gymnasium pairs each key with flags that say which of the games have it."""
        return values | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in values}
