"""A batch of games in which an agent plays one team, and an opponent all the others."""

from collections.abc import Callable
from typing import TypeAlias, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import TEAMS, Engine, IllegalError, Level, Team, _core
from .._values import checked_level
from ._batch import Batch, GameOptions, Rows, checked_actions
from ._encoding import Masks, Observations

# Gets an observation and a mask for each of some games, and returns an action for each.
Policy: TypeAlias = Callable[[Observations, Masks], ArrayLike]


class Solo(Batch):
    """The agent is `team`, or else the mover of a start position, or else drawn for each game."""

    def __init__(
        self,
        count: int,
        opponent: Level | Policy,
        team: Team | None,
        engine: Engine | None,
        **options: Unpack[GameOptions],
    ) -> None:
        super().__init__(count, "human", engine, **options)
        teams = TEAMS[: self.engine.teams]
        if team not in (None, *teams):
            raise ValueError(f"{team!r} is no team; expected one of {', '.join(teams)}")
        self.team = team
        self.seats[:] = TEAMS.index(team or "A")
        self.set_opponent(opponent)

    def set_opponent(self, opponent: Level | Policy) -> None:
        self.level = "human" if callable(opponent) else checked_level(opponent)
        self.opponent = opponent

    def deal(self, rows: Rows, random: np.random.Generator) -> None:
        if team := self.team or (self.start and self.start.turn):
            self.seats[rows] = TEAMS.index(team)
        else:
            self.seats[rows] = random.integers(self.engine.teams, size=rows.sum())
        super().deal(rows, random)

    def rewards(self, illegal: Rows) -> NDArray[np.float64]:
        """The winner gets 1, and the others share -1. An illegal action gets all of that."""
        lost = (self.winners != _core.NOBODY) * (1 / (1 - self.engine.teams)) + 0.0
        return np.where(illegal, -1.0, np.where(self.winners == self.seats, 1.0, lost))

    def _advance(self, rows: Rows, actions: NDArray[np.int64] | int) -> None:
        super()._advance(rows, actions)
        while callable(self.opponent) and (rows := ~self.ended & (self.turns != self.seats)).any():
            try:
                replies = self._ask(self.opponent, rows)
            except BaseException:
                self._abandon()
                raise
            super()._advance(rows, replies)

    def _ask(self, policy: Policy, rows: Rows) -> NDArray[np.int64]:
        chosen = checked_actions(
            policy(self.observations[rows], self.masks[rows]), (int(rows.sum()),)
        )
        if len(illegal := chosen[self.masks[rows, chosen] == 0]):
            raise IllegalError(f"the opponent chose action {illegal[0]}, which its mask forbids")
        actions = np.zeros(len(rows), np.int64)
        actions[rows] = chosen
        return actions
