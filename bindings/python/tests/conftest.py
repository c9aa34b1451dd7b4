"""The tests run on the installed package, beside the program that $YUT names."""

from pathlib import Path

import pytest

import yutnori


@pytest.fixture(autouse=True)
def cache(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Path:
    """Keeps the machine's own tables out of every test."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture(scope="session")
def table(tmp_path_factory: pytest.TempPathFactory) -> Path:
    """Saves each run of the program from solving the game again."""
    return yutnori.solve("family", 2, path=tmp_path_factory.mktemp("tables") / "family.yut")


@pytest.fixture(scope="session")
def engine(table: Path) -> yutnori.Engine:
    return yutnori.Engine(table=table)
