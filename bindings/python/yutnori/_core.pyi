"""The C half of the package, in ../core."""

import mmap
from collections.abc import Callable
from typing import Any, TypeAlias, TypedDict, type_check_only

from numpy.typing import NDArray

from ._check import _Details
from ._dice import DicePlay
from ._engine import RankedMove, RankedPlan, Reply
from ._game import Game, GameEvent
from ._match import Referee, Standing
from ._position import Plan, Position
from ._review import Review
from ._values import Move, Place, Team

VERSION: str
PLACES: tuple[Place, ...]
CLASSES: dict[str, type]
DEFAULT_FLAT: float
GRID: int
STICKS: int
ACTIONS: int
NO_ACTION: int
NOBODY: int
MAX_PIECES: int
MAX_TEAMS: int
MAX_RECORD: int
DICE_FACES: int
DICE_MAX_PIECES: int
DICE_CONTEST_ROLLS: int

class State:
    @property
    def turn(self) -> Team:
        """The team whose turn it is."""
    @property
    def throw_due(self) -> bool:
        """Whether a throw comes next. If not, a move does, unless the game is over."""
    @property
    def winner(self) -> Team | None:
        """The team that has won, or None."""
    @property
    def pieces(self) -> int:
        """The pieces a team."""
    @property
    def teams(self) -> int:
        """How many teams play."""
    @property
    def bank(self) -> tuple[str, ...]:
        """The throws made and not yet spent."""
    @property
    def owed(self) -> int:
        """The throws still to be made."""
    @property
    def _rules(self) -> str: ...
    def throw(self, throw: str, /) -> Position:
        """The position after a throw, such as "Gae" or "개"."""
    def moves(self) -> list[Move]:
        """The legal moves: none if a throw is due or the game is over."""
    def play(self, move: Move | str, /) -> Position:
        """The position after a legal move."""
    def places(self, team: Team, /) -> tuple[Place, ...]:
        """The place of each of a team's pieces."""

class GameState: ...

@type_check_only
class Odds: ...

@type_check_only
class Header(TypedDict):
    seed: int | None
    flat: float
    players: list[str]

_Question: TypeAlias = tuple[Odds, Position]
_Solvable: TypeAlias = tuple[str, int, float]

def use_classes(position: type[Position], move: type[Move], game: type[Game], /) -> None: ...

# rules.c
def about_rules(rules: str, /) -> dict[str, Any]: ...
def all_rules() -> list[str]: ...
def throw_chance(rules: str, throw: str, flat: float, /) -> float: ...
def destinations(rules: str, origin: Place, throw: str, /) -> list[Place]: ...
def route(rules: str, move: Move, /) -> list[Place]: ...
def board_lines() -> list[dict[int, tuple[int, int]]]: ...
def toss(rules: str, flat: float, seed: int, index: int, /) -> tuple[str, int]: ...

# positions.c
def position(
    rules: str,
    pieces: int,
    teams: tuple[tuple[Place, ...], ...],
    memories: dict[int, int],
    turn: Team,
    bank: str,
    owed: int | None,
    /,
) -> Position: ...
def read_position(text: str, rules: str, /) -> Position: ...
def about_position(position: Position, /) -> dict[str, Any]: ...
def read_move(position: Position, text: str, /) -> Move: ...
def write_move(position: Position, move: Move, /) -> str: ...
def describe_move(position: Position, move: Move, lang: str, /) -> str: ...
def draw_position(position: Position, medium: str, lang: str, named: Game = ..., /) -> str: ...
def plans(position: Position, /) -> list[Plan]: ...
def playouts(position: Position, games: int, seed: int, flat: float, /) -> tuple[int, ...]: ...

# tables.c
def table_path(game: _Solvable, /) -> str | None: ...
def solve_in_memory(game: _Solvable, threads: int, /) -> bytes: ...
def solve(
    game: _Solvable,
    path: bytes,
    force: bool,
    makes_folders: bool,
    threads: int,
    max_memory: int,
    progress: Callable[[str, float], object] | None,
    /,
) -> None: ...

# odds.c
def open_table(table: bytes | mmap.mmap, /) -> Odds: ...
def estimator(rules: str, pieces: int, flat: float, teams: int, /) -> Odds: ...
def game_of(odds: Odds, /) -> tuple[str, int, float, bool, bool]: ...
def win(asked: _Question, /) -> float: ...
def wins(asked: _Question, /) -> dict[Team, float]: ...
def win_many(odds: Odds, teams: int, places: bytes, /) -> bytearray: ...
def rank(asked: _Question, /) -> list[RankedMove]: ...
def replies(asked: _Question, move: Move, /) -> list[Reply]: ...
def rated_plans(asked: _Question, room: int, /) -> list[RankedPlan]: ...
def choose(asked: _Question, level: str, seed: int, /) -> Move: ...

# game.c
def begin_game(
    game: Game, start: Position, seed: int | None, flat: float, players: tuple[str, ...], /
) -> None: ...
def game_names(game: Game, /) -> list[str]: ...
def game_header(game: Game, /) -> Header: ...
def game_position(game: Game, events: int = ..., /) -> Position: ...
def game_events(game: Game, first: int, /) -> list[GameEvent]: ...
def game_throw(game: Game, throw: str, /) -> str: ...
def game_seed(game: Game, seed: int, /) -> None: ...
def game_toss(game: Game, /) -> str: ...
def game_play(game: Game, move: Move, /) -> None: ...
def game_rewind(game: Game, events: int, /) -> None: ...

# records.c
def read_record(text: str | bytes, source: bytes, /) -> Game: ...
def write_record(game: Game, /) -> str: ...
def read_events(game: Game, text: str, /) -> None: ...
def read_names(game: Game, text: str, /) -> None: ...
def game_continues(later: Game, earlier: Game, /) -> bool: ...
def save(
    path: bytes, content: bytes, may_replace: Callable[[bytes], bool], refusal: str, /
) -> None: ...

# ratings.c
def analyse(odds: Odds, game: Game, /) -> Review: ...
def match(
    odds: Odds,
    teams: int,
    players: tuple[str, ...],
    names: tuple[str, ...],
    games: int,
    seed: int,
    referee: Referee,
    threads: int,
    /,
) -> list[Standing]: ...

# encoding.c
def observe(position: Position, team: Team, /) -> bytearray: ...
def observation_limits(start: Position, /) -> bytearray: ...
def action_of(move: Move, rules: str, /) -> int: ...

# batch.c
def advance(
    odds: Odds,
    start: Position,
    level: str,
    skip_forced: bool,
    games: list[Game | None],
    /,
    *arrays: NDArray[Any],
) -> None: ...
def losses(
    odds: Odds, games: list[Game | None], rows: NDArray[Any], out: NDArray[Any], /
) -> None: ...

# puzzles.c
def check(
    rules: str, pieces: int, throws: str, a: str, b: str, threads: int, max_memory: int, /
) -> bool: ...
def explain(
    rules: str, pieces: int, throws: str, a: str, b: str, threads: int, max_memory: int, /
) -> _Details: ...
def draw_board(a: str, b: str, medium: str, /) -> str: ...
def dice(pieces: int, rolls: str, plan: str | None, /) -> DicePlay: ...
def dice_all(pieces: int, threads: int, /) -> bytearray: ...
