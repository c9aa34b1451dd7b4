"""A game as it goes on, and its record."""

import os
from dataclasses import dataclass
from pathlib import Path

from . import _core
from ._errors import IllegalError
from ._files import replacing
from ._position import Position
from ._rules import Sticks
from ._values import Move, Team, checked_flat, checked_seed


@dataclass(frozen=True, slots=True)
class GameEvent:
    """A throw, or a move that spends one, with the positions around it."""

    throw: str
    move: Move | None
    before: Position
    after: Position

    @property
    def team(self) -> Team:
        """The team that threw or moved."""
        return self.before.turn


class Game:
    """A game with its sticks, its history and its record, which str() gives.

    It starts from `position`, or else with these `rules` and `pieces`. Without a `seed`, one is
    drawn at the first toss. `players` names A's and B's for the record: "human" or a level.
    """

    def __init__(
        self,
        rules: str | None = None,
        pieces: int | None = None,
        *,
        position: Position | None = None,
        seed: int | None = None,
        flat: float = _core.DEFAULT_FLAT,
        players: tuple[str, str] | None = None,
    ) -> None:
        if position is None:
            pieces = _core.MAX_PIECES if pieces is None else pieces
            position = Position.start(pieces, "family" if rules is None else rules)
        elif not isinstance(position, Position) or (rules, pieces) != (None, None):
            raise TypeError("position must be a Position, and has its own rules and pieces")
        self._start, self._seed = position, None if seed is None else checked_seed(seed)
        self._flat, self._players = checked_flat(flat), players
        self._events: list[GameEvent] = []
        str(self)  # Refuses unknown players now, and not when the game is saved.

    @staticmethod
    def parse(record: str) -> "Game":
        """Reads a record. As in the program, one that names no rules has the contest's."""
        return replayed(*_core.read_record(record, b"record"))

    @staticmethod
    def load(path: str | os.PathLike[str]) -> "Game":
        """Reads a record from a file."""
        return replayed(*_core.read_record(Path(path).read_bytes(), os.fsencode(path)))

    def save(self, path: str | os.PathLike[str]) -> None:
        """Writes the record to a file, which `yut review` and `yut play --load` read."""
        with replacing(Path(path)) as file:
            file.write(str(self).encode())

    @property
    def start(self) -> Position:
        """The position before the first event."""
        return self._start

    @property
    def position(self) -> Position:
        """The position now."""
        return self._events[-1].after if self._events else self._start

    @property
    def events(self) -> tuple[GameEvent, ...]:
        """The throws and moves so far."""
        return tuple(self._events)

    @property
    def seed(self) -> int | None:
        """The seed of the game's sticks."""
        return self._seed

    @property
    def flat(self) -> float:
        """The chance that a stick lands flat side up."""
        return self._flat

    @property
    def players(self) -> tuple[str, str] | None:
        """Who plays A and B, if the record says."""
        return self._players

    def throw(self, throw: str | None = None) -> str:
        """Enters a throw, or with none tosses the sticks, and returns its name.

        A toss depends only on the seed and on how many came before, so an undo changes no luck.
        """
        name = _core.throw_name(self._start.rules, self._toss() if throw is None else throw)
        self._add(name, None, self.position.throw(name))
        return name

    def play(self, move: Move | str) -> Move:
        """Plays a move, and returns it."""
        legal = self.position.move(move)
        self._add(legal.throw, legal, self.position.play(legal))
        return legal

    def undo(self) -> GameEvent | None:
        """Takes back the last throw or move, if there is one, and returns it."""
        return self._events.pop() if self._events else None

    def _toss(self) -> str:
        sticks = Sticks(self._seed, rules=self._start.rules, flat=self._flat)
        self._seed = sticks.seed
        return sticks.at(sum(not e.move and e.throw != "Nak" for e in self._events)).throw

    def _add(self, throw: str, move: Move | None, after: Position) -> None:
        if len(self._events) == _core.MAX_EVENTS:
            raise IllegalError(f"a game holds at most {_core.MAX_EVENTS} throws and moves")
        self._events.append(GameEvent(throw, move, self.position, after))

    def __copy__(self) -> "Game":
        return replayed(history(self), self._seed, self._flat, self._players)

    def __str__(self) -> str:
        return _core.write_record(history(self), self._seed, self._flat, self._players)

    def __repr__(self) -> str:
        return f"<Game of {len(self._events)} events, at {self.position}>"

    def _repr_svg_(self) -> str:
        return self.position.svg()


def history(game: Game) -> "_core.History":
    return game.start, [event.move or event.throw for event in game.events]


def replayed(
    past: "_core.History", seed: int | None, flat: float, players: tuple[str, str] | None
) -> Game:
    game = Game(position=past[0], seed=seed, flat=flat, players=players)
    for event in past[1]:
        if isinstance(event, Move):
            game.play(event)
        else:
            game.throw(event)
    return game
