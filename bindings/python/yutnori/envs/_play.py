"""What both environments share: positions and moves as numbers, and a game that throws itself."""

import operator
from functools import cache
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from .. import Engine, Game, IllegalError, Move, Position, Rules, Team, _core

# Every rule set has the same spaces, so that one agent can play them all.
THROWS = Rules("family").throws
PLACES = _core.PLACES
ORIGINS, WAYS = len(PLACES) - 1, 2
ACTIONS = len(THROWS) * ORIGINS * WAYS

# A larger bank is observed as this.
MOST_HELD = 32


@cache
def action_of(move: Move, rules: str) -> int:
    """(throw * 30 + origin) * 2 + way, where way 1 is the second of `Rules.destinations`."""
    way = move.destination in Rules(rules).destinations(move.origin, move.throw)[1:]
    return (THROWS.index(move.throw) * ORIGINS + PLACES.index(move.origin)) * WAYS + way


def observe(position: Position, team: Team) -> NDArray[np.float32]:
    """The team's pieces on each place, the other's, the bank, the throws owed, and whose turn."""
    counts = np.zeros((2, len(PLACES)), np.float32)
    for side, places in (("A", position.a), ("B", position.b)):
        for place in places:
            counts[int(side != team), PLACES.index(place)] += 1
    bank = position.bank
    held = [min(bank.count(throw), MOST_HELD) for throw in THROWS]
    return np.append(counts, np.array([*held, position.owed, position.turn == team], np.float32))


def observation_space() -> spaces.Space[Any]:
    most = [_core.MAX_PIECES] * 2 * len(PLACES) + [MOST_HELD] * (len(THROWS) + 1) + [1]
    return spaces.Box(0, np.array(most, np.float32))


class Play:
    """A game that stops only where a move is due."""

    def __init__(self, engine: Engine | None, render_mode: str | None) -> None:
        if not isinstance(engine, Engine | None):
            raise TypeError(f"expected an Engine, not {type(engine).__name__}")
        if render_mode not in (None, "ansi", "human"):
            raise ValueError(f"{render_mode!r} is no render mode; expected ansi or human")
        self.engine = engine or Engine()
        self.render_mode = render_mode
        self._game: Game | None = None
        self._legal: dict[int, Move] = {}

    @property
    def game(self) -> Game:
        """The game so far, for its record or a review."""
        if self._game is None:
            raise IllegalError("no game has begun; call reset() first")
        return self._game

    @property
    def legal_moves(self) -> dict[int, Move]:
        """The move that each legal action stands for."""
        return dict(self._legal)

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action, and 0 for the rest."""
        mask = np.zeros(ACTIONS, np.int8)
        mask[list(self._legal)] = 1
        return mask

    def losses(self, *, estimate: bool = False) -> NDArray[np.float64]:
        """For each action, the chance of winning that it gives away; NaN for an illegal one.

        Without a solved game this is refused, unless an `estimate` will do.
        """
        if not (self.engine.exact or estimate):
            raise ValueError("exact losses need a table: run yutnori.solve, or pass estimate=True")
        ranked = self.engine.rank(self.game.position) if self._legal else []
        losses = np.full(ACTIONS, np.nan)
        for choice in ranked:
            losses[action_of(choice.move, self.engine.rules)] = ranked[0].win - choice.win
        return losses

    def loss(self, action: int | np.integer, *, estimate: bool = False) -> float:
        """`losses` for one legal action."""
        if operator.index(action) not in self._legal:
            raise IllegalError(f"action {action} is illegal; expected one of {list(self._legal)}")
        return float(self.losses(estimate=estimate)[action])

    def _start_from(self, options: dict[str, Any] | None) -> Position | None:
        """The position that `reset` was asked to start from."""
        # PettingZoo's own test passes the key "options", and expects no error.
        if unknown := set(options or ()) - {"position", "options"}:
            raise ValueError(f"found the option {unknown.pop()!r}; expected only 'position'")
        start = (options or {}).get("position")
        if start is None:
            return None
        if not isinstance(start, Position):
            start = Position.parse(start, self.engine.rules)
        if (start.rules, start.pieces) != (self.engine.rules, self.engine.pieces):
            raise ValueError(f"{start!r} is not of the game of {self.engine!r}")
        if start.winner:
            raise IllegalError(f"the game is over in {start}")
        return start

    def _deal(self, random: np.random.Generator, start: Position | None) -> None:
        start = start or Position.start(self.engine.pieces, self.engine.rules)
        self._game = Game(position=start, seed=int(random.integers(2**53)), flat=self.engine.flat)
        self._throw()

    def _move(self, move: Move) -> None:
        self.game.play(move)
        self._throw()

    def _throw(self) -> None:
        while self.game.position.throw_due:
            self.game.throw()
        moves = self.game.position.moves()
        self._legal = {action_of(move, self.engine.rules): move for move in moves}

    def _act(self, action: int | np.integer) -> bool:
        """False for an action that the mask forbids, which ends the game."""
        if not self._legal:
            raise IllegalError("no game is going on; call reset()")
        if not 0 <= (number := operator.index(action)) < ACTIONS:
            raise ValueError(f"action must be from 0 to {ACTIONS - 1}, not {number}")
        if number not in self._legal:
            self._legal = {}
            return False
        self._move(self._legal[number])
        return True

    def _drawn(self) -> str | None:
        if self.render_mode == "human":
            print(self.game.position.draw())
        return self.game.position.draw() if self.render_mode == "ansi" else None
