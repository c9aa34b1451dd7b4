"""Positions. The calls that a search makes most often are in the base class, which is C."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any, final

from . import _core
from ._errors import IllegalError, InputError
from ._rules import Rules
from ._values import (
    TEAMS,
    Language,
    Move,
    Place,
    Team,
    as_text,
    checked_flat,
    checked_pieces,
    checked_seed,
    checked_teams,
    described,
    whole,
)


@final
class Position(_core.State):
    """A board with its rules, whose turn it is, and the throws in hand.

    Positions are immutable, hashable and picklable. str() gives the text that `parse` and the
    program read, with the mover's places first: "3,w/22@21,w;bank=yut,gae".
    """

    __slots__ = ()

    def __new__(
        cls,
        a: Iterable[Place],
        b: Iterable[Place],
        c: Iterable[Place] = (),
        d: Iterable[Place] = (),
        *,
        turn: Team = "A",
        bank: str | Iterable[str] = (),
        owed: int | None = None,
        rules: str = "family",
        memories: Mapping[int, int] | None = None,
    ) -> "Position":
        """One place for each piece of each team. `owed` is 1 without a bank, and 0 with one."""
        teams = tuple(a), tuple(b), tuple(c), tuple(d)
        return _core.position(rules, teams, dict(memories or {}), turn, as_text(bank), owed)

    @staticmethod
    def start(pieces: int = 4, rules: str = "family", *, teams: int = 2) -> "Position":
        """The start of a game, with A to throw."""
        waiting: list[Place] = ["w"]
        waiting *= checked_pieces(pieces)
        return Position(*[waiting] * checked_teams(teams), rules=rules)

    @staticmethod
    def parse(text: str, rules: str = "family") -> "Position":
        """Reads a position. The text does not name the team, so the one written first is A."""
        return _core.read_position(text, rules)

    @property
    def rules(self) -> Rules:
        """The rule set."""
        return Rules(self._rules)

    @property
    def a(self) -> tuple[Place, ...]:
        """The place of each of A's pieces."""
        return self.places("A")

    @property
    def b(self) -> tuple[Place, ...]:
        """The place of each of B's pieces."""
        return self.places("B")

    @property
    def c(self) -> tuple[Place, ...]:
        """The place of each of C's pieces; none if it does not play."""
        return self.places("C") if self.teams > 2 else ()

    @property
    def d(self) -> tuple[Place, ...]:
        """The place of each of D's pieces; none if it does not play."""
        return self.places("D") if self.teams > 3 else ()

    @property
    def memories(self) -> dict[int, int]:
        """For each square whose stack remembers one, the square that Backdo takes it back to."""
        found = _core.about_position(self)["memories"]
        return {memory["square"]: memory["came_from"] for memory in found}

    def move(self, move: Move | str) -> Move:
        """The legal move that a record writes so, such as "w-4/Yut", or else IllegalError."""
        if not isinstance(move, Move | str):
            raise TypeError(f"expected a Move or its text, not {type(move).__name__}")
        moves = self.moves()
        if isinstance(move, Move) and move in moves:
            return move
        try:
            return _core.read_move(self, str(move))
        except InputError as error:
            if moves:
                cause = f"the legal moves are {', '.join(map(self.notation, moves))}"
            else:
                cause = "the game is over" if self.winner else "a throw is due"
            raise IllegalError(f"{str(move)!r} cannot be played in {self}: {cause}") from error

    def notation(self, move: Move) -> str:
        """A move as a record has it: "w-4", or "28-f/Gae" if another throw could make it too."""
        return _core.write_move(self, move)

    def describe(self, move: Move | str, lang: Language = "en") -> str:
        """One sentence that tells a legal move."""
        return _core.describe_move(self, self.move(move), lang)

    def plans(self) -> list["Plan"]:
        """One way to each position that spending the bank can end on. All wins count as one."""
        return _core.plans(self)

    def playouts(
        self, games: int, *, seed: int | None = None, flat: float = _core.DEFAULT_FLAT
    ) -> dict[Team, int]:
        """Plays so many games on from here with random moves, and counts each team's wins."""
        games = whole("games", games, 0, 2**63)
        wins = _core.playouts(self, games, checked_seed(seed), checked_flat(flat))
        return dict(zip(TEAMS[: self.teams], wins, strict=False))

    def draw(self, lang: Language = "en") -> str:
        """The board in plain text."""
        return _core.draw_position(self, "text", lang).rstrip("\n")

    def svg(self, lang: Language = "en") -> str:
        """The board as an SVG picture, which is what a notebook shows."""
        return _core.draw_position(self, "svg", lang)

    _repr_svg_ = svg

    def _keywords(self) -> dict[str, Any]:
        hand = {} if self.winner else {"bank": self.bank, "owed": self.owed}
        memories = {"memories": self.memories} if self.memories else {}
        return {"turn": self.turn, **hand, "rules": self._rules, **memories}

    def _sides(self) -> tuple[tuple[Place, ...], ...]:
        return tuple(map(self.places, TEAMS[: self.teams]))

    def __reduce__(self) -> tuple[object, ...]:
        return partial(type(self), **self._keywords()), self._sides()

    def __repr__(self) -> str:
        keywords = ", ".join(f"{key}={value!r}" for key, value in self._keywords().items())
        return f"Position({', '.join(map(str, self._sides()))}, {keywords})"


@described("plan")
class Plan:
    """Moves up to the next throw or the end of the game, and the position after them."""

    moves: tuple[Move, ...]
    after: Position

    def __str__(self) -> str:
        return " ".join(map(str, self.moves))
