"""Why the best move is better than another."""

from dataclasses import field
from typing import Literal

from ._position import Plan
from ._values import Language, Team, described


@described("reply")
class Reply:
    """One first throw of the next team, with its chance, and the mover's `win` once it is made.

    `captures` is the most of the mover's pieces that it could take, if it were played alone.
    """

    throw: str
    chance: float
    win: float
    captures: int


@described("outlook")
class Outlook(Plan):
    """What a move leads to, with the best use of the rest of the bank.

    The mover's pieces then have `steps_left`, and those that it captures lose `steps_taken`. There
    are `replies` only if the turn then passes.
    """

    steps_left: int
    steps_taken: int
    replies: tuple[Reply, ...]


@described("why")
class Why:
    """What stands out between the `best` move and the `other`. str() gives it in English.

    The `kind` is a sure win, the danger of the `next` team's captures, the mover's own capture, the
    steps left, or a throw that a capture earns. If nothing stands out, the `description` is empty
    and the rest are None.
    """

    kind: Literal["nothing", "wins", "danger", "capture", "steps", "throw"]
    description: dict[Language, str] = field(hash=False)
    next: Team | None = None
    best: Outlook | None = None
    other: Outlook | None = None

    def __str__(self) -> str:
        return self.description["en"]
