"""Many games between players, each a level or a function."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from . import _core
from ._game import Game
from ._position import Position
from ._values import TEAMS, Level, Move, checked_level, described

# Called whenever it has two or more moves to choose from.
Bot: TypeAlias = Callable[[Position], Move | str]


@described("costly_move")
class CostlyMove:
    """A move that was played, and how much more the best one was worth."""

    position: Position
    played: Move
    best: Move
    cost: float


@described("standing")
class Standing:
    """How one player did.

    `adjusted` is its share of the games with the luck taken out, and `margin` is half of that
    figure's 95% interval. `worst` has its few costliest moves.
    """

    name: str
    wins: int
    decisions: int
    given_away: float
    per_decision: float
    adjusted: float
    margin: float
    worst: tuple[CostlyMove, ...] = field(repr=False)


@dataclass(frozen=True, slots=True)
class Match:
    """The result of a match, with the players in the order given."""

    games: int
    seed: int
    exact: bool
    players: tuple[Standing, ...]


class Referee:
    """Passes the library's questions to the bots, and its finished games to `on_game`."""

    def __init__(
        self, players: tuple[Level | Bot, ...], on_game: Callable[[Game], object] | None
    ) -> None:
        self.players, self.on_game = players, on_game
        self.finished = 0

    def ask(self, position: Position) -> int:
        """The players take the seats in turn, so the one who is A moves on with each game."""
        bot = self.players[(self.finished + TEAMS.index(position.turn)) % len(self.players)]
        assert callable(bot)
        return position.moves().index(position.move(bot(position)))

    def finish(self, game: Game) -> None:
        self.finished += 1
        if self.on_game:
            self.on_game(game)

    def play(
        self, odds: "_core.Odds", teams: int, games: int, seed: int, threads: int
    ) -> tuple[Standing, ...]:
        if len(self.players) != teams:
            raise ValueError(f"found {self.players}; expected a player for each of {teams} teams")
        kinds = tuple("human" if callable(p) else checked_level(p) for p in self.players)
        names = tuple(
            p if isinstance(p, str) else getattr(p, "__name__", "bot") for p in self.players
        )
        return tuple(_core.match(odds, teams, kinds, names, games, seed, self, threads))
