"""scripts/run on a Mac that has a compiler and nothing else."""
import shutil
import subprocess

from program import ROOT, WithFolder


class Homebrew(WithFolder):
    def test_the_missing_packages_have_homebrews_names(self):
        (self.folder / "dirname").symlink_to(shutil.which("dirname"))
        for name in ["uname", "cc", "make"]:
            (self.folder / name).write_text("#!/bin/sh\necho Darwin\n")
            (self.folder / name).chmod(0o755)
        result = subprocess.run([ROOT / "scripts/run", "play"], env={"PATH": str(self.folder)},
                                capture_output=True, text=True)
        self.assertEqual(result.returncode, 3)
        self.assertIn("brew install cmake pkgconf jansson utf8proc xxhash\n", result.stderr)
