import contextlib
import subprocess
import unicodedata
import unittest

from program import ROOT, YUT, environment, yut, yut_json

SAMPLE = (ROOT / "examples/sample.in").read_text()
ANSWERS = (ROOT / "examples/sample.ans").read_text()


def in_korean(text):
    for english, korean in zip(["Do", "Gae", "Gul", "Yut", "Mo"], "도개걸윷모"):
        text = text.replace(english, korean)
    return text


@contextlib.contextmanager
def started(*arguments):
    """A running yut with pipes, which is ended afterwards."""
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([YUT, *arguments], text=True, env=environment(), **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


class Answers(unittest.TestCase):
    def test_the_sample_from_a_file_or_standard_input(self):
        self.assertEqual(yut("check", ROOT / "examples/sample.in").stdout, ANSWERS)
        self.assertEqual(yut("check", data=SAMPLE).stdout, ANSWERS)
        self.assertEqual(yut("check", "-", "--lang", "ko", data=SAMPLE).stdout, ANSWERS)

    def test_small_cases_keep_their_order_among_large_ones_and_before_bad_input(self):
        small, large = "2 2 0 1\nGae Gae\n\n{}\n", "3 2 0 1\nGae Gae\n\n{}\n"
        cases = [(large if i % 700 == 50 else small).format(2 + i % 3) for i in range(1500)]
        result = yut("check", "--threads", 3, data="1501\n" + "".join(cases) + "oops\n", status=2)
        self.assertEqual(result.stdout.splitlines(),
                         [f"Case #{i + 1}: {'NO' if i % 3 else 'YES'}" for i in range(1500)])

    def test_a_small_case_is_answered_before_the_next_is_sent(self):
        with started("check") as process:
            process.stdin.write("2\n1 1 1 0\nDo\n1\n\n")
            process.stdin.flush()
            self.assertEqual(process.stdout.readline(), "Case #1: YES\n")

    def test_a_check_that_may_take_minutes_says_so(self):
        log = ("Yut " * 11 + "? ") * 30 + "Backdo"
        with started("check", "--rules", "family", "--throws", log, "--a", "12,25,11,0",
                     "--b", "15,14,9") as process:
            self.assertIn("may take minutes", process.stderr.readline())

    def test_a_typed_case(self):
        typed = ["check", "--pieces", 2, "--throws", "도 개 걸"]
        self.assertEqual(yut(*typed, "--a", "1,3", "--b", 2).stdout, "YES\n")
        self.assertEqual(yut(*typed, "--b", 2).stdout, "NO\n")

    def test_json_gives_the_game(self):
        move = {"team": "A", "throw": "Do", "from": "w", "to": 1, "carried": 1, "joined": 0,
                "captured": 0, "next": "other", "after": "w,w,w,w/1,w,w,w"}
        self.assertEqual(yut_json("check", "--throws", "do", "--a", 1),
                         [{"case": 1, "rules": "contest", "possible": True, "throws": ["Do"],
                           "moves": [move]}])

    def test_json_gives_the_reason_and_nearest_boards(self):
        self.assertEqual(
            yut_json("check", "--pieces", 1, "--throws", "gae gae", "--a", 2, "--b", 2),
            [{"case": 1, "rules": "contest", "possible": False, "reason": "shared-square",
              "nearest": [{"a": [], "b": [2]}], "nearest_exact": True, "possible_under": []}])
        [over] = yut_json("check", "--pieces", 1, "--throws", "mo " * 5)
        self.assertEqual((over["reason"], over["nearest"]), ("game-over", []))

    def test_two_changes_are_two_sentences_in_korean(self):
        typed = ["check", "--pieces", 3, "--throws", "mo mo do", "--a", "0,5", "--explain"]
        self.assertIn("was on 1, not 0; A also had", yut(*typed).stdout)
        self.assertIn("있었습니다. 5번 칸에", yut(*typed, "--lang", "ko").stdout)

    def test_too_little_memory_is_status_3_after_the_earlier_answers(self):
        cases = "2\n1 1 1 0\nDo\n1\n\n4 1 1 0\nDo\n1\n\n"
        result = yut("check", "--max-memory", "1M", data=cases, status=3)
        self.assertEqual(result.stdout, "Case #1: YES\n")
        self.assertIn("case 2 needs more memory", result.stderr)


class FamilyGames(unittest.TestCase):
    def test_a_file_is_read_under_the_rules(self):
        cases = "2\n1 4 1 1\n도 개 낙 빽도\n1\n1\n1 4 1 1\n도 낙 ？ ?\n0\n2\n"
        self.assertEqual(yut("check", "--rules", "family", data=cases).stdout,
                         "Case #1: NO\nCase #2: YES\n")
        self.assertIn("--rules common", yut("check", data=cases, status=2).stderr)

    def test_json_fills_in_the_log_and_lists_moves_as_played(self):
        [told] = yut_json("check", "--rules", "family", "--pieces", 1,
                          "--throws", "nak yut ?", "--b", 4)
        self.assertEqual((told["rules"], told["throws"]), ("family", ["Nak", "Yut", "Backdo"]))
        self.assertEqual([(move["throw"], move["from"], move["to"]) for move in told["moves"]],
                         [("Backdo", "w", "w"), ("Yut", "w", 4)])

    def test_a_no_names_rules_that_give_a_yes(self):
        typed = ["check", "--pieces", 1, "--throws", "gae do gul do do", "--a", 6, "--b", 2]
        [[rules]] = [told["possible_under"] for told in yut_json(*typed)]
        self.assertEqual(yut(*typed, "--rules", rules).stdout, "YES\n")
        self.assertIn(f"possible if shortcuts are free (--rules {rules})",
                      yut(*typed, "--explain").stdout)

    def test_only_a_log_may_have_a_forgotten_throw(self):
        self.assertEqual(yut("check", "--throws", "?", "--a", 3).stdout, "YES\n")
        self.assertIn('found "?"', yut("odds", "w/w", "--throw", "?", status=2).stderr)
        [told] = yut_json("check", "--throws", "??", "--a", 3, "--b", 2)
        self.assertEqual(told["throws"], ["Gul", "Gae"])


class Input(unittest.TestCase):
    def test_forms_that_people_type(self):
        forms = {
            "CRLF": SAMPLE.replace("\n", "\r\n"),
            "CR": SAMPLE.replace("\n", "\r"),
            "byte-order mark": "\ufeff" + SAMPLE,
            "no empty lines": SAMPLE.replace("\n\n", "\n").strip(),
            "semicolons and tabs": SAMPLE.replace(" ", ";\t"),
            "wide spaces and digits": SAMPLE.replace(" ", "\u3000\xa0").replace("2", "２"),
            "comments": SAMPLE.replace("\n", " # 설날\n"),
            "lower case": SAMPLE.lower(),
            "Korean": in_korean(SAMPLE),
            "decomposed Korean": unicodedata.normalize("NFD", in_korean(SAMPLE)),
            "other spellings": SAMPLE.replace("Gul", "Geol").replace("Yut", "Yoot"),
            "wrapped lists": SAMPLE.replace(" Gae", "\nGae"),
        }
        for name, text in forms.items():
            with self.subTest(name):
                self.assertEqual(yut("check", data=text).stdout, ANSWERS)

    def test_an_error_gives_its_place_and_keeps_earlier_answers(self):
        result = yut("check", data="2\n1 0 0 0\n1 2 0 0\n도 Gea\n", status=2)
        self.assertEqual(result.stdout, "Case #1: YES\n")
        self.assertIn('standard input, line 4, column 3: found "Gea"; expected a throw',
                      result.stderr)

    def test_other_encodings_are_named(self):
        for encoding in ["cp949", "utf-16", "utf-16-be"]:
            with self.subTest(encoding):
                result = yut("check", data=in_korean(SAMPLE).encode(encoding), status=2)
                self.assertIn("UTF-8", result.stderr)

    def test_back_do_has_a_message_of_its_own(self):
        for word in ["빽도", "백도", "뒷도"]:
            self.assertIn("no back-do", yut("check", "--throws", word, status=2).stderr)

    def test_control_characters_are_shown_and_not_obeyed(self):
        result = yut("check", data="1\n1 1 0 0\n\x1b[2J\u202e\n", status=2)
        self.assertIn(r"\x1b[2J\u202e", result.stderr)
        self.assertIn(r"\x1b]0", yut("check", "\x1b]0", status=2).stderr)

    def test_limits(self):
        self.assertEqual(yut("check", data="1\n1 10000 0 0\n" + "Mo " * 10000).stdout,
                         "Case #1: NO\n")
        self.assertIn("10000", yut("check", "--throws", "mo " * 10001, status=2).stderr)
        self.assertIn("1 MiB", yut("check", data="1" * (2**20 + 1), status=2).stderr)
