import re
import signal
import subprocess
from pathlib import Path

from program import YUT, WithFolder, yut
from terminal import on_terminal

POOR_MOVE = "rules: family\npieces: 2\nflat: 0.5\nposition: 3,w/5,w\nA: Gae w-2\n"


class Review(WithFolder):
    def test_a_suggested_command_gives_the_same_chance_when_pasted_into_a_shell(self):
        table = self.folder / "it's $mine; ok"
        yut("solve", "--rules", "family", "--pieces", 2, "--flat", 0.5, "-o", table)
        for options in [[], ["--table", table], ["--estimate"]]:
            shown = yut("review", *options, data=POOR_MOVE).stdout
            self.assertIn("Rules: family\n", shown)
            command = re.search(r"Position: (.*)", shown)[1]
            answer = subprocess.run(["/bin/sh", "-c", command], env={"PATH": Path(YUT).parent},
                                    capture_output=True, text=True, check=True).stdout
            self.assertAlmostEqual(float(re.search(r"1\. (?:about )?([\d.]+)%", answer)[1]),
                                   float(re.search(r"Better: .* \(\D*([\d.]+)%", shown)[1]),
                                   delta=0.06)
            self.assertEqual("about" in answer, "--estimate" in options)

    def test_no_error_recommends_an_option_that_review_lacks(self):
        for record in ["A: Backdo", "A: Nak", "position: 22@21/w"]:
            error = yut("review", data=record, status=2).stderr
            self.assertIn('"rules: common"', error)
            self.assertNotIn("--", error)

    def test_a_long_review_shows_its_progress(self):
        record = self.folder / "long"
        record.write_text("rules: family\nposition: 6,7,8,w/11,12,13,w\n" + 2400 * (
            "A: Do 8-9\nB: Do 13-14\nA: Backdo 9-8\nB: Backdo 14-13\n"))
        _, shown = on_terminal("review", "--estimate", "--json", record, until="%",
                               then=lambda process: process.send_signal(signal.SIGINT))
        self.assertRegex(shown, r"\[[#.]+\] +\d+%")
