"""Each package in dist/, unpacked outside the checkout. scripts/test-packages runs this."""
import hashlib
import os
import re
import shutil
import struct
import subprocess
import sys
import zipfile

from program import ROOT, WithFolder, environment, yut

DIST = ROOT / "dist"
SAMPLE = (ROOT / "examples/sample.ans").read_text()
WINDOWS_PYTHON = ROOT / "build/cross/windows-python"

# Saves and loads under Korean names, and uses threads, a mapped table and the estimator.
PYTHON_TOUR = """
import yutnori
engine = yutnori.Engine(table=yutnori.solve("family", 2, path="표.yut"))
game = engine.new_game(seed=1)
while not game.position.winner:
    game.throw() if game.position.throw_due else game.play(engine.choose(game.position))
game.save("판.txt")
assert str(yutnori.Game.load("판.txt")) == str(game)
assert yutnori.table_path().parent.name == "yut"
common = yutnori.Engine("common")
print(game.position.winner, common.win(common.new_game().position))
"""


def package(pattern):
    [path] = DIST.glob(pattern)
    return path


class Packages(WithFolder):
    def setUp(self):
        super().setUp()
        self.folder /= "내려받은 윷"
        self.folder.mkdir()

    def output_of(self, *command, data=""):
        result = subprocess.run(list(map(str, command)), cwd=self.folder, input=data.encode(),
                                capture_output=True, env=environment())
        self.stderr = result.stderr.decode()
        self.status = result.returncode
        return result.stdout.decode()

    def succeeds(self, *command, **options):
        output = self.output_of(*command, **options)
        self.assertEqual(self.status, 0, self.stderr)
        return output

    def unpack(self, pattern):
        shutil.unpack_archive(package(pattern), self.folder)
        if pattern.endswith(".tar.gz"):
            [self.folder] = self.folder.iterdir()

    def assert_solves_as_here(self, *program, pieces=2):
        self.succeeds(*program, "solve", "--pieces", pieces, "-o", "표.yut")
        self.assert_is_the_table("표.yut", "--pieces", pieces)

    def assert_is_the_table(self, name, *game):
        yut("solve", *game, "-o", self.folder / "expected.yut")
        self.assertEqual((self.folder / name).read_bytes(),
                         (self.folder / "expected.yut").read_bytes())

    def assert_answers_plays_and_judges(self, *program):
        self.assertEqual(self.succeeds(*program, "check", "examples/sample.in"), SAMPLE)
        save = ["--save", "한 판.txt"]
        self.succeeds(*program, "play", "--seed", 1, *save, data="\n1\n그만\n")
        game = self.succeeds(*program, "play", "--load", "한 판.txt", *save, data="\n1\n" * 300)
        self.assertRegex(game, "You win!|The engine wins")
        (self.folder / "풀이.py").write_text("input()\nprint(190)\n")
        self.assertIn("1 1 1 1 1 1 1 1 1 1", self.output_of(*program, "judge", 17825, "풀이.py"))
        self.assertEqual(self.status, 1)

    def test_the_checksums_cover_every_package(self):
        self.assertCountEqual(
            (DIST / "SHA256SUMS").read_text().splitlines(),
            [f"{hashlib.sha256(path.read_bytes()).hexdigest()}  {path.name}"
             for path in DIST.glob("yut*")])

    def test_linux(self):
        self.unpack("yut-*-linux-x86_64.tar.gz")
        self.assertIn("no dynamic section", self.succeeds("readelf", "-d", "yut"))
        self.assert_answers_plays_and_judges("./yut")
        self.assert_solves_as_here("./yut", pieces=3)

    def test_arm(self):
        self.unpack("yut-*-linux-aarch64.tar.gz")
        program = ["qemu-aarch64", "yut"]
        self.assertEqual(self.succeeds(*program, "check", "examples/sample.in"), SAMPLE)
        self.assert_solves_as_here(*program)

    def test_windows(self):
        self.unpack("yut-*-windows-x86_64.zip")
        libraries = re.findall(r"DLL Name: (\S+)", self.succeeds("objdump", "-p", "yut.exe"))
        self.assertEqual({re.sub(r"-crt-.*|\.dll", "", name.lower()) for name in libraries},
                         {"advapi32", "api-ms-win", "kernel32", "ntdll"})
        self.assert_answers_plays_and_judges("wine", "yut.exe")
        self.assert_solves_as_here("wine", "yut.exe", pieces=3)

    def test_macos_is_a_program_for_arm(self):
        self.unpack("yut-*-macos-arm64.tar.gz")
        magic, processor, _, kind = struct.unpack_from("<4I", (self.folder / "yut").read_bytes())
        self.assertEqual((magic, processor, kind), (0xFEEDFACF, 0x0100000C, 2))

    def assert_tours_python(self, *python):
        (self.folder / "tour.py").write_text(PYTHON_TOUR)
        winner, chance = self.succeeds(*python, "tour.py").split()
        self.assertIn(winner, ["A", "B"])
        self.assertAlmostEqual(float(chance), 0.52, delta=0.04)
        self.assert_is_the_table("표.yut", "--pieces", 2, "--rules", "family")
        yut("review", self.folder / "판.txt")

    def test_linux_wheel(self):
        self.succeeds(sys.executable, "-m", "venv", "fresh")
        self.succeeds("fresh/bin/pip", "install", "--no-index", package("*manylinux_2_17*.whl"))
        self.assert_tours_python("fresh/bin/python")
        [module] = self.folder.rglob("_core*.so")
        needed = re.findall(r"GLIBC_2\.(\d+)", self.succeeds("readelf", "-V", module))
        self.assertLessEqual(max(map(int, needed)), 17)

    def test_windows_wheel(self):
        self.succeeds("wine", WINDOWS_PYTHON / "python.exe", "-m", "venv", "fresh")
        python = ["wine", "fresh/Scripts/python.exe"]
        self.succeeds(*python, "-m", "pip", "install", "--no-index", "--disable-pip-version-check",
                      f"Z:{package('*win_amd64.whl')}")
        self.assert_tours_python(*python)

    def test_npm_and_the_example_in_its_readme(self):
        (self.folder / "package.json").write_text("{}")
        self.succeeds("npm", "install", "--offline", "--no-audit", package("yutnori-*.tgz"))
        readme = (self.folder / "node_modules/yutnori/README.md").read_text()
        (self.folder / "game.mjs").write_text(re.search(r"```js\n(.*?)```", readme, re.S)[1])
        self.assertRegex(self.succeeds("node", "game.mjs"), "^[AB] won")

    def test_deb(self):
        self.succeeds("dpkg-deb", "--extract", package("*.deb"), ".")
        self.assertEqual(
            self.succeeds("usr/bin/yut", "check", "usr/share/doc/yut/examples/sample.in"), SAMPLE)

    def test_the_site_is_the_built_page(self):
        site = ROOT / "build/web"
        with zipfile.ZipFile(package("yut-*-site.zip")) as packed:
            self.assertIn("index.html", packed.namelist())
            for path in filter(os.path.isfile, site.rglob("*")):
                self.assertEqual(packed.read(str(path.relative_to(site))), path.read_bytes())
