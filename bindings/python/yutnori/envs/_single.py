"""What the two environments of a single game share."""

import operator
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .. import Game, IllegalError, Move
from ._batch import Batch, Rows, checked_actions
from ._encoding import Masks, action_of
from ._rendering import checked_render_mode, rendered


class Single:
    """A batch of one game, seen as that game."""

    def __init__(self, batch: Batch, render_mode: str | None) -> None:
        self._batch, self.engine = batch, batch.engine
        self.render_mode = checked_render_mode(render_mode)

    @property
    def game(self) -> Game:
        """The game so far, for its record or a review."""
        return self._batch.game(0)

    @property
    def legal_moves(self) -> dict[int, Move]:
        """The move that each legal action stands for."""
        moves = [] if self._batch.ended[0] else self.game.position.moves()
        return {action_of(move, self.engine.rules): move for move in moves}

    def action_masks(self) -> Masks:
        """1 for each legal action, and 0 for the rest."""
        return np.array(self._batch.masks[0])

    def losses(self, *, estimate: bool = False) -> NDArray[np.float64]:
        """For each action, the chance of winning that it gives away; NaN for an illegal one.

        Without a solved game this is refused, unless an `estimate` will do.
        """
        return self._batch.losses(estimate).ravel()

    def loss(self, action: int | np.integer, *, estimate: bool = False) -> float:
        """`losses` for one legal action."""
        if operator.index(action) not in (legal := self.legal_moves):
            raise IllegalError(f"action {action} is illegal; expected one of {list(legal)}")
        return float(self.losses(estimate=estimate)[action])

    def render(self) -> Any:
        """The board as text or as an image, or printed, as `render_mode` says."""
        return rendered(self.game.position, self.render_mode)

    def _act(self, action: int | np.integer) -> Rows:
        if self._batch.ended[0]:
            raise IllegalError("no game is going on; call reset()")
        return self._batch.act(~self._batch.ended, checked_actions(action, ()))

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()
