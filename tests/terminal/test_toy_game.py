"""A game that the terminal has no look for, from the menu to the leaderboard."""

import pytest

from tests.bot_play import follow, saved, start_run
from tests.terminal.pseudo_terminal import ARROWS, DOWN, ENTER, LEFT
from tests.toy.lamplighter import NAME, SEED, TITLE, WIN

pytestmark = pytest.mark.usefixtures("toy")
KEYS = [ARROWS.get(command, "e") for command in WIN]


def test_it_is_started_from_the_menu_left_continued_and_won(terminal):
    screen = terminal().sees(TITLE).press(LEFT).sees("Light three lamps")
    screen.press(DOWN, DOWN, ENTER).sees("Any text").press(SEED, ENTER).sees("The hall is dark.")
    screen.press("?").sees("Stand at each lamp").press("q").sees("e light")
    screen.press(*KEYS[:2]).sees("The lamp flares up.").press("q").sees("Continue", "turn 2")
    assert screen.press("q").status() == 0
    assert saved(NAME).status == {"oil": 28, "lit": 1}

    screen = terminal("play", NAME).sees(f"seed {SEED}").press(*KEYS[2:]).sees("see the result")
    screen.read(0.8)
    screen.press(ENTER).sees("Lit every lamp", "Glow", "51")


def test_a_click_steps_and_enter_lists_the_commands(terminal):
    screen = terminal("play", NAME, "--seed", SEED)
    x, y = screen.find("@")
    screen.click(x + 1, y).sees("oil 29").press(ENTER)
    screen.click(*screen.find("Light the lamp that")).sees("The lamp flares up.")


def test_it_has_a_leaderboard_and_a_viewer(terminal):
    follow(start_run(NAME, SEED), WIN)
    screen = terminal().sees(TITLE).press(LEFT).sees("Light three lamps")
    screen.press(DOWN, DOWN, DOWN, ENTER).sees("Glow", "Lamps lit", "51")
    screen.press(ENTER).sees("Space", f"turn {len(WIN)}")
