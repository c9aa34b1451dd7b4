"""Times yut beside a baseline on fresh seeded cases, and checks that their answers agree."""
import argparse
import functools
import random
import shlex
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

BUILD = Path(__file__).resolve().parents[1] / "build"
YUT, PLAIN, SWEEP, GENERATE = (str(BUILD / name) for name in
                               ["yut", "bench/plain", "bench/sweep", "bench/generate"])
ALL_DICE = 5**10


class Run(NamedTuple):
    seconds: float
    lines: list[str]


class Row(NamedTuple):
    work: str
    seconds: float
    baseline: str
    baseline_seconds: float


def run(command: list[str], data: str = "", tries: int = 1) -> Run:
    """The fastest of a few tries. Files, not pipes, keep this script out of the timing."""
    times = []
    with tempfile.TemporaryDirectory() as folder:
        source, output = Path(folder, "in"), Path(folder, "out")
        source.write_text(data)
        for _ in range(tries):
            with source.open() as stdin, output.open("w") as stdout:
                began = time.perf_counter()
                subprocess.run(command, stdin=stdin, stdout=stdout, check=True)
                times.append(time.perf_counter() - began)
        return Run(min(times), output.read_text().splitlines())


def require_same(ours: list[str], theirs: list[str]) -> None:
    if ours != theirs or not ours:
        sys.exit("the answers differ")


def cases(*settings: object) -> str:
    return subprocess.check_output([GENERATE, *map(str, settings)], text=True)


def throws_in(text: str) -> int:
    return sum(word.isalpha() or word == "?" for word in text.split())


def contest(options: argparse.Namespace) -> Iterator[Row]:
    """The plain solver takes the first fifth of the cases, and its time is scaled up."""
    count = 500
    sample = count if options.against else count // 5
    ours = run([YUT, "check"], cases("mixed", 2, 1, 50, count, options.seed), 3)
    theirs = run(options.against or [PLAIN, "check"],
                 cases("mixed", 2, 1, 50, sample, options.seed))
    require_same(ours.lines[:sample], theirs.lines)
    yield Row(f"{count} checks of contest size", ours.seconds, "plain, scaled",
              theirs.seconds * count / sample)


def dice(options: argparse.Namespace) -> Iterator[Row]:
    """The plain solver takes a sample, and its time is scaled up."""
    rng = random.Random(options.seed)
    lines = [" ".join(rng.choices("12345", k=10)) + "\n" for _ in range(10**6)]
    batch = run([YUT, "dice"], "".join(lines), 3)
    plain = run([PLAIN, "dice"], "".join(lines[::100]))
    require_same(batch.lines[::100], plain.lines)
    a_case = plain.seconds / len(plain.lines)
    yield Row("a million dice cases", batch.seconds, "plain, scaled", a_case * len(lines))
    yield Row("dice --all", run([YUT, "dice", "--all"], tries=3).seconds, "plain, scaled",
              a_case * ALL_DICE)


def sweep(options: argparse.Namespace) -> Iterator[Row]:
    """Lasting games keep the matrices full, which is the sweep's worst case."""
    pieces, length = (4, 80) if options.against else (3, 26)
    text = cases("lasting", pieces, length, length, 1, options.seed)
    ours, theirs = run([SWEEP], text), run(options.against or [PLAIN, "check"], text)
    require_same(ours.lines, theirs.lines)
    yield Row(f"the sweep alone, {pieces} pieces, {throws_in(text)} throws", ours.seconds, "plain",
              theirs.seconds)


@functools.lru_cache
def sweep_seconds_a_throw(pieces: int, seed: int) -> float:
    text = cases("lasting", pieces, 60, 60, 1, seed)
    return run([SWEEP], text).seconds / throws_in(text)


def beside_the_sweep(work: str, pieces: int, text: str, ours: Run, seed: int) -> Row:
    return Row(work, ours.seconds, "sweep, scaled",
               sweep_seconds_a_throw(pieces, seed) * throws_in(text))


def require_all(answer: str, ours: Run) -> None:
    require_same([line.split()[-1] for line in ours.lines], [answer] * len(ours.lines))


def real_games(options: argparse.Namespace) -> Iterator[Row]:
    """The sweep confirms the first answer of each kind."""
    kinds = [("mixed", 3, 10, 80), ("real", 4, 30, 80), ("near-miss", 4, 30, 80),
             ("crowded", 4, 22, 36)]
    for kind, pieces, shortest, longest in kinds:
        text, first = (cases(kind, pieces, shortest, longest, n, options.seed) for n in [200, 1])
        ours = run([YUT, "check"], text, 3)
        require_same(ours.lines[:1], run([SWEEP], first).lines)
        yield beside_the_sweep(
            f"200 {kind} checks, {pieces} pieces, {shortest} to {longest} throws", pieces, text,
            ours, options.seed)
    text = cases("lasting", 4, 2000, 2000, 10, options.seed)
    ours = run([YUT, "check"], text, 3)
    require_all("YES", ours)
    yield beside_the_sweep("10 checks, 4 pieces, 2,000 throws", 4, text, ours, options.seed)


def family_games(options: argparse.Namespace) -> Iterator[Row]:
    for kind, forgotten in [("real", 0), ("real", 3), ("near-miss", 0)]:
        text = cases(kind, 4, 15, 90, 200, options.seed, "family", forgotten)
        ours = run([YUT, "check", "--rules", "family"], text)
        if kind == "real":
            require_all("YES", ours)
        yield beside_the_sweep(f"200 {kind} family checks, 15 to 90 throws, {forgotten} forgotten",
                               4, text, ours, options.seed)


def lopsided(options: argparse.Namespace) -> Iterator[Row]:
    """Boards that a log's mix of throws rules out, and true games that are hard to keep going."""
    rng = random.Random(options.seed)
    no_do = rng.choices(["Gae", "Gul", "Gae", "Gul", "Yut", "Mo"], k=100)
    boards = [(no_do, ["1"]), (["Gae"] * 100, ["3"]), ([*no_do[:50], "Do", *no_do[51:]], ["1"] * 2)]
    text = f"{len(boards)}\n" + "".join(
        f"4 {len(log)} {len(a)} 0\n{' '.join(log)}\n{' '.join(a)}\n" for log, a in boards)
    ours = run([YUT, "check"], text, 3)
    require_all("NO", ours)
    yield beside_the_sweep("3 boards that a mix of 100 throws rules out", 4, text, ours,
                           options.seed)
    text = cases("lasting", 4, 1000, 1000, 10, options.seed, "contest", 0, 1, 1, 1, 3, 3)
    ours = run([YUT, "check"], text)
    require_all("YES", ours)
    yield beside_the_sweep("10 games of 1,000 throws, mostly Yut and Mo", 4, text, ours,
                           options.seed)


def hard_boards(options: argparse.Namespace) -> Iterator[Row]:
    """Boards on the edge of the possible, with their explanations."""
    kinds = [("crowded boards after 12 throws, mostly forgotten", "family",
              ("crowded", 4, 12, 12, 20, options.seed, "family", 25)),
             ("crowded boards after 200 throws, mostly Mo", "family",
              ("crowded", 4, 200, 200, 5, options.seed, "family", 15, 0, 0, 1, 0, 9)),
             ("crowded boards after 120 throws of Do, Yut and Mo", "contest",
              ("crowded", 4, 120, 120, 10, options.seed, "contest", 0, 1, 0, 0, 1, 2))]
    for work, rules, settings in kinds:
        text = cases(*settings)
        ours = run([YUT, "check", "--json", "--rules", rules], text)
        yield beside_the_sweep(f"{len(ours.lines)} {work}", 4, text, ours, options.seed)


def odds(options: argparse.Namespace) -> Iterator[Row]:
    ours, plain = run([YUT, "odds", "w,w/w,w"], tries=3), run([PLAIN, "odds", "2"])
    require_same([f"{float(ours.lines[0]):.4f}"], [f"{float(plain.lines[0]):.4f}"])
    yield Row("solving two pieces", ours.seconds, "plain", plain.seconds)
    with tempfile.TemporaryDirectory() as folder:
        solve = [YUT, "solve", "--pieces", "3", "-o", f"{folder}/table"]
        yield Row("solving three pieces", run(solve).seconds, "one thread, portable",
                  run([*solve, "--threads", "1", "--vectors", "portable"]).seconds)


def family(options: argparse.Namespace) -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as folder:
        solve = [YUT, "solve", "--pieces", "3", "-o", f"{folder}/table"]
        ours = run([*solve, "--rules", "family"])
        plain = run([*solve, "--rules", "family", "--threads", "1", "--vectors", "portable"])
        require_same(ours.lines, plain.lines)
        yield Row("solving three pieces, family rules", ours.seconds, "one thread, portable",
                  plain.seconds)


BENCHMARKS: dict[str, Callable[[argparse.Namespace], Iterator[Row]]] = {
    "contest": contest, "dice": dice, "sweep": sweep, "real-games": real_games,
    "family-games": family_games, "lopsided": lopsided, "hard-boards": hard_boards,
    "odds": odds, "family": family}


def main() -> None:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=", ".join(BENCHMARKS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--against", type=shlex.split, metavar="COMMAND",
                        help="your own board checker, as the baseline for contest and sweep")
    options = parser.parse_args()
    if unknown := set(options.names) - set(BENCHMARKS):
        parser.error(f"no such benchmark: {', '.join(unknown)}")
    print("| Work | Seconds | Baseline | Its seconds | Ratio |\n|---|---|---|---|---|")
    for name in options.names or BENCHMARKS:
        for row in BENCHMARKS[name](options):
            baseline = "yours" if options.against and name in ["contest", "sweep"] else row.baseline
            print(f"| {row.work} | {row.seconds:.3f} | {baseline} | {row.baseline_seconds:.1f} "
                  f"| {row.baseline_seconds / row.seconds:,.1f}x |", flush=True)


if __name__ == "__main__":
    main()
