"""What the judge's tests share."""
import json
import os
import sys
import tempfile
import unittest
from pathlib import Path

from program import ROOT, yut

EXAMPLES = ROOT / "examples" / "solutions"
SOLUTIONS = Path(__file__).resolve().parent / "solutions"
ROLLS = "5 1 2 3 4 5 5 3 2 4\n"
SCORE = "214\n"


class JudgeTest(unittest.TestCase):
    """Each test has a folder of its own, and fails if the judge leaves a temporary file."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.temporary = self.folder / "temporary"
        self.temporary.mkdir()
        # This interpreter comes first, since a version manager's wrapper is slow to start.
        self.env = {"TMPDIR": str(self.temporary),
                    "PATH": os.pathsep.join([os.path.dirname(sys.executable), os.environ["PATH"]])}

    def tearDown(self):
        self.assertEqual(list(self.temporary.iterdir()), [])

    def write(self, name, content):
        path = self.folder / name
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def edited(self, source, *changes):
        """A copy of a solution with each (old, new) replaced."""
        text = source.read_text()
        for old, new in changes:
            self.assertIn(old, text)
            text = text.replace(old, new)
        return self.write(source.name, text)

    def run_judge(self, *arguments, status=1, env=None, **options):
        return yut("judge", *arguments, status=status, env={**self.env, **(env or {})},
                   cwd=self.folder, **options)

    def judge(self, verdict, *arguments, **options):
        """The JSON report, which must have this verdict. What varies by run goes to `measured`."""
        result = self.run_judge("--json", *arguments, status=int(verdict != "AC"), **options)
        report = json.loads(result.stdout)
        self.assertEqual(report["verdict"], verdict, report)
        self.measured = [report.pop(key) for key in ["seconds", "memory_mib", "memory_is_bound"]]
        return report

    def judge_once(self, verdict, *arguments, **options):
        """The same for one dice input, whose answer is SCORE."""
        return self.judge(verdict, "dice", "--input", "-", *arguments, data=ROLLS, **options)
