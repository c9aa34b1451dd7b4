"""The options and reports of yut judge and yut gen."""
import json
import shlex

from judging import EXAMPLES, ROLLS, SOLUTIONS, JudgeTest
from program import ROOT, YUT, yut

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
        self.write("kept.in", "mine")
        self.judge_once("AC", "--save", "kept.in", "--", "echo", 214)
        self.assertEqual((self.folder / "kept.in").read_text(), "mine")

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
                ("dice a.py a.py --save x", "single program")]:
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
        refusal = self.run_judge("dice", "--save", "a.out", "test", status=2)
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

    def test_several_sources(self):
        sources = [self.write("right.py", "print(214)").name, self.write("틀림.py", "print(1)").name,
                   self.write("broken.py", "print(").name]
        words = ["dice", "--input", "-", *sources]
        self.assertTrue(self.run_judge(*words, data=ROLLS).stdout.endswith(
            "Source     Verdict  Runs  Likely mistakes\n"
            "right.py   AC       1\n"
            "틀림.py    WA       1\n"
            "broken.py  CE       0\n\n1 of 3 passed.\n"))
        lines = self.run_judge(*words, "--json", data=ROLLS).stdout.splitlines()
        self.assertEqual([json.loads(line)["source"] for line in lines], sources)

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

    def test_a_report_fits_a_screen_and_ends_with_the_cause_and_its_move(self):
        source = self.edited(SOLUTIONS / "lanes.c", ("left(a) <= shared", "0"))
        for language in ["ko", "en"]:
            lines = self.run_judge("dice", source, "--lang", language).stdout.splitlines()
            widths = [len(line.encode("euc-kr")) for line in lines[1:]]
            self.assertLessEqual(1 + sum(max(1, -(-width // 80)) for width in widths), 23)
        self.assertRegex(lines[-3], "^Likely mistake: each lane has its own copy")
        self.assertRegex(lines[-2], r"^Here it matters at move \d+")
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

    def test_bad_usage(self):
        for words in [[], ["dice"], ["dice", "a", "b"], ["dice", "a", "--seed", "1"],
                      ["dice", self.write("file", "")]]:
            yut("gen", *words, status=2, cwd=self.folder)
