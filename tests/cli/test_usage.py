import os
import re
import shlex
import signal
import subprocess
import unittest

from program import YUT, yut
from terminal import on_terminal

HANGUL = re.compile("[가-힣]{2}")


class Usage(unittest.TestCase):
    def test_nonsense_is_refused_with_its_cause(self):
        refusals = {
            "": "Usage",
            "chekc": "not a command",
            "check --expl": "not an option",
            "check --throws": "needs a value",
            "check --pieces 2": "--throws",
            "check --throws do --pieces 5": "from 1 to 4",
            "check --throws do --pieces 1 --a 1,2": "at most 1",
            "check --throws do file": "no more arguments",
            "check --json --explain": "together",
            "check --max-memory lots": "size",
            "check --threads 0": "--threads",
            "check --lang fr": "en, ko",
            "check no-such-file": "cannot open",
            "check /": "cannot read",
            "dice --all --json": "together",
            "dice 1 2 6": "column 5",
            "board chess": "check, dice",
            "odds w/w --flat 1": "below 1",
            "odds w/w --throw 6": "expected a throw",
            "odds w/w --replies": "--json",
            "solve": "--pieces",
            "solve --verify x --pieces 1": "together",
            "solve --pieces 1 --teams 3": "two teams only",
            "check --throws do --c 1": "two teams only",
            "play --a wizard": "human, random",
            "play --pieces 3 --position 3/5": "--pieces 1",
            "play --teams 3 --position 3/5": "--teams 2",
            "play --teams 5": "from 2 to 4",
            "play --teams 3 --d easy": "it has 3",
            "play --teams 3 --names Mum,Dad": "--names",
            "play --a easy --b hard --second": "only one",
            "play --force": "--save",
            "odds w/w --rules famly": "family or contest",
            "odds w/w --throw backdo": "--rules common",
            "odds 'w/w;bank=do,gae' --rules family": "no turn leads",
            "odds w/w --rules family --throw do,gae": "no throw is due",
            "dice 1234123412": "Put spaces between",
            "match best": "two to four players",
            "match best best best best -- true": "two to four players",
            "match best -- no-such-bot": "cannot start",
        }
        for line, cause in refusals.items():
            with self.subTest(line):
                result = yut(*shlex.split(line), status=2)
                self.assertIn(cause, result.stderr)
                self.assertNotIn("line 1", result.stderr)
                self.assertEqual(result.stdout, "")

    def test_the_language_comes_from_the_option_and_then_the_locale(self):
        def is_korean(*options, **env):
            return bool(HANGUL.search(yut("board", "--help", *options, env=env).stdout))

        self.assertFalse(is_korean())
        self.assertTrue(is_korean(LANG="ko_KR.UTF-8"))
        self.assertTrue(is_korean(LANG="en_US", LC_MESSAGES="ko"))
        self.assertFalse(is_korean(LC_ALL="C", LC_MESSAGES="ko_KR"))
        self.assertFalse(is_korean(LANG="kok_IN"))
        self.assertFalse(is_korean("--lang=en", LC_ALL="ko_KR"))


class Streams(unittest.TestCase):
    def test_colour_appears_only_on_a_terminal(self):
        self.assertNotIn("\x1b", yut("board").stdout)
        self.assertIn("\x1b[", on_terminal("board")[1])
        self.assertNotIn("\x1b", on_terminal("board", env={"NO_COLOR": "1"})[1])

    def test_a_closed_pipe_ends_the_program_quietly_and_is_no_success(self):
        for sigpipe_is_default in [True, False]:
            with subprocess.Popen([YUT, "dice", "--all"], stdout=subprocess.PIPE,
                                  stderr=subprocess.PIPE,
                                  restore_signals=sigpipe_is_default) as process:
                self.assertEqual(process.stdout.readline(), b"133\n")
                process.stdout.close()
                self.assertEqual(process.stderr.read(), b"")
                self.assertEqual(process.wait(), -signal.SIGPIPE if sigpipe_is_default else 3)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_full_disk_is_status_3(self):
        with open("/dev/full", "w") as full:
            result = subprocess.run([YUT, "board"], stdout=full, stderr=subprocess.PIPE)
        self.assertEqual(result.returncode, 3)

    def test_each_answer_comes_before_the_next_case_is_read(self):
        with subprocess.Popen([YUT, "odds"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                              bufsize=0) as process:
            process.stdin.write(b"0/1\n")
            self.assertEqual(process.stdout.readline(), b"1.000000\n")
