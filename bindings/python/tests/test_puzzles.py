from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

import yutnori
from program import yut, yut_json
from yutnori import IllegalError, InputError

CASES = [
    ("contest", "Do Gae Gul", [4], [2]),
    ("contest", "Do Gae Gul", [7], [2]),
    ("contest", "Mo Gae", [7], []),
    ("contest", "Do Gae", [2], [2]),
    ("common", "Do Gul Backdo Do Backdo", [1], [4]),
    ("common,one=returns", "Do Gul Backdo Do Backdo", [1], [4]),
    ("family", "윷 개 ? 낙 빽도 Mo", [6], [2]),
]


def verdict_of(case):
    rules, throws, a, b = case
    return yutnori.check(pieces=2, throws=throws, a=a, b=b, rules=rules)


@pytest.mark.parametrize("case", CASES)
def test_a_verdict_is_the_programs(case):
    rules, throws, a, b = case
    squares = [",".join(map(str, team)) for team in (a, b)]
    options = ("--rules", rules, "--pieces", 2, "--a", squares[0], "--b", squares[1])
    [report] = yut_json("check", "--throws", throws, *options)
    verdict = verdict_of(case)
    assert bool(verdict) == verdict.possible == report["possible"]
    assert verdict.reason == report.get("reason")
    assert verdict.throws == report.get("throws", [])
    assert [(m.origin, m.destination) for m in verdict.moves] == [
        (move["from"], move["to"]) for move in report.get("moves", [])
    ]
    assert [{"a": [*n.a], "b": [*n.b]} for n in verdict.nearest] == report.get("nearest", [])
    assert verdict.other_rules == report.get("possible_under", [])
    if verdict:
        assert [place for place in verdict.game.position.a if place != "w"] == a
    for lang in ("en", "ko"):
        told = yut("check", "--throws", throws, *options, "--explain", "--lang", lang).stdout
        for line in verdict.explain(lang).splitlines():
            assert line.split(" (")[0] in told or line.endswith(f": {rules}")


def test_threads_may_check_at_once():
    answers = [verdict_of(case).possible for case in CASES]
    with ThreadPoolExecutor(4) as pool:
        assert [verdict.possible for verdict in pool.map(verdict_of, CASES * 40)] == answers * 40


def test_a_bad_case_names_the_argument():
    with pytest.raises(InputError, match='throws, line 1, column 4: found "Dog"'):
        yutnori.check(throws=["Do", "Dog"])
    with pytest.raises(InputError, match='b, line 1, column 1: found "29"'):
        yutnori.check(throws="Do", b=[29])
    with pytest.raises(MemoryError):
        yutnori.check(throws="Do Gae " * 20, a=[4], max_memory=1000)


def test_a_dice_play_is_the_programs():
    rolls = [1, 2, 3, 4, 1, 2, 3, 4, 1, 2]
    [report] = yut_json("dice", *rolls)
    play = yutnori.dice(rolls)
    assert play.score == report["score"] == 190
    assert [yutnori.DiceMove(*move.values()) for move in report["moves"]] == list(play.moves)
    assert yutnori.dice(rolls, plan=[move.piece for move in play.moves]) == play


def test_bad_rolls_and_plans_are_refused():
    with pytest.raises(IllegalError, match="2"):
        yutnori.dice("1 1", plan="1 2")
    for rolls in ([], [6], [1.5], [-1], [1] * 201):
        with pytest.raises(InputError):
            yutnori.dice(rolls)
    with pytest.raises(ValueError, match=r"rolls\[0, 1\]"):
        yutnori.dice_many([[1, 0]])


@pytest.mark.parametrize("shape", [(0, 10), (20, 7), (1500, 10)])
def test_bulk_scores_are_the_single_ones(shape):
    rolls = np.random.default_rng(1).integers(1, 6, shape, np.uint8)
    scores = yutnori.dice_many(rolls, pieces=3)
    assert scores.tolist() == [yutnori.dice(row, pieces=3).score for row in rolls]
