"""What the package does to the process that it runs in."""

import contextlib
import inspect
import os
import signal
import subprocess
import sys
import threading

import numpy as np
import pytest

import yutnori
from games import random_game
from yutnori import Engine, Game, Move, Position
from yutnori.envs import YutVectorEnv

# In a process of its own, since the peak memory of this one hides any growth.
CHURN = """
import contextlib, resource, yutnori as y
engine = y.Engine("family", 1)
def look_over(game):
    engine.review(game.parse(str(game))), game.undo(), game.names, game.seed, game.svg()
def churn(rounds):
    for _ in range(rounds):
        for _ in range(340):
            at = y.Position.parse("3/5;bank=yut;owed=1").throw("Gae")
            at.play(at.moves()[0]), str(at), at.a, at.bank
        engine.rank(at), engine.plans(at), at.plans(), at.describe("3-5"), y.dice("1 2")
        engine.match("easy", engine.choose, games=1, on_game=look_over)
        y.check(throws="Do Gae", a=[3], pieces=1).explain(), y.Engine("family", 1)
        for bad in ("3/x", "3/5\\n4/5", "3/5;bank=do;throw=do"):
            with contextlib.suppress(ValueError):
                y.Position.parse(bad)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
before = churn(100)
print(churn(1000) - before)
"""


def test_a_million_positions_leak_nothing():
    kilobytes = int(subprocess.check_output([sys.executable, "-c", CHURN]))
    assert kilobytes < 500


def slow_review():
    game = Game(position=Position([1, 7, 12, "w"], [3, 9, 14, "w"]))
    for _ in range(20000):
        game.throw("Nak")
    return lambda: Engine().review(game)


LONG_CALLS = {
    "playouts": lambda: lambda: Position.start().playouts(10**12),
    "solve": lambda: lambda: yutnori.solve("family", 3, threads=1),
    "match": lambda: lambda: Engine(threads=1).match("best", "best", games=10**12),
    "win_many": lambda: lambda: Engine().win_many(np.full((10**6, 2, 4), yutnori.WAITING)),
    "review": slow_review,
    "vector": lambda: YutVectorEnv(30000, position="3,7,9,w/5,8,w,w", team="B").reset,
}


@pytest.mark.parametrize("name", LONG_CALLS)
def test_a_long_call_lets_other_threads_run_and_stops_on_ctrl_c(name, cache):
    call = LONG_CALLS[name]()
    timer = threading.Timer(0.4, os.kill, (os.getpid(), signal.SIGINT))
    # A shell starts a background job with the signal ignored.
    earlier = signal.signal(signal.SIGINT, signal.default_int_handler)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()
        signal.signal(signal.SIGINT, earlier)
    assert not list(cache.glob("yut/*"))


def public_calls():
    game, engine = random_game(0, pieces=1), Engine("family", 1)
    position = Position.parse("3/5;bank=gae")
    for owner in (position, game, engine, position.rules, yutnori.Sticks()):
        names = set(dir(owner)) - set(dir(str)) - {"save", "load", "playouts", "match"}
        members = (getattr(owner, name) for name in sorted(names) if not name.startswith("_"))
        yield from filter(callable, [type(owner), *members])
    yield from (yutnori.dice, yutnori.dice_many, yutnori.table_path)
    yield lambda first, second=(): yutnori.check(throws=first, a=second, pieces=1).explain()
    yield lambda first, second=1: engine.match(first, "easy", games=1, seed=second)


def test_wrong_arguments_raise_and_never_crash():
    forged = Move("A", "Nak", "f", "w", 9, 9, 9, "won"), Move(*[None] * 8)
    odd = [None, -1, 2**70, float("nan"), "", "\0", "\ud800", b"\xff", [None], object(), *forged]
    odd += [Position.parse("3/5;bank=gae"), Position(["f"], [3]), Game(pieces=1)]
    calls, refused = list(public_calls()), 0
    for call in calls:
        for arguments in [(x,) for x in odd] + [(x, y) for x in odd for y in odd]:
            refused += 1
            with contextlib.suppress(TypeError, ValueError, OverflowError):
                call(*arguments)
                refused -= 1
    assert refused > 200 * len(calls)
    with pytest.raises(TypeError):
        object.__new__(Position)


def test_everything_public_is_documented():
    for public in (getattr(yutnori, name) for name in yutnori.__all__):
        if inspect.isclass(public) or inspect.isfunction(public):
            own = [value for name, value in vars(public).items() if not name.startswith("_")]
            parts = [part for part in own if inspect.isroutine(part) or isinstance(part, property)]
            assert all(inspect.getdoc(part) for part in [public, *parts]), public
