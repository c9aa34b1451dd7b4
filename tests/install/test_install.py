"""Installs the build that holds the program under test, and uses it from outside the checkout."""
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from program import ROOT, YUT, environment

BUILD = Path(YUT).parent
EXAMPLE = ROOT / "examples/library.c"
PROJECT = f"""cmake_minimum_required(VERSION 3.21)
project(user C)
find_package(yut 0.1 REQUIRED)
foreach(library yut yut_static)
  add_executable(with_${{library}} "{EXAMPLE}")
  target_link_libraries(with_${{library}} yut::${{library}})
endforeach()
"""


class Installed(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.prefix = Path(folder.name)
        cls.output_of("cmake", "--install", BUILD, "--prefix", cls.prefix)
        cls.libraries = next(cls.prefix.rglob("libyut.a")).parent

    @classmethod
    def output_of(cls, *command, **env):
        return subprocess.check_output(command, cwd=cls.prefix, text=True, env=environment(**env))

    def assert_runs_the_example(self, program):
        output = self.output_of(self.prefix / program, LD_LIBRARY_PATH=str(self.libraries),
                                DYLD_LIBRARY_PATH=str(self.libraries))
        self.assertIn("B on 2: possible\nbest dice score: 190\n", output)

    def test_the_program_solves_both_samples_in_both_languages(self):
        program, examples = self.prefix / "bin/yut", self.prefix / "share/doc/yut/examples"
        self.assertEqual(self.output_of(program, "check", examples / "sample.in"),
                         (examples / "sample.ans").read_text())
        self.assertIn("최고 점수는 190점",
                      self.output_of(program, "dice", examples / "dice.in", "--explain", LANG="ko"))

    def test_the_headers_the_build_and_the_program_agree_on_the_version(self):
        header = (self.prefix / "include/yut/core.h").read_text()
        version = ".".join(re.findall(r"#define YUT_VERSION_\w+ (\d+)", header))
        self.assertEqual(self.output_of("bin/yut", "--version"), f"yut {version}\n")
        self.assertTrue((self.libraries / f"libyut.so.{version}").exists())

    def test_pkg_config_links_the_example_as_c_and_as_cpp(self):
        flags = self.output_of("pkg-config", "--cflags", "--libs", "yut",
                               PKG_CONFIG_PATH=str(self.libraries / "pkgconfig")).split()
        for compiler in [["cc", "-std=c99"], ["c++", "-x", "c++"]]:
            self.output_of(*compiler, "-Wall", "-Wextra", "-pedantic", "-Werror", EXAMPLE, *flags)
            self.assert_runs_the_example("a.out")

    def test_the_cmake_package_links_the_example_both_ways(self):
        (self.prefix / "CMakeLists.txt").write_text(PROJECT)
        self.output_of("cmake", "-B", "user", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        self.output_of("cmake", "--build", "user")
        self.assert_runs_the_example("user/with_yut")
        self.assert_runs_the_example("user/with_yut_static")

    @unittest.skipUnless(sys.platform == "linux", "reads ELF symbols")
    def test_the_library_exports_what_its_headers_declare_and_no_other_name(self):
        def symbols(*options):
            return re.findall(r"^\w+ \w (\w+)", self.output_of("nm", *options), re.MULTILINE)

        headers = "".join(path.read_text() for path in self.prefix.glob("include/yut/*.h"))
        self.assertCountEqual(symbols("-D", self.libraries / "libyut.so"),
                              re.findall(r"^YUT_API .*?(\w+)\(", headers, re.MULTILINE))
        static = symbols("-g", self.libraries / "libyut.a")
        self.assertEqual([name for name in static if not name.startswith("yut_")], [])

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "needs Debian's tools")
    def test_the_debian_package(self):
        self.output_of("cpack", "--config", BUILD / "CPackConfig.cmake")
        [package] = self.prefix.glob("*.deb")
        self.assertIn("libjansson", self.output_of("dpkg-deb", "--field", package, "Depends"))
        self.output_of("dpkg-deb", "--extract", package, "unpacked")
        self.assertEqual(self.output_of("unpacked/usr/bin/yut", "dice", "5", "1"), "23\n")
        self.assertTrue((self.prefix / "unpacked/usr/share/man/man1/yut.1").exists())
