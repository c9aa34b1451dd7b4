"""Runs the yut program under test, which CTest names in $YUT."""
import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
YUT = os.environ.get("YUT", str(ROOT / "build" / "yut"))


def environment(**changes):
    unset = ("LC_ALL", "LC_MESSAGES", "LANG", "NO_COLOR")
    return {**{k: v for k, v in os.environ.items() if k not in unset}, **changes}


def yut(*arguments, data="", status=0, env=None, **options):
    """The finished process, with its output as text. Fails unless it exits with `status`."""
    result = subprocess.run(
        [YUT, *map(str, arguments)], input=data.encode() if isinstance(data, str) else data,
        capture_output=True, env=environment(**(env or {})), **options)
    result.stdout, result.stderr = result.stdout.decode(), result.stderr.decode()
    assert result.returncode == status, f"{arguments}: exit {result.returncode}: {result.stderr}"
    return result


def yut_json(*arguments, **options):
    """The objects that a command prints with --json."""
    return [json.loads(line) for line in yut(*arguments, "--json", **options).stdout.splitlines()]


class WithFolder(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
