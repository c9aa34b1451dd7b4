"""The symbols that release 0.1 exported, and a file in each stored format."""
import subprocess
import sys
import unittest
from pathlib import Path

from program import YUT, yut, yut_json

HERE = Path(__file__).parent


class Released(unittest.TestCase):
    @unittest.skipUnless(sys.platform == "linux", "reads ELF symbols")
    def test_every_symbol_is_still_exported_under_the_same_library_name(self):
        listed = subprocess.check_output(
            ["nm", "-D", "--defined-only", Path(YUT).with_name("libyut.so.0")], text=True)
        exported = {line.split()[-1] for line in listed.splitlines()}
        self.assertEqual(set((HERE / "symbols.txt").read_text().split()) - exported, set())

    def test_a_version_1_table_reads_as_it_did(self):
        table = HERE / "version-1.yut"
        chances = yut("odds", "--table", table, data="w/w\n3/5\n22/19\n0/28\n14/w\n").stdout
        self.assertEqual(chances.split(),
                         ["0.507911", "0.492394", "0.238328", "1.000000", "0.977937"])
        self.assertIn("flat side 0.55", yut("solve", "--verify", table).stdout)

    def test_a_version_1_record_reads_as_it_did(self):
        reports = yut_json("review", HERE / "version-1.txt")
        self.assertEqual([report["decisions"] for report in reports], [1, 0])
