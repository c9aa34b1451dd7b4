"""Rule sets, and the sticks."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from . import _core
from ._values import Move, Place, checked_flat, checked_seed

_about = lru_cache(maxsize=2048)(_core.about_rules)


class Rules(str):
    """A rule set, which is also its canonical name.

    Give "common", "family" or "contest", then any keys, with commas between:
    "common,finish=reach". Wherever rules are asked for, plain text will do.
    """

    __slots__ = ()

    def __new__(cls, name: str = "family") -> Self:
        return super().__new__(cls, _about(name)["name"])

    @classmethod
    def all(cls) -> list[Self]:
        """Every rule set."""
        return [cls(name) for name in _core.all_rules()]

    @property
    def choices(self) -> dict[str, str]:
        """The value of each key that has a meaning, such as {"way": "remembered"}."""
        return dict(_about(self)["choices"])

    @property
    def backdo(self) -> bool:
        """Whether one stick is marked, for Backdo."""
        return self.choices["backdo"] == "on"

    @property
    def bank(self) -> bool:
        """Whether a team throws first, and then spends its throws in any order."""
        return self.choices["bank"] == "on"

    @property
    def free_shortcuts(self) -> bool:
        """Whether a piece may go straight on where a shortcut starts."""
        return self.choices["shortcuts"] == "free"

    @property
    def bonus_twice(self) -> bool:
        """Whether a capture with Yut or Mo earns a throw of its own."""
        return self.choices["bonus"] == "twice"

    @property
    def throws(self) -> tuple[str, ...]:
        """The throws that the sticks can show."""
        return tuple(_about(self)["throws"])

    def chance(self, throw: str, flat: float = _core.DEFAULT_FLAT) -> float:
        """A throw's chance, if each stick lands flat side up with chance `flat`."""
        return _core.throw_chance(self, throw, checked_flat(flat))

    def destinations(self, origin: Place, throw: str) -> list[Place]:
        """Where a throw can take a piece, the shortcut first."""
        return _core.destinations(self, origin, throw)

    def route(self, move: Move) -> list[Place]:
        """The places that a move steps on, its destination last."""
        return _core.route(self, move)


@dataclass(frozen=True, slots=True)
class Toss:
    """A throw, and whether each stick lies flat side up. The first stick is the marked one."""

    throw: str
    flat_sides: tuple[bool, ...]


class Sticks:
    """Four sticks. A seed gives the same throws on every system, as in `yut play --seed`."""

    def __init__(
        self, seed: int | None = None, *, rules: str = "family", flat: float = _core.DEFAULT_FLAT
    ) -> None:
        self.seed, self.rules, self.flat = checked_seed(seed), Rules(rules), checked_flat(flat)
        self._thrown = 0

    def throw(self) -> str:
        """The next throw."""
        self._thrown += 1
        return _core.toss(self.rules, self.flat, self.seed, self._thrown - 1)[0]

    def at(self, index: int) -> Toss:
        """Toss number `index`, from 0, whatever has been thrown."""
        throw, bits = _core.toss(self.rules, self.flat, self.seed, index)
        return Toss(throw, tuple(bool(bits >> stick & 1) for stick in range(_core.STICKS)))
