import tempfile
import unittest

from program import yut, yut_json


class Odds(unittest.TestCase):
    def test_plain_output_is_one_number_a_line(self):
        lines = yut("odds", data="w,w/w,w\r\n# a comment\n0/1\n").stdout
        self.assertEqual(lines, "0.506385\n1.000000\n")

    def test_json(self):
        self.assertEqual(yut_json("odds", "W, w / w,w"),
                         [{"position": "w,w/w,w", "win": 0.506385, "exact": True,
                           "rules": "contest", "next": "throw"}])

    def test_a_position_is_worth_the_average_of_its_best_moves(self):
        total = 0
        for throw, ways in zip("도개걸윷모", [4, 6, 4, 1, 1]):
            [report] = yut_json("odds", "3,w/5,w", "--flat", 0.5, "--throw", throw)
            wins = [move["win"] for move in report["moves"]]
            self.assertEqual(wins, sorted(wins, reverse=True))
            self.assertEqual({move["from"] for move in report["moves"]}, {3, "w"})
            total += ways / 16 * wins[0]
        self.assertAlmostEqual(total, report["win"], places=5)

    def test_bad_positions_are_status_2(self):
        for position, cause in {"3,w/5": "equal", "3/3": "both teams", "f/3": "finished",
                                "": "slash"}.items():
            self.assertIn(cause, yut("odds", position, status=2).stderr)

    def test_without_a_table_an_estimate_says_so_once(self):
        with tempfile.TemporaryDirectory() as cache:
            env = {"XDG_CACHE_HOME": cache}
            result = yut("odds", "--flat", 0.5, data="w,w,w/w,w,w\n" * 2, env=env)
            self.assertRegex(result.stdout, r"^(0\.\d{6}\n){2}$")
            self.assertEqual(result.stderr.count("yut solve --pieces 3 --flat 0.5"), 1)
            self.assertFalse(yut_json("odds", "w,w,w,w/w,w,w,w", env=env)[0]["exact"])
