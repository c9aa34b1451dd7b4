"""A file is replaced only by the continuation of what it holds, or by force."""

import os

import pytest

import yutnori
from yutnori import Engine

SAVERS = {
    "solve": lambda path, **options: yutnori.solve("contest", 1, path=path, **options),
}


@pytest.fixture(params=SAVERS)
def save(request):
    return SAVERS[request.param]


def test_other_content_is_replaced_only_by_force_and_keeps_its_mode(save, tmp_path):
    notes, link = tmp_path / "notes", tmp_path / "link"
    notes.write_text("my notes\n")
    notes.chmod(0o600)
    link.symlink_to(notes)
    for path in (notes, link):
        with pytest.raises(FileExistsError, match="force=True") as caught:
            save(path)
        assert (caught.value.filename, notes.read_text()) == (str(path), "my notes\n")
    save(link, force=True)
    save(notes)
    assert b"my notes" not in notes.read_bytes()
    assert (notes.stat().st_mode & 0o777, link.is_symlink()) == (0o600, True)
    assert sorted(tmp_path.iterdir()) == [link, notes]


def test_a_read_only_file_is_kept_even_from_force(save, tmp_path):
    path = tmp_path / "kept"
    path.write_text("old")
    path.chmod(0o444)
    with pytest.raises(PermissionError, match="read-only"):
        save(path, force=True)
    assert path.read_text() == "old"


def test_what_is_no_file_is_refused(save, tmp_path):
    os.mkfifo(tmp_path / "pipe")
    for path in (tmp_path, tmp_path / "pipe"):
        with pytest.raises(OSError, match="Not an ordinary file"):
            save(path, force=True)
    with pytest.raises(FileNotFoundError):
        save(tmp_path / "no folder" / "file")


def test_another_games_table_is_refused_before_any_work(tmp_path):
    path = yutnori.solve("contest", 1, path=tmp_path / "table")
    with pytest.raises(FileExistsError, match="another game"):
        yutnori.solve("family", 3, path=path, progress=lambda stage, done: 1 / 0)
    assert Engine(table=path).pieces == 1


def test_a_file_that_appears_during_a_solve_is_kept(tmp_path):
    path = tmp_path / "table"
    with pytest.raises(FileExistsError):
        yutnori.solve("contest", 2, path=path, progress=lambda *_: path.write_text("new"))
    assert path.read_text() == "new"


def test_an_engine_needs_no_home(monkeypatch):
    monkeypatch.delenv("HOME", raising=False)
    monkeypatch.delenv("XDG_CACHE_HOME")
    assert not Engine().exact
    with pytest.raises(FileNotFoundError, match="HOME"):
        yutnori.solve("contest", 1)
