"""What each throw and move of a game was worth."""

from dataclasses import field
from itertools import chain
from typing import Literal

from . import _core
from ._game import Game, GameEvent
from ._values import Move, Team, described


@described("assessment")
class Assessment:
    """One of a game's events, and the chances after it: its own team's, and each team's.

    `cost` is how much more the `best` of the `choices` was worth. A throw has no choices.
    """

    index: int
    team: Team
    event: GameEvent
    win: float
    wins: dict[Team, float] = field(hash=False)
    cost: float
    choices: int
    grade: Literal["best", "slip", "mistake", "blunder"]
    best: Move | None = None


@described("summary")
class Summary:
    """One team's chances: start + luck - given_away + received = end.

    `received` is what the others' moves did for it, and may be negative among three or four teams.
    A decision is a move chosen from two or more. `costly` has the moves that cost something, the
    worst first.
    """

    team: Team
    name: str
    exact: bool
    start: float
    end: float
    luck: float
    given_away: float
    per_decision: float
    received: float
    decisions: int
    costly: tuple[Assessment, ...] = field(repr=False)

    def __str__(self) -> str:
        return (
            f"{self.name} gave away {100 * self.given_away:.1f} points in {self.decisions} "
            f"decision{'s' * (self.decisions != 1)}, and its luck was {100 * self.luck:+.1f}"
            f"{'' if self.exact else ' (estimated)'}."
        )


@described("review")
class Review:
    """An assessment of each of a game's events. review["A"] sums up that team's."""

    exact: bool
    teams: dict[Team, Summary]
    events: tuple[Assessment, ...] = field(repr=False)

    def __getitem__(self, team: Team) -> Summary:
        return self.teams[team]

    def __str__(self) -> str:
        return "\n".join(map(str, self.teams.values()))


def review(odds: "_core.Odds", game: Game) -> Review:
    """Completes the library's review, which lists the teams and only numbers the events."""
    events, found = game.events, _core.analyse(odds, game)
    summaries: tuple[Summary, ...] = vars(found)["teams"]
    for assessment in chain(found.events, *(summary.costly for summary in summaries)):
        vars(assessment)["event"] = events[assessment.index]
    vars(found)["teams"] = {summary.team: summary for summary in summaries}
    return found
