#!/usr/bin/env python3
"""Judges the wrong programs of tests/judge, and counts those that get their cause or their place.

Usage: place_rate.py YUT [WORD...], to try only the programs that have one of the words in their
title, set or "round-N".
"""
import collections
import json
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tests" / "judge"))
import wrong_programs  # type: ignore[import]  # noqa: E402


def children_seconds() -> float:
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return used.ru_utime + used.ru_stime


def measure(yut: str, programs: list[wrong_programs.Wrong], folder: Path) -> None:
    grades: collections.Counter[str] = collections.Counter()
    began = children_seconds()
    for wrong in programs:
        source = folder / wrong.source
        source.write_text(wrong.text())
        before = children_seconds()
        done = subprocess.run([yut, "judge", wrong.test_set, "--json", "--runs", "200", source],
                              stdout=subprocess.PIPE)
        report = json.loads(done.stdout)
        grades[wrong.grade(report)] += 1
        told = [report.get(key) for key in ["likely_mistakes", "where", "signs", "unexplained"]]
        print(f"{wrong.grade(report):12}{children_seconds() - before:5.1f} s  {report['verdict']}",
              wrong.title, *filter(None, told), flush=True)
    print(f"{len(programs)} programs in {children_seconds() - began:.0f} s of CPU:", dict(grades))


def main() -> None:
    yut, *words = sys.argv[1:]
    with tempfile.TemporaryDirectory() as folder:
        for number, programs in enumerate(wrong_programs.ROUNDS, 1):
            measure(yut, [wrong for wrong in programs if not words or any(
                word in f"round-{number} {wrong.test_set} {wrong.title}" for word in words)],
                Path(folder))


if __name__ == "__main__":
    main()
