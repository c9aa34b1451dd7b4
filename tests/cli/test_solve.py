import fcntl
import json
import os
import resource
import signal
import subprocess
import time
from pathlib import Path

from program import YUT, WithFolder, environment, yut, yut_json
from terminal import on_terminal


class InFolder(WithFolder):
    def setUp(self):
        super().setUp()
        self.table = self.folder / "표 1.yut"

    def solve(self, pieces, *options, **how):
        return yut("solve", "--pieces", pieces, "-o", self.table, *options, **how)

    def start_solve(self, pieces, *options):
        process = subprocess.Popen(
            [YUT, "solve", "--pieces", str(pieces), "-o", self.table, *options],
            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True, env=environment())
        self.addCleanup(process.stderr.close)
        self.addCleanup(process.kill)
        return process

    def files(self):
        return sorted(path.name for path in self.folder.iterdir())


class Tables(InFolder):
    def test_a_file_that_is_no_table_is_replaced_only_by_force(self):
        self.table.write_text("mine")
        self.assertIn("--force", self.solve(1, status=2).stderr)
        self.assertEqual(self.table.read_text(), "mine")
        self.solve(1, "--force")
        self.solve(1)

    def test_the_table_of_another_game_is_replaced_only_by_force(self):
        self.solve(2)
        before = self.table.read_bytes()
        for options in [(1,), (2, "--flat", 0.5), (2, "--rules", "family")]:
            self.assertIn("contest rules, teams of 2, flat side 0.6",
                          self.solve(*options, status=2).stderr)
        self.assertEqual(self.table.read_bytes(), before)

    def test_files_with_like_names_are_left_alone(self):
        others = [Path(f"{self.table}.{end}") for end in ["checkpoint", "lock", "partial"]]
        for path in others:
            path.write_text("mine")
        self.assertIn(".checkpoint exists", self.solve(1, status=2).stderr)
        self.assertEqual(others.pop(0).read_text(), "mine")
        self.solve(1, "--force")
        self.assertEqual([path.read_text() for path in others], ["mine", "mine"])

    def test_a_link_to_a_file_that_is_yet_to_be_made_is_followed(self):
        self.table.symlink_to("real")
        self.solve(1)
        self.assertTrue(self.table.is_symlink() and (self.folder / "real").is_file())

    def test_the_flat_in_json_opens_the_table(self):
        [report] = yut_json("solve", "--pieces", 1, "--flat", 7 / 12, "-o", self.table)
        self.assertEqual(report["flat"], 7 / 12)

    def test_json_lets_no_control_character_reach_the_terminal(self):
        path = self.folder / "a\u202eb\x9b"
        shown = yut("solve", "--pieces", 1, "-o", path, "--json").stdout
        self.assertTrue(shown.isascii())
        self.assertEqual(json.loads(shown)["table"], str(path))

    def test_a_table_brings_its_rules_and_refuses_others(self):
        self.solve(1, "--rules", "family")
        self.assertEqual(yut_json("odds", "--table", self.table, "w/w")[0]["rules"], "family")
        refusal = yut("odds", "--table", self.table, "--rules", "contest", "w/w", status=3)
        self.assertRegex(refusal.stderr, "family, not contest")

    def test_a_table_answers_with_its_own_bias(self):
        self.solve(2, "--flat", 0.5)
        self.assertEqual(self.files(), [self.table.name])
        self.assertEqual(yut("odds", "3,w/5,w", "--table", self.table).stdout,
                         yut("odds", "3,w/5,w", "--flat", 0.5).stdout)
        [report] = yut_json("solve", "--verify", self.table)
        self.assertEqual((report["pieces"], report["flat"]), (2, 0.5))
        self.assertLess(report["residual"], 1e-6)

    def test_a_mismatched_table_is_status_3(self):
        self.solve(1)
        self.assertIn("teams of 1", yut("odds", "w,w/w,w", "--table", self.table, status=3).stderr)
        self.assertIn("flat side of 0.6",
                      yut("odds", "w/w", "--table", self.table, "--flat", 0.5, status=3).stderr)

    def test_a_damaged_or_missing_table_is_status_3(self):
        self.solve(1)
        good = self.table.read_bytes()
        for damaged in [b"", good[:-1], good + b"\0", good[:99] + b"?" + good[100:], None]:
            self.table.unlink()
            if damaged is not None:
                self.table.write_bytes(damaged)
            self.assertEqual(yut("odds", "w/w", "--table", self.table, status=3).stdout, "")
            self.assertIn(self.table.name, yut("solve", "--verify", self.table, status=3).stderr)

    def test_a_link_is_followed_and_a_pipe_is_not_replaced(self):
        target = self.folder / "target"
        target.touch()
        self.table.symlink_to(target)
        self.solve(1)
        self.assertTrue(self.table.is_symlink() and target.stat().st_size)
        self.table.unlink()
        os.mkfifo(self.table)
        self.solve(1, status=2)
        self.assertTrue(self.table.is_fifo())


class Faults(InFolder):
    def test_too_little_memory_is_found_before_the_work_starts(self):
        self.assertIn("MB of memory", self.solve(4, "--max-memory", "1G", status=3).stderr)
        self.assertEqual(self.files(), [])

    def test_a_failed_write_leaves_the_old_table(self):
        self.solve(1)
        before = self.table.read_bytes()
        result = self.solve(2, "--force", status=3, preexec_fn=lambda: resource.setrlimit(
            resource.RLIMIT_FSIZE, (100000, 100000)))
        self.assertIn("cannot write", result.stderr)
        self.assertEqual((self.table.read_bytes(), self.files()), (before, [self.table.name]))

    def test_long_work_shows_progress_and_ctrl_c_leaves_no_file(self):
        status, _ = on_terminal(
            "solve", "--pieces", 3, "--threads", 1, "--vectors", "portable", "-o", self.table,
            until="%", then=lambda process: process.send_signal(signal.SIGINT))
        self.assertEqual((status, self.files()), (-signal.SIGINT, []))

    def test_a_damaged_checkpoint_is_set_aside(self):
        Path(f"{self.table}.checkpoint").write_text("YUTTABLE, cut short")
        self.assertIn("starts afresh", self.solve(2).stderr)
        yut("solve", "--verify", self.table)

    def test_a_second_run_waits_for_the_first(self):
        with open(self.folder / f".{self.table.name}.yut-lock", "w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            runs = [self.start_solve(2), self.start_solve(2)]
            for run in runs:
                self.assertIn("waiting", run.stderr.readline())
            self.assertFalse(self.table.exists())
        self.assertEqual([run.wait() for run in runs], [0, 0])
        yut("solve", "--verify", self.table)
        self.assertEqual(self.files(), [self.table.name])

    def test_a_killed_solve_resumes_and_its_table_is_then_found_in_the_cache(self):
        self.folder /= "yut"
        self.folder.mkdir()
        self.table = self.folder / "pieces-3-flat-0.99.yut"
        self.table.write_text("YUTTABLE of old")
        run = self.start_solve(3, "--flat", "0.99", "--checkpoint", "0")
        while run.poll() is None and not os.path.exists(f"{self.table}.checkpoint"):
            time.sleep(0.005)
        run.kill()
        self.assertEqual(run.wait(), -signal.SIGKILL)
        self.assertEqual(self.table.read_text(), "YUTTABLE of old")
        self.assertIn(f"--pieces 3 --rules contest --flat 0.99 -o {self.table}",
                      self.solve(2, "--flat", 0.99, status=2).stderr)
        env = {"XDG_CACHE_HOME": str(self.folder.parent)}
        self.assertIn("resuming", yut("solve", "--pieces", 3, "--flat", 0.99, env=env).stderr)
        self.assertEqual(self.files(), [self.table.name])
        yut("solve", "--verify", self.table)
        # With two pieces of each team home, this is the one-piece game.
        three, one = yut_json("odds", "--flat", 0.99, data="3,f,f/6,f,f\n3/6\n", env=env)
        self.assertTrue(three["exact"])
        self.assertAlmostEqual(three["win"], one["win"], delta=2e-5)
