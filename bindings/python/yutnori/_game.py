"""A game as it goes on, and its record."""

import os
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path

from . import _core
from ._errors import IllegalError, InputError
from ._position import Position
from ._values import Language, Move, Team, checked_flat, checked_seed, described


@described("event")
class GameEvent:
    """A throw, or a move that spends one, with the positions around it."""

    team: Team
    throw: str
    before: Position
    after: Position
    move: Move | None = None


class Game(_core.GameState):
    """A game with its sticks, its history and its record, which str() gives.

    It starts from `position`, or else with these `rules`, `pieces` and `teams`. Without a `seed`,
    one is drawn at the first toss. For the record, `names` says what each team is called, and
    `players` who plays it: "human" or a level.
    """

    def __init__(
        self,
        rules: str | None = None,
        pieces: int | None = None,
        *,
        teams: int | None = None,
        position: Position | None = None,
        seed: int | None = None,
        flat: float = _core.DEFAULT_FLAT,
        players: Iterable[str] | None = None,
        names: Iterable[str] | None = None,
    ) -> None:
        if position is None:
            pieces = _core.MAX_PIECES if pieces is None else pieces
            rules = "family" if rules is None else rules
            position = Position.start(pieces, rules, teams=2 if teams is None else teams)
        elif not isinstance(position, Position) or (rules, pieces, teams) != (None, None, None):
            raise TypeError("position must be a Position, and has its own rules, pieces and teams")
        elif position.winner:
            raise IllegalError(f"no game can start from {position}, where one is over")
        seed = None if seed is None else checked_seed(seed)
        _core.begin_game(self, position, seed, checked_flat(flat), tuple(players or ()))
        if names is not None:
            self._name_teams(names)

    @staticmethod
    def parse(record: str) -> "Game":
        """Reads a record. As in the program, one that names no rules has the contest's."""
        return _core.read_record(record, b"record")

    @staticmethod
    def load(path: str | os.PathLike[str]) -> "Game":
        """Reads a record from a file. Its comments and spellings are kept."""
        with Path(path).open("rb") as file:
            record = file.read(_core.MAX_RECORD + 1)
        game = _core.read_record(record, os.fsencode(path))
        game._files[os.path.realpath(path)] = record
        return game

    def save(self, path: str | os.PathLike[str], *, force: bool = False) -> None:
        """Writes the record to a file, which `yut review` and `yut play --load` read.

        Without `force`, it replaces only an earlier part of this game, or a file that is as this
        game last loaded or saved it. Otherwise it raises FileExistsError.
        """
        record, real_path = str(self).encode(), os.path.realpath(path)
        known = self._files.get(real_path)

        def may_replace(old: bytes) -> bool:
            return bool(force) or old == known or self._continues(old)

        refusal = "Someone has changed it meanwhile" if known else "It holds something else"
        _core.save(os.fsencode(path), record, may_replace, refusal)
        self._files[real_path] = record

    @property
    def start(self) -> Position:
        """The position before the first event."""
        return _core.game_position(self, 0)

    @property
    def position(self) -> Position:
        """The position now."""
        return _core.game_position(self)

    @property
    def events(self) -> tuple[GameEvent, ...]:
        """The throws and moves so far."""
        return tuple(self._known_events())

    @property
    def seed(self) -> int | None:
        """The seed of the game's sticks."""
        return _core.game_header(self)["seed"]

    @property
    def flat(self) -> float:
        """The chance that a stick lands flat side up."""
        return _core.game_header(self)["flat"]

    @property
    def players(self) -> tuple[str, ...] | None:
        """Who plays each team, if the record says."""
        return tuple(_core.game_header(self)["players"]) or None

    @property
    def names(self) -> tuple[str, ...] | None:
        """What each team is called, if the record says."""
        return tuple(_core.game_names(self)) or None

    def throw(self, throw: str | None = None) -> str:
        """Enters a throw, or with none tosses the sticks, and returns its name.

        A toss depends only on the seed and on how many came before, so an undo changes no luck.
        """
        if throw is not None:
            return _core.game_throw(self, throw)
        if self.seed is None and self.position.throw_due:
            _core.game_seed(self, checked_seed(None))
        return _core.game_toss(self)

    def play(self, move: Move | str) -> Move:
        """Plays a move, and returns it."""
        legal = self.position.move(move)
        _core.game_play(self, legal)
        return legal

    def enter(self, text: str) -> tuple[GameEvent, ...]:
        """Adds one team's throws and moves as a record has them, such as "Yut Gae w-4-6".

        It returns the new events. After an error, none has been added.
        """
        before = len(self._known_events())
        _core.read_events(self, text)
        return self.events[before:]

    def undo(self) -> GameEvent | None:
        """Takes back the last throw or move, if there is one, and returns it."""
        if not (events := self._known_events()):
            return None
        _core.game_rewind(self, len(events) - 1)
        return events.pop()

    def draw(self, lang: Language = "en") -> str:
        """The board in plain text, with the teams' names."""
        return _core.draw_position(self.position, "text", lang, self).rstrip("\n")

    def svg(self, lang: Language = "en") -> str:
        """The same as an SVG picture, which is what a notebook shows."""
        return _core.draw_position(self.position, "svg", lang, self)

    _repr_svg_ = svg

    def _name_teams(self, names: Iterable[str]) -> None:
        given = [names] if isinstance(names, str) else list(names)
        if len(given) != self.position.teams:
            raise ValueError(
                f"found {given}; expected a name for each of {self.position.teams} teams"
            )
        _core.read_names(self, ", ".join(given))

    @cached_property
    def _files(self) -> dict[str, bytes]:
        """What each file held when this game last loaded or saved it."""
        return {}

    @cached_property
    def _events(self) -> list[GameEvent]:
        return []

    def _continues(self, record: bytes) -> bool:
        try:
            return _core.game_continues(self, _core.read_record(record, b""))
        except InputError:
            return False

    def _known_events(self) -> list[GameEvent]:
        """Makes the object for each event once, when it is first wanted."""
        known = self._events
        for event in _core.game_events(self, len(known)):
            vars(event)["before"] = known[-1].after if known else self.start
            known.append(event)
        return known

    def __reduce__(self) -> tuple[object, ...]:
        return Game.parse, (str(self),)

    def __str__(self) -> str:
        return _core.write_record(self)

    def __repr__(self) -> str:
        return f"<Game of {len(self.events)} events, at {self.position}>"


_core.use_classes(Position, Move, Game)
