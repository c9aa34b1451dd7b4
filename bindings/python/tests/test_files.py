"""A file is replaced only by the continuation of what it holds, or by force."""

import os
import re
import subprocess
import sys

import pytest

import yutnori
from yutnori import Engine, Game

RECORD = "# 설날\nrules: family\nA: 윷 개 w-4 4-6  # 엄마\nB: Gul w-3\n"

SAVERS = {
    "solve": lambda path, **options: yutnori.solve("contest", 1, path=path, **options),
    "game": lambda path, **options: Game.parse(RECORD).save(path, **options),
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


@pytest.fixture
def record(tmp_path):
    (tmp_path / "game.txt").write_text(RECORD)
    return tmp_path / "game.txt"


def play_on(game, throw):
    game.throw(throw)
    game.play(game.position.moves()[0])
    return game


def test_a_loaded_game_is_saved_as_it_was_typed(record):
    Game.load(record).save(record)
    assert record.read_text() == RECORD
    play_on(Game.parse(RECORD), "Do").save(record)
    assert record.read_text() == RECORD + "A: Do w-1\n"


def test_a_game_may_undo_in_its_own_file_but_in_no_other(record, tmp_path):
    backup = tmp_path / "backup.txt"
    backup.write_text(RECORD)
    game = Game.load(record)
    game.undo()
    game.save(record)
    assert Game.load(record).events == game.events
    for other in (game, Game(), Game.parse(RECORD.replace("# 엄마", ""))):
        with pytest.raises(FileExistsError, match="something else"):
            other.save(backup)
    assert backup.read_text() == RECORD


def test_another_writer_is_noticed(record):
    first, second = Game.load(record), Game.load(record)
    play_on(first, "Do").save(record)
    with pytest.raises(FileExistsError, match="changed it"):
        play_on(second, "Gae").save(record)
    edited = record.read_text() + "# a note\n"
    record.write_text(edited)
    with pytest.raises(FileExistsError, match="changed it"):
        play_on(first, "Do").save(record)
    assert record.read_text() == edited


def test_a_solve_keeps_to_the_processs_limit_on_memory():
    limit = "resource.setrlimit(resource.RLIMIT_AS, (10**8, 10**8))"
    script = f"import resource, yutnori; {limit}; yutnori.solve('family', 3)"
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert re.search(
        r"MemoryError: solving takes \d+ bytes, and the limit is \d{1,9}$", result.stderr
    )
