"""The small values that every part shares, and the checks of plain arguments."""

import operator
import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Literal, TypeAlias, TypeVar, dataclass_transform, get_args

from . import _core

Team: TypeAlias = Literal["A", "B", "C", "D"]
Place: TypeAlias = int | Literal["w", "f"]
Language: TypeAlias = Literal["en", "ko"]
Level: TypeAlias = Literal["random", "capture", "easy", "medium", "hard", "best"]

TEAMS: tuple[Team, ...] = get_args(Team)
LEVELS: tuple[Level, ...] = get_args(Level)

# How arrays write the places "w" and "f".
WAITING = _core.PLACES.index("w")
FINISHED = _core.PLACES.index("f")


Class = TypeVar("Class", bound=type)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def described(kind: str) -> Callable[[Class], Class]:
    """Makes a frozen dataclass for the objects that include/yut/view.h describes as `kind`.

    They get every field that the library gives, so the class only adds their types. One that the
    library may leave out needs a default.
    """

    def register(plain: Class) -> Class:
        _core.CLASSES[kind] = dataclass(frozen=True)(plain)
        return plain

    return register


@described("move")
class Move:
    """One throw spent on a piece or stack. str() gives text that `play` accepts: "w-4/Yut".

    `carried` pieces move, `joined` of the team's own stood there already, and `captured` of the
    team `victim` are sent back. `next` says what follows: the same team's "move" or "throw", the
    "other" team, or "won". `came_from` is the square that the stack then remembers, if any.
    """

    team: Team
    throw: str
    origin: Place
    destination: Place
    carried: int
    joined: int
    captured: int
    next: Literal["move", "throw", "other", "won"]
    victim: Team | None = None
    came_from: int | None = None

    def __str__(self) -> str:
        return f"{self.origin}-{self.destination}/{self.throw}"


def whole(name: str, value: int, least: int, most: int) -> int:
    number = operator.index(value)
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def checked_pieces(pieces: int) -> int:
    return whole("pieces", pieces, 1, _core.MAX_PIECES)


def checked_teams(teams: int) -> int:
    return whole("teams", teams, 2, _core.MAX_TEAMS)


def checked_threads(threads: int) -> int:
    return whole("threads", threads, 0, 2**31 - 1)


def checked_flat(flat: float) -> float:
    if not 0 < flat < 1:
        raise ValueError(f"flat must be above 0 and below 1, not {flat}")
    return float(flat)


def checked_seed(seed: int | None) -> int:
    """A new seed has 53 bits, so that JavaScript can read it too."""
    return random.getrandbits(53) if seed is None else whole("seed", seed, 0, 2**64 - 1)


def checked_level(level: Level) -> Level:
    if level not in LEVELS:
        raise ValueError(f"{level!r} is no level; expected one of {', '.join(LEVELS)}")
    return level


def as_text(items: str | Iterable[object]) -> str:
    """Lists go through the library's readers too, so that both forms mean the same."""
    return items if isinstance(items, str) else " ".join(map(str, items))
