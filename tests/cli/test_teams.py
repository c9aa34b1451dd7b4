"""Three and four teams, through every command that takes them."""
import json
import re
import sys

from program import ROOT, WithFolder, yut, yut_json

# Enter throws, and 1 chooses a move. Each is refused where the other is due.
ANY_GAME = "\n1\n" * 1000


class Teams(WithFolder):
    def test_chances_are_estimates_in_the_order_of_the_position(self):
        for position, favourite in [("19/w/w", 0), ("w/19/w", 1), ("w/w/w/19", 3),
                                    ("w/w/19;throw=nak", 1), ("w/w/19;throw=do", 2)]:
            [report] = yut_json("odds", "--rules", "common", position)
            self.assertFalse(report["exact"])
            for told in [report, *report.get("moves", [])]:
                self.assertAlmostEqual(sum(told["wins"]), 1, places=5)
                self.assertEqual((told["wins"][0], told["wins"][favourite]),
                                 (told["win"], max(told["wins"])))

    def test_one_input_may_mix_counts_of_teams_but_a_table_is_for_two(self):
        self.assertEqual([report["exact"] for report in yut_json("odds", data="w/w\nw/w/w\nw/w")],
                         [True, False, True])
        yut("solve", "--pieces", 1, "-o", self.folder / "table")
        self.assertIn("for two teams, not 3",
                      yut("odds", "--table", self.folder / "table", "w/w/w", status=3).stderr)

    def test_a_named_game_of_people_and_levels_is_saved_resumed_and_reviewed(self):
        game = self.folder / "game"
        shown = yut("play", "--pieces", 2, "--seed", 1, "--names", "Mum, 아빠, Big Robot, Dog",
                    "--c", "human", "--d", "easy", "--save", game, data="\nh\n").stdout
        self.assertIn("Mum's turn", shown)
        shown = yut("play", "--load", game, "--save", game, data=ANY_GAME).stdout
        self.assertIn("  C (Big Robot): a person\n  D (Dog): the engine (easy)\n", shown)
        self.assertEqual(re.findall(r"(.*)'s chance went", shown), ["Mum", "Big Robot"])
        teams = yut_json("review", game)
        self.assertEqual([team["team"] for team in teams], list("ABCD"))
        self.assertEqual(sorted(team["end"] for team in teams), [0, 0, 0, 1])
        for team in teams:
            self.assertAlmostEqual(
                team["start"] + team["luck"] - team["given_away"] + team["received"], team["end"],
                places=4)
        self.assertIn("아빠 팀 승률: 약", yut("review", game, "--lang", "ko").stdout)

    def test_players_of_a_match_take_the_seats_in_turn_and_a_bot_is_the_last(self):
        report = json.loads(yut("match", "--rules", "common", "--pieces", 1, "--games", 3, "--json",
                                "--save", self.folder, "best", "random", "--", sys.executable,
                                "bot.py", cwd=ROOT / "examples/bots").stdout)
        self.assertEqual([player["name"].split()[-1] for player in report["players"]],
                         ["best", "random", "bot.py"])
        self.assertEqual(sum(player["wins"] for player in report["players"]), 3)
        self.assertIn("players: random, human, best\n", (self.folder / "game-2.txt").read_text())
