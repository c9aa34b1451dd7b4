"""Model-written wrong programs: edits to the right ones in solutions/, with where each slip lies.

`squares` are those on which the faulty moves start or end: "*" if the slip holds on many squares,
so that any of them is a true instance, and "-" if it lies in the search and has no place. `names`
matches the known mistakes that would be true of it.
"""
import re
from pathlib import Path
from typing import Any, NamedTuple

SOLUTIONS = Path(__file__).resolve().parent / "solutions"
HOME = "home:25 home:30 home:35 outer:40"


class Wrong(NamedTuple):
    title: str
    test_set: str
    source: str
    squares: str
    names: str
    edits: tuple[str, ...]

    def text(self) -> str:
        text = (SOLUTIONS / self.source).read_text()
        for old, new in zip(self.edits[::2], self.edits[1::2]):
            assert old in text, (self.title, old)
            text = text.replace(old, new, 1)
        return text

    def grade(self, report: dict[str, Any]) -> str:
        """passed, false, named, placed, search (it is rightly blamed) or unexplained."""
        names, where = report["likely_mistakes"], report.get("where")
        found = {str(square) for square in where["squares"]} if where else set()
        if report["verdict"] == "AC":
            return "passed"
        if any(not self.names or not re.match(self.names, name) for name in names):
            return "false"
        if found and self.squares != "*" and not found & set(self.squares.split()):
            return "false"
        if names or where:
            return "named" if names else "placed"
        blames_search = "no-one-move" in report.get("signs", [])
        return "search" if blames_search and self.squares == "-" else "unexplained"


def group(test_set: str, source: str, *rows: tuple[str, ...]) -> list[Wrong]:
    return [Wrong(row[0], test_set, source, row[1], row[2], row[3:]) for row in rows]


FIRST = group(
    "dice", "branches.c",
    ("no branch for a 2 from 20", "outer:20 south:24", "",
     "if (to != GOAL &&", "if (from == 10 && to == 25) continue;\nif (to != GOAL &&"),
    ("a missing branch sends the piece to Start", "outer:30 east:26", "",
     "roll <= 3 ? 25 + roll", "roll <= 2 ? 25 + roll : roll == 3 ? 0"),
    ("a missing branch leaves the piece there", "outer:10 home:30", "",
     "if (from == 5) return", "if (from == 5 && roll == 5) return GOAL;\nif (from == 5) return"),
    ("the west lane joins one late", "west:13 west:16 west:19 " + HOME, "wrong-arrow:west:19",
     "home(from + roll - 24)", "home(from + roll - 23)"),
    ("40 cannot be reached from 35", "home:35 outer:40", "wrong-arrow:home:35",
     "steps == 3 ? 20 : GOAL", "GOAL"),
    ("40 is passed only from the outside", "outer:38 outer:40 goal", "wrong-arrow:outer:38",
     "from + roll > 20", "from + roll >= 20"),
    ("Goal scores the square that was left", "goal", "",
     "SCORE[to] +", "SCORE[to == GOAL ? from : to] +"),
    ("Goal scores 40 on an exact landing", "goal", "",
     "SCORE[to] +", "(to == GOAL && move(from, rolls[turn] - 1) == 20 ? 40 : SCORE[to]) +"),
    ("no check after a shortcut", "outer:10 outer:20 outer:30", "move-unchecked$",
     "to != GOAL && is_taken", "to != GOAL && (from % 5 || !from || from > 15) && is_taken"),
    ("no check on the home lane's own moves", HOME, "",
     "to != GOAL && is_taken", "to != GOAL && from < 29 && is_taken"),
    ("no check for a roll of 1", "*", "",
     "to != GOAL && is_taken", "to != GOAL && rolls[turn] > 1 && is_taken"),
    ("a piece on 35 counts as finished", "home:35", "",
     "if (from == GOAL) continue", "if (from >= 31) continue"),
    ("a piece on 30 cannot take a 5", "outer:30 home:30", "",
     "if (to != GOAL &&", "if (from == 15 && rolls[turn] == 5) continue;\nif (to != GOAL &&"),
    ("the shortcut at 20 is never taken", "outer:20", "wrong-jump:outer:20",
     "if (from == 10) return", "if (from == 100) return"),
    ("a move that cannot improve is cut", "-", "prunes-on-score",
     "at[i] = to;", "if (turn > 6 && SCORE[to] < 10) continue;\nat[i] = to;"),
    ("the last roll is played greedily by the first piece", "-", "",
     "if (from == 0) break;", "if (from == 0 || turn == 9) break;"),
) + group(
    "dice", "dice.c",
    ("the east lane's scores are reversed", "east:28 east:26", "wrong-score:east",
     "28, 27, 26, 25", "26, 27, 28, 25"),
    ("the south lane scores as the outer one", "south:22 south:24", "wrong-score:south",
     "19, 22, 24, 28", "19, 21, 23, 28"),
    ("a shortcut does not use up a step", "outer:10 outer:20 outer:30", "wrong-jump",
     "while (--roll)", "if (from && from % 5 == 0 && from < 20) roll++;\nwhile (--roll)"),
    ("the shortcut at 10 costs two steps", "outer:10", "wrong-move:outer:10",
     "while (--roll)", "if (from == 5 && roll > 1) roll--;\nwhile (--roll)"),
    ("25 is marked as taken for good", "home:25", "",
     "taken[from] = 0,", "taken[from] = from == 30,"),
    ("a piece next to 40 blocks it", "outer:40 outer:38", "false-collision:outer:(40|38)",
     "taken[to]) continue", "(taken[to] || (to == 20 && taken[19]))) continue"),
    ("a memo on the squares' sum", "-", "visited|prunes",
     "    for (int i = 0; i < 4; i++) {", "static char seen[10][140][400];\n"
     "if (seen[turn][at[0] + at[1] + at[2] + at[3]][score]++) return;\nfor (int i = 0; i < 4; "
     "i++) {"),
    ("a bound of 25 a roll", "-", "prunes",
     "    for (int i = 0; i < 4; i++) {",
     "if (score + 25 * (10 - turn) <= best) return;\nfor (int i = 0; i < 4; i++) {"),
    ("two slips: a pass and a missing move", "outer:20 home:25", "blocked-move-passes",
     "taken[to]) continue;", "taken[to]) { search(turn + 1, score); continue; }\n"
     "if (from == 10 && rolls[turn] == 3) continue;"),
    ("the move scores where it starts", "*", "", "SCORE[to]", "SCORE[from]"),
) + group(
    "dice", "lanes.c",
    ("the south lane is one too short", "south:22 south:24 goal " + HOME,
     "wrong-arrow:home:35:south|missed-collision:outer:40:south",
     "{21, 8, 7, 8}", "{21, 8, 6, 8}"),
    ("the lane is switched at 40 too", "outer:40", "",
     "to.index < 20 && to.index % 5 == 0) to = (piece){to.index / 5, 0}",
     "to.index <= 20 && to.index % 5 == 0) to = (piece){to.index < 20 ? to.index / 5 : 1, 0}"),
    ("a junction is not seen as taken", "outer:10 outer:20 outer:30",
     "missed-collision:outer:[123]0",
     "return a.index == b.index", "return a.index == b.index && (a.index || !a.lane)"),
    ("five shared squares", "west:19 south:24 east:26",
     "false-collision:(west:19|south:24|east:26)",
     "? 4 : 1", "? 5 : 1"),
    ("38 and 35 are one square", "outer:38 home:35", "false-collision:(outer:38|home:35)",
     "? 4 : 1", "? 4 : 2"),
    ("the east lane lacks its 27", "east:28 east:27 east:26", "wrong-arrow:east:28",
     "28, 27, 26", "28, 26", "7, 8}", "7, 7}"),
) + group(
    "small", "routes.c",
    ("B never turns at 10", "10", "",
     "static void advance(piece *one, int steps) {",
     "static void advance(piece *one, int steps, int b) {",
     "one->index == 10)", "one->index == 10 && !b)", "advance(mine, steps)",
     "advance(mine, steps, turn)"),
    ("the turn at the centre is one late", "22 23",
     "centre-goes-straight|wrong-jump:2[23]|wrong-arrow:23",
     "one->index == 8", "one->index == 9"),
    ("the route from 5 is one too short", "19 0", "wrong-arrow:19:from-5",
     "{20, 16, 16, 11}", "{20, 15, 16, 11}"),
    ("two squares of a route are swapped", "25 26 10 22", "square-never-matches:2[56]",
     "25, 26, 22", "26, 25, 22"),
    ("a mistyped square in a route", "17 16 18", "square-never-matches:17|wrong-arrow:16",
     "15, 16, 17, 18, 19, 0},\n    {WAITING, 1, 2, 3, 4, 5, 6", "15, 16, 7, 18, 19, 0},\n"
     "    {WAITING, 1, 2, 3, 4, 5, 6"),
    ("Gul throws again", "*", "", "steps < 4", "steps < 3"),
    ("a capture by B ends its turn", "*", "",
     "theirs->route = theirs->index = 0;",
     "theirs->route = theirs->index = 0, turn = steps < 4 ? 0 : turn;"),
    ("a capture with Mo passes the turn", "*", "",
     "theirs->route = theirs->index = 0;",
     "theirs->route = theirs->index = 0, turn ^= steps == 5;"),
    ("entering never captures", "w 1 2 3 4 5", "",
     "if (square(*mine) == square(*theirs))",
     "if (mine->index > steps && square(*mine) == square(*theirs))"),
    ("landing on a junction throws again", "5 10", "",
     "else if (steps < 4)", "else if (steps < 4 && square(*mine) != 5 && square(*mine) != 10)"),
    ("a captured piece goes back one square", "*", "captured-",
     "theirs->route = theirs->index = 0;", "theirs->index--;"),
) + group(
    "large", "pairs.c",
    ("Mo from 5 stops on 23", "5 23 24", "wrong-move:5",
     "    return at;", "    return from == 5 && at == 24 ? 23 : at;"),
    ("a stack cannot finish", "f 0", "",
     "if (from == FINISHED) continue;",
     "if (from == FINISHED || (pieces == 2 && at[turn][!i] == from && move(from, n) == FINISHED)) "
     "continue;"),
    ("a stack does not capture", "*", "",
     "to != FINISHED && at[!turn][j]",
     "to != FINISHED && (from == WAITING || at[turn][!i] != from) && at[!turn][j]"),
    ("no capture on the way from 10", "25 26", "missed-capture:2[56]",
     "to != FINISHED && at[!turn][j]", "to != FINISHED && to != 25 && to != 26 && at[!turn][j]"),
    ("26 forgets where it came from", "26 22", "",
     "int came = from,", "int came = from == 26 ? 0 : from,"),
    ("the second piece waits for the first", "-", "",
     "if (from == FINISHED) continue;",
     "if (from == FINISHED || (i && from == WAITING && index > 5)) continue;"),
    ("the visited set leaves out a piece", "-", "memo",
     "at[1][0] * 32 + at[1][1]", "at[1][0] * 32"),
    ("Yut from 22 runs on round", "22 f 1", "wrong-move:22",
     "    return at;", "    return from == 22 && at == FINISHED ? 1 : at;"),
)

# The method was tuned on the first round. These were written afterwards, as a test of it.
SECOND = group(
    "dice", "branches.c",
    ("a 4 from 10 skips 25", "outer:10 home:25 home:30", "wrong-move:outer:10",
     "20 + roll : home(roll - 4)", "20 + roll : home(roll == 4 ? 1 : roll - 4)"),
    ("the south shortcut joins one early", "outer:20 south:24 " + HOME, "wrong-move:outer:20",
     "home(roll - 3)", "home(roll - 4)"),
    ("a piece that overshoots stays on 40", "outer:32 outer:34 outer:36 outer:38 outer:40 goal",
     "wrong-arrow:outer:40|forty",
     "from + roll > 20 ? GOAL", "from + roll > 20 ? (from == 20 ? GOAL : 20)"),
    ("the home lane cannot overshoot", "goal " + HOME, "",
     "if (to != GOAL &&", "if (from > 28 && from + rolls[turn] > 33) continue;\nif (to != GOAL &&"),
    ("a junction scores twice", "outer:10 outer:20 outer:30", "",
     "SCORE[to] +", "SCORE[to] + (from == 5 || from == 10 || from == 15 ? SCORE[from] : 0) +"),
    ("entering scores the roll", "start outer:2 outer:4 outer:6 outer:8 outer:10", "",
     "SCORE[to] +", "(from ? SCORE[to] : rolls[turn]) +"),
    ("40 is never checked from the home lane", "outer:40 " + HOME, "missed-collision:outer:40",
     "to != GOAL && is_taken", "to != GOAL && (to != 20 || from < 20) && is_taken"),
    ("the check stops below 30", "home:30 home:35", "missed-collision:home:3[05]",
     "to != GOAL && is_taken", "to < 30 && is_taken"),
    ("a piece on 25 is stuck", "home:25", "",
     "    return home(from + roll - 29);",
     "    return from == 29 ? from : home(from + roll - 29);"),
    ("east 26 is taken for west's end", "east:26 " + HOME, "wrong-jump|wrong-move:east:26",
     "if (from <= 28) return", "if (from == 28) return home(roll);\nif (from <= 28) return"),
    ("the outer lane ends at 38 for a 5",
     "outer:30 outer:32 outer:34 outer:36 outer:38 outer:40 goal", "",
     "if (to != GOAL &&",
     "if (from > 15 && from <= 20 && to == GOAL) continue;\nif (to != GOAL &&"),
    ("one piece makes no two moves in a row", "-", "",
     "static int best(int turn) {", "static int last[11] = {-1};\nstatic int best(int turn) {",
     "at[i] = to;", "if (turn > 5 && last[turn] == i && last[turn - 1] == i) continue;\n"
     "last[turn + 1] = i, at[i] = to;"),
) + group(
    "dice", "dice.c",
    ("the east shortcut is tested by the score", "outer:30 home:30", "home-30-is-junction",
     "from == 15 ?", "SCORE[from] == 30 ?"),
    ("a missing comma joins two scores", "home:25 home:30 home:35", "wrong-score:home",
     "25, 30, 35}", "25, 30 - 35, 0}"),
    ("the west lane leads into the south one", "west:19", "wrong-arrow:west:19",
     "23, 24, 30, 26", "23, 24, 25, 26"),
    ("the mark is set on the score's index", "*",
     "label|false-collision|missed-collision|occupancy|blocks",
     "taken[33]", "taken[41]", "taken[to]) continue", "taken[SCORE[to] / 2]) continue",
     "taken[from] = 0, taken[to] = 1", "taken[SCORE[from] / 2] = 0, taken[SCORE[to] / 2] = 1",
     "taken[to] = 0, taken[from] = 1", "taken[SCORE[to] / 2] = 0, taken[SCORE[from] / 2] = 1"),
    ("the piece is not put back after finishing", "goal", "",
     "taken[from] = 1, at[i] = from", "taken[from] = 1, at[i] = to == 21 && turn < 9 ? to : from"),
    ("only the best next square is tried late", "-", "prunes",
     "        taken[from] = 0,",
     "if (turn == 8 && i && SCORE[to] < SCORE[walk(at[0], rolls[8])]) continue;\n"
     "        taken[from] = 0,"),
    ("two slips: Goal holds one, and a wrong score", "goal west:16",
     "goal-holds-one|wrong-score:west:16",
     "to != 21 && taken[to]", "taken[to]", "13, 16, 19", "13, 18, 19"),
) + group(
    "dice", "lanes.c",
    ("the junction scores nothing", "outer:10 outer:20 outer:30", "wrong-score:outer:[123]0",
     "{10, 13", "{0, 13", "{20, 22, 24, 25", "{0, 22, 24, 25", "{30, 28", "{0, 28"),
    ("the lanes of 20 and 30 are swapped", "outer:20 outer:30",
     "wrong-(jump|arrow):outer:(18|20|28|30)",
     "(piece){to.index / 5, 0}", "(piece){to.index == 5 ? 1 : 5 - to.index / 5, 0}"),
    ("only 35 and 40 are shared", "home:25 home:30", "squares-stored-per-lane:25:30", "? 4 : 1",
     "? 2 : 1"),
    ("a piece on the last square is finished", "outer:40", "",
     "left(from) <= 0", "left(from) <= (from.lane ? 1 : 0)"),
) + group(
    "small", "routes.c",
    ("a piece on 15 from the shortcut turns again", "15", "",
     "    one->index += steps;",
     "    if (one->route == 1 && one->index == 11) one->route = 3, one->index = 8;\n"
     "    one->index += steps;"),
    ("the route from 10 is one too long", "0 f", "",
     "{20, 16, 16, 11}", "{20, 16, 17, 11}"),
    ("Yut is one step short for B", "*", "", "advance(mine, steps)",
     "advance(mine, steps - (turn && steps == 4))"),
    ("A never captures on a shortcut", "20 21 22 23 24 25 26 27 28 5 10 15 16 17 18 19 0", "",
     "if (square(*mine) == square(*theirs))",
     "if ((turn || square(*mine) < 20) && square(*mine) == square(*theirs))"),
    ("passing a piece captures it", "*", "",
     "        if (square(*mine) == square(*theirs))",
     "        if (square(*mine) == square(*theirs) || (steps > 1 && square(*mine) == "
     "square(*theirs) + 1))"),
    ("24 leads to 25", "24 15", "wrong-arrow:24|(square-never-matches|missed-capture):15",
     "23, 24, 15, 16", "23, 24, 25, 16"),
) + group(
    "large", "pairs.c",
    ("a stack leaves 10 one at a time", "10", "missed-stack:10",
     "from != WAITING && at[turn][j]", "from != WAITING && from != 10 && at[turn][j]"),
    ("joining a stack throws again", "*", "",
     "        for (int j = 0; j < pieces; j++) {",
     "        again |= pieces > 1 && to < 29 && at[turn][!i] == to;\n"
     "        for (int j = 0; j < pieces; j++) {"),
    ("0 is left without finishing by a Do", "0", "wrong-move:0",
     "    return at;", "    return from == 0 && at == FINISHED && came == 0 ? 0 : at;"),
    ("a piece on 28 is never captured by Do", "28 27", "",
     "to != FINISHED && at[!turn][j]", "to != FINISHED && (from != 27 || n > 1) && at[!turn][j]"),
    ("27 leads on to 23", "27", "wrong-arrow:27", "if (at == 24) return 15;",
     "if (at == 24) return 15;\nif (at == 27) return 23;"),
    ("the visited set leaves out the second team", "-", "memo", "at[1][0] * 32 + at[1][1]", "0"),
)
ROUNDS = [FIRST, SECOND]
