"""The examples of docs/python.md, which continue one another."""

import re
import subprocess
import sys

from program import ROOT

EXAMPLES = re.findall(r"```python\n(.*?)```", (ROOT / "docs/python.md").read_text(), re.DOTALL)
SCRIPT = "\n".join(EXAMPLES)


def test_the_examples_run(tmp_path):
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=tmp_path, text=True)
    assert re.match(r"A gave away \d+\.\d points in \d+ decisions?, ", output)
    assert len([line for line in EXAMPLES[0].splitlines() if line]) <= 10


def test_the_examples_pass_mypy(tmp_path):
    cache = ROOT / "build/python/mypy-manual"
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", cache, "-c", SCRIPT]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
