"""Making tables, and finding the ones that `yut solve` made."""

import io
import mmap
import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from . import _core
from ._errors import TableError
from ._files import replacing
from ._rules import Rules
from ._values import checked_flat, checked_pieces


def table_path(rules: str = "family", pieces: int = 4, flat: float = _core.DEFAULT_FLAT) -> Path:
    """Where `yut solve` and `solve` keep the table of a game, and where an Engine looks for it."""
    cache = Path(os.environ.get("XDG_CACHE_HOME", ""))
    prefix = "" if Rules(rules) == "contest" else f"{Rules(rules)}-"
    name = f"{prefix}pieces-{checked_pieces(pieces)}-flat-{checked_flat(flat)}.yut"
    return (cache if cache.is_absolute() else Path.home() / ".cache") / "yut" / name


def solve(
    rules: str = "family",
    pieces: int = 4,
    flat: float = _core.DEFAULT_FLAT,
    *,
    path: str | os.PathLike[str] | None = None,
    threads: int = 0,
    max_memory: int | None = None,
    progress: Callable[[str, float], object] | None = None,
) -> Path:
    """Solves a game, so that every later Engine for it is exact, and returns the table's path.

    `progress` gets the name of a stage and how much of it is done, from 0 to 1. `max_memory` is in
    bytes, and defaults to what the machine has. Four pieces take gigabytes and a long time, and
    only `yut solve` can go on after an interruption.
    """
    target = table_path(rules, pieces, flat)
    if max_memory is None:
        max_memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGESIZE")
    if path is None:
        target.parent.mkdir(parents=True, exist_ok=True)
    else:
        target = Path(path)
    with replacing(target) as file:
        _core.solve(rules, pieces, flat, file.write, threads, max_memory, progress)
    return target


@lru_cache(maxsize=16)
def solved_in_memory(rules: str, pieces: int, flat: float, threads: int) -> bytes:
    table = io.BytesIO()
    _core.solve(rules, pieces, flat, table.write, threads, 0, None)
    return table.getvalue()


def mapped(path: Path) -> mmap.mmap:
    if not path.stat().st_size or not path.is_file():
        raise TableError("not a table")
    with path.open("rb") as file:
        table = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    table.madvise(mmap.MADV_RANDOM)  # Reading ahead would fetch megabytes for each look-up.
    return table
