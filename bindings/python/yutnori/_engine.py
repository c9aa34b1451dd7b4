"""Chances and best play."""

import mmap
import os
from collections.abc import Callable, Iterable
from dataclasses import field
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from . import _core, _review, _tables
from ._errors import TableError
from ._game import Game
from ._match import Bot, Match, Referee
from ._position import Plan, Position
from ._rules import Rules
from ._values import (
    FINISHED,
    Level,
    Move,
    Team,
    checked_flat,
    checked_level,
    checked_pieces,
    checked_seed,
    checked_teams,
    checked_threads,
    described,
    whole,
)
from ._why import Reply, Why

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

MOST_PIECES_ON_THE_SPOT = 2


@described("choice")
class RankedMove:
    """A move, and the chances after it: the mover's, and each team's."""

    move: Move
    win: float
    wins: dict[Team, float] = field(hash=False)


@described("rated_plan")
class RankedPlan(Plan):
    """A plan, and the chances after it: the mover's, and each team's."""

    win: float
    wins: dict[Team, float] = field(hash=False)


class Engine:
    """The chances in one game, from 0 to 1, when every team plays its best.

    The game defaults to that of `table`, or to family rules, four pieces and a flat side of 0.6.
    One or two pieces are solved on the spot. For more, the engine opens the table that `solve` or
    `yut solve` cached, or else estimates: `exact` says which. `estimate` ignores the cache.
    Three or four `teams` are always estimated.
    Threads may share an engine. `threads` is for solving and matches, with 0 for every core.
    """

    def __init__(
        self,
        rules: str | None = None,
        pieces: int | None = None,
        flat: float | None = None,
        *,
        teams: int = 2,
        table: str | os.PathLike[str] | None = None,
        estimate: bool = False,
        threads: int = 0,
    ) -> None:
        self._teams = checked_teams(teams)
        if table is not None and self._teams > 2:
            raise ValueError(f"a table is for two teams, not {teams}")
        if table is not None and estimate:
            raise ValueError("give a table or estimate=True, not both")
        self._threads = checked_threads(threads)
        self._path = None if table is None else Path(table).absolute()
        self._file: mmap.mmap | None = None
        usual = _core.game_of(self._open(self._path))[:3] if self._path else None
        usual = usual or ("family", _core.MAX_PIECES, _core.DEFAULT_FLAT)
        self._game = (
            Rules(usual[0] if rules is None else rules),
            checked_pieces(usual[1] if pieces is None else pieces),
            checked_flat(usual[2] if flat is None else flat),
        )
        self._handle = self._estimate() if estimate or self._teams > 2 else self._find_odds()

    def _open(self, path: Path) -> "_core.Odds":
        try:
            self._path, self._file = path, _tables.mapped(path)
            return _core.open_table(self._file)
        except TableError as error:
            raise TableError(f"{path}: {error}") from None

    def _estimate(self) -> "_core.Odds":
        self._path = self._file = None
        return _core.estimator(*self._game, self._teams)

    def _find_odds(self) -> "_core.Odds":
        if not self._path and self.pieces <= MOST_PIECES_ON_THE_SPOT:
            return _core.open_table(_tables.solved_in_memory(self._game, self._threads))
        path = self._path or _tables.cached(*self._game)
        if not path:
            return self._estimate()
        odds = self._open(path)
        if (own := _core.game_of(odds)[:3]) != self._game:
            raise TableError(f"{path} is for {_name(*own)}, not for {_name(*self._game)}")
        return odds

    @property
    def _odds(self) -> "_core.Odds":
        # Reading past the end of a mapped file would kill the process.
        if self._file is not None and self._file.size() < len(self._file):
            raise TableError(f"{self._path} has been cut since it was opened")
        return self._handle

    @property
    def rules(self) -> Rules:
        """The rule set."""
        return self._game[0]

    @property
    def pieces(self) -> int:
        """The pieces a team."""
        return self._game[1]

    @property
    def teams(self) -> int:
        """How many teams play."""
        return self._teams

    @property
    def flat(self) -> float:
        """The chance that a stick lands flat side up."""
        return self._game[2]

    @property
    def exact(self) -> bool:
        """Whether the chances come from a solved game. Otherwise they are estimates."""
        return _core.game_of(self._handle)[3]

    @property
    def rough(self) -> bool:
        """Whether it estimates for sticks outside those that its accuracy was measured for."""
        return _core.game_of(self._handle)[4]

    def new_game(self, seed: int | None = None) -> Game:
        """A game with this engine's rules, pieces, teams and sticks."""
        return Game(self.rules, self.pieces, teams=self.teams, seed=seed, flat=self.flat)

    def win(self, position: Position) -> float:
        """The chance of the team whose turn it is."""
        return _core.win((self._odds, position))

    def wins(self, position: Position) -> dict[Team, float]:
        """Each team's chance. They add up to 1."""
        return _core.wins((self._odds, position))

    def win_many(
        self, positions: "NDArray[Any] | Iterable[Position | str]"
    ) -> "NDArray[np.float64]":
        """`win` for many positions or their texts, as a NumPy array.

        Fastest is an integer array of shape (n, teams, pieces), for the starts of turns with no
        memories: the places of the team to throw and then the others' in the order of play, with
        WAITING and FINISHED for "w" and "f".
        """
        import numpy as np

        if not isinstance(positions, np.ndarray) or positions.dtype.kind in "OUT":
            parsed = (Position.parse(p, self.rules) if isinstance(p, str) else p for p in positions)
            return np.fromiter(map(self.win, parsed), np.float64)
        if positions.dtype.kind not in "iu" or positions.shape[1:] != (self.teams, self.pieces):
            raise ValueError(
                f"expected integers of shape (n, {self.teams}, {self.pieces}), "
                f"not {positions.dtype} of shape {positions.shape}"
            )
        if len(bad := np.argwhere((positions < 0) | (positions > FINISHED))):
            raise ValueError(f"positions[{bad[0, 0]}] has a place that is not from 0 to {FINISHED}")
        places = positions.astype(np.uint8).tobytes()
        return np.frombuffer(_core.win_many(self._odds, self.teams, places))

    def rank(self, position: Position) -> list[RankedMove]:
        """Every legal move, the best first."""
        return _core.rank((self._odds, position))

    def loss(self, position: Position, move: Move | str) -> float:
        """How much more the best move is worth than this one."""
        wins = {ranked.move: ranked.win for ranked in self.rank(position)}
        return -wins[position.move(move)] + max(wins.values())

    def replies(self, position: Position, move: Move | str) -> list[Reply]:
        """What each throw of the next team would do to a move. Empty unless the turn passes."""
        return _core.replies((self._odds, position), _legal(position, move))

    def why(
        self,
        position: Position,
        move: Move | str | None = None,
        *,
        names: Iterable[str] | None = None,
    ) -> Why:
        """Why the best move beats this one, or else the next best, in figures and in words."""
        other = None if move is None else _legal(position, move)
        return _core.why((self._odds, position), other, Game(position=position, names=names))

    def plans(self, position: Position, count: int = 5) -> list[RankedPlan]:
        """The best ways to spend the bank, the best first."""
        return _core.rated_plans((self._odds, position), whole("count", count, 1, 100_000))

    def choose(self, position: Position, level: Level = "best", seed: int | None = None) -> Move:
        """The move of a player of that level. The same seed gives the same move."""
        return _core.choose((self._odds, position), checked_level(level), checked_seed(seed))

    def review(self, game: Game) -> _review.Review:
        """What luck and each move did to the teams' chances."""
        if not isinstance(game, Game):
            raise TypeError(f"expected a Game, not {type(game).__name__}")
        start, own = game.start, (*self._game, self.teams)
        if (given := (start.rules, start.pieces, game.flat, start.teams)) != own:
            raise ValueError(f"the game has {_name(*given)}, and the engine {_name(*own)}")
        return _review.review(self._odds, game)

    def match(
        self,
        *players: Level | Bot,
        games: int = 200,
        seed: int | None = None,
        on_game: Callable[[Game], object] | None = None,
    ) -> Match:
        """Plays games between as many players as there are teams, and rates every move.

        A player is a level, or a function from a position to one of its moves. They take the seats
        in turn.
        """
        games, seed = whole("games", games, 1, 2**63), checked_seed(seed)
        referee = Referee(players, on_game)
        standings = referee.play(self._odds, self.teams, games, seed, self._threads)
        return Match(games, seed, self.exact, standings)

    def __reduce__(self) -> tuple[object, ...]:
        source: dict[str, Any] = {"table": self._path, "estimate": not self.exact}
        return partial(Engine, teams=self.teams, threads=self._threads, **source), self._game

    def __repr__(self) -> str:
        kind = "Exact" if self.exact else "Estimating"
        return f"<{kind} Engine for {_name(*self._game, self.teams)}>"


def _legal(position: Position, move: Move | str) -> Move:
    if not isinstance(position, Position):
        raise TypeError(f"expected a Position, not {type(position).__name__}")
    return position.move(move)


def _name(rules: str, pieces: int, flat: float, teams: int = 2) -> str:
    return f"rules={rules!r}, pieces={pieces}, teams={teams}, flat={flat}"
