"""The message lists of the library and of the program, read from their source."""
import re
import unittest

from program import ROOT

STRINGS = r'((?:"(?:[^"\\]|\\.)*"\s*)+)'
ENTRY = re.compile(rf'\{{"([\w.-]+)",\s*{STRINGS},\s*{STRINGS}\}}')
PROGRAM = ["app"]


def entries_in(*folders):
    sources = [path.read_text() for folder in folders for path in (ROOT / folder).rglob("*.c")]
    return [entry for source in sources if re.search(r"yut_message_entry \w+\[\] =", source)
            for entry in ENTRY.findall(source)]


class Messages(unittest.TestCase):
    def test_each_is_listed_once_and_takes_the_same_arguments_in_both_languages(self):
        entries = entries_in("src", *PROGRAM)
        self.assertGreater(len(entries), len(entries_in("src")) + 100)
        keys = [key for key, _, _ in entries]
        self.assertEqual([key for key in keys if keys.count(key) > 1], [])
        for key, *texts in entries:
            self.assertEqual(*(set(re.findall(r"\{\d\}", text)) for text in texts), key)

    def test_every_message_that_the_code_names_exists(self):
        areas = {key.split(".")[0] for key, _, _ in entries_in("src", *PROGRAM)}
        for folders in [["src"], PROGRAM]:
            keys = {key for key, _, _ in entries_in("src", *folders)}
            for path in (path for folder in folders for path in (ROOT / folder).rglob("*.c")):
                for area, rest in re.findall(r'"([a-z]+)\.([a-z][a-z0-9-]+)"', path.read_text()):
                    if area in areas:
                        self.assertTrue(f"{area}.{rest}" in keys, f"{path}: {area}.{rest}")

    def test_the_library_holds_only_its_own(self):
        areas = {key.split(".")[0] for key, _, _ in entries_in("src")}
        self.assertEqual(areas & {"help", "usage", "judge", "page", "play", "solve"}, set())

    def test_korean_has_none_of_the_marks_of_a_translation(self):
        marks = r"\([가는를와]\)|당신|최선을 다|[가-힣]; "
        self.assertEqual([key for key, _, korean in entries_in("src", *PROGRAM)
                          if re.search(marks, korean)], [])
