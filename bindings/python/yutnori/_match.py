"""Many games between two players, each a level or a function."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeAlias

from . import _core
from ._game import Game, replayed
from ._position import Position
from ._values import Level, Move, checked_level, described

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
        self, players: list[Level | Bot], flat: float, on_game: Callable[[Game], object] | None
    ) -> None:
        self.players, self.flat, self.on_game = players, flat, on_game
        self.kinds = ["human" if callable(player) else checked_level(player) for player in players]
        self.starter = 0

    def ask(self, position: Position) -> int:
        bot = self.players[self.starter ^ (position.turn == "B")]
        assert callable(bot)
        return position.moves().index(position.move(bot(position)))

    def finish(self, seed: int, history: "_core.History") -> None:
        players = self.kinds[self.starter], self.kinds[1 - self.starter]
        self.starter = 1 - self.starter
        if self.on_game:
            self.on_game(replayed(history, seed, self.flat, players))

    def play(self, odds: "_core.Odds", games: int, seed: int, threads: int) -> tuple[Standing, ...]:
        names = [p if isinstance(p, str) else getattr(p, "__name__", "bot") for p in self.players]
        calls = self.ask, self.finish
        return tuple(_core.match(odds, self.kinds, names, games, seed, *calls, threads))
