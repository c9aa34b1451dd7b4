"""Dice Yut: the best score for known rolls."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from . import _core
from ._values import as_text, checked_threads, described, whole

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray

# Scoring every ten-roll input costs about as much as solving this many one by one.
ROWS_BEFORE_TABLE = 1000


@described("dice_move")
class DiceMove:
    """One roll's move. Pieces count from 1, and squares are "start", "goal" or "LANE:SCORE"."""

    piece: int
    roll: int
    origin: str
    destination: str
    points: int


@described("dice_play")
class DicePlay:
    """A score, and its moves: fewer than the rolls if every piece reaches the goal early."""

    score: int
    moves: tuple[DiceMove, ...]


def dice(
    rolls: str | Iterable[int], pieces: int = 4, *, plan: str | Iterable[int] | None = None
) -> DicePlay:
    """The best play of these rolls, or the play of `plan`, which names a piece for each roll."""
    pieces = whole("pieces", pieces, 1, _core.DICE_MAX_PIECES)
    return _core.dice(pieces, as_text(rolls), None if plan is None else as_text(plan))


def dice_many(rolls: "ArrayLike", pieces: int = 4, *, threads: int = 0) -> "NDArray[np.int64]":
    """The best score for each row of an integer array of shape (n, rolls)."""
    import numpy as np

    pieces, rows = whole("pieces", pieces, 1, _core.DICE_MAX_PIECES), np.asarray(rolls)
    threads = checked_threads(threads)
    if rows.dtype.kind not in "iu" or rows.ndim != 2:
        raise ValueError(f"expected rows of integers, not {rows.dtype} of shape {rows.shape}")
    if len(bad := np.argwhere((rows < 1) | (rows > _core.DICE_FACES))):
        raise ValueError(f"rolls[{bad[0, 0]}, {bad[0, 1]}] is not from 1 to {_core.DICE_FACES}")
    if len(rows) <= ROWS_BEFORE_TABLE or rows.shape[1] != _core.DICE_CONTEST_ROLLS:
        return np.fromiter((dice(row, pieces).score for row in rows.tolist()), np.int64)
    scores = np.frombuffer(_core.dice_all(pieces, threads), np.uint16)
    by_roll = scores.reshape([_core.DICE_FACES] * _core.DICE_CONTEST_ROLLS)
    return np.asarray(by_roll[tuple(rows.T - 1)], np.int64)
