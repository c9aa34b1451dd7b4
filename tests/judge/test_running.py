"""Each verdict, and programs that misbehave."""
import os
import shutil
import signal
import subprocess
import time

from judging import ROLLS, JudgeTest
from program import YUT, environment, yut


def shell(script):
    return "--", "sh", "-c", script


def is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True


def heed_every_signal():
    for number in [signal.SIGINT, signal.SIGTERM, signal.SIGHUP]:
        signal.signal(number, signal.SIG_DFL)


class Verdicts(JudgeTest):
    def test_output_is_compared_by_tokens(self):
        self.judge_once("AC", *shell(r"printf '\n 214 \r\n\n'; echo debug >&2"))
        for output in ["", "214 0", "0214", "214.0", r"214\000"]:
            self.judge_once("WA", *shell(f"printf '{output}'"))

    def test_time_limit(self):
        self.judge_once("TLE", "--time-limit", 0.1, *shell("while :; do :; done"))

    def test_waiting_is_not_cpu_time_but_has_a_backstop(self):
        self.judge_once("AC", "--time-limit", 0.5, *shell("sleep 0.6; echo 214"))
        self.judge_once("TLE", "--time-limit", 0.05, "--", "sleep", 600)

    def test_a_time_limit_that_does_not_repeat_is_forgiven(self):
        self.judge_once("AC", "--time-limit", 0.2, *shell(
            "test -e seen && exec echo 214; : >seen; while :; do :; done"))

    def test_memory_limit_in_each_language(self):
        for name, text in {
            "a.c": "#include <stdlib.h>\nint main() { for (;;) *(volatile int *)malloc(999) = 1; }",
            "a.cpp": "char *volatile p; int main() { p = new char[1LL << 60]; }",
            "a.py": "kept = b'x' * (900 << 20)",
            "a.java": "class A { public static void main(String[] a) { a = new String[1 << 27]; }}",
            "a.js": "for (const kept = []; ; ) kept.push(Array(99999).fill(1));",
        }.items():
            with self.subTest(name):
                self.judge_once("MLE", self.write(name, text), "--memory-limit", "64M",
                                "--time-limit", 60)

    def test_memory_that_children_share_counts_once(self):
        source = """#include <stdio.h>
            #include <stdlib.h>
            #include <unistd.h>
            #include <sys/wait.h>
            volatile char block[40 << 20];
            void touch() { for (int i = 0; i < sizeof block; i += 4096) block[i]++; }
            int main() {
                touch();
                for (int i = 0; i < 4; i++) if (!fork()) { CHILD; _exit(0); }
                while (wait(0) > 0) continue;
                puts("214");
            }"""
        for verdict, child in [("AC", "usleep(400000)"), ("MLE", "touch(); pause()"),
                               ("MLE", "setsid(); touch(); pause()")]:
            self.judge_once(verdict, self.write("a.c", source.replace("CHILD", child)),
                            "--memory-limit", "64M", "--time-limit", 30)

    def test_time_counts_in_a_session_of_its_own(self):
        text = self.run_judge("dice", "--input", "-", "--time-limit", 0.5, *shell(
            "(setsid sh -c 'while :; do :; done' &); sleep 600"), data=ROLLS).stdout
        self.assertIn("of CPU time", text)

    def test_runtimes_start_under_a_small_limit(self):
        self.judge_once("AC", self.write("a.js", "console.log(214)"), "--memory-limit", "32M")

    def test_a_flood_of_output(self):
        report = self.judge_once("OLE", "--", "yes")
        self.assertLess(len(report["actual"]), 10000)

    def test_a_file_may_be_huge_if_little_is_written(self):
        """.NET maps a vast, empty file as it starts."""
        script = "truncate -s 4G sparse && rm sparse && "
        self.judge_once("AC", *shell(script + "echo 214"))
        yut("match", "--pieces", 2, "--games", 2, "best", cwd=self.folder,
            *shell(script + "while read question; do echo 0; done"))

    def test_a_flood_into_a_file(self):
        self.judge_once("OLE", "--time-limit", 60, "--", "sh", "-c",
                        "while :; do head -c 50000000 /dev/zero >flood; done")

    def test_a_bot_that_answers_twice_is_always_caught(self):
        for seed in range(5):
            yut("match", "--pieces", 2, "--games", 2, "--seed", seed, "best", status=1,
                *shell("while read question; do echo 0; sleep 0.01; echo 0; done"))

    def test_a_flood_of_errors_is_no_fault(self):
        self.judge_once("AC", *shell("yes | head -c 3000000 >&2; echo 214"))

    def test_runtime_errors(self):
        self.judge_once("RE", *shell("echo 214; exit 1"))
        result = self.run_judge("dice", *shell("kill -SEGV $$"))
        self.assertIn("signal 11", result.stdout)
        self.assertIn("1 1 1 1 1 1 1 1 1 1", result.stdout)

    def test_a_program_that_never_reads_its_input(self):
        self.assertEqual(self.judge("WA", "large", "--", "true")["input"], "1\n1 1 0 0\nDo\n\n\n")

    def test_two_answers_to_one_input(self):
        report = self.judge("WA", "dice", *shell("read rolls; echo $$"))
        self.assertTrue(report["unstable"])
        self.assertNotEqual(report["actual"], report["other_actual"])
        self.assertEqual(report["likely_mistakes"], [])
        self.assertIn("two different results", self.run_judge("dice",
                      *shell("read rolls; echo $$")).stdout)

    def test_output_is_escaped_and_cut(self):
        script = r"printf '\033[2J\377'; yes | head -c 9999 | tr -d '\n'; echo; yes | head -n 999"
        text = self.run_judge("dice", "--input", "-", *shell(script), data=ROLLS).stdout
        self.assertIn(r"\x1b[2J\xffyyy", text)
        self.assertNotIn("\033", text)
        self.assertLess(len(text), 1500)
        self.assertTrue(self.judge_once("WA", *shell(script))["actual"].startswith("\033[2J\ufffd"))


class Cleaning(JudgeTest):
    # A plain child, one in a new session, and an orphan in another. Each says when it is in place.
    STRAY = "setsid sh -c 'echo $$; exec sleep 600 >&-'"
    CHILD = (f"sleep 600 & echo $! $$ $({STRAY} &) $( ({STRAY}; :) >id$$ & "
             "until test -s id$$; do :; done; cat id$$) >>pids; ")

    def pids(self):
        path = self.folder / "pids"
        return [int(word) for word in path.read_text().split()] if path.exists() else []

    def wait_until(self, condition):
        deadline = time.monotonic() + 60
        while not condition():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)

    def assert_none_is_left(self):
        self.assertTrue(self.pids())
        self.wait_until(lambda: not any(map(is_alive, self.pids())))

    def test_children_end_with_their_run(self):
        self.judge_once("AC", *shell(self.CHILD + "echo 214"))
        self.judge_once("OLE", *shell(self.CHILD + "yes"))
        self.judge_once("TLE", "--time-limit", 0.3, *shell(self.CHILD + "while :; do :; done"))
        self.assert_none_is_left()

    def test_files_that_a_source_writes_are_removed(self):
        self.judge_once("AC", self.write("a.py", (
            "import os, tempfile\nos.makedirs('a/b')\nopen('a/b/c', 'w')\n"
            "tempfile.mkdtemp()\nprint(214)")))
        self.assertFalse((self.folder / "a").exists())

    def test_signals(self):
        for number in [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGKILL]:
            before = len(self.pids())
            with subprocess.Popen(
                    [YUT, "judge", "dice", "--threads", "2", "--time-limit", "99",
                     *shell(self.CHILD + "wait")], cwd=self.folder, env=environment(**self.env),
                    preexec_fn=heed_every_signal) as judge:
                self.wait_until(lambda: len(self.pids()) == before + 8)
                judge.send_signal(number)
                self.assertEqual(judge.wait(), -number)
            self.assert_none_is_left()
        [left_by_sigkill] = self.temporary.iterdir()
        shutil.rmtree(left_by_sigkill)
