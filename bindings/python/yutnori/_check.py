"""Could this board follow from these throws?"""

from collections.abc import Iterable
from copy import copy
from functools import cached_property
from typing import Literal, NamedTuple

from . import _core
from ._game import Game
from ._rules import Rules
from ._values import Language, Move, as_text, checked_pieces, described


@described("board")
class Board:
    """The squares of each team's pieces on the board. A stack of two is listed twice."""

    a: tuple[int, ...]
    b: tuple[int, ...]

    def draw(self) -> str:
        """The board in plain text."""
        return _core.draw_board(as_text(self.a), as_text(self.b), "text").rstrip("\n")

    def _repr_svg_(self) -> str:
        return _core.draw_board(as_text(self.a), as_text(self.b), "svg")


class _Case(NamedTuple):
    rules: str
    pieces: int
    throws: str
    a: str
    b: str
    threads: int
    max_memory: int


@described("verdict")
class _Details:
    """What the longer search finds."""

    explanation: dict[str, str]
    reason: Literal["shared-square", "game-over", "unreachable"] | None = None
    throws: tuple[str, ...] = ()
    moves: tuple[Move, ...] = ()
    game: Game | None = None
    nearest: tuple[Board, ...] = ()
    nearest_exact: bool = True
    possible_under: tuple[str, ...] = ()


class Verdict:
    """The answer of `check`, which is true if the board is `possible`.

    The rest takes a longer search, which runs when any of it is first asked for.
    """

    def __init__(self, case: _Case) -> None:
        self._case = case
        self.rules = Rules(case.rules)
        self.possible = _core.check(*case)

    @cached_property
    def _details(self) -> _Details:
        return _core.explain(*self._case)

    @property
    def reason(self) -> Literal["shared-square", "game-over", "unreachable"] | None:
        """Why the board is not possible."""
        return self._details.reason

    @property
    def throws(self) -> list[str]:
        """For a possible board, the log with each "?" filled in."""
        return list(self._details.throws)

    @property
    def moves(self) -> list[Move]:
        """For a possible board, the moves of one game that ends on it."""
        return list(self._details.moves)

    @property
    def game(self) -> Game | None:
        """That game, or None."""
        return copy(self._details.game)

    @property
    def nearest(self) -> list[Board]:
        """For an impossible board, a few that the throws can reach, the closest first."""
        return list(self._details.nearest)

    @property
    def nearest_exact(self) -> bool:
        """False if there may be a nearer board than one of those."""
        return self._details.nearest_exact

    @property
    def other_rules(self) -> list[Rules]:
        """Rule sets, one choice away, under which a game was found. There may be others."""
        return [Rules(name) for name in self._details.possible_under]

    def explain(self, lang: Language = "en") -> str:
        """The answer in sentences: the game's moves, or other rules and the nearest boards."""
        if lang not in self._details.explanation:
            raise ValueError(f"{lang!r} is no language; expected en or ko")
        return self._details.explanation[lang].rstrip("\n")

    def __bool__(self) -> bool:
        return self.possible

    def __repr__(self) -> str:
        return f"<Verdict: {'possible' if self.possible else 'impossible'} under {self.rules}>"


def check(
    *,
    throws: str | Iterable[str],
    a: str | Iterable[int] = (),
    b: str | Iterable[int] = (),
    pieces: int = 4,
    rules: str = "family",
    threads: int = 0,
    max_memory: int = 0,
) -> Verdict:
    """Decides exactly whether some game with these throws ends with A on `a` and B on `b`.

    "?" is a throw that someone forgot. `max_memory` is in bytes, with 0 for the library's limit.
    """
    lists = as_text(throws), as_text(a), as_text(b)
    return Verdict(_Case(rules, checked_pieces(pieces), *lists, threads, max_memory))
