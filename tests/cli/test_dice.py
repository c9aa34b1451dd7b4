import random
import unittest

from program import ROOT, yut, yut_json


class Dice(unittest.TestCase):
    def test_the_samples(self):
        self.assertEqual(yut("dice", ROOT / "examples/dice.in").stdout, "190\n133\n214\n130\n")

    def test_typed_rolls_in_any_form(self):
        for rolls in [["5", "1"], ["5 1"], ["5,1"], ["５", "1"]]:
            self.assertEqual(yut("dice", *rolls).stdout, "23\n")

    def test_json(self):
        moves = [{"piece": 1, "roll": 5, "from": "start", "to": "outer:10", "points": 10},
                 {"piece": 1, "roll": 1, "from": "outer:10", "to": "west:13", "points": 13}]
        self.assertEqual(yut_json("dice", 5, 1), [{"rolls": [5, 1], "score": 23, "moves": moves}])

    def test_other_counts_of_pieces_and_rolls(self):
        self.assertEqual(yut("dice", "--pieces", 1, "--rolls", 4, data="5 5\n5 5\n").stdout, "40\n")

    def test_a_plan_is_scored_or_its_first_illegal_move_shown(self):
        self.assertEqual(yut("dice", 5, 1, "--plan", "1,2").stdout, "12\n")
        self.assertIn("move 2 is illegal", yut("dice", 3, 3, 3, "--plan", "1,2,3", status=2).stderr)
        self.assertIn("too short", yut("dice", 3, 3, "--plan", "1", status=2).stderr)

    def test_an_empty_file_is_pointed_out(self):
        self.assertIn("no cases", yut("dice", data="# nothing\n").stderr)

    def test_a_case_never_ends_inside_a_line(self):
        result = yut("dice", data="1 " * 10 + "\n" + "1 " * 9 + "\n" + "1 " * 10, status=2)
        self.assertEqual(result.stdout, "133\n")
        self.assertIn("line 3, column 3", result.stderr)

    def test_a_large_batch_and_all_agree_with_single_cases(self):
        rng = random.Random(1)
        cases = ["".join(rng.choices("01234", k=10)) for _ in range(1500)]
        lines = "".join(" ".join(str(int(digit) + 1) for digit in case) + "\n" for case in cases)
        singly = [str(report["score"]) for report in yut_json("dice", data=lines)]
        self.assertEqual(yut("dice", data=lines).stdout.split(), singly)
        everything = yut("dice", "--all").stdout
        self.assertEqual(len(everything), 4 * 5**10)
        self.assertEqual([everything[4 * int(case, 5):][:3] for case in cases[:20]], singly[:20])
