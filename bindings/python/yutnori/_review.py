"""What each throw and move of a game was worth."""

from dataclasses import dataclass, field
from typing import Literal

from . import _core
from ._game import Game, GameEvent, history
from ._values import Move, Team


@dataclass(frozen=True, slots=True)
class Assessment:
    """One of a game's events. `win` is the chance after it of the team that threw or moved.

    `cost` is how much more the `best` of the `choices` was worth. A throw has no choices.
    """

    index: int
    event: GameEvent
    win: float
    cost: float
    choices: int
    best: Move | None
    grade: Literal["best", "slip", "mistake", "blunder"]

    @property
    def team(self) -> Team:
        """The team that threw or moved."""
        return self.event.team


@dataclass(frozen=True, slots=True)
class Summary:
    """One team's chances: start + luck - given_away + received = end.

    A decision is a move chosen from two or more. `costly` has the moves that cost something, the
    worst first.
    """

    team: Team
    exact: bool
    start: float
    end: float
    luck: float
    given_away: float
    received: float
    decisions: int
    costly: tuple[Assessment, ...] = field(repr=False)

    @property
    def per_decision(self) -> float:
        """The chance given away in a decision, on average."""
        return self.given_away / self.decisions if self.decisions else 0.0

    def __str__(self) -> str:
        return (
            f"{self.team} gave away {100 * self.given_away:.1f} points in {self.decisions} "
            f"decision{'s' * (self.decisions != 1)}, and its luck was {100 * self.luck:+.1f}"
            f"{'' if self.exact else ' (estimated)'}."
        )


@dataclass(frozen=True, slots=True)
class Review:
    """An assessment of each of a game's events. review["A"] sums up that team's."""

    exact: bool
    teams: dict[Team, Summary]
    events: tuple[Assessment, ...] = field(repr=False)

    def __getitem__(self, team: Team) -> Summary:
        return self.teams[team]

    def __str__(self) -> str:
        return "\n".join(map(str, self.teams.values()))


def review(odds: "_core.Odds", exact: bool, game: Game) -> Review:
    rows, a, b = _core.analyse(odds, history(game))
    events = tuple(Assessment(i, event, *rows[i]) for i, event in enumerate(game.events))

    def summary(team: Team, totals: "_core.Totals") -> Summary:
        return Summary(team, exact, *totals[0], tuple(events[index] for index in totals[1]))

    return Review(exact, {"A": summary("A", a), "B": summary("B", b)}, events)
