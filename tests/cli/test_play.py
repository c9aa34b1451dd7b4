import re
import subprocess
import unittest

from program import YUT, WithFolder, yut, yut_json


# Enter throws, and 1 chooses a move. Each is refused where the other is due.
ANY_GAME = ["", "1"] * 300


def play(*replies, options=("--seed", 3)):
    return yut("play", "--pieces", 2, *options, data="\n".join(replies) + "\n").stdout


def moves_in(transcript):
    return re.findall(r"^\d+\. \w+ (?:throws|plays) .*", transcript, re.MULTILINE)


class Play(unittest.TestCase):
    def test_a_whole_game_repeats_by_its_seed_and_ends_with_a_review(self):
        game = play(*ANY_GAME)
        self.assertEqual(game, play(*ANY_GAME))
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
        game = play("걸", "Mo", "u", "do", "gae", "h", "9", "2", "q",
                    options=["--real-sticks", "--rules", "contest"])
        self.assertEqual([move.split(":")[0] for move in moves_in(game)],
                         ["1. A throws Gul", "2. B throws Mo", "2. B throws Do", "3. A throws Gae"])
        self.assertRegex(game, r"Best: +[\d.]+% +A throws Gae")
        self.assertIn("Type a number from 1 to 2", game)

    def test_the_engine_can_throw_first(self):
        for options, level in [([], "best"), (["--a", "easy"], "easy"), (["--b", "easy"], "easy"),
                               (["--b", "human"], "best"),
                               (["--a", "human", "--b", "hard"], "hard")]:
            game = play("q", options=["--seed", 3, "--second", *options])
            self.assertIn(f"  A: the engine ({level})\n  B: a person\n", game)
            self.assertRegex(moves_in(game)[0], "^1. A plays")

    def test_enter_chooses_no_move_and_a_move_may_be_typed_as_a_record_has_it(self):
        options = ["--real-sticks", "--position", "7,w/5,w"]
        self.assertEqual(moves_in(play("gae", "", "", "7-10", options=options)), [])
        for replies in [("gae", "7-9"), ("개 7→9",)]:
            self.assertRegex(moves_in(play(*replies, options=options))[0], "7 .* 9")
        self.assertEqual(len(moves_in(play("윷 개", "w-4-6", options=options))), 2)

    def test_a_new_game_has_the_common_rules(self):
        self.assertIn("Rules: common\n", play("q"))

    def test_without_a_table_the_figures_are_marked_as_estimates(self):
        result = yut("play", "--rules", "family", "--seed", 1, data="h\n\n",
                     env={"XDG_CACHE_HOME": "/nonexistent"})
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
        self.play(*ANY_GAME, options=["--seed", 4, "--b", "easy", "--save", "whole"])
        command = [YUT, "play", "--rules", "family", "--pieces", "1", "--seed", "4", "--b", "easy",
                   "--save", "cut", "--lang", "en"]
        with subprocess.Popen(command, cwd=self.folder, stdin=subprocess.PIPE,
                              stdout=subprocess.PIPE, text=True) as process:
            print("\n1\n" * 5, file=process.stdin, flush=True)
            next(line for line in process.stdout if line.startswith("3. "))
            process.kill()
        self.assertGreaterEqual((self.folder / "cut").read_text().count("-"), 2)
        self.play(*ANY_GAME, options=["--load", "cut", "--save", "cut"])
        self.assertEqual((self.folder / "cut").read_text(), (self.folder / "whole").read_text())
        ends = [team["end"] for team in yut_json("review", self.folder / "cut")]
        self.assertEqual(sorted(ends), [0, 1])


class Saving(WithFolder):
    RECORD = "# 설날\n규칙: family\n말: 1\nB 팀: 도 대기→1 # oh\n"

    def setUp(self):
        super().setUp()
        self.game = self.folder / "my game"
        self.game.write_text(self.RECORD)

    def play(self, *options, data="\n", status=0):
        return yut("play", *options, "--save", self.game, data=data, status=status)

    def test_only_the_same_game_replaces_a_record_unless_forced(self):
        other = self.folder / "other"
        other.write_text("rules: family\npieces: 1\nB: Do w-1\n")
        for options in [["--rules", "family", "--pieces", 1], ["--second"], ["--load", other]]:
            refusal = self.play(*options, status=2)
            self.assertIn(f"yut play --load '{self.game}' --save '{self.game}'", refusal.stderr)
            self.assertEqual((refusal.stdout, self.game.read_text()), ("", self.RECORD))
        self.play("--load", other, "--force")
        self.assertNotIn("#", self.game.read_text())

    def test_a_file_that_is_no_record_or_is_read_only_is_left_alone(self):
        self.game.write_text("mine\n")
        self.assertIn("--force", self.play(status=2).stderr)
        self.game.chmod(0o444)
        self.assertIn("read-only", self.play("--force", status=3).stderr)
        self.assertEqual(self.game.read_text(), "mine\n")

    def test_typed_lines_and_the_mode_stay_as_they_are(self):
        self.game.chmod(0o600)
        self.play("--load", self.game, data="q\n")
        self.assertEqual(self.game.read_text(), self.RECORD)
        self.play("--load", self.game)
        self.assertRegex(self.game.read_text(), "(?s)^# 설날\n규칙: family\n.*→1 # oh\nA: ")
        self.assertEqual(self.game.stat().st_mode & 0o777, 0o600)

    def test_an_edit_made_during_the_game_is_kept(self):
        command = [YUT, "play", "--load", self.game, "--save", self.game, "--lang", "en"]
        with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              stderr=subprocess.PIPE, text=True) as process:
            next(line for line in process.stdout if line.startswith("At any prompt"))
            self.game.write_text(self.RECORD + "# later\n")
            error = process.communicate("\n")[1]
        self.assertEqual(process.returncode, 3)
        self.assertEqual(self.game.read_text(), self.RECORD + "# later\n")
        self.assertIn("was changed", error)
        self.assertEqual(list(self.folder.iterdir()), [self.game])
