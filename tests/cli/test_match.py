import os
import re
import shlex
import sys

from program import ROOT, WithFolder, yut, yut_json

GAME = ("match", "--rules", "family", "--pieces", 1, "--games", 20, "--seed", 1)


class Match(WithFolder):
    def test_saved_games_are_reviewed_with_the_same_losses(self):
        [report] = yut_json(*GAME, "--save", self.folder / "new", "random", "best")
        own = [yut_json("review", path)[number % 2]
               for number, path in enumerate(sorted((self.folder / "new").iterdir()))]
        player = report["players"][0]
        self.assertEqual(sum(game["end"] for game in own), player["wins"])
        self.assertEqual(sum(game["decisions"] for game in own), player["decisions"])
        self.assertAlmostEqual(0.5 - sum(game["given_away"] for game in own) / 20,
                               player["adjusted"], places=4)

    def test_an_earlier_match_is_replaced_only_by_force_and_then_wholly(self):
        def files():
            return {path.name: path.read_text() for path in self.folder.iterdir()}

        (self.folder / "game-notes.txt").write_text("mine")
        yut(*GAME, "--save", self.folder, "random", "best")
        before = files()
        again = ("match", "--pieces", 1, "--games", 2, "--save", self.folder, "easy", "best")
        self.assertIn("--force", yut(*again, status=2).stderr)
        self.assertEqual(files(), before)
        yut(*again, "--force")
        self.assertEqual(sorted(files()), ["game-1.txt", "game-2.txt", "game-notes.txt"])

    def test_the_example_bots_play_and_are_shown_positions_that_odds_reads(self):
        for command in [[sys.executable, "bot.py"], ["java", "Bot.java"]]:
            shown = yut(*GAME, "--time-limit", 60, "best", "--", *command,
                        cwd=ROOT / "examples/bots").stdout
            asked = shlex.split(re.search(r"Position: yut (.*)", shown)[1])
            self.assertGreater(len(yut_json(*asked)[0]["moves"]), 1)

    def test_a_bad_bot_gets_its_cause_and_position_and_leaves_no_process(self):
        bots = {"read x; echo 99; sleep 99": "from 0 to", "read x; echo -1; sleep 99": "from 0 to",
                "read x; echo two; sleep 99": '"two"', "sleep 99": "no answer within",
                "yes 0": "one short line", "yes | tr -d '\n'": "one short line",
                "exit": "without answering"}
        for script, cause in bots.items():
            with self.subTest(script):
                error = yut(*GAME, "--time-limit", 2, "best", "--", "sh", "-c",
                            f"sleep 99 & echo $! > child; {script}", cwd=self.folder,
                            status=1).stderr
                self.assertIn(cause, error)
                self.assertRegex(error, "yut odds --rules family '.*;bank=.*'\n")
                with self.assertRaises(ProcessLookupError):
                    os.kill(int((self.folder / "child").read_text()), 0)
