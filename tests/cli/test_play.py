import re
import unittest

from program import yut


def play(*replies, options=("--seed", 3)):
    return yut("play", "--pieces", 2, *options, data="\n".join(replies) + "\n").stdout


def moves_in(transcript):
    return re.findall(r"^\d+\. [AB] throws .*", transcript, re.MULTILINE)


class Play(unittest.TestCase):
    def test_a_whole_game_repeats_by_its_seed_and_ends_with_a_review(self):
        game = play(*[""] * 300)
        self.assertEqual(game, play(*[""] * 300))
        self.assertRegex(moves_in(game)[-1], "wins")
        self.assertIn("Better:", game)
        start, end = map(float, re.search(r"from ([\d.]+)% to ([\d.]+)%", game).groups())
        luck, choices = map(float, re.findall(r"([-+][\d.]+) from", game))
        self.assertEqual(end, 100 if "You win!" in game else 0)
        self.assertAlmostEqual(start + luck + choices, end, delta=0.2)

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
