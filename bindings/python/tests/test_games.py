import copy
import pickle
from xml.etree import ElementTree

import pytest

from games import random_game
from program import yut_json
from yutnori import Game, IllegalError, InputError, Position, Sticks

RECORD = "# 설날\nrules: family\nA: Yut Gae w-4 4-6\nB: Gul w-3\nA: Gul w-3 Backdo 6-5\n"


def test_records_round_trip():
    odd = Game(position=Position([3], [5], turn="B", bank="Mo", owed=1), seed=2**64 - 1, flat=0.55)
    named = Game(teams=3, players=("human", "easy", "best"), names=("엄마", "Old Dad", "Kim"))
    remembering = Game(position=Position.parse("22@21/0@28", "common"))
    for game in (odd, named, remembering, random_game(3, "common", naks=0.1, teams=4)):
        for again in (Game.parse(str(game)), pickle.loads(pickle.dumps(game)), copy.copy(game)):
            for name in ("start", "events", "seed", "flat", "players", "names"):
                assert getattr(again, name) == getattr(game, name)


def test_a_file_saved_on_windows_reads_the_same(tmp_path):
    path = tmp_path / "game.txt"
    path.write_text(RECORD, "utf-8-sig", newline="\r\n")
    assert Game.load(path).position == Position([3, 5, "w", "w"], "wwww", turn="B")
    path.write_text(RECORD.replace("Gae", "개"), "utf-16")
    with pytest.raises(InputError, match=r"game\.txt, line 1, .*Save the file as UTF-8"):
        Game.load(path)


def test_an_illegal_move_in_a_record_has_its_place():
    with pytest.raises(InputError, match="The legal moves are w-3") as caught:
        Game.parse(RECORD.replace("B: Gul w-3", "B: Gul w-4"))
    assert (caught.value.line, caught.value.column) == (4, 8)


def test_tosses_follow_the_seed_past_naks_and_undos():
    game, sticks = random_game(4, naks=0.2), Sticks(4)
    throws = [event.throw for event in game.events if not event.move and event.throw != "Nak"]
    assert throws == [sticks.throw() for _ in throws]
    kept = copy.copy(game)
    while game.undo():
        pass
    assert (game.position, game.throw()) == (game.start, throws[0])
    assert kept.position.winner


def test_a_refused_event_changes_nothing():
    game = Game.parse(RECORD)
    with pytest.raises(IllegalError):
        game.play("w-1")
    assert str(game) == str(Game.parse(RECORD))


def test_a_review_is_the_programs(engine, table, tmp_path):
    game = random_game(5)
    game.save(tmp_path / "game.txt")
    review = engine.review(game)
    assert review["A"].costly + review["B"].costly
    for report in yut_json("review", "--table", table, tmp_path / "game.txt"):
        summary = review[report["team"]]
        for key in ("decisions", "given_away", "per_decision", "luck", "exact"):
            assert getattr(summary, key) == pytest.approx(report[key], abs=1e-6)
        assert summary.end == (game.position.winner == summary.team)
        for bad in summary.costly:
            assert (bad.team, bad.event) == (summary.team, game.events[bad.index])
            assert bad.cost == engine.loss(bad.event.before, bad.event.move)
            assert bad.best == engine.choose(bad.event.before)


def test_a_match_is_the_programs(engine, table):
    options = ("--table", table, "--games", 30, "--seed", 6)
    [report] = yut_json("match", *options, "easy", "capture")
    match = engine.match("easy", "capture", games=30, seed=6)
    for standing, told in zip(match.players, report["players"], strict=True):
        assert standing.name == told["name"]
        for key in ("wins", "decisions", "per_decision", "adjusted", "margin"):
            assert getattr(standing, key) == pytest.approx(told[key], abs=1e-6)


def test_each_bot_plays_its_own_side(engine):
    def worst(position):
        return str(engine.rank(position)[-1].move)

    games = []
    bad, good = engine.match(worst, engine.choose, games=9, seed=7, on_game=games.append).players
    assert (bad.name, good.given_away, good.worst) == ("worst", 0, ())
    assert bad.worst[0].cost == engine.loss(bad.worst[0].position, bad.worst[0].played)
    reviews = [engine.review(game)["AB"[i % 2]] for i, game in enumerate(games)]
    assert bad.given_away == pytest.approx(sum(review.given_away for review in reviews))
    assert bad.wins == sum(review.end for review in reviews)


def test_a_bots_fault_ends_the_match(engine):
    with pytest.raises(ZeroDivisionError):
        engine.match("best", lambda position: 1 / 0)
    with pytest.raises(IllegalError, match="the legal moves are"):
        engine.match("best", lambda position: "w-28")
    with pytest.raises(ZeroDivisionError):
        engine.match("best", "easy", on_game=lambda game: 1 / 0)


def test_a_record_may_be_typed_as_at_the_table(engine):
    header = "규칙: 가족 규칙\n말: 2개\n이름: 엄마, 아빠\n날짜: 설날\n"
    game = Game.parse(header + "1. 엄마: 윷 개 새 말→4→6\n2. 아빠: 걸\n3. 엄마: 도 6~7\n")
    assert (game.names, game.position) == (("엄마", "아빠"), Position([7, "w"], [3, "w"], turn="B"))
    assert "엄마" in game.draw()
    assert str(engine.review(game)["B"]).startswith("아빠 gave away")


def test_a_line_is_entered_whole_or_not_at_all():
    game = Game("common", 2)
    with pytest.raises(InputError):
        game.enter("Yut Gae w-4-7")
    assert game.events == ()
    assert [event.throw for event in game.enter("Yut Gae w-4-6")] == ["Yut", "Gae", "Yut", "Gae"]
    assert game.position.a == (6, "w")


@pytest.mark.parametrize("names", ["AB", ["Mum"], ["Mum, Dad"], ["Mum", "D#d"], ["Mum", "a, b"]])
def test_names_that_a_record_could_not_hold_are_refused(names):
    with pytest.raises(ValueError, match="name"):
        Game(names=names)


def test_a_name_stays_text_in_a_picture():
    picture = ElementTree.fromstring(Game(names=["<b>&", "Dad"]).svg())
    assert any("<b>&" in text for text in picture.itertext())
