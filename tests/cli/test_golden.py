"""Output meant for people. To change it, run with YUT_UPDATE_GOLDEN=1 and read the diff."""
import os
import shlex
import unittest
from pathlib import Path

from program import ROOT, yut

COMMANDS = {
    "board": "board",
    "board-common": "board --rules common,one=returns,empty=do",
    "board-dice": "board dice",
    "check-yes": "check --pieces 2 --throws 'do gae do do' --a 3 --explain",
    "check-no": "check --pieces 1 --throws 'yut gul gae' --a 6 --b 2 --explain",
    "check-family": "check --rules family --pieces 2 --throws 'yut ? nak backdo mo' --a 2,4 "
                    "--explain",
    "dice-plan": "dice 5 1 3 --plan 1,2,1 --explain",
    "odds-throw": "odds 3,w/5,w --throw gae",
    "odds-explain": "odds --rules common 7,9/6,f --explain",
    "odds-bank": "odds --rules family 23,28/19,19 --throw yut,do",
    "review": "review examples/game.txt",
}


class Golden(unittest.TestCase):
    maxDiff = None

    def test_output_is_as_recorded(self):
        for name, line in COMMANDS.items():
            with self.subTest(name):
                path = Path(__file__).with_name("golden") / f"{name}.txt"
                shown = "".join(f"$ yut {line} --lang {language}\n"
                                + yut(*shlex.split(line), "--lang", language, cwd=ROOT).stdout
                                for language in ["en", "ko"])
                if os.environ.get("YUT_UPDATE_GOLDEN"):
                    path.write_text(shown)
                self.assertEqual(shown, path.read_text())
