"""Whole solutions in a learner's style, right and wrong, in the five languages."""
from judging import EXAMPLES, SOLUTIONS, JudgeTest
from program import yut

MENDED_JAVA = (
    "if (steps >= 4) continue;\n"
    "                if (at[turn] == at[1 - turn]) at[1 - turn] = WAITING;\n"
    "                else turn",
    "if (at[turn] == at[1 - turn] && at[turn] != FINISHED) at[1 - turn] = WAITING;\n"
    "                else if (steps < 4) turn")


def throws_in(report):
    return [line.split() for line in report["input"].split("\n")[2::4]]


class RightSolutions(JudgeTest):
    def test_c(self):
        report = self.judge("AC", "dice", SOLUTIONS / "dice.c", "--runs", 20)
        self.assertEqual((report["input"], report["likely_mistakes"]), (None, []))

    def test_c_with_lanes(self):
        self.judge("AC", "dice", SOLUTIONS / "lanes.c", "--runs", 20)

    def test_c_with_routes(self):
        self.judge("AC", "small", SOLUTIONS / "routes.c", "--runs", 20)

    def test_cpp_with_a_memo_passes_large(self):
        self.judge("AC", "large", EXAMPLES / "board.cpp", "--runs", 3)

    def test_java(self):
        self.judge("AC", "small", self.edited(EXAMPLES / "Main.java", MENDED_JAVA), "--runs", 2)

    def test_python_for_one_piece_passes_small(self):
        self.judge("AC", "small", SOLUTIONS / "small.py", "--runs", 5)

    def test_javascript(self):
        mended = self.edited(EXAMPLES / "dice.js", (
            "    if (points && pieces", "    const left = lanes[to.lane].length - to.index;\n"
            '    if (left === 1) to = { lane: "outer", index: 20 };\n'
            '    else if (lane !== "outer" && left <= 4) to = { lane: 10, index: 8 - left };\n'
            "    if (points && pieces"))
        self.judge("AC", "dice", mended, "--runs", 0)


class WrongSolutions(JudgeTest):
    def caught(self, test_set, source, mistake, verdict="WA", *arguments):
        report = self.judge(verdict, test_set, source, "--runs", 0, *arguments)
        self.assertLessEqual(report["runs"], 100)
        self.assertEqual(report["likely_mistakes"][:1], [mistake] if mistake else [])
        self.assertFalse(report["unstable"])
        solver = "dice" if test_set == "dice" else "check"
        self.assertEqual(yut(solver, data=report["input"]).stdout, report["expected"])
        return report

    def test_c_with_a_blocked_move_as_a_pass(self):
        source = self.edited(SOLUTIONS / "dice.c", (
            "taken[to]) continue;", "taken[to]) { search(turn + 1, score); continue; }"))
        report = self.caught("dice", source, "blocked-move-passes")
        rolls = [int(roll) for roll in report["input"].split()]
        self.assertEqual(len(rolls), 10)
        self.assertLessEqual(sum(rolls), 20)

    def test_c_that_does_not_restore_occupancy(self):
        source = self.edited(SOLUTIONS / "dice.c", ("taken[from] = 1, ", ""))
        report = self.judge("WA", "dice", source)
        self.assertIn("occupancy-not-restored", report["likely_mistakes"])

    def test_c_with_a_rare_missed_collision(self):
        source = self.edited(SOLUTIONS / "dice.c", ("to != 21 &&", "to != 21 && to != 24 &&"))
        self.caught("dice", source, "missed-collision:west:19")

    def test_c_that_returns_at_a_blocked_piece(self):
        source = self.edited(SOLUTIONS / "dice.c", ("taken[to]) continue;", "taken[to]) return;"))
        self.caught("dice", source, "stops-at-blocked-piece")

    def test_c_that_leaves_a_square_taken(self):
        for freeing, mistake in [("0", "squares-never-freed"),
                                 ("taken[from] = to == 21", "finished-piece-blocks")]:
            source = self.edited(SOLUTIONS / "dice.c", ("taken[from] = 0", freeing))
            self.caught("dice", source, mistake)

    def test_c_that_stops_a_roll_early(self):
        source = self.edited(SOLUTIONS / "dice.c", ("turn == 10", "turn == 9"))
        report = self.caught("dice", source, "too-few-rolls:9")
        self.assertEqual(report["input"], "1 1 1 1 1 1 1 1 1 1\n")

    def test_c_with_a_mistake_that_no_model_has(self):
        source = self.edited(SOLUTIONS / "dice.c", ('", best)', '", best + (rolls[3] == 4))'))
        text = self.run_judge("dice", source).stdout
        self.assertIn("point to no one move and no known mistake", text)
        self.assertIn("off by exactly 1.\n- Its wrong scores are all too high", text)

    def test_c_that_compares_labels_within_a_lane(self):
        source = self.edited(SOLUTIONS / "lanes.c", ("a.index == b.index", "label(a) == label(b)"))
        self.caught("dice", source, "false-collision:home:30:outer:30:east:both")
        report = self.judge("WA", "dice", source, "--input", "-", data="1 4 3 4 4 1 4 5 5 4")
        self.assertEqual((report["actual"], report["expected"]), ("196\n", "198\n"))

    def test_c_whose_collisions_depend_on_the_lanes(self):
        for missed, mistake in [
            ("a.lane == 3 && b.lane == 2 && left(a) == 2", "missed-collision:home:35:east:south"),
            ("!a.lane || !b.lane", "two-forties"),
            ("left(a) % 2 == 0", "squares-stored-per-lane:25:35"),
        ]:
            with self.subTest(mistake):
                source = self.edited(SOLUTIONS / "lanes.c", (
                    "    return left(a) ==", f"    return !({missed}) && left(a) =="))
                self.caught("dice", source, mistake)

    def test_c_with_a_wrong_score_in_one_lane(self):
        source = self.edited(SOLUTIONS / "lanes.c", ("24, 25, 30, 35", "24, 25, 30, 36"))
        self.caught("dice", source, "wrong-score:home:35:south")

    def test_c_with_a_visited_set_that_ignores_the_score(self):
        source = self.edited(SOLUTIONS / "dice.c", (
            "    if (turn == 10) {", "    static char seen[11][33][33][33][33];\n"
            "    if (turn < 10 && seen[turn][at[0]][at[1]][at[2]][at[3]]) return;\n"
            "    seen[turn][at[0]][at[1]][at[2]][at[3]] = 1;\n    if (turn == 10) {"))
        self.caught("dice", source, "visited-ignores-score")

    def test_c_with_a_finished_piece_as_a_pass_may_pass_elsewhere(self):
        source = self.edited(SOLUTIONS / "dice.c", ("if (from == 21) continue;", ""))
        text = self.run_judge("dice", source).stdout
        self.assertIn("a piece on Goal can use up a roll", text)
        self.assertIn("may well pass another judge", text)

    def test_c_that_forgets_a_pieces_route_in_a_capture(self):
        for old, new, mistake in [
            ("theirs->route = theirs->index", "theirs->index", "captured-keeps-route"),
            ("square(*mine) == square(*theirs)", "mine->index == theirs->index",
             "captures-by-index"),
        ]:
            with self.subTest(mistake):
                self.caught("small", self.edited(SOLUTIONS / "routes.c", (old, new)), mistake)

    def test_cpp_with_each_slip_in_a_capture_or_the_comparison(self):
        for old, new, mistake in [
            ("[i] = WAITING, again", "[i] = FINISHED, again", "captured-never-returns"),
            ("if (at < WAITING)", "if (at > 0 && at < WAITING)", "square-left-out:0"),
            ("push_back(at)", "push_back(at ? at : 99)", "square-never-matches:0"),
            ("standing == listed", "includes(standing.begin(), standing.end(), listed.begin(), "
                                   "listed.end())", "unlisted-unchecked"),
        ]:
            with self.subTest(mistake):
                self.caught("large", self.edited(EXAMPLES / "board.cpp", (old, new)), mistake)

    def test_cpp_with_a_memo_that_lacks_the_turn(self):
        source = self.edited(EXAMPLES / "board.cpp", ("{index, turn, ", "{index, 0, "))
        [throws] = throws_in(self.caught("large", source, "memo-without-turn"))
        self.assertLessEqual(len(throws), 6)

    def test_cpp_that_keeps_its_memo_between_cases(self):
        source = self.edited(EXAMPLES / "board.cpp", ("seen.clear();", ""))
        self.assertEqual(throws_in(self.caught("small", source, "state-left-over")), [["Do"]] * 2)

    def test_cpp_without_a_memo(self):
        source = self.edited(EXAMPLES / "board.cpp", ("if (!seen.insert", "if (0 && !seen.insert"))
        report = self.caught("large", source, "tries-every-line", "TLE", "--time-limit", 0.3)
        [throws] = throws_in(report)
        self.assertLess(len(throws), 50)

    def test_java_that_does_not_capture_with_yut_or_mo(self):
        report = self.caught("small", EXAMPLES / "Main.java", "no-capture-with-yut-or-mo")
        self.assertEqual(report["input"], "1\n1 3 0 1\nYut Do Mo\n\n5\n")
        self.assertEqual(report["actual"], "Case #1: NO\n")

    def test_python_for_one_piece_fails_large(self):
        report = self.caught("large", SOLUTIONS / "small.py", "compares-as-sets")
        self.assertEqual(report["input"], "1\n2 1 2 0\nDo\n1 1\n\n")
        self.assertEqual(report["likely_mistakes"], ["compares-as-sets", "first-finish-ends-game"])

    def test_python_that_does_not_read_an_empty_line(self):
        source = self.edited(SOLUTIONS / "small.py", (
            "    b = set(", "    b = set() if count_b == 0 else set("))
        report = self.caught("small", source, "breaks-on-empty-line", "RE")
        self.assertEqual(throws_in(report), [["Do"]] * 2)

    def test_python_that_crashes_on_an_empty_line(self):
        source = self.edited(SOLUTIONS / "small.py", (
            "a = set(map(int, sys.stdin.readline().split()))", "a = {int(input())}"))
        report = self.caught("small", source, "breaks-on-empty-line", "RE")
        self.assertIn("ValueError", report["errors"])

    def test_javascript_with_a_home_lane_for_each_route(self):
        report = self.caught("dice", EXAMPLES / "dice.js", "home-stored-per-lane")
        self.assertGreater(int(report["actual"]), int(report["expected"]))
        self.assertLess(sum(map(int, report["input"].split())), 30)
        self.assertFalse(report["rare"])
