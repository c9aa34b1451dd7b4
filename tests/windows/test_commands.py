"""Each command of yut.exe, against the program for Linux."""
import os
import shutil
import subprocess
import time
from pathlib import Path

from program import YUT, environment, yut, yut_json
from wine import EXE, InKoreanFolder, on_linux

# Enter throws, and 1 chooses a move. Each is refused where the other is due.
REPLIES = "\r\n1\r\n"
# The least game in which a team has choices.
ONE_PIECE = ["--rules", "family", "--pieces", 1]


class Answers(InKoreanFolder):
    def test_the_sample(self):
        Path("sample.in").rename("예제 입력.txt")
        expected = Path("sample.ans").read_text()
        self.assertEqual(yut("check", ".\\예제 입력.txt").stdout, expected)
        self.assertEqual(yut("check", data=Path("예제 입력.txt").read_bytes()).stdout, expected)

    def test_output_is_the_same_bytes_as_on_linux(self):
        for arguments in [
            ["check", "--rules", "common", "--throws", "윷 도 ? 빽도", "--a", 4, "--b", 3,
             "--explain", "--lang", "ko"],
            ["dice", "dice.in", "--explain", "--lang", "ko"],
            ["board", "--lang", "ko"],
            ["rules"],
            ["odds", "--rules", "common", "7,9/6,f", "--throw", "개", "--explain", "--lang", "ko"],
            ["odds", "--rules", "family", "3,w,w,w/5,w,w,w", "--throw", "개", "--json"],
            ["review", "game.txt", "--json"],
            ["match", *ONE_PIECE, "--games", 200, "--seed", 1, "easy", "best"],
        ]:
            with self.subTest(arguments):
                self.assertEqual(yut(*arguments).stdout.encode(), on_linux(*arguments))

    def test_generated_inputs_are_the_same_files(self):
        yut("gen", "dice", "시험\\자료")
        on_linux("gen", "dice", "linux")
        made, expected = ({path.name: path.read_bytes() for path in Path(folder).iterdir()}
                          for folder in ["시험/자료", "linux"])
        self.assertTrue(made)
        self.assertEqual(made, expected)

    def test_a_file_from_powershell_is_told_how_to_be_saved(self):
        for command, text in [("check", Path("sample.in").read_text()),
                              ("review", Path("game.txt").read_text())]:
            name = self.write("redirected.txt", text, "utf-16")
            self.assertIn("Set-Content -Encoding UTF8", yut(command, name, status=2).stderr)
            self.write(name, text.replace("\n", "\r\n"), "utf-8-sig")
            yut(command, name)

    def test_question_marks_that_powershell_may_have_made_of_korean_are_refused(self):
        """Windows' Python stands in for the shell, under its name and under its own."""
        home = os.environ["WINEPATH"]
        relay = ("import subprocess, sys; command = [sys.argv[1], 'check', '--rules', 'family']; "
                 "sys.exit(subprocess.run(command, input=sys.argv[2].encode()).returncode)")
        for shell, throws, status in [("powershell.exe", "? ?", 2), ("powershell.exe", "도 ?", 0),
                                      ("powershell.exe", "Do Do", 0), ("other.exe", "? ?", 0)]:
            shutil.copy(Path(home.removeprefix("Z:"), "python.exe"), shell)
            result = subprocess.run(
                ["wine", shell, "-S", "-c", relay, f"Z:{EXE}", f"1\n1 2 0 1\n{throws}\n\n1\n"],
                env=environment(PYTHONHOME=home), input=b"", capture_output=True)
            self.assertEqual(result.returncode, status, result.stderr)
            self.assertEqual(b"PowerShell" in result.stderr, status == 2)

    def test_the_language_follows_the_systems(self):
        """Wine takes the user's language from Linux's variables, which yut.exe must not see."""
        line = f"set LC_ALL=& Z:{EXE} --help".replace("/", "\\")
        for locale, words in [("ko_KR.UTF-8", "사용법"), ("en_US.UTF-8", "Usage")]:
            shown = subprocess.check_output(["wine", "cmd", "/c", line], cwd="/",
                                            env=environment(LC_ALL=locale))
            self.assertIn(words, shown.decode())

    def test_a_closed_pipe_ends_it_quietly(self):
        reading, writing = os.pipe()
        os.close(reading)
        result = subprocess.run([YUT, "board"], stdout=writing, stderr=subprocess.PIPE)
        os.close(writing)
        self.assertEqual((result.returncode, result.stderr), (3, b""))


class Games(InKoreanFolder):
    def test_a_saved_game_goes_on_and_its_record_is_as_on_linux(self):
        for run, record in [(yut, "한 판.txt"), (on_linux, "linux.txt")]:
            run("play", "--pieces", 1, "--seed", 3, "--names", "엄마, 컴퓨터", "--save", record,
                data=REPLIES + "그만\r\n")
            begun = Path(record).read_text()
            run("play", "--load", record, "--save", record, data=REPLIES * 200)
            self.assertGreater(len(Path(record).read_text()), len(begun))
        self.assertEqual(Path("한 판.txt").read_bytes(), Path("linux.txt").read_bytes())
        self.assertIn("엄마", yut("review", "한 판.txt").stdout)

    def test_a_python_bot_plays_as_on_linux(self):
        match = ["match", *ONE_PIECE, "--games", 20, "--seed", 1, "--time-limit", 60, "--json",
                 "best", "--", "python3", "bots/bot.py"]
        self.assertEqual(yut(*match).stdout.encode(), on_linux(*match))

    def test_a_bot_that_fails_is_heard(self):
        said = yut("match", *ONE_PIECE, "--time-limit", 60, "best", "--", "python3", "-c",
                   'raise SystemExit("no \\"idea\\"")', status=1).stderr
        self.assertIn('no "idea"', said)


class Tables(InKoreanFolder):
    def test_each_set_of_vectors_solves_to_the_same_bytes_as_on_linux(self):
        on_linux("solve", "--pieces", 2, "-o", "linux.yut")
        for vectors in ["portable", "avx2", "best"]:
            yut("solve", "--pieces", 2, "--vectors", vectors, "--threads", 2, "-o", "표.yut")
            self.assertEqual(Path("표.yut").read_bytes(), Path("linux.yut").read_bytes(), vectors)

    def test_a_killed_solve_resumes_and_is_then_found_in_the_cache(self):
        game = ["--pieces", "3", "--flat", "0.99"]
        env = {"XDG_CACHE_HOME": f"Z:{self.folder}"}
        table = Path("yut/pieces-3-flat-0.99.yut")
        with subprocess.Popen([YUT, "solve", *game, "--checkpoint", "0"], env=environment(**env),
                              stderr=subprocess.DEVNULL) as run:
            while run.poll() is None and not os.path.exists(f"{table}.checkpoint"):
                time.sleep(0.005)
            run.kill()
        self.assertFalse(table.exists())
        self.assertIn("resuming", yut("solve", *game, env=env).stderr)
        self.assertEqual(os.listdir("yut"), [table.name])
        [answer] = yut_json("odds", "--flat", 0.99, "3,f,f/6,f,f", env=env)
        self.assertTrue(answer["exact"])
        on_linux("solve", *game, "-o", "linux.yut")
        self.assertEqual(table.read_bytes(), Path("linux.yut").read_bytes())

    def test_the_cache_is_in_the_users_local_data(self):
        [solved] = yut_json("solve", "--pieces", 1, env={"XDG_CACHE_HOME": ""})
        self.assertRegex(solved["table"], r"^C:\\.*\\AppData\\Local\\yut\\pieces-1-flat-0.6.yut$")


class Judge(InKoreanFolder):
    def judge(self, verdict, source, *options):
        [report] = yut_json("judge", "dice", self.write("내 풀이.py", source), *options,
                            status=int(verdict != "AC"), data="5 1 2 3 4 5 5 3 2 4\n")
        self.assertEqual(report["verdict"], verdict, report)
        return report

    def test_a_wrong_python_solution_gets_a_counterexample(self):
        report = self.judge("WA", "input()\nprint(190)  # 항상 같은 답\n")
        self.assertEqual(report["expected"].encode(), on_linux("dice", data=report["input"]))
        self.assertEqual(report["actual"].split(), ["190"])

    def test_each_ending_gets_its_verdict(self):
        once = ["--input", "-"]
        self.judge("AC", "input()\nprint(214)", *once)
        self.judge("CE", "print(", *once)
        self.assertIn("윷", str(self.judge("RE", "raise ValueError('윷')", *once)))
        self.judge("TLE", "while True: pass", "--time-limit", 0.5, *once)
