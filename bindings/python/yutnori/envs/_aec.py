"""PettingZoo's environment, with an agent for each team."""

from typing import Any, Unpack

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from .. import TEAMS, Engine
from ._batch import Batch, GameOptions
from ._encoding import ACTIONS, observation_space, observe
from ._rendering import RENDER_MODES
from ._single import Single


class YutAECEnv(Single, AECEnv[str, dict[str, Any], Any]):
    """Two to four agents: "player_0" as A, "player_1" as B, and so on.

    The game's options are those of `YutEnv`. An agent acts once for each move, so often several
    times in a row. The winner gets 1, and the others share -1. An illegal action ends the game: it
    gets -1, and the others share 1.
    """

    metadata = {  # noqa: RUF012
        "name": "yutnori_v0",
        "render_modes": RENDER_MODES,
        "render_fps": 2,
        "is_parallelizable": False,
    }

    def __init__(
        self,
        engine: Engine | None = None,
        *,
        render_mode: str | None = None,
        **options: Unpack[GameOptions],
    ) -> None:
        super().__init__(Batch(1, "human", engine, **options), render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(self.engine.teams)]
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_space(self.engine.new_game().start),
                action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8),
            )
            for agent in self.possible_agents
        }
        self._random = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a game, from options["position"] if that is given."""
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._batch.reset(self._random, options)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> dict[str, Any]:
        position, team = self.game.position, TEAMS[self.possible_agents.index(agent)]
        mask = self.action_masks() * (position.turn == team)
        return {"observation": observe(position, team), "action_mask": mask}

    def step(self, action: int | np.integer | None) -> None:
        self._batch.game(0)  # Refuses a step before reset().
        mover = self.agent_selection
        if self.terminations[mover] or self.truncations[mover]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("None is an action only once the game is over")
        illegal = self._act(action).item()
        self._select()
        if self._batch.ended[0]:
            self._end(mover, -1.0 if illegal else 1.0)
            self.infos[mover] = {"illegal": illegal}

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        self.agent_selection = self.possible_agents[TEAMS.index(self.game.position.turn)]
        self._show()

    def _end(self, mover: str, reward: float) -> None:
        """Pays the last to move, who has won or made an illegal move, at the others' cost."""
        self.rewards = dict.fromkeys(self.agents, -reward / (self.engine.teams - 1))
        self.rewards[mover] = reward
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()
