"""The family rules in plain Python, as a bot's author would write them, with a table of moves."""

from dataclasses import dataclass, field

WAITING, FINISHED = 29, 30
STEPS = {"Do": 1, "Gae": 2, "Gul": 3, "Yut": 4, "Mo": 5}
RING = [WAITING, *range(1, 20), 0]
ACROSS = [5, 20, 21, 22, 23, 24, *range(15, 20), 0]
DOWN = [10, 25, 26, 22, 27, 28, 0]
BACK = {1: [0], 20: [5], 25: [10], 27: [22], 15: [14, 24], 22: [21, 26], 0: [19, 28], WAITING: []}


def destinations(origin: int, throw: str) -> set[int]:
    if throw == "Backdo":
        return set(BACK.get(origin, [origin - 1]))
    ways = (way + [FINISHED] * 5 for way in (RING, ACROSS, DOWN) if origin in way)
    return {way[way.index(origin) + STEPS[throw]] for way in ways}


LEADS = {(at, throw): destinations(at, throw) for at in range(30) for throw in [*STEPS, "Backdo"]}


@dataclass
class Game:
    teams: list[list[int]] = field(default_factory=lambda: [[WAITING] * 4, [WAITING] * 4])
    bank: list[str] = field(default_factory=list)
    turn: int = 0
    throw_due: bool = True
    winner: int | None = None

    def throw(self, throw: str) -> None:
        self.bank.append(throw)
        self.throw_due = throw in ("Yut", "Mo")

    def moves(self) -> list[tuple[str, int, int]]:
        origins = set(self.teams[self.turn]) - {FINISHED}
        moves = []
        for throw in set(self.bank):
            ways = [(throw, origin, to) for origin in origins for to in LEADS[origin, throw]]
            moves += ways or [(throw, WAITING, WAITING)]
        return moves

    def play(self, move: tuple[str, int, int]) -> None:
        throw, origin, to = move
        own, other = self.teams[self.turn], self.teams[1 - self.turn]
        self.bank.remove(throw)
        if origin == WAITING:
            own[own.index(WAITING)] = to
        else:
            own[:] = [to if at == origin else at for at in own]
        if to < WAITING and to in other:
            other[:] = [WAITING if at == to else at for at in other]
            self.throw_due = throw not in ("Yut", "Mo")
        if own.count(FINISHED) == len(own):
            self.winner = self.turn
        elif not self.bank and not self.throw_due:
            self.turn, self.throw_due = 1 - self.turn, True
