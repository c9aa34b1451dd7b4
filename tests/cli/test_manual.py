"""The help, the man page and the completions must name the same commands and options."""
import re
import subprocess
import unittest
from pathlib import Path

from program import ROOT, YUT, yut

PACKAGING = ROOT / "packaging"
MANUAL = Path(YUT).with_name("yut.1")
COMMANDS = re.findall(r"^  (\w+)  ", yut("--help").stdout, re.MULTILINE)


def options_in(text):
    return set(re.findall(r"(?<![\w-])--[a-z][a-z-]*", text))


def options_of(command, language="en"):
    lines = yut(command, "--help", "--lang", language).stdout.splitlines()
    return options_in(" ".join(line[:21] for line in lines if line.startswith("  -")))


def bash_completes(*words):
    script = ('source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); COMP_LINE="$*"; '
              'COMP_POINT=${#COMP_LINE}; COMP_WORDBREAKS=" ="; _yut; echo "${COMPREPLY[@]}"')
    return set(subprocess.check_output(["bash", "-c", script, PACKAGING / "yut.bash", YUT, *words],
                                       text=True).split())


def zsh_offers_rules(has_comma):
    script = ('setopt extendedglob; _arguments() { _yut_rules }; _describe() { print -l $lines }; '
              f'compset() {{ {str(has_comma).lower()} }}; words=($1 play ""); CURRENT=3; source $0')
    lines = subprocess.check_output(["zsh", "-fc", script, PACKAGING / "yut.zsh", YUT], text=True)
    return {line.split(":")[0] for line in lines.splitlines()}


def zsh_offers(command):
    script = '_arguments() { print -r -- "$@" }; words=(yut $1 ""); CURRENT=3; source $0'
    return subprocess.check_output(["zsh", "-fc", script, PACKAGING / "yut.zsh", command],
                                   text=True)


class Manual(unittest.TestCase):
    def test_each_command_has_help_with_an_example_in_both_languages(self):
        self.assertEqual(len(COMMANDS), 11)
        for command in COMMANDS:
            self.assertIn(f"Example:\n  yut {command}", yut("help", command).stdout)
            self.assertIn(f"예:\n  yut {command}", yut(command, "-h", "--lang", "ko").stdout)
            self.assertEqual(options_of(command), options_of(command, "ko"))

    def test_the_man_page_is_well_formed_and_names_every_option(self):
        page = subprocess.run(["groff", "-man", "-ww", "-Tascii", "-P-cbou", MANUAL],
                              capture_output=True, text=True, check=True)
        self.assertEqual(page.stderr, "")
        for command in COMMANDS:
            self.assertLessEqual(options_of(command), options_in(page.stdout))

    def test_completions_offer_every_option(self):
        self.assertEqual(bash_completes(""), set(COMMANDS))
        self.assertEqual(bash_completes("check", "--lang", ""), {"en", "ko"})
        self.assertEqual(bash_completes("judge", "s"), {"small"})
        for command in COMMANDS:
            self.assertEqual(bash_completes(command, "--"), options_of(command))
            self.assertEqual(options_in(zsh_offers(command)), options_of(command))

    def test_every_key_of_the_rules_is_in_the_help_the_man_page_and_the_completions(self):
        words = {line.split("\t")[0] for line in yut("rules", "--list").stdout.splitlines()}
        names = {"common", "family", "contest"}
        self.assertLess(names | {"bank=on", "way=remembered", "nak=empties"}, words)
        self.assertLessEqual(words, set(MANUAL.read_text().split()))
        self.assertLessEqual(words, set(yut("rules").stdout.split()))
        self.assertIn(" way=chosen|remembered|fixed", yut("play", "--help").stdout)
        self.assertEqual((zsh_offers_rules(False), zsh_offers_rules(True)), (names, words - names))
        self.assertEqual(bash_completes("play", "--rules", ""), names)
        self.assertEqual(bash_completes("play", "--rules", "common,"),
                         {f"common,{word}" for word in words - names})
        self.assertEqual(bash_completes("odds", "--rules", "family,bank=off,way=r"), {"remembered"})

    def test_the_manual_says_which_commands_share_each_option(self):
        rows = re.findall(r"^\| `(--\w+)` \| (.*?) \|", (ROOT / "docs/commands.md").read_text(),
                          re.MULTILINE)
        offered = {command: options_of(command) for command in COMMANDS}
        self.assertGreater(len(rows), 5)
        for option, cell in rows:
            self.assertCountEqual(COMMANDS if cell == "All" else re.findall(r"\w+", cell),
                                  [name for name in COMMANDS if option in offered[name]], option)
