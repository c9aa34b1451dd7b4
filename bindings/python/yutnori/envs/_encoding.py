"""Positions and moves as numbers. The layouts are in docs/training.md."""

from typing import Any, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .. import Move, Position, Team, _core

Observations: TypeAlias = NDArray[np.float32]
Masks: TypeAlias = NDArray[np.int8]

ACTIONS = _core.ACTIONS


def action_of(move: Move, rules: str) -> int:
    """(throw * 30 + origin) * 2 + way, where way 1 is the second of `Rules.destinations`."""
    return _core.action_of(move, rules)


def observe(position: Position, team: Team) -> Observations:
    """A position as the environments show it to the agent that plays `team`."""
    return np.frombuffer(_core.observe(position, team), np.float32)


def observation_space(start: Position) -> spaces.Space[Any]:
    return spaces.Box(0, np.frombuffer(_core.observation_limits(start), np.float32))
