"""Where files live, and the order in which they reach the disk."""

from pathlib import Path

import pytest

from tests.runs.playing import start
from tests.storage.disks import full_disk, watching
from undercroft.storage import files
from undercroft.storage.errors import StorageError
from undercroft.storage.home import data_folder, settings_folder


def test_the_home_variable_holds_both_data_and_settings(monkeypatch):
    monkeypatch.setenv("UNDERCROFT_HOME", "~/games")
    assert data_folder() == settings_folder() == Path.home() / "games"


def test_an_empty_home_variable_means_the_usual_folders(monkeypatch):
    monkeypatch.setenv("UNDERCROFT_HOME", "")
    assert data_folder().name == settings_folder().name == "undercroft"


def test_a_failed_write_leaves_the_old_file_and_no_draft(tmp_path):
    path = tmp_path / "file"
    files.replace(path, b"old")
    with full_disk(), pytest.raises(StorageError):
        files.replace(path, b"new")
    assert list(tmp_path.iterdir()) == [path]
    assert path.read_bytes() == b"old"


def test_the_save_is_synced_before_it_takes_its_name_and_the_journal_now_and_then_before_that():
    run, turns = start("rogue"), []
    for _ in range(200):
        with watching((operations := []).append):
            run.command("wait")
        turns.append(" ".join(name for name in operations if name in ("write", "fsync", "replace")))
    assert set(turns) == {"write write fsync replace", "write fsync write fsync replace"}
    assert turns.count("write write fsync replace") > 180


def test_a_home_that_is_a_file_gives_a_warning_and_a_game(home):
    home.touch()
    run = start("rogue")
    run.command("wait")
    assert run.frame.turn == 1
    assert str(home) in run.warning


def test_reading_stops_one_byte_past_the_limit(tmp_path):
    path = tmp_path / "file"
    path.write_bytes(b"0123456789")
    assert files.read(path, 4) == b"01234"
    assert files.read(path, 10) == b"0123456789"
