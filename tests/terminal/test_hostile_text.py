"""The canvas cleans nothing, so each way in for text must: none may reach the screen as a code."""

import gzip
import json
import tempfile
from pathlib import Path

import pytest

from tests.bot_play import finish
from tests.terminal.pseudo_terminal import DOWN, ENTER, UP, pasted
from undercroft.storage.home import home_store

RETITLE = "\x1b]0;owned\x07"
SHOWN = "?]0;owned?"
IN_JSON = json.dumps(RETITLE)[1:-1]


def obeyed(screen):
    return b"\x1b]0;" in screen.output


@pytest.fixture
def folder():
    """With a path that is short enough to be shown whole."""
    with tempfile.TemporaryDirectory(RETITLE, dir="/tmp") as name:
        yield Path(name)


def test_a_folder_and_its_settings_stay_text(terminal, folder):
    (folder / "settings.toml").write_text(f'name = "A{IN_JSON}"\ntheme = "{IN_JSON}"')
    screen = terminal(UNDERCROFT_HOME=str(folder)).sees(f"'{SHOWN}' is not a choice").press(ENTER)
    screen.press(UP, UP, ENTER).sees(f"A{SHOWN}", f"{SHOWN}/settings.toml")
    assert not obeyed(screen)


def test_an_error_that_names_a_file_stays_text(terminal, folder):
    (folder / "settings.toml").mkdir()
    assert not obeyed(terminal(UNDERCROFT_HOME=str(folder)).sees("Cannot read", SHOWN))


def test_a_seed_stays_text_whether_pasted_or_given(terminal):
    screen = terminal().select_game("delve").press(DOWN, DOWN, ENTER).sees("Any text")
    screen.press(pasted(RETITLE)).sees(SHOWN).press(ENTER).sees("GUARD").press(ENTER)
    assert not obeyed(screen.sees(f"seed {SHOWN}"))
    assert not obeyed(terminal("play", "crawler", "--seed", RETITLE).sees(f"seed {SHOWN}"))


def test_a_leaderboard_stays_text(terminal):
    finish("crawler", "3")
    board = json.loads((path := home_store().scores_path("crawler")).read_text())
    board["scores"][0] |= {"name": f"A{RETITLE}", "seed": RETITLE, "cause": RETITLE}
    path.write_text(json.dumps(board))
    screen = terminal().select_game("crawler")
    screen.click(*screen.find("Leaderboard")).sees(f"A{SHOWN}", f"Seed {SHOWN}: {SHOWN}")
    assert not obeyed(screen)


@pytest.mark.parametrize("text", ['"seed":"', '"messages":["'])
def test_a_recording_stays_text(terminal, tmp_path, text):
    lines = gzip.decompress(finish("crawler", "3").recording_path.read_bytes()).decode()
    header, steps = lines.split("\n", 1)
    (copy := tmp_path / "copy").write_text(f"{header}\n{steps.replace(text, text + IN_JSON)}")
    assert not obeyed(terminal("replay", str(copy)).sees(SHOWN))
