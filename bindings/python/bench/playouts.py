"""Times random family games of four pieces, beside the same games in plain Python."""

import random
import time
from bisect import bisect
from collections.abc import Callable
from itertools import accumulate

import plain
import yutnori

RULES = yutnori.Rules("family")
THROWS = RULES.throws
LIMITS = list(accumulate(map(RULES.chance, THROWS)))[:-1]
ROUNDS = 5


def in_plain_python(games: int) -> None:
    for _ in range(games):
        game = plain.Game()
        while game.winner is None:
            if game.throw_due:
                game.throw(THROWS[bisect(LIMITS, random.random())])
            else:
                game.play(random.choice(game.moves()))


def move_by_move(games: int) -> None:
    start = yutnori.Position.start()
    for _ in range(games):
        position = start
        while position.winner is None:
            if position.throw_due:
                position = position.throw(THROWS[bisect(LIMITS, random.random())])
            else:
                position = position.play(random.choice(position.moves()))


def games_a_second(play: Callable[[int], object], games: int) -> float:
    began = time.process_time()
    play(games)
    return games / (time.process_time() - began)


def main() -> None:
    ways: dict[str, tuple[Callable[[int], object], int]] = {
        "plain Python": (in_plain_python, 1000),
        "throw(), moves() and play()": (move_by_move, 2000),
        "playouts()": (yutnori.Position.start().playouts, 20000),
    }
    rounds = [[games_a_second(*way) for way in ways.values()] for _ in range(ROUNDS)]
    speeds = [max(column) for column in zip(*rounds, strict=True)]
    for name, speed in zip(ways, speeds, strict=True):
        print(f"{name:30}{speed:8.0f} games a second{speed / speeds[0]:7.1f} times")


if __name__ == "__main__":
    main()
