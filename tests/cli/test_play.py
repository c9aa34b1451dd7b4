import re
import subprocess
import unittest

from program import YUT, WithFolder, yut, yut_json


def play(*replies, options=("--seed", 3)):
    return yut("play", "--pieces", 2, *options, data="\n".join(replies) + "\n").stdout


def moves_in(transcript):
    return re.findall(r"^\d+\. [AB] (?:throws|plays) .*", transcript, re.MULTILINE)


class Play(unittest.TestCase):
    def test_a_whole_game_repeats_by_its_seed_and_ends_with_a_review(self):
        game = play(*[""] * 300)
        self.assertEqual(game, play(*[""] * 300))
        self.assertRegex(moves_in(game)[-1], "wins")
        self.assertIn("Better:", game)
        start, end = map(float, re.search(r"from ([\d.]+)% to ([\d.]+)%", game).groups())
        luck, choices, gifts = map(float, re.findall(r"([-+][\d.]+) from", game))
        self.assertEqual(end, 100 if "You win!" in game else 0)
        self.assertAlmostEqual(start + luck + choices + gifts, end, delta=0.2)

    def test_undo_changes_no_luck(self):
        once = moves_in(play(""))
        self.assertEqual(moves_in(play("", "u", "")), once + once)
        self.assertIn("nothing to undo", play("u"))

    def test_real_sticks_are_typed_for_both_teams_and_a_wrong_one_can_be_undone(self):
        game = play("걸", "Mo", "u", "do", "gae", "h", "9", "2", "q", options=["--real-sticks"])
        self.assertEqual([move.split(":")[0] for move in moves_in(game)],
                         ["1. A throws Gul", "2. B throws Mo", "2. B throws Do", "3. A throws Gae"])
        self.assertRegex(game, r"Best: +[\d.]+% +A throws Gae")
        self.assertIn("Type a number from 1 to 2", game)

    def test_the_engine_can_throw_first(self):
        self.assertRegex(moves_in(play("q", options=["--seed", 3, "--second"]))[0], "^1. A throws")

    def test_without_a_table_the_figures_are_marked_as_estimates(self):
        result = yut("play", "--seed", 1, data="h\n\n", env={"XDG_CACHE_HOME": "/nonexistent"})
        self.assertIn("winning is about", result.stdout)
        self.assertIn("estimate", result.stdout)
        self.assertIn("yut solve --pieces 4", result.stderr)


class FamilyPlay(WithFolder):
    def play(self, *replies, options=(), status=0):
        return yut("play", "--rules", "family", "--pieces", 1, *options, cwd=self.folder,
                   data="".join(reply + "\n" for reply in replies), status=status)

    def test_two_people_with_real_sticks_bank_undo_and_throw_nak(self):
        game = self.play("윷 뭐", "윷개", "h", "1", "u", "2", "낙", "빽도",
                         options=["--real-sticks", "--b", "human", "--save", "g"]).stdout
        self.assertIn("Not entered", game)
        self.assertIn("A holds Yut, Gae", game)
        self.assertIn("B's turn", game)
        self.assertTrue((self.folder / "g").read_text().endswith(
            "A: Yut Gae w-4 4-6\nB: Nak\nA: Backdo 6-5\n"))

    def test_a_mistyped_last_throw_can_be_undone(self):
        game = self.play("gae", "u", "backdo", options=["--real-sticks", "--position", "19/3"])
        self.assertRegex(game.stdout, r"(?s)You win.*19 goes back to 18")

    def test_a_killed_game_goes_on_with_the_same_throws(self):
        self.play(*[""] * 200, options=["--seed", 4, "--b", "easy", "--save", "whole"])
        command = [YUT, "play", "--rules", "family", "--pieces", "1", "--seed", "4", "--b", "easy",
                   "--save", "cut", "--lang", "en"]
        with subprocess.Popen(command, cwd=self.folder, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, text=True) as process:
            print("\n" * 3, file=process.stdin, flush=True)
            next(line for line in process.stdout if line.startswith("3. "))
            process.kill()
        self.assertGreaterEqual((self.folder / "cut").read_text().count("-"), 2)
        self.play(*[""] * 200, options=["--load", "cut", "--save", "cut"])
        self.assertEqual((self.folder / "cut").read_text(), (self.folder / "whole").read_text())
        ends = [team["end"] for team in yut_json("review", self.folder / "cut")]
        self.assertEqual(sorted(ends), [0, 1])

    def test_saving_loses_neither_another_file_nor_a_records_comments(self):
        notes, game = self.folder / "notes", self.folder / "game"
        notes.write_text("mine\n")
        self.assertIn("no game record", self.play(options=["--save", notes], status=2).stderr)
        self.assertEqual(notes.read_text(), "mine\n")
        game.write_text("# 설날\nrules: family\npieces: 1\nB: Do w-1 # oh\n")
        self.play("", options=["--load", game, "--save", game])
        self.assertRegex(game.read_text(), "(?s)^# 설날\n# oh\n.*B: Do w-1\nA: ")
