"""However the program ends, the run is saved and the terminal is handed back whole."""

import signal

import pytest

from tests.staging import saved
from tests.terminal.pseudo import CTRL_C, DOWN, ENTER


@pytest.fixture
def playing(terminal):
    screen = terminal("play", "rogue", "--seed", "1").sees("Depth 1").press(".")
    assert not screen.restored()
    return screen.until(lambda: saved("rogue").turn == 1)


@pytest.mark.parametrize("keys", ["q", CTRL_C, "?" + CTRL_C, "i" + CTRL_C, "l" + CTRL_C])
def test_keys_that_leave(playing, keys):
    assert playing.press(*keys).status() == 0
    assert playing.restored()
    assert saved("rogue").turn == 1


def test_ctrl_c_leaves_from_a_text_field(terminal):
    screen = terminal().sees("Play a seed").press(DOWN, DOWN, ENTER).sees("Any text")
    assert screen.press(CTRL_C).status() == 0
    assert screen.restored()


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGHUP, signal.SIGINT])
def test_signals(playing, number):
    playing.process.send_signal(number)
    assert playing.status() == 0
    assert playing.restored()
    assert saved("rogue").turn == 1


def test_closing_the_window_ends_the_program(playing):
    playing.hang_up()
    playing.process.wait(20)
    assert saved("rogue").turn == 1


def test_ctrl_z_hands_the_terminal_back_and_fg_returns_to_the_game(playing):
    playing.press("\x1a").until(playing.restored).read(0.5)
    playing.screen.reset()
    playing.process.send_signal(signal.SIGCONT)
    playing.sees("Depth 1", "@").press(".").until(lambda: saved("rogue").turn == 2)
    assert playing.press("q").status() == 0
    assert playing.restored()


CRASHING = """
from undercroft.cli import main
from undercroft.terminal.games.rogue.backpack import Backpack
Backpack.paint = lambda *_: 1 / 0
main()
"""


def test_a_crash_leaves_a_short_message_and_a_report_with_the_seed(terminal, home):
    screen = terminal("play", "rogue", "--seed", "unlucky", program=("-c", CRASHING))
    assert screen.sees("Depth 1").press(".", "i").status() == 1
    assert screen.restored()
    assert b"Traceback" not in screen.output
    (report,) = home.glob("crashes/*.txt")
    assert report.name.encode() in screen.output
    assert "unlucky" in report.read_text()
    assert "ZeroDivisionError" in report.read_text()
    assert saved("rogue").turn == 1
