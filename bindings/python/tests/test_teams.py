"""Chances, reviews and matches of three and four teams."""

import pickle

import numpy as np
import pytest

import yutnori
from games import random_game
from program import yut_json
from yutnori import Engine, Position


def test_each_teams_chance_is_the_programs():
    engine, position = (
        Engine("common", 2, teams=3),
        Position.parse("3,w/5,w/w,w;bank=gae", "common"),
    )
    [report] = yut_json("odds", "--rules", "common", position)
    wins, best = engine.wins(position), engine.rank(position)[0]
    assert not pickle.loads(pickle.dumps(engine)).exact
    assert list(wins) == ["A", "B", "C"]
    assert list(wins.values()) == pytest.approx(report["wins"], abs=1e-6)
    assert list(best.wins.values()) == pytest.approx(report["moves"][0]["wins"], abs=1e-6)
    rows = np.array([[[3, yutnori.WAITING], [5, 5], [7, yutnori.FINISHED]]])
    assert engine.win_many(rows).tolist() == engine.win_many(["3,w/5,5/7,f"]).tolist()


def test_a_review_accounts_for_each_teams_result():
    game = random_game(1, "common", 2, teams=4)
    review = Engine("common", 2, teams=4).review(game)
    assert list(review.teams) == ["A", "B", "C", "D"]
    for team, own in review.teams.items():
        assert own.start + own.luck - own.given_away + own.received == pytest.approx(own.end)
        assert own.end == review.events[-1].wins[team] == (game.position.winner == team)


def test_each_bot_of_a_match_plays_its_own_seat():
    engine, games, seats = Engine("common", 2, teams=3), [], []

    def bot(position):
        seats.append((len(games), position.turn))
        return position.moves()[0]

    match = engine.match("random", bot, "capture", games=6, seed=1, on_game=games.append)
    assert len({turn for _, turn in seats}) == 3
    assert all(games[number].players["ABC".index(turn)] == "human" for number, turn in seats)
    assert match.players[1].decisions == len(seats)
    assert sum(player.wins for player in match.players) == 6


def test_playouts_count_every_teams_wins():
    wins = Position.start(1, teams=4).playouts(1000, seed=1)
    assert (list(wins), sum(wins.values())) == (["A", "B", "C", "D"], 1000)
    assert min(wins.values()) > 100


def test_another_count_of_teams_is_refused(engine, table):
    with pytest.raises(ValueError, match="teams=3, and the engine"):
        engine.wins(Position.start(2, teams=3))
    with pytest.raises(ValueError, match="teams=3"):
        engine.review(yutnori.Game(pieces=2, teams=3))
    with pytest.raises(ValueError, match="each of 2 teams"):
        engine.match("easy", "easy", "easy")
    with pytest.raises(ValueError, match="a table is for two teams"):
        Engine(table=table, teams=3)
