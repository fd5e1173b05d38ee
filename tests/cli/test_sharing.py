"""`challenge`, codes in `play` and `replay`, `export` and `import`."""

import gzip
import json
import os
from pathlib import Path

import pytest

from tests import bot_play
from tests.processes import command_line
from undercroft.settings.file import store_setting

RELEASED = Path(__file__).parents[1] / "fixtures" / "release-1.0.0" / "home" / "recordings"


@pytest.fixture
def sent(store):
    store_setting(store, "name", "Ada")
    run = bot_play.finish("crawler", "7")
    bot_play.play(bot_play.start_run("rogue", "1"), 1)  # newer, but not finished
    told = json.loads(command_line("challenge", "last", "--json").stdout)
    assert (told["game"], told["seed"], told["outcome"]) == ("crawler", "7", run.score.outcome)
    assert told["score"] == run.score.score
    return told["code"], list(run.recording().commands())


def test_a_link_is_verified_watched_and_played_against(sent, store):
    code, steps = sent
    store_setting(store, "site", "example.org/games")
    link = command_line("challenge", "last").stdout.splitlines()[-1]
    assert link == f"https://example.org/games/#/challenge/{code}"
    watched = command_line("replay", f"{link[:70]}\n {link[70:]}").stdout
    assert "Ada lost" in watched
    assert "This is verified" in watched
    assert len(command_line("replay", code, "--json").stdout.splitlines()) == len(steps) + 1
    assert command_line("replay", code, "--verify").returncode == 0
    said = command_line("play", "crawler", "--challenge", link, stdin="\n".join(steps)).stdout
    assert "This is verified" in said
    assert "level 1 at turn" in said
    assert "You and Ada tie" in said
    assert "#/challenge/UC1" in said


def test_a_bad_code_names_its_fault_and_starts_nothing(sent, home):
    code, _ = sent
    for arguments, cause in [
        (("replay", code[:-9]), "cut short"),
        (("replay", "UC1" + "z" * 5000), "changed"),
        (("replay", "UC2024/run.jsonl.gz"), "run.jsonl.gz"),
        (("play", "crawler", "--challenge", code + "x"), "changed"),
        (("play", "crawler", "--challenge", "hello"), "no challenge code"),
        (("play", "coins", "--challenge", code), "undercroft play crawler"),
        (("play", "crawler", "--challenge", code, "--seed", "1"), "--challenge and --seed"),
        (("challenge", home / "saves" / "rogue.recording.jsonl"), "not finished"),
    ]:
        done = command_line(*arguments)
        assert (done.returncode, cause in done.stderr) == (2, True), done.stderr
    assert not (home / "saves" / "crawler.json").exists()


def test_a_hinted_run_of_release_1_0_0_says_so_in_its_code():
    recordings = {path: gzip.decompress(path.read_bytes()) for path in RELEASED.iterdir()}
    hinted = next(path for path, lines in recordings.items() if b'"line":"hint"' in lines)
    told = command_line("replay", command_line("challenge", hinted).stdout, "--verify").stdout
    assert "with a hint" in told
    assert "This is verified" in told


def test_import_asks_before_it_replaces_a_run(tmp_path, monkeypatch):
    file = tmp_path / "all.zip"
    bot_play.play(bot_play.start_run("crawler", "theirs"), 2)
    for _ in ("new", "over an earlier export"):
        assert command_line("export", file).returncode == 0
    monkeypatch.setenv("UNDERCROFT_HOME", str(tmp_path / "other"))
    bot_play.play(bot_play.start_run("crawler", "mine"), 2)
    assert "--replace" in command_line("import", file).stdout
    assert bot_play.saved("crawler").seed == "mine"
    assert "Imported 1 saved run" in command_line("import", file, stdin="Y\n").stdout
    assert bot_play.saved("crawler").seed == "theirs"


def test_another_file_is_neither_imported_nor_overwritten(tmp_path):
    file = tmp_path / "notes.txt"
    file.write_text("mine")
    for command in ("export", "import"):
        done = command_line(command, file)
        assert (done.returncode, "not an Undercroft export" in done.stderr) == (2, True)
    assert file.read_text() == "mine"


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="This system has no named pipes.")
def test_export_neither_waits_on_a_pipe_nor_replaces_it(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    done = command_line("export", pipe)
    assert (done.returncode, "a pipe" in done.stderr, pipe.is_fifo()) == (2, True, True)
