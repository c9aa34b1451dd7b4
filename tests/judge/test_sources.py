"""Sources as people really write and save them."""
import shutil
import subprocess

from judging import EXAMPLES, ROLLS, JudgeTest

COMMENT = "주사위 윷놀이"
MAIN = "public static void main(String[] a) { System.out.println(214); }"


class Utf16(JudgeTest):
    def test_a_source_is_told_how_to_be_saved(self):
        for encoding in ["utf-16-le", "utf-16-be"]:
            source = self.write("a.py", "\ufeffprint(214)".encode(encoding))
            self.assertIn("Save it as UTF-8", self.run_judge("dice", source, status=2).stderr)


class Java(JudgeTest):
    def test_korean_names_under_the_c_locale(self):
        source = self.write("풀이 1.java", "\ufeffpackage 백준.삼성;\nimport 백준.삼성.윷놀이.말;\n"
                            f"public class 윷놀이 {{ static class 말 {{}} {MAIN} }} // {COMMENT}")
        self.judge_once("AC", source, env={"LC_ALL": "C"})

    def test_a_package_that_java_refuses_and_cp949_comments(self):
        text = f"package java.boj; /* public class {COMMENT} {{ */\r\nclass Solution {{ {MAIN} }}"
        self.judge_once("AC", self.write("17825.java", text.encode("cp949")))

    def test_main_is_found_among_other_classes(self):
        self.judge_once("AC", self.write("a.java", f"""
            class Piece {{ String s = "\\" public class X {{"; char c = '{{'; void main() {{}} }}
            @SuppressWarnings({{"all"}}) public final class Outer {{
                Object o = Piece.class;
                static class Inner {{ {MAIN} }}
            }}"""))

    def test_what_baekjoon_would_refuse_is_told(self):
        for start, warnings in [("public class Main", []), ("class Dice", ["java-class-name"]),
                                ("package boj; public class Main", ["java-package"])]:
            source = self.write("a.java", f"{start} {{ {MAIN} }}")
            self.assertEqual(self.judge_once("AC", source)["warnings"], warnings)
        text = self.run_judge("dice", "--input", "-", source, data=ROLLS, status=0).stdout
        self.assertIn("remove its package line", text)

    def test_an_array_may_fill_most_of_the_memory_limit(self):
        for mebibytes, limit in [(600, []), (100, ["--memory-limit", "128M"])]:
            self.judge_once("AC", self.write("Main.java", f"""public class Main {{
                static byte[] seen = new byte[{mebibytes} << 20]; {MAIN} }}"""), *limit)

    def test_deep_recursion(self):
        self.judge_once("AC", self.write("Main.java", """public class Main {
            static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }
            public static void main(String[] a) { System.out.println(down(214000) / 1000); } }"""))


class OtherLanguages(JudgeTest):
    def test_names_that_a_shell_or_a_tool_would_misread(self):
        names = ["-o x.py", "a b;$(touch made)'.py", "os.PY"]
        for name in names:
            self.write(name, "import os\nprint(214)")
        self.run_judge("--input", "-", "--", "dice", *names, status=0, data=ROLLS)
        self.assertFalse((self.folder / "made").exists())

    def test_python_with_cp949_names_and_comments(self):
        text = f"가 = 200  # {COMMENT}\n나 = 14\nprint(가 + 나)\n"
        self.judge_once("AC", self.write("a.py", text.encode("cp949")))

    def test_cpp_with_gets_a_guarded_freopen_and_deep_recursion(self):
        self.judge_once("AC", self.write("old.cc", """\ufeff#include <stdio.h>
            int down(int n) { volatile char pad[200] = {1}; return n ? down(n - 1) + pad[0] : 0; }
            int main() {
            #ifndef ONLINE_JUDGE
                freopen("input.txt", "r", stdin);
            #endif
                char line[99];
                if (gets(line)) printf("%d", down(214000) / 1000);
            }"""))

    def test_cpp_that_only_the_2014_standard_takes(self):
        self.judge_once("AC", self.write("a.cpp", """#include <iostream>
            using namespace std;
            int size = 2'14;
            int main() { cout << size; }"""))

    def test_the_users_environment_changes_no_verdict(self):
        source = self.write("a.js", "console.log(214)")
        self.judge_once("AC", source, env={"FORCE_COLOR": "1", "NODE_OPTIONS": "--require=none"})
        self.judge_once("AC", "--", "node", source, env={"FORCE_COLOR": "1"})

    def test_cpp_from_before_std_next(self):
        self.judge_once("AC", self.write("a.cpp", """#include <iostream>
            using namespace std;
            int next = 214;
            int main() { cout << next; }"""))

    def test_either_kind_of_javascript_under_either_kind_of_package(self):
        for kind in ["module", "commonjs"]:
            self.write("package.json", f'{{"type": "{kind}"}}')
            for start in ['const fs = require("fs");', 'import fs from "fs";']:
                self.judge_once("AC", self.write("a.js", start + 'fs.writeSync(1, "214");'))

    def test_the_javascript_example_runs_under_a_package_of_modules(self):
        self.write("package.json", '{"type": "module"}')
        copy = shutil.copytree(EXAMPLES, self.folder / "solutions")
        answers = []
        for rolls in ["1 2 3 4 1 2 3 4 1 2", "1 " * 10, ROLLS, "5 " * 10]:
            with self.write("rolls", rolls).open() as given:
                printed = subprocess.check_output(["node", copy / "dice.js"], stdin=given)
            answers.append(int(printed))
        self.assertEqual(answers, [190, 133, 218, 130], "as it says, only the third is wrong")

    def test_c_with_a_header_beside_it(self):
        self.write("score.h", "#include <stdio.h>\n#define SCORE 214")
        self.write("a.c", '#include "score.h"\nint main() { printf("%d", SCORE); }')
        self.judge_once("AC", "a.c")

    def test_c_with_a_large_array_that_it_hardly_touches(self):
        self.judge_once("AC", self.write("a.c", """#include <stdio.h>
            volatile char seen[900 << 20];
            int main() { seen[5] = 14; printf("%d", 200 + seen[5]); }"""))

    def test_javascript_that_recurses_deeply_and_reads_descriptor_0(self):
        self.judge_once("AC", self.write("a.js", """
            const down = (n) => (n ? 1 + down(n - 1) : 0);
            console.log(down(require("fs").readFileSync(0).length * 10700) / 1000);"""))

    def test_each_language_can_fail_to_compile(self):
        for name in ["a.c", "a.cpp", "a.java", "a.py", "a.js"]:
            with self.subTest(name):
                report = self.judge("CE", "dice", self.write(name, "int main( {"))
                self.assertEqual((report["runs"], report["input"]), (0, None))
                self.assertRegex(report["errors"], "(?i)error")

    def test_a_missing_compiler_is_named(self):
        for name, tool in [("a.c", "gcc"), ("a.cpp", "g++"), ("a.java", "javac"),
                           ("a.py", "python3"), ("a.js", "node"), ("a.kt", "kotlinc"),
                           ("a.rs", "rustc"), ("a.go", "go")]:
            result = self.run_judge("dice", self.write(name, ""), status=3, env={"PATH": "/none"})
            self.assertIn(f"{name} needs {tool},", result.stderr)


class KotlinRustAndGo(JudgeTest):
    """The rolls add up to 34."""

    def check(self, name, source):
        self.judge_once("AC", self.write(name, source))
        self.judge_once("CE", self.write(name, source[:-1]))

    def test_kotlin(self):
        self.check("풀이 1.kt", """package boj.dice
            fun main() { println(180 + readLine()!!.split(" ").map { it.toInt() }.sum()) }""")

    def test_rust(self):
        self.check("17825 dice.rs", """fn main() {
            let mut line = String::new();
            std::io::stdin().read_line(&mut line).unwrap();
            let sum: i32 = line.split_whitespace().map(|r| r.parse::<i32>().unwrap()).sum();
            println!("{}", 180 + sum); }""")

    def test_go_under_someone_elses_module(self):
        self.write("go.mod", "not a module file")
        self.check("dice_test.go", """package main
            import "fmt"
            func main() {
                sum, roll := 180, 0
                for i := 0; i < 10; i++ { fmt.Scan(&roll); sum += roll }
                fmt.Println(sum) }""")
