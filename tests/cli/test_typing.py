"""Input as people type it, and errors that name the real cause."""
import unittest

from program import ROOT, yut, yut_json


class Typing(unittest.TestCase):
    def test_korean_throws_need_no_spaces(self):
        for joined, spaced in [("도개걸", "도 개 걸"), ("윷빽도 모?낙", "윷 빽도 모 ? 낙")]:
            answers = [yut_json("check", "--rules", "family", "--throws", log, "--a", 4, "--b", 2)
                       for log in [joined, spaced]]
            self.assertEqual(*answers)
        self.assertIn('"도착"', yut("check", "--throws", "도착", status=2).stderr)
        self.assertIn("limit", yut("check", "--throws", "도개" * 6000, status=2).stderr)

    def test_a_missing_line_is_suspected_and_its_case_named(self):
        lines = (ROOT / "examples/sample.in").read_text().splitlines()
        for lost in [2, 3, 4]:
            error = yut("check", data="\n".join(lines[:lost - 1] + lines[lost:]), status=2).stderr
            self.assertRegex(error, "case 1.*may be missing")
