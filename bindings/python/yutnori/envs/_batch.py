"""Many games that C plays on together. Every environment is a batch, if only of one game."""

from typing import Any, Literal, TypeAlias, TypedDict, Unpack

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .. import Engine, Game, IllegalError, Level, Position, _core
from ._encoding import ACTIONS, Masks, Observations, observation_space, observe

# A flag for each game of a batch, which chooses some of them.
Rows: TypeAlias = NDArray[np.bool_]

MOST_DEALS = 1000


class GameOptions(TypedDict, total=False):
    """What every environment takes. The first four make an Engine, where none is given."""

    rules: str
    pieces: int
    teams: int
    flat: float
    position: Position | str
    skip_forced: bool


class Batch:
    """Games that stop only where an agent must move, and the arrays that describe them.

    `level` plays every team but the one in `seats`; "human" leaves them all to agents. Teams are
    numbers here, and `turns` is NOBODY for a game that has ended.
    """

    def __init__(
        self,
        count: int,
        level: Level | Literal["human"],
        engine: Engine | None,
        **options: Unpack[GameOptions],
    ) -> None:
        self.engine, self.level = _engine_for(engine, options), level
        self.skip_forced = bool(options.get("skip_forced"))
        self._usual_start = self._checked_start(options.get("position"))
        self.start = self._usual_start
        self._opening = self.engine.new_game().start
        self.observation_space = observation_space(self._opening)
        self.games: list[Game | None] = [None] * count
        self.observations: Observations = np.tile(observe(self._opening, "A"), (count, 1))
        self.masks: Masks = np.zeros((count, ACTIONS), np.int8)
        self.seats = np.zeros(count, np.int8)
        self.turns = np.full(count, _core.NOBODY, np.int8)
        self.winners = np.full(count, _core.NOBODY, np.int8)

    @property
    def ended(self) -> Rows:
        return np.equal(self.turns, _core.NOBODY)

    def game(self, row: int) -> Game:
        if (game := self.games[row]) is None:
            raise IllegalError("no game has begun; call reset() first")
        return game

    def reset(self, random: np.random.Generator, options: dict[str, Any] | None) -> None:
        """Deals every game anew. A position in `options` holds until the next reset."""
        # PettingZoo's own test passes the key "options", and expects no error.
        if unknown := set(options or ()) - {"position", "options"}:
            raise ValueError(f"found the option {unknown.pop()!r}; expected only 'position'")
        self.start = self._checked_start((options or {}).get("position", self._usual_start))
        self.deal(np.ones(len(self.games), np.bool_), random)

    def deal(self, rows: Rows, random: np.random.Generator) -> None:
        """Starts new games, and deals again any that ends before an agent has a move."""
        start, flat = self.start or self._opening, self.engine.flat
        for _ in range(MOST_DEALS):
            seeds = random.integers(2**53, size=rows.sum()).tolist()
            for row, seed in zip(np.flatnonzero(rows).tolist(), seeds, strict=True):
                self.games[row] = game = Game.__new__(Game)  # All is checked, and this is faster.
                _core.begin_game(game, start, seed, flat, ())
            self._advance(rows, _core.NO_ACTION)
            rows = rows & self.ended
            if not rows.any():
                return
        raise IllegalError(f"{MOST_DEALS} games from {start} all ended before the agent's move")

    def act(self, rows: Rows, actions: NDArray[np.int64]) -> Rows:
        """Plays the actions in those rows. Returns where one was illegal, which ends its game."""
        illegal: Rows = rows & (self.masks[np.arange(len(rows)), actions] == 0)
        self.masks[illegal], self.turns[illegal] = 0, _core.NOBODY
        self._advance(rows & ~illegal, actions)
        return illegal

    def losses(self, estimate: bool) -> NDArray[np.float64]:
        if not (self.engine.exact or estimate):
            hint = "run yutnori.solve, or " * (self.engine.teams == 2)
            raise ValueError(f"exact losses need a table: {hint}pass estimate=True")
        self.game(0)
        losses = np.full(self.masks.shape, np.nan)
        _core.losses(self.engine._odds, self.games, ~self.ended, losses)
        return losses

    def _advance(self, rows: Rows, actions: NDArray[np.int64] | int) -> None:
        """Plays an action in each of those games, and then on until an agent must move."""
        rule = self.engine._odds, self._opening, self.level, self.skip_forced
        inputs = rows, np.full(len(rows), actions, np.int16), self.seats
        outputs = self.observations, self.masks, self.turns, self.winners
        try:
            _core.advance(*rule, self.games, *inputs, *outputs)
        except BaseException as error:
            self._abandon()
            if isinstance(error, IllegalError):  # The actions were legal, so nothing else can be.
                raise IllegalError("a game has more throws and moves than it can hold") from None
            raise

    def _abandon(self) -> None:
        """After Ctrl-C or an error in mid-step, the arrays no longer describe the games."""
        self.games[:] = [None] * len(self.games)
        self.masks[:], self.turns[:] = 0, _core.NOBODY

    def _checked_start(self, given: Position | str | None) -> Position | None:
        if given is None:
            return None
        engine = self.engine
        start = given if isinstance(given, Position) else Position.parse(given, engine.rules)
        if (start.rules, start.pieces, start.teams) != (engine.rules, engine.pieces, engine.teams):
            raise ValueError(f"{start!r} is not of the game of {engine!r}")
        if start.winner:
            raise IllegalError(f"the game is over in {start}")
        return start


def checked_actions(actions: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu" or array.shape != shape:
        raise ValueError(f"expected integers of shape {shape}, not {array.dtype} of {array.shape}")
    if (bad := array[(array < 0) | (array >= ACTIONS)]).size:
        raise ValueError(f"an action must be from 0 to {ACTIONS - 1}, not {bad[0]}")
    return array.astype(np.int64).reshape(-1)


def _engine_for(engine: Engine | None, options: GameOptions) -> Engine:
    if unknown := set(options) - GameOptions.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {unknown.pop()!r}")
    game: dict[str, Any] = {
        key: value for key, value in options.items() if key not in ("position", "skip_forced")
    }
    if engine is not None:
        if not isinstance(engine, Engine) or game:
            raise TypeError("engine must be an Engine, which has its own rules, pieces and sticks")
        return engine
    start = options.get("position")
    if isinstance(start, str):
        start = Position.parse(start, options.get("rules", "family"))
    if isinstance(start, Position):
        game = {"rules": start.rules, "pieces": start.pieces, "teams": start.teams} | game
    return Engine(**game)
