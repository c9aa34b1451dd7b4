"""The options and reports of yut judge and yut gen."""
import csv
import json
import os
import shlex
import signal
import subprocess
import sys

from judging import EXAMPLES, ROLLS, SOLUTIONS, JudgeTest
from program import ROOT, YUT, environment, yut

ALWAYS_NO = ("--", "awk", 'NR == 1 { for (i = 1; i <= $1; i++) print "Case #" i ": NO" }')


class Judge(JudgeTest):
    def test_runs_counts_the_random_stage(self):
        runs = [self.judge("AC", "small", *options, "--", YUT, "check")["runs"]
                for options in [("--runs", 0), ("--runs", 3), ("--budget", 0), ("--budget", 1e-6)]]
        self.assertEqual([count - runs[0] for count in runs], [0, 3, 0, 0])

    def test_the_report_does_not_depend_on_the_threads(self):
        reports = [self.judge("WA", "large", "--threads", count, *ALWAYS_NO) for count in (1, 5)]
        self.assertEqual(reports[0], reports[1])

    def test_a_saved_input_fails_again(self):
        report = self.judge("WA", "small", "--save", "kept.in", *ALWAYS_NO)
        self.assertEqual((self.folder / "kept.in").read_text(), report["input"])
        again = self.judge("WA", "small", "--input", "kept.in", *ALWAYS_NO)
        self.assertEqual((again["runs"], again["input"]), (1, report["input"]))

    def test_a_pass_saves_nothing(self):
        self.write("kept.in", ROLLS)
        self.judge_once("AC", "--save", "kept.in", "--", "echo", 214)
        self.assertEqual((self.folder / "kept.in").read_text(), ROLLS)

    def test_save_replaces_the_last_failing_input(self):
        for test_set, last, program in [("dice", ROLLS, ("--", "echo", 1)),
                                        ("small", "1\n1 1 0 0\nMo\n\n\n", ALWAYS_NO)]:
            kept = self.write("kept.in", last)
            report = self.judge("WA", test_set, "--save", "kept.in", *program)
            self.assertNotEqual(report["input"], last)
            self.assertEqual(kept.read_text(), report["input"])

    def test_save_replaces_anything_else_only_by_force(self):
        (self.folder / "link").symlink_to("mine")
        sample = (ROOT / "examples" / "sample.in").read_text()
        for test_set, content in [("dice", "notes"), ("dice", "# mine\n" + ROLLS),
                                  ("dice", ROLLS * 2), ("large", sample), ("large", ROLLS)]:
            mine = self.write("mine", content)
            for name in ["mine", "link"]:
                refusal = self.run_judge(test_set, "--save", name, "--", "touch", "ran", status=2)
                self.assertIn("--force", refusal.stderr)
            self.assertEqual(mine.read_text(), content)
        self.assertFalse((self.folder / "ran").exists())
        self.judge_once("WA", "--save", "link", "--force", "--", "echo", 1)
        self.assertEqual(mine.read_text(), ROLLS)

    def test_save_never_replaces_the_program(self):
        program = self.write("a.pl", "print 1")
        (self.folder / "link").symlink_to("a.pl")
        for name in ["a.pl", "link"]:
            self.run_judge("dice", "--save", name, "--force", "--", "perl", "a.pl", status=2)
        self.assertEqual(program.read_text(), "print 1")

    def test_a_file_with_no_interpreter_never_reaches_a_shell(self):
        best = self.write("best", "mine")
        self.write("a.rb", "score > best\n").chmod(0o755)
        env = {"PATH": str(self.folder)}
        for words in [["a.rb"], ["--", "./a.rb"], ["--", "a.rb"]]:
            self.assertIn("#!", self.run_judge("dice", *words, status=2, env=env).stderr)
        yut("match", "--pieces", 1, "best", "--", "./a.rb", status=2, cwd=self.folder)
        self.assertEqual(best.read_text(), "mine")

    def test_a_failure_that_nobody_reads_is_still_a_failure(self):
        for action, status in [(signal.SIG_IGN, 1), (signal.SIG_DFL, -signal.SIGPIPE)]:
            reading, writing = os.pipe()
            os.close(reading)
            judge = subprocess.run([YUT, "judge", "dice", "--", "echo", "1"], stdout=writing,
                                   env=environment(**self.env),
                                   preexec_fn=lambda: signal.signal(signal.SIGPIPE, action))
            os.close(writing)
            self.assertEqual(judge.returncode, status)

    def test_random_inputs_stop_at_200_unless_told_otherwise(self):
        solver = ("--", YUT, "dice")
        stored = self.judge("AC", "dice", "--runs", 0, *solver)["runs"]
        self.assertIn(self.judge("AC", "dice", *solver)["runs"] - stored, range(201))

    def test_a_typed_input_reaches_the_program_in_the_strict_layout(self):
        report = self.judge("WA", "large", "--input", "-", "--", "cat",
                            data="\ufeff1\r\n2,2,0,1 # note\r\n개 geol\r\n3")
        self.assertEqual(report["actual"], "1\n2 2 0 1\nGae Gul\n\n3\n")

    def test_an_input_outside_the_set_is_refused(self):
        for test_set, data, cause in [
                ("small", (ROOT / "examples" / "sample.in").read_text(), "2 pieces a team"),
                ("small", "1\n1 21 0 0\n" + "Do " * 21, "21 throws"),
                ("large", "1\n1 0 0 0\n", "0 throws"),
                ("large", "51\n" + "1 1 0 0\nDo\n" * 51, "too many cases"),
                ("dice", ROLLS * 2, "too many cases"),
                ("dice", "", "no case"),
                ("dice", "1 2 9", "line 1, column 5")]:
            result = self.run_judge(test_set, "--input", "-", "--", "true", data=data, status=2)
            self.assertIn(cause, result.stderr)

    def test_bad_usage(self):
        self.write("a.py", "print(214)")
        self.write("a.rb", "puts 214")
        for words, cause in [
                ("", "no test set"), ("medium a.py", "small, large, dice"),
                ("dice", "no program"), ("dice --", "no program"), ("dice a.rb", "after --"),
                ("dice a.py b.py", "cannot open b.py"), ("dice a.py -- true", "together"),
                ("dice a.py --runs 1 --budget 1", "together"),
                ("dice a.py --input x --seed 1", "together"),
                ("dice a.py --time-limit 0", "--time-limit"),
                ("dice a.py --memory-limit 512", "at least 1M"),
                ("dice --save a.py a.py", "written over"),
                ("dice a.py --force", "--save"), ("dice a.py --csv --json", "together"),
                ("dice temporary", "no file in"), ("dice a.py a.py --save x", "single program")]:
            result = self.run_judge(*words.split(), status=2)
            self.assertIn(cause, result.stderr)
            self.assertEqual(result.stdout, "")
        self.assertIn("./none", self.run_judge("dice", "--", "./none", status=3).stderr)

    def test_problem_numbers_stand_for_the_sets(self):
        for number, name in [(12425, "small"), (12426, "large"), (17825, "dice")]:
            solver = ("--runs", 0, "--", YUT, "dice" if name == "dice" else "check")
            self.assertEqual(self.judge("AC", number, *solver), self.judge("AC", name, *solver))

    def test_an_executable_needs_no_dashes_and_is_not_written_over(self):
        for name in ["a.out", "test"]:
            self.write(name, "#!/bin/sh\necho 214").chmod(0o755)
            self.assertEqual(self.judge_once("AC", name)["source"], name)
        refusal = self.run_judge("dice", "--save", "test", "test", status=2)
        self.assertIn("written over", refusal.stderr)

    def test_a_command_without_dashes_gets_the_line_to_type(self):
        self.write("it's.py", "print(214)")
        words = ["dice", "python3", "-u", "it's.py", "--input", "-"]
        lines = self.run_judge(*words, status=2).stderr.splitlines()
        offered = [shlex.split(line)[2:] for line in lines if line.startswith("    yut judge")]
        self.assertEqual(offered, [["dice", "--input", "-", "--", "python3", "-u", "it's.py"],
                                   ["dice", "--input", "-", "it's.py"]])
        for command in offered:
            self.run_judge(*command, data=ROLLS, status=0)

    def test_a_pass_says_what_it_does_not_prove(self):
        text = self.run_judge("dice", SOLUTIONS / "dice.c", "--runs", 2, status=0).stdout
        self.assertRegex(text, r"4 from the samples, \d+ chosen")
        self.assertIn("2 random (seed 1)", text)
        self.assertIn("no proof", text)

    def test_korean(self):
        text = self.run_judge("small", "--lang", "ko", *ALWAYS_NO).stdout
        self.assertIn("틀렸습니다", text)
        self.assertIn("(빈 줄)", text)
        self.assertNotIn("judge.", text)

    def test_the_worked_example_is_what_the_judge_prints(self):
        page = (ROOT / "docs" / "judge.md").read_text()
        shown = page.split("$ yut judge small Main.java\n")[1].split("```")[0]
        self.write("Main.java", (EXAMPLES / "Main.java").read_text())
        self.assertEqual(self.run_judge("small", "Main.java").stdout, shown)

    def test_a_report_ends_with_a_screenful_on_the_cause_and_its_move(self):
        source = self.edited(SOLUTIONS / "lanes.c", ("left(a) <= shared", "0"))
        for language in ["ko", "en"]:
            lines = self.run_judge("dice", source, "--lang", language).stdout.splitlines()
            widths = [len(line.encode("euc-kr")) for line in lines[-12:]]
            self.assertLessEqual(1 + sum(max(1, -(-width // 80)) for width in widths), 23)
        self.assertRegex(lines[-12], "^Likely mistake: each lane has its own copy")
        self.assertRegex(lines[-11], r"^Here it matters at move \d+")
        full = self.run_judge("dice", source, "--explain").stdout.splitlines()
        self.assertLessEqual(set(lines[2:]), set(full))
        self.assertRegex("\n".join(full), r"(?s)\n10\. roll .* cases tried where it matters")

    def test_of_a_long_given_input_the_first_wrong_case_is_shown(self):
        always_yes = [word.replace("NO", "YES") for word in ALWAYS_NO]
        sample = ROOT / "examples" / "sample.in"
        text = self.run_judge("large", "--input", sample, *always_yes).stdout
        self.assertTrue(text.endswith(
            "Case 2 of the input, shown alone:\n    1\n    1 2 1 1\n    Gae Gae\n    2\n    2\n"
            "The right answer:\n    Case #1: NO\nYour program printed:\n    Case #1: YES\n"), text)


class Class(JudgeTest):
    def judge_class(self, *words, status=1):
        return self.run_judge("dice", "--input", "-", *words, data=ROLLS, status=status)

    def test_a_folder_gets_a_row_for_each_file(self):
        (self.folder / "class" / "kim").mkdir(parents=True)
        (self.folder / "class" / "loop").symlink_to(".")
        for name, text in [("kim/틀림.py", "print(1)"), ("a.kt", ""), ("broken.py", "print("),
                           ("readme.txt", ""), ("right.py", "print(214)"), (".hidden.py", "")]:
            self.write("class/" + name, text)
        self.env["PATH"] = str(self.folder)
        (self.folder / "python3").symlink_to(os.path.realpath(sys.executable))
        text = self.judge_class("class").stdout
        self.assertIn("not judged: class/a.kt needs kotlinc", text)
        self.assertRegex(text, r"""
Source             Verdict  Runs  Time +Memory +Likely mistakes
class/a.kt         - +\(not judged: missing-tool\)
class/broken.py    CE
class/kim/틀림.py  WA       1     \d+\.\d\d s +<?\d+ MiB
class/loop         - +\(not judged: unknown-language\)
class/readme.txt   - +\(not judged: unknown-language\)
class/right.py     AC       1     \d+\.\d\d s +<?\d+ MiB

1 of 3 passed.
Files that could not be judged: 3.
$""")
        reports = map(json.loads, self.judge_class("class/", "--json").stdout.splitlines())
        self.assertEqual([(report["verdict"], report["not_judged"]) for report in reports][:3],
                         [(None, "missing-tool"), ("CE", None), ("WA", None)])
        self.judge_class("class/right.py", "class/readme.txt", status=3)

    def test_names_stay_text_in_a_spreadsheet(self):
        names = ["=1+1.py", "+a.py", "@b.py", "0012.py", 'a,"b".py', "김철수.py", "＝c.py"]
        for name in names:
            self.write(name, "print(214)")
        text = self.judge_class("--csv", *names, status=0).stdout
        self.assertEqual(text[0], "\ufeff")
        rows = list(csv.DictReader(text[1:].splitlines()))
        self.assertEqual([row["source"] for row in rows], [
            "./=1+1.py", "./+a.py", "./@b.py", "./0012.py", 'a,"b".py', "김철수.py", "./＝c.py"])
        self.assertEqual({row["verdict"] for row in rows}, {"AC"})

    def test_time_and_memory_are_those_of_the_program(self):
        self.judge_once("AC", self.write("a.py", (
            "import time\nkept = b'x' * (200 << 20)\n"
            "while time.process_time() < 0.4: pass\nprint(214)")))
        seconds, memory, is_bound = self.measured
        self.assertGreaterEqual(seconds, 0.4)
        self.assertIn(memory, range(200, 260))
        self.assertFalse(is_bound)

    def test_programs_share_the_cores(self):
        """Each answers only once the other has started, so they cannot be judged in turn."""
        for own, other in ["ab", "ba"]:
            self.write(own, f"#!/bin/sh\n: >{own}.on\nuntil test -e {other}.on; do sleep 0.05; "
                            "done\necho 214").chmod(0o755)
        self.judge_class("--threads", 2, "--time-limit", 20, "a", "b", status=0)


class Gen(JudgeTest):
    def files(self, test_set, name, *options):
        yut("gen", test_set, self.folder / name, *options)
        return {path.name: path.read_text() for path in sorted((self.folder / name).iterdir())}

    def test_answers_are_right_and_inputs_are_the_judges_in_order(self):
        for test_set, solver in [("small", "check"), ("large", "check"), ("dice", "dice")]:
            files = self.files(test_set, f"new/{test_set}", "--runs", 2, "--seed", 9)
            inputs, answers = list(files.values())[1::2], list(files.values())[::2]
            if solver == "dice":
                self.assertEqual(yut("dice", data="".join(inputs)).stdout, "".join(answers))
            for text, answer in zip(inputs, answers) if solver == "check" else []:
                self.assertEqual(text.count("\n"), 1 + 4 * int(text.split()[0]))
                self.assertEqual(yut("check", data=text).stdout, answer)
            self.judge("AC", test_set, "--threads", 1, "--runs", 2, "--seed", 9, "--",
                       "sh", "-c", f'tee -a {test_set}.log | "$0" {solver}', YUT)
            self.assertEqual((self.folder / f"{test_set}.log").read_text(), "".join(inputs))

    def test_the_sample_comes_first(self):
        sample = (ROOT / "examples" / "sample.in").read_text()
        self.assertEqual(self.files("large", "a")["0001-sample.in"], sample)
        self.assertEqual(self.files("small", "b")["0001-sample.in"],
                         "5\n" + "".join(sample.splitlines(True)[1:21]))

    def test_only_random_files_depend_on_the_seed(self):
        first = self.files("small", "a", "--runs", 1)
        second = self.files("small", "b", "--runs", 1, "--seed", 2)
        changed = [name for name in first if first[name] != second[name]]
        self.assertTrue(changed and all("random" in name for name in changed))

    def test_nothing_is_overwritten_unless_forced(self):
        mine = self.write("0002-chosen.ans", "mine")
        self.assertIn("--force", yut("gen", "small", self.folder, status=2).stderr)
        self.assertEqual(mine.read_text(), "mine")
        self.assertEqual(list(self.folder.glob("*.in")), [])
        yut("gen", "small", self.folder, "--force")
        self.assertIn("Case #50", mine.read_text())

    def test_two_suites_are_never_mixed(self):
        self.files("dice", "a")
        self.write("a/notes.in", "mine")
        self.assertEqual(self.files("small", "a", "--force"),
                         {**self.files("small", "b"), "notes.in": "mine"})

    def test_bad_usage(self):
        for words in [[], ["dice"], ["dice", "a", "b"], ["dice", "a", "--seed", "1"],
                      ["dice", self.write("file", "")]]:
            yut("gen", *words, status=2, cwd=self.folder)
