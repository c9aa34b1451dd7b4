"""What the tests of yut.exe share. They run on Linux, and start it through Wine."""
import os
import shutil
import subprocess

from program import ROOT, WithFolder, environment

LINUX = os.environ.get("YUT_LINUX", str(ROOT / "build" / "yut"))
EXE = os.environ["YUT_EXE"]


def on_linux(*arguments, data="", **options):
    """The bytes that the program for Linux prints."""
    return subprocess.run([LINUX, *map(str, arguments)], input=data.encode(), check=True,
                          capture_output=True, env=environment(), **options).stdout


class InKoreanFolder(WithFolder):
    """Each test runs in a folder with a Korean name, which holds the examples."""

    def setUp(self):
        super().setUp()
        self.folder /= "윷놀이 폴더"
        shutil.copytree(ROOT / "examples", self.folder)
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)

    def write(self, name, content, encoding="utf-8"):
        (self.folder / name).write_bytes(content.encode(encoding))
        return name
