import os
import pickle
from functools import partial

import numpy as np
import pytest

import yutnori
from games import positions_of, random_game
from program import yut, yut_json
from yutnori import Engine, IllegalError, Position, TableError


@pytest.mark.parametrize(
    ("rules", "pieces"),
    [("family,bank=off", 2), ("family,bonus=twice", 1), ("common,one=returns", 2), ("family", 4)],
)
def test_chances_and_moves_are_the_programs(rules, pieces):
    engine, positions = Engine(rules, pieces), positions_of(random_game(1, rules, pieces))[:60]
    reports = yut_json("odds", "--rules", rules, data="\n".join(map(str, positions)))
    for position, report in zip(positions, reports, strict=True):
        assert engine.exact == report["exact"] == (pieces <= 2)
        assert engine.win(position) == pytest.approx(report["win"], abs=1e-6)
        for ranked, told in zip(engine.rank(position), report.get("moves", []), strict=True):
            move = ranked.move
            assert {
                "throw": move.throw,
                "from": move.origin,
                "to": move.destination,
                "carried": move.carried,
                "captured": move.captured,
                "next": move.next,
                "after": str(position.play(move)),
                "win": pytest.approx(ranked.win, abs=1e-6),
            }.items() <= told.items()


def test_plans_choices_and_losses_follow_the_ranking(engine):
    position = Position.parse("3,w/5,w;bank=yut,gae")
    ranked, plans = engine.rank(position), engine.plans(position, count=3)
    assert [plan.win for plan in plans] == sorted((plan.win for plan in plans), reverse=True)
    assert len(plans) == 3
    assert plans[0].win == pytest.approx(ranked[0].win)
    assert {plan.after for plan in plans} <= {plan.after for plan in position.plans()}
    assert engine.choose(position, level="best") == ranked[0].move
    assert engine.loss(position, ranked[-1].move) == ranked[0].win - ranked[-1].win > 0
    assert {engine.choose(position, "random", seed) for seed in range(99)} == set(position.moves())


def test_replies_average_to_the_moves_chance(engine):
    position = Position.parse("7,7/6,w;bank=gae")
    [ranked] = engine.rank(position)
    replies = engine.replies(position, "7-9")
    assert [(reply.throw, reply.captures) for reply in replies if reply.captures] == [("Gul", 2)]
    assert sum(reply.chance * reply.win for reply in replies) == pytest.approx(ranked.win, abs=1e-4)
    assert engine.replies(Position.parse("3,w/5,w;bank=gae"), "3-5") == []


def test_the_reason_comes_from_the_replies(engine):
    position = Position.parse("7,12/6,w;bank=gae")
    best, other = (ranked.move for ranked in engine.rank(position))
    why = engine.why(position, names=["Mum", "Dad"])
    assert (why.kind, why.next, why.best.moves, why.other.moves) == (
        "danger",
        "B",
        (best,),
        (other,),
    )
    assert list(why.other.replies) == engine.replies(position, other)
    assert "Gul (35%) lets Dad capture" in str(why)
    assert why.description["ko"] not in ("", str(why))
    assert why == engine.why(position, other, names=["Mum", "Dad"])
    nothing = engine.why(Position.start(2))
    assert (nothing.kind, str(nothing), nothing.best) == ("nothing", "", None)


def test_bulk_chances_are_the_single_ones(engine):
    positions = positions_of(random_game(2))
    wins = list(map(engine.win, positions))
    assert engine.win_many(positions).tolist() == wins
    assert engine.win_many(np.array(list(map(str, positions)))).tolist() == wins
    rows = np.array([[[3, yutnori.WAITING], [yutnori.FINISHED, 5]], [[1, 1], [0, 22]]])
    expected = engine.win_many(["f,5/3,w", "0,22/1,1"]).tolist()
    assert engine.win_many(rows[:, ::-1]).tolist() == expected
    assert engine.win_many(rows[:0]).shape == (0,)


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ([[[1, 2], [3, 4]], [[1, 2], [2, 4]]], r"positions\[1\]: teams share"),
        ([[[1, 2], [3, 260]]], r"positions\[0\] has a place"),
        ([[[1.5, 2], [3, 4]]], "expected integers"),
        ([[[1], [3]]], r"shape \(n, 2, 2\)"),
    ],
)
def test_a_bad_array_is_refused(engine, rows, words):
    with pytest.raises(ValueError, match=words):
        engine.win_many(np.array(rows))


def test_questions_for_another_game_are_refused(engine):
    with pytest.raises(ValueError, match="pieces=4, teams=2, and the engine"):
        engine.win(Position.start())
    with pytest.raises(ValueError, match=r"flat=0\.5, and the engine"):
        engine.review(yutnori.Game(pieces=2, flat=0.5))
    with pytest.raises(IllegalError, match="a throw is due"):
        engine.choose(Position.start(2))
    with pytest.raises(ValueError, match="no level"):
        engine.choose(Position.start(2).throw("Do"), "perfect")


def test_the_engine_finds_what_the_program_cached(monkeypatch):
    monkeypatch.setattr("yutnori._engine.MOST_PIECES_ON_THE_SPOT", 0)  # Three take long to solve.
    assert not Engine("family", 1).exact
    [report] = yut_json("solve", "--rules", "family", "--pieces", 1)
    engine = pickle.loads(pickle.dumps(Engine("family", 1)))
    assert engine.exact
    assert engine.win(Position.start(1)) == pytest.approx(report["win"], abs=1e-6)
    assert not Engine("family", 1, estimate=True).exact


@pytest.mark.parametrize(("rules", "flat"), [("contest", 0.6), ("family,bank=off", 0.55)])
def test_solving_writes_the_programs_table_in_its_place(rules, flat):
    path = yutnori.solve(rules, 1, flat)
    table = path.read_bytes()
    [report] = yut_json("solve", "--pieces", 1, "--rules", rules, "--flat", flat)
    assert report["table"] == str(path)
    assert path.read_bytes() == table
    engine = Engine(table=path)
    assert (engine.rules, engine.pieces, engine.flat) == (rules, 1, flat)


def test_a_failed_solve_keeps_the_old_file(tmp_path):
    path = tmp_path / "table"
    path.write_text("old")
    solve = partial(yutnori.solve, path=path, force=True)
    with pytest.raises(MemoryError, match="the limit is 1000"):
        solve(max_memory=1000)
    with pytest.raises(ZeroDivisionError):
        solve("family", 3, progress=lambda stage, done: 1 / 0)
    with pytest.raises(ValueError, match="cannot be solved for four"):
        solve("family,bonus=twice")
    assert [file.read_text() for file in tmp_path.iterdir()] == ["old"]


def test_bad_tables_are_refused(tmp_path):
    path = tmp_path / "two.yut"
    yut("solve", "--pieces", 2, "-o", path)
    with pytest.raises(TableError, match="is for rules='contest'"):
        Engine("family", table=path)
    engine = Engine(table=path)
    for size in (100, 0):
        os.truncate(path, size)
        with pytest.raises(TableError, match="has been cut"):
            engine.win(Position.start(2, "contest"))
        with pytest.raises(TableError, match=r"two\.yut: not a table"):
            Engine(table=path)
    with pytest.raises(FileNotFoundError):
        Engine(table=tmp_path / "none")


def test_no_option_is_dropped_in_silence(table):
    with pytest.raises(ValueError, match="not both"):
        Engine(table=table, estimate=True)
    for call in (Engine, lambda threads: yutnori.dice_many([[1]], threads=threads)):
        with pytest.raises(ValueError, match="threads must be"):
            call(threads=-1)
