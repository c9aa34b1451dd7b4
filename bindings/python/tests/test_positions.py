import copy
import pickle
from xml.etree import ElementTree

import pytest

import plain
import yutnori
from games import SOME_RULES, positions_of, random_game
from program import yut
from yutnori import IllegalError, InputError, Move, Position, Rules, Sticks


def number(place: yutnori.Place) -> int:
    return {"w": yutnori.WAITING, "f": yutnori.FINISHED}.get(place, place)


def test_a_turn_of_the_family_game():
    start = Position.start(pieces=4, rules="family")
    position = start.throw("Yut").throw("개")
    assert (position.throw_due, position.turn, position.winner) == (False, "A", None)
    assert str(position) == "w,w,w,w/w,w,w,w;bank=yut,gae"
    assert set(position.moves()) == {
        Move("A", "Gae", "w", 2, 1, 0, 0, "move"),
        Move("A", "Yut", "w", 4, 1, 0, 0, "move"),
    }
    after = position.play("w-4").play("4-6/gae")
    assert (after.a, after.turn, after.owed) == ((6, "w", "w", "w"), "B", 1)
    assert start == Position.start()


def test_games_agree_with_the_rules_in_plain_python():
    for seed in range(100):
        other = plain.Game()
        for event in random_game(seed, pieces=4).events:
            moves = [
                (m.throw, number(m.origin), number(m.destination)) for m in event.before.moves()
            ]
            assert event.before.throw_due == other.throw_due
            if event.move:
                assert sorted(moves) == sorted(other.moves())
                other.play(moves[event.before.moves().index(event.move)])
            else:
                other.throw(event.throw)
        assert event.after.winner == "AB"[other.winner]


@pytest.mark.parametrize("rules", SOME_RULES)
def test_every_position_survives_pickle_repr_and_text(rules):
    naks = 0.05 * (rules != "contest")
    games = [random_game(teams, rules, 4, naks, teams) for teams in (2, 3, 4)]
    for position in (event.after for game in games for event in game.events):
        twins = [pickle.loads(pickle.dumps(position)), copy.copy(position), eval(repr(position))]
        assert {position, *twins} == {position}
        if not position.winner:
            parsed = Position.parse(str(position), rules)
            assert str(parsed) == str(position)
            assert (parsed == position) == (position.turn == "A")


def test_positions_are_immutable_and_hash_apart():
    seen = {position for seed in range(30) for position in positions_of(random_game(seed))}
    assert len(set(map(hash, seen))) == len(seen)
    assert Position.start(rules="contest") != Position.start()
    for name in ("turn", "a", "anything"):
        with pytest.raises(AttributeError):
            setattr(Position.start(), name, "B")


def test_rule_sets():
    rules = Rules("Family, bonus=twice, backdo=off")
    assert rules == "family,backdo=off,bonus=twice"
    assert (rules.backdo, rules.bank, rules.free_shortcuts, rules.bonus_twice) == (0, 1, 1, 1)
    assert Rules("family,backdo=off,bank=off,shortcuts=forced") == "contest"
    assert len(set(Rules.all())) == 1184
    assert Rules().chance("Backdo", flat=0.5) == 1 / 16
    assert Rules().destinations(5, "Gae") == [21, 7]
    assert Rules().route(Position.parse("22/w;bank=yut").move("22-f")) == [27, 28, 0, "f"]


def test_a_piece_remembers_its_way():
    position = Position.parse("5,w/w,w;bank=gul", "common").play("5-22")
    assert (position.a, position.memories, str(position)) == ((22, "w"), {22: 21}, "w,w/22@21,w")
    assert position == Position([22, "w"], "ww", turn="B", rules="common", memories={22: 21})
    assert position != Position([22, "w"], "ww", turn="B", rules="common")
    assert "22 goes to 21" in position.draw()
    assert "22 goes to 21" in position.svg()
    [move] = position.throw("Do").play("w-1").throw("Backdo").moves()
    assert (move.origin, move.destination) == (22, 21)
    assert Rules("common").choices.items() >= {"way": "remembered", "empty": "held"}.items()
    assert "way" not in Rules("contest").choices


def test_three_teams_play_in_order_and_capture_any_other():
    position = Position.parse("3,w/7,w/5,5;bank=gae")
    assert position == Position([3, "w"], [7, "w"], [5, 5], bank="Gae")
    assert (position.teams, position.c, position.d) == (3, (5, 5), ())
    assert (position.move("3-5").victim, position.move("w-2").victim) == ("C", None)
    assert position.play("w-2").throw("Do").play("7-8").turn == "C"


def test_a_position_pickled_by_the_last_release_loads():
    pickled = (
        b"cfunctools\npartial\n(cyutnori\nPosition\ntR(cyutnori\nPosition\n(t(dVturn\nVA\nsVbank\n"
        b"(VGae\ntsVowed\nI0\nsVrules\nVfamily\nsNtb((I3\nt(I5\nttR."
    )
    assert pickle.loads(pickled) == Position.parse("3/5;bank=gae")


def test_sticks_repeat_and_show_their_throw():
    sticks = Sticks(7)
    tosses = [Sticks(7).at(index) for index in range(200)]
    assert [sticks.throw() for _ in tosses] == [toss.throw for toss in tosses]
    assert {toss.throw for toss in tosses} == set(Rules().throws)
    for toss in tosses:
        assert (toss.throw == "Backdo") == (toss.flat_sides == (True, False, False, False))


def test_plans_end_on_different_positions():
    plans = Position.parse("w,w/4,w;bank=yut,gae").plans()
    assert {str(plan.after) for plan in plans} == {"w,w/2,4", "w,w/6,w", "4,w/6,w"}


def test_notation_names_the_throw_only_where_needed():
    position = Position.parse("28/w;bank=yut,gae")
    assert sorted(map(position.notation, position.moves())) == ["28-f/Gae", "28-f/Yut"]
    with pytest.raises(IllegalError, match="the legal moves are 28-f/Gae, 28-f/Yut"):
        position.play("28-f")


def test_playouts_count_each_teams_wins():
    position = Position([0], [27], turn="B", rules="contest")
    wins = position.playouts(20000, seed=1)
    assert wins == position.playouts(20000, seed=1)
    assert wins["A"] + wins["B"] == 20000
    assert wins["A"] / 20000 == pytest.approx(position.rules.chance("Do"), abs=0.01)


def test_bad_text_has_the_programs_place_and_cause():
    with pytest.raises(InputError) as caught:
        Position.parse("3,w/5,x")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.line, error.column, error.found, error.id) == (1, 7, "x", "input.place")
    assert error.cause in yut("odds", data="3,w/5,x\n", status=2).stderr


def test_an_errors_message_holds_no_control_characters():
    with pytest.raises(InputError) as caught:
        Position.start().throw("\x1b[2J")
    assert "\\x1b[2J" in str(caught.value)


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: Position.parse(""), InputError, "no input"),
        (lambda: Position.parse("w/w\n1/w"), ValueError, "two positions"),
        (lambda: Position.start(5), ValueError, "from 1 to 4"),
        (lambda: Position.start(rules="family,bank=no"), InputError, "column 13"),
        (lambda: Position.start(rules="contest").throw("Backdo"), InputError, "no back-do"),
        (lambda: Position.start().throw("Do").throw("Do"), IllegalError, "a move is due"),
        (lambda: Position.start().play("w-1"), IllegalError, "a throw is due"),
        (lambda: Position(["f"], [3]).throw("Do"), IllegalError, "the game is over"),
        (lambda: Position([3], [3]), IllegalError, "share a square"),
        (lambda: Position([29], [3]), ValueError, "expected a place"),
        (lambda: Position([1, 2], [3]), ValueError, "equal teams"),
        (lambda: Position([1], [3], [], [4]), ValueError, "equal teams"),
        (lambda: Position([1], [3], turn="C"), ValueError, "no team C"),
        (lambda: Position.start(teams=5), ValueError, "from 2 to 4"),
        (lambda: Position([0], [3], rules="family,finish=reach"), IllegalError, "on 0"),
        (lambda: Position([22], [3], memories={22: 21}), IllegalError, "remember 21 under family"),
        (lambda: Position([2], [3], rules="common", memories={22: 21}), IllegalError, "is on 22"),
        (lambda: yutnori.Game(position=Position(["f"], [3])), IllegalError, "is over"),
        (lambda: Position([1], [3], bank="Do Do"), IllegalError, "no turn"),
    ],
)
def test_refusals_name_their_cause(call, error, words):
    with pytest.raises(error, match=words):
        call()


def test_the_drawing_is_the_programs():
    board = yutnori.Board(a=(22, 22, 5), b=(0, 24, 10))
    told = yut("check", "--throws", "Do", "--a", "22,22,5", "--b", "0,24,10", "--explain")
    assert board.draw() in told.stdout


def test_a_notebook_gets_a_picture_with_the_pieces():
    picture = ElementTree.fromstring(Position.parse("3,3/5,w;bank=gae")._repr_svg_())
    texts = set(picture.itertext())
    assert {"A2", "B", "4", "A to move", "B: 1 waiting, 0 finished"} <= texts
    assert not {"3", "5"} & texts
