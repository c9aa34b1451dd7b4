"""Slips in building, reading and printing, which are named by experiment."""
from judging import EXAMPLES, SOLUTIONS, JudgeTest

DICE, SMALL = SOLUTIONS / "dice.c", SOLUTIONS / "small.py"
READING = "    for (int i = 0; i < 10; i++) scanf"


class Habits(JudgeTest):
    def names(self, verdict, test_set, *program):
        return self.judge(verdict, test_set, *program)["likely_mistakes"]

    def test_a_local_file_in_each_language(self):
        for verdict, name, text in [
            ("WA", "a.c", '#include <stdio.h>\nint n;\nint main() { freopen("in.txt", "r", stdin); '
                          'scanf("%d", &n); printf("%d", n); }'),
            ("RE", "b.c", '#include <stdio.h>\nint n;\n'
                          'int main() { fscanf(fopen("C:\\\\a.in", "r"), "%d", &n); }'),
            ("RE", "a.py", "# open('old.txt')\nimport sys\nsys.stdin = open('../input.txt')"),
            ("RE", "a.js", '\n\nrequire("fs").readFileSync(__dirname + "/input.txt");'),
            ("RE", "a.java", "class A {\npublic static void main(String[] a) throws Exception {\n"
                             'System.setIn(new java.io.FileInputStream("res/input.txt")); } }'),
        ]:
            with self.subTest(name):
                report = self.run_judge("dice", self.write(name, text)).stdout
                self.assertIn(f"{name}: {verdict}", report)
                self.assertIn("Likely mistake: it reads a local file", report)
                self.assertTrue(report.endswith(f"line 3: {text.splitlines()[2]}\n"), report)

    def test_a_command_that_never_reads(self):
        self.assertEqual(self.names("WA", "dice", "--", "echo", 190), ["ignores-input"])

    def test_no_file_is_blamed_for_another_fault(self):
        for verdict, text in [("WA", "open('/dev/stdin').read()\nprint(7)"),
                              ("WA", "if 0: open('in.txt')\ninput()\nprint(7)"),
                              ("RE", "import not_installed\nopen('in.txt')")]:
            source = self.write("a.py", text)
            self.assertEqual(self.names(verdict, "dice", source), [], text)

    def test_a_case_count_too_many_or_too_few(self):
        for start, end in [('int t; scanf("%d", &t);', ""),
                           ('int t; scanf("%d", &t); while (t--) {', "}")]:
            source = self.edited(SOLUTIONS / "lanes.c", (READING, start + READING),
                                 ("    return 0;", end))
            self.assertEqual(self.names("WA", "dice", source), ["expects-case-count"])
        source = self.edited(SMALL, ("int(input()) + 1", "2"))
        self.assertEqual(self.names("RE", "small", source), ["skips-case-count"])

    def test_debugging_lines(self):
        for verdict, old, new in [("WA", "best = score;", 'printf("%d\\n", best = score);'),
                                  ("WA", '"%d\\n", best', '"#1 %d\\n", best'),
                                  ("OLE", "if (turn == 10) {",
                                   'if (turn == 10) { printf("%999d\\n", score);')]:
            source = self.edited(DICE, (old, new))
            self.assertEqual(self.names(verdict, "dice", source), ["prints-extra-output"])
        source = self.edited(SMALL, ("    return any(", "    print(states)\n    return any("))
        self.assertEqual(self.names("WA", "small", source), ["prints-extra-output"])

    def test_answers_in_another_form(self):
        for old, new in [("{number}: ", "{number - 1}: "), ("'NO'", "'No'")]:
            source = self.edited(SMALL, (old, new))
            self.assertEqual(self.names("WA", "small", source), ["misprints-answers"])

    def test_a_misspelt_throw_whether_or_not_it_crashes(self):
        self.assertEqual(self.names("RE", "small", self.edited(SMALL, ("Gul", "Geol"))),
                         ["misread-throw:gul"])
        source = self.edited(SMALL, ("Gae", "Ge"), ("STEPS[name]", "STEPS.get(name, 5)"))
        self.assertEqual(self.names("WA", "small", source), ["misread-throw:gae"])

    def test_a_crash_on_one_throw_is_not_always_its_spelling(self):
        source = self.edited(SMALL, ("    index = ", "    assert steps < 5\n    index = "))
        self.assertEqual(self.names("RE", "small", source), [])

    def test_what_only_visual_studio_has(self):
        report = self.run_judge("dice", self.edited(DICE, ("scanf", "scanf_s"))).stdout
        self.assertIn("scanf_s is Microsoft's", report)
        source = self.edited(EXAMPLES / "board.cpp", ("<algorithm>", '"stdafx.h"'))
        self.assertEqual(self.names("CE", "large", source), ["microsoft-only"])
