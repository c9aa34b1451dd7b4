"""The trainer repeats itself, resumes, and writes weights in the library's form."""
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

SHIPPED = Path(__file__).parents[2] / "src/odds/estimate/weights.inc"


class Training(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def train(self, rounds, seed, name):
        files = [self.folder / f"{name}.checkpoint", self.folder / f"{name}.inc"]
        command = [os.environ["TRAIN"], str(rounds), str(seed), *files]
        return subprocess.run(command, capture_output=True, text=True, check=False)

    def weights(self, name):
        return (self.folder / f"{name}.inc").read_text().splitlines()[1:]

    def test_a_resumed_run_ends_like_an_unbroken_one(self):
        self.train(2, 7, "unbroken").check_returncode()
        self.train(1, 7, "resumed").check_returncode()
        untrained = self.weights("resumed")
        self.train(2, 7, "resumed").check_returncode()
        self.assertTrue(untrained != self.weights("resumed") == self.weights("unbroken"))
        shipped = SHIPPED.read_text().splitlines()[1:]
        self.assertEqual([len(line) for line in untrained], [len(line) for line in shipped])
        self.assertIn("no checkpoint for this seed", self.train(3, 8, "resumed").stderr)

    def test_another_file_is_not_taken_for_a_checkpoint(self):
        (self.folder / "notes.checkpoint").write_text("mine")
        self.assertEqual(self.train(1, 7, "notes").returncode, 3)
        self.assertEqual((self.folder / "notes.checkpoint").read_text(), "mine")
