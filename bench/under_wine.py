"""Times solves by yut.exe beside those by the program for Linux. bench/windows runs this."""
import sys
import tempfile
from pathlib import Path

from compare import BUILD, YUT, run

PROGRAMS = [[YUT], ["wine", str(BUILD / "cross/windows/yut.exe")]]
GAMES = [("contest", 2, 100), ("family", 2, 10), ("common", 2, 5), ("contest", 3, 3)]


def solve(program: list[str], rules: str, pieces: int) -> tuple[float, bytes]:
    with tempfile.TemporaryDirectory() as folder:
        table = Path(folder, "table")
        command = [*program, "solve", "--rules", rules, "--pieces", str(pieces), "-o", str(table)]
        return run(command).seconds, table.read_bytes()


def main() -> None:
    starts = [run([*program, "--version"], tries=20).seconds for program in PROGRAMS]
    print("| Work | Linux | Wine | Ratio | Less starting |\n|---|---|---|---|---|")
    print(f"| starting | {starts[0]:.3f} | {starts[1]:.3f} | | |")
    for rules, pieces, tries in GAMES:
        # In turns, so that a busy spell slows both.
        runs = [solve(program, rules, pieces) for _ in range(tries) for program in PROGRAMS]
        if len({table for _, table in runs}) != 1:
            sys.exit("the tables differ")
        linux, wine = (min(seconds for seconds, _ in runs[first::2]) for first in [0, 1])
        print(f"| {pieces} pieces, {rules} | {linux:.3f} | {wine:.3f} | {wine / linux:.2f} "
              f"| {(wine - starts[1]) / (linux - starts[0]):.2f} |", flush=True)


if __name__ == "__main__":
    main()
