"""Making tables, and finding the ones that `yut solve` made."""

import mmap
import os
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path

from . import _core
from ._errors import TableError
from ._values import checked_flat, checked_pieces

solved_in_memory = lru_cache(maxsize=16)(_core.solve_in_memory)


def table_path(rules: str = "family", pieces: int = 4, flat: float = _core.DEFAULT_FLAT) -> Path:
    """Where `yut solve` and `solve` keep the table of a game, and where an Engine looks for it."""
    path = _core.table_path((rules, checked_pieces(pieces), checked_flat(flat)))
    if path is None:
        raise FileNotFoundError("there is no cache of tables: set HOME or XDG_CACHE_HOME")
    return Path(path)


def solve(
    rules: str = "family",
    pieces: int = 4,
    flat: float = _core.DEFAULT_FLAT,
    *,
    path: str | os.PathLike[str] | None = None,
    force: bool = False,
    threads: int = 0,
    max_memory: int | None = None,
    progress: Callable[[str, float], object] | None = None,
) -> Path:
    """Solves a game of two teams, so that every later Engine for it is exact. Returns the path.

    A file that is not this game's table is replaced only with `force`. `progress` gets the name of
    a stage and how much of it is done, from 0 to 1. `max_memory` is in bytes, and defaults to what
    the machine or its container has free. Four pieces take gigabytes and a long time, and only
    `yut solve` can go on after an interruption.
    """
    game = rules, checked_pieces(pieces), checked_flat(flat)
    target = table_path(*game) if path is None else Path(path)
    _core.solve(game, os.fsencode(target), force, path is None, threads, max_memory or 0, progress)
    return target


def cached(rules: str, pieces: int, flat: float) -> Path | None:
    path = _core.table_path((rules, pieces, flat))
    return Path(path) if path and os.path.exists(path) else None


def mapped(path: Path) -> mmap.mmap:
    if not path.stat().st_size or not path.is_file():
        raise TableError("not a table")
    with path.open("rb") as file:
        table = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ)
    if hasattr(table, "madvise"):  # Windows has none.
        table.madvise(mmap.MADV_RANDOM)  # Reading ahead would fetch megabytes for each look-up.
    return table
