import re
import subprocess
from pathlib import Path

from program import YUT, WithFolder, yut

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
