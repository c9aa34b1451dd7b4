from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from .. import Engine, Team
from ._play import ACTIONS, Play, observation_space, observe

TEAMS: dict[str, Team] = {"player_0": "A", "player_1": "B"}
AGENTS = {team: agent for agent, team in TEAMS.items()}


class YutAECEnv(Play, AECEnv[str, dict[str, Any], Any]):
    """Two agents, "player_0" as A and "player_1" as B, in the game of `engine`.

    An agent acts once for each move, so often several times in a row. The winner gets 1 and the
    loser -1. An illegal action loses.
    """

    metadata = {  # noqa: RUF012
        "name": "yutnori_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    def __init__(self, engine: Engine | None = None, *, render_mode: str | None = None) -> None:
        super().__init__(engine, render_mode)
        self.possible_agents = list(TEAMS)
        self.action_spaces = {agent: spaces.Discrete(ACTIONS) for agent in TEAMS}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=observation_space(), action_mask=spaces.Box(0, 1, (ACTIONS,), np.int8)
            )
            for agent in TEAMS
        }
        self._random = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._deal(self._random, self._start_from(options))
        self.agents = list(TEAMS)
        self.rewards = dict.fromkeys(TEAMS, 0.0)
        self._cumulative_rewards = dict.fromkeys(TEAMS, 0.0)
        self.terminations = dict.fromkeys(TEAMS, False)
        self.truncations = dict.fromkeys(TEAMS, False)
        self.infos = {agent: {} for agent in TEAMS}
        self._select()

    def observe(self, agent: str) -> dict[str, Any]:
        position, team = self.game.position, TEAMS[agent]
        mask = self.action_masks() * (position.turn == team)
        return {"observation": observe(position, team), "action_mask": mask}

    def step(self, action: int | np.integer | None) -> None:
        mover = AGENTS[self.game.position.turn]
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError("None is an action only once the game is over")
        legal = self._act(action)
        if not self._legal:
            self.rewards = {agent: 1.0 if (agent == mover) == legal else -1.0 for agent in TEAMS}
            self.terminations = dict.fromkeys(TEAMS, True)
            self.infos[mover] = {"illegal": not legal}
            self._accumulate_rewards()
        self._select()

    def render(self) -> str | None:
        return self._drawn()

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        self.agent_selection = AGENTS[self.game.position.turn]
        if self.render_mode == "human":
            self.render()
