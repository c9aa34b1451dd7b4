"""One wheel must run on every CPython from 3.11, whichever of them built it."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import yutnori
from program import ROOT

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="builds and reads ELF files")

# Where scripts/test-python built the wheel. Its static libraries do not depend on Python.
BUILD = Path(os.environ.get("YUT_WHEEL_BUILD", ROOT / "build/python/wheel"))

ABOUT = """
import json, sys, sysconfig
usable = sys.version_info >= (3, 11) and not sysconfig.get_config_var("Py_GIL_DISABLED")
print(json.dumps(usable and [sys.version_info[1], sysconfig.get_path("include")]))
"""

# Passes text, bytes and callbacks each way, and counts the references to Python's constants.
EXERCISE = """
import contextlib, gc, sys, yutnori as y
def exercise():
    engine, at = y.Engine("family", 1), y.Position.parse("3/5;bank=개")
    at == None, at != at, at.winner, at.throw_due, engine.rank(at), at.draw(), y.dice("1 2")
    engine.match("easy", engine.choose, games=1, on_game=lambda g: engine.review(g.parse(str(g))))
    y.check(throws="Do Gae", a=[3], pieces=1).explain()
    with contextlib.suppress(y.InputError):
        y.Position.parse(b"\\xff")
def counts(rounds):
    for _ in range(rounds):
        exercise()
    gc.collect()
    sys._clear_type_cache()  # Its empty entries refer to None.
    return [sys.getrefcount(constant) for constant in (None, True, False, NotImplemented)]
before, after = counts(100), counts(100)
if sys.version_info < (3, 12):  # Later they are immortal, and their counts mean nothing.
    assert all(abs(old - new) < 50 for old, new in zip(before, after)), (before, after)
"""


def interpreters():
    """A command and its headers for each version on the PATH or in pyenv, the oldest first."""
    pyenv = Path(os.environ.get("PYENV_ROOT", Path.home() / ".pyenv"))
    named = (shutil.which(f"python3.{minor}") for minor in range(11, 20))
    found = {}
    for command in filter(None, [*pyenv.glob("versions/3.1*/bin/python"), *named, sys.executable]):
        result = subprocess.run([command, "-c", ABOUT], capture_output=True)
        about = result.returncode == 0 and json.loads(result.stdout)
        if about and Path(about[1], "Python.h").exists():
            found[about[0]] = command, about[1]
    return [found[minor] for minor in sorted(found)]


def build_with(headers, package):
    sources = (ROOT / "bindings/python/core").glob("*.c")
    flags = ["-shared", "-fPIC", "-D_GNU_SOURCE", "-DPy_LIMITED_API=0x030B0000"]
    includes = [f"-I{folder}" for folder in (headers, ROOT / "include", ROOT / "app")]
    libraries = [*BUILD.glob("app/**/*.a"), BUILD / "libyut.a", "-lm", "-pthread"]
    output = ["-o", package / "_core.abi3.so"]
    subprocess.run(["cc", *flags, *includes, *sources, *libraries, *output], check=True)


def test_a_build_by_any_version_runs_on_all_of_them(tmp_path):
    """With one version installed this tests only that, and core.h guards the known traps."""
    found = interpreters()
    shutil.copytree(Path(yutnori.__file__).parent, tmp_path / "yutnori")
    for _, headers in found:
        build_with(headers, tmp_path / "yutnori")
        for command, _ in found:
            subprocess.run([command, "-c", EXERCISE], cwd=tmp_path, check=True)


def test_the_wheel_needs_only_libc():
    dynamic = subprocess.check_output(["readelf", "-d", yutnori._core.__file__], text=True)
    needed = set(re.findall(r"NEEDED.*\[([a-z]+)", dynamic))
    assert {"libc"} <= needed <= {"libc", "libm", "libpthread", "ld"}
