"""A file in each stored format."""
import unittest
from pathlib import Path

from program import yut, yut_json

HERE = Path(__file__).parent


class Released(unittest.TestCase):
    def test_a_version_1_table_reads_as_it_did(self):
        table = HERE / "version-1.yut"
        chances = yut("odds", "--table", table, data="w/w\n3/5\n22/19\n0/28\n14/w\n").stdout
        self.assertEqual(chances.split(),
                         ["0.507911", "0.492394", "0.238328", "1.000000", "0.977937"])
        self.assertIn("flat side 0.55", yut("solve", "--verify", table).stdout)

    def test_a_version_1_record_reads_as_it_did(self):
        reports = yut_json("review", HERE / "version-1.txt")
        self.assertEqual([report["decisions"] for report in reports], [1, 0])
