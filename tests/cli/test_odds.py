import itertools
import tempfile
import unittest

from program import yut, yut_json


class Odds(unittest.TestCase):
    def test_plain_output_is_one_number_a_line(self):
        lines = yut("odds", data="w,w/w,w\r\n# a comment\n0/1\n").stdout
        self.assertEqual(lines, "0.506385\n1.000000\n")

    def test_json(self):
        self.assertEqual(yut_json("odds", "W, w / w,w"),
                         [{"position": "w,w/w,w", "win": 0.506385, "wins": [0.506385, 0.493615],
                           "exact": True, "rules": "contest", "next": "throw"}])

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
        for position, cause in {"3,w/5": "equal", "3/3": "two teams", "f/3": "finished",
                                "": "slash"}.items():
            self.assertIn(cause, yut("odds", position, status=2).stderr)

    def test_without_a_table_an_estimate_says_so_once(self):
        with tempfile.TemporaryDirectory() as cache:
            env = {"XDG_CACHE_HOME": cache}
            result = yut("odds", "--flat", 0.5, data="w,w,w/w,w,w\n" * 2, env=env)
            self.assertRegex(result.stdout, r"^(0\.\d{6}\n){2}$")
            self.assertEqual(result.stderr.count("solve --pieces 3 --rules contest --flat 0.5"), 1)
            self.assertFalse(yut_json("odds", "w,w,w,w/w,w,w,w", env=env)[0]["exact"])

    def test_the_order_of_a_bank_that_wins_is_found_with_no_table(self):
        shown = yut("odds", "--rules", "family", "--estimate", "18,23,23/19,19,19",
                    "--throw", "윷,모,개").stdout
        self.assertRegex(shown, r"^1\. 100% .*\n(.*\n)*.*A wins")

    def test_a_large_bank_is_answered(self):
        bank = ",".join(["yut", "mo"] * 16)
        [report] = yut_json("odds", "--rules", "family", f"w,w,w,w/3,8,w,w;bank={bank},do")
        self.assertEqual(report["win"], 1)

    def test_an_estimate_is_never_certain(self):
        position = "w,w,w,w/0,f,f,f"
        [report] = yut_json("odds", "--estimate", position)
        self.assertTrue(0 < report["win"] < 0.001)
        self.assertIn("under 0.1%", yut("odds", "--estimate", "--explain", position).stdout)

    def test_a_program_with_no_rules_can_play_to_the_end(self):
        position, next_step, throws = "w/w", "throw", itertools.cycle(["mo", "backdo", "gul"])
        while next_step != "won":
            asked = position if next_step == "move" else f"{position};throw={next(throws)}"
            [report] = yut_json("odds", "--rules", "family", asked)
            step = report["moves"][0] if "moves" in report else report
            position, next_step = step.get("after", report["position"]), step["next"]
        self.assertRegex(position, "^f/")

    def test_a_move_that_finishes_is_marked(self):
        self.assertIn("finished<1>", yut("odds", "28,f/5,w", "--throw", "gul").stdout)

    def test_positions_are_read_as_people_type_them(self):
        for typed in ["3,대기/5,완주", '"3,w/5,f"', "걸, waiting / mo, finished"]:
            self.assertEqual(yut_json("odds", data=typed)[0]["position"], "3,w/5,f")

    def test_every_answer_for_people_names_its_rules_and_a_bare_one_stays_alone(self):
        for line, answer in [(["odds", "0/1"], "1.000000\n"), (["check", "--throws", ""], "YES\n")]:
            bare = yut(*line)
            self.assertEqual((bare.stdout, bare.stderr), (answer, "yut: rules: contest\n"))
            self.assertIn("Rules: family\n", yut(*line, "--rules", "family", "--explain").stdout)
        self.assertIn("Rules: contest\n", yut("odds", "0/1", "--throw", "do").stdout)
        self.assertEqual(yut("odds", data="0/1\n").stderr, "")

    def test_an_estimate_for_other_sticks_is_called_rougher(self):
        for options, is_rough in [(["--estimate", "--flat", 0.85], True), (["--estimate"], False),
                                  (["--flat", 0.85], False)]:
            self.assertEqual("rougher" in yut("odds", "w/w", *options).stderr, is_rough)

    def test_replies_add_up_to_the_chance_of_a_move_that_passes_the_turn(self):
        [report] = yut_json("odds", "3,w/5,w;bank=gae", "--replies")
        capture, entry = report["moves"]
        self.assertNotIn("replies", capture)
        self.assertEqual({reply["throw"]: reply["captures"] for reply in entry["replies"]},
                         {"Do": 0, "Gae": 1, "Gul": 1, "Yut": 0, "Mo": 0})
        self.assertAlmostEqual(sum(reply["chance"] * reply["win"] for reply in entry["replies"]),
                               entry["win"], places=5)

    def test_explain_a_hint_and_a_review_give_one_reason_for_the_best_move(self):
        position, rules = "7,9/6,f;bank=gae", ("--rules", "common")
        plain = yut("odds", *rules, position).stdout.splitlines()
        explained = yut("odds", *rules, position, "--explain").stdout.splitlines()
        [reason] = [line for line in explained if line not in plain]
        self.assertRegex(reason, r"After 7→9, .*\(\d+%\).* capture")
        self.assertIn(reason, yut("play", "--position", position, data="h\n").stdout)
        record = f"rules: common\nposition: {position}\nA: 7-9"
        self.assertIn(reason, yut("review", data=record).stdout)
