"""Yut Nori: the rules, a perfect opponent, game records and the two puzzles.

>>> position = Position.start(pieces=2).throw("Gae")
>>> str(position.play(position.moves()[0]))
'w,w/2,w'

The environments for training agents are in `yutnori.envs`.
"""

from . import _core
from ._check import Board, Verdict, check
from ._dice import DiceMove, DicePlay, dice, dice_many
from ._engine import Engine, RankedMove, RankedPlan
from ._errors import IllegalError, InputError, TableError, YutError
from ._game import Game, GameEvent
from ._match import Bot, CostlyMove, Match, Standing
from ._position import Plan, Position
from ._review import Assessment, Review, Summary
from ._rules import Rules, Sticks, Toss
from ._tables import solve, table_path
from ._values import FINISHED, LEVELS, TEAMS, WAITING, Language, Level, Move, Place, Team
from ._why import Outlook, Reply, Why

__version__ = _core.VERSION

__all__ = [
    "FINISHED",
    "LEVELS",
    "TEAMS",
    "WAITING",
    "Assessment",
    "Board",
    "Bot",
    "CostlyMove",
    "DiceMove",
    "DicePlay",
    "Engine",
    "Game",
    "GameEvent",
    "IllegalError",
    "InputError",
    "Language",
    "Level",
    "Match",
    "Move",
    "Outlook",
    "Place",
    "Plan",
    "Position",
    "RankedMove",
    "RankedPlan",
    "Reply",
    "Review",
    "Rules",
    "Standing",
    "Sticks",
    "Summary",
    "TableError",
    "Team",
    "Toss",
    "Verdict",
    "Why",
    "YutError",
    "check",
    "dice",
    "dice_many",
    "solve",
    "table_path",
]

# Tracebacks, help() and pickles then use the public names, which outlast the private modules.
for _public in map(globals().get, __all__):
    if getattr(_public, "__module__", "").startswith("yutnori._"):
        _public.__module__ = __name__
