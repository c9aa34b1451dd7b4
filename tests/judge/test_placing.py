"""Slips that no list has: their place, what is said in its stead, and no false cause."""
from judging import SOLUTIONS, JudgeTest
from wrong_programs import ROUNDS

PROGRAMS = {wrong.title: wrong for programs in ROUNDS for wrong in programs}


class Placing(JudgeTest):
    def source(self, title):
        return self.write("wrong.c", PROGRAMS[title].text())

    def report(self, title, *options):
        return self.judge("WA", PROGRAMS[title].test_set, self.source(title), "--runs", 0, *options)

    def test_the_move_is_given_for_answers_too_low_too_high_and_both(self):
        for title, squares, steps, effect in [
            ("no branch for a 2 from 20", ["outer:20"], 2, "missed"),
            ("a missing branch sends the piece to Start", ["outer:30"], 3, "missed"),
            ("no check for a roll of 1", [], 1, "illegal"),
            ("Goal scores 40 on an exact landing", ["goal"], None, "points"),
            ("the west lane joins one late", ["west:13", "west:16", "west:19"], None, "missed"),
            ("B never turns at 10", [10], None, "missed"),
            ("Gul throws again", [], "Gul", "illegal"),
            ("Yut from 22 runs on round", [22], "Yut", "missed"),
        ]:
            with self.subTest(title):
                report = self.report(title)
                key = "roll" if PROGRAMS[title].test_set == "dice" else "throw"
                self.assertEqual(report["where"],
                                 {"squares": squares, key: steps, "effect": effect})
                self.assertEqual(report["likely_mistakes"], [])

    def test_the_move_is_told_and_drawn(self):
        text = self.run_judge("dice", self.source("no branch for a 2 from 20")).stdout
        self.assertIn("Where it goes wrong: your program never plays a 2 from outer 20.", text)
        self.assertRegex(text, r"(?s)from outer 20 to south 24.*\(20\).*\[#\d\]\*")

    def test_mistakes_that_give_the_same_answers_are_only_guesses(self):
        report = self.report("40 is passed only from the outside")
        self.assertEqual(report["likely_mistakes"], [])
        self.assertEqual(report["where"]["squares"], ["outer:38", "outer:40"])

    def test_a_fault_in_the_search_gets_no_place(self):
        report = self.report("a memo on the squares' sum")
        self.assertEqual((report["where"], report["signs"]), (None, ["too-low", "no-one-move"]))

    def test_a_score_of_0_is_explained(self):
        source = self.edited(SOLUTIONS / "dice.c", ("if (turn == 10) {", (
            "if (turn == 9 && rolls[9] == rolls[0]) return;\nif (turn == 10) {")))
        self.assertIn("no line of play reached the last roll",
                      self.run_judge("dice", source).stdout)

    def test_a_piece_that_lands_exactly_on_goal_and_moves_again_is_caught(self):
        source = self.edited(SOLUTIONS / "lanes.c", ("left(from) <= 0", "left(from) < 0"),
                             ("label(to));", "(left(to) > 0 ? label(to) : 0));"))
        report = self.judge("WA", "dice", source, "--runs", 0)
        self.assertEqual(report["where"], {"squares": ["goal"], "roll": None, "effect": "illegal"})

    def test_ids_that_are_off_by_one_show_both_their_errors(self):
        source = self.edited(SOLUTIONS / "lanes.c", ("    return left(a) ==", (
            "    a.index -= a.lane == 3 && a.index > 3, b.index -= b.lane == 3 && b.index > 3;\n"
            "    return left(a) ==")))
        self.assertRegex(self.run_judge("dice", source).stdout,
                         "from home 25 on, the check for another piece is one square behind")

    def test_a_seed_repeats_on_any_number_of_cores(self):
        title = "no check on the home lane's own moves"
        self.assertEqual(self.report(title, "--threads", 1), self.report(title, "--threads", 3))
