"""The examples of the manual. Those of a page go on from one another."""

import re
import subprocess
import sys

import pytest

from program import ROOT

PAGES = ["python.md", "training.md"]


def examples_of(page):
    return re.findall(r"```python\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_give_what_they_say(page, tmp_path, monkeypatch):
    script, claims = re.subn(
        r"(?m)^(.*?) +# → (.*)", r"assert (\1) == \2", "\n".join(examples_of(page))
    )
    monkeypatch.chdir(tmp_path)
    exec(script, {})
    assert claims


def test_the_first_bot_has_ten_lines(capsys):
    bot = examples_of("python.md")[0]
    exec(bot, {})
    assert re.match(r"A gave away \d+\.\d points in \d+ decisions?, ", capsys.readouterr().out)
    assert len([line for line in bot.splitlines() if line]) <= 10


@pytest.mark.parametrize("page", PAGES)
def test_the_examples_pass_mypy(page, tmp_path):
    cache, script = ROOT / "build/python/mypy-manual", "\n".join(examples_of(page))
    command = [sys.executable, "-m", "mypy", "--strict", "--cache-dir", cache, "-c", script]
    result = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout
