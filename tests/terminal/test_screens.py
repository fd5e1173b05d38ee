"""Any window, any colours, any locale."""

import re

import pyte
import pytest

from tests.bot_play import save_before, saved
from tests.terminal.pseudo_terminal import DOWN, ENTER, LEFT, RIGHT, UP
from undercroft import games

GAMES = {"rogue": "Depth 1", "crawler": "Level 1 of 5", "coins": "Place your walls"}


@pytest.mark.parametrize("game", GAMES)
def test_a_window_too_small_says_so_and_the_game_returns_with_the_room(terminal, game):
    screen = terminal("play", game).sees(GAMES[game])
    screen.resize(40, 10).sees("Too small").press(".", ENTER, DOWN)
    for size in ((3, 2), (1, 1), (200, 3)):
        screen.resize(*size).read(0.2)
    screen.screen.reset()
    screen.resize(80, 24).sees(GAMES[game], "q leave")
    assert saved(game).turn == 0


def test_a_wide_window_gets_a_sidebar(terminal):
    terminal("play", "rogue", size=(160, 40)).sees("Backpack", "Hero level", "XP", "e scrolls")


@pytest.mark.parametrize("game", GAMES)
def test_lang_c_gets_nothing_but_ascii(terminal, game):
    screen = terminal("play", game, "--seed", "née", LANG="C").sees(GAMES[game], "seed n?e")
    screen.press("?").sees("How to play", "more")
    assert screen.output.isascii()


def colours(screen):
    codes = b";".join(re.findall(rb"\x1b\[([\d;]*)m", screen.output)).split(b";")
    return {int(code) for code in codes if code} - {0, 1, 2, 4, 7, 39, 49}


def test_without_colour_the_crawler_still_tells_prey_from_death(terminal):
    screen = terminal("play", "crawler", "--seed", "7", NO_COLOR="1").sees("C!", "L=", "××", "15")
    assert not colours(screen)


def test_without_colour_a_door_still_tells_its_colour(terminal):
    def door_in_sight(was, _):
        return any(t.kind == "door" and (t.x, t.y) in was.marks["lit"] for t in was.things)

    save_before("rogue", door_in_sight)
    door = next(thing for thing in saved("rogue").things if thing.kind == "door")
    screen = terminal("play", "rogue", NO_COLOR="1").sees(f"{door.colour} door")
    (column, row), (you_x, you_y) = screen.find("@"), saved("rogue").you
    x, y, rows = column + door.x - you_x, row + door.y - you_y, screen.text.splitlines()
    assert rows[y][x] == "+"
    assert door.colour[0].upper() in (rows[y][x - 1], rows[y - 1][x])


def test_sixteen_colours_keep_the_terminals_own_background(terminal):
    screen = terminal("play", "rogue", TERM="xterm").sees("Depth 1")
    assert colours(screen) <= set(range(31, 37))
    assert colours(screen)


@pytest.mark.parametrize(("said", "background"), [("0;15", "ffffff"), ("15;0", "121212")])
def test_the_theme_follows_the_terminals_background(terminal, said, background):
    screen = terminal("play", "rogue", COLORFGBG=said).sees("Depth 1")
    assert screen.screen.buffer[0][0].bg == background


def test_a_terminal_that_takes_emoji_for_narrow_gets_the_same_grid(terminal, monkeypatch):
    def grounds():
        screen = terminal("play", "coins", "--seed", "5", "--no-save").sees("q leave", "👹")
        return [[screen.screen.buffer[y][x].bg for x in range(80)] for y in range(24)]

    wide = grounds()
    monkeypatch.setattr(pyte.screens, "wcwidth", lambda _: 1)
    assert grounds() == wide


def test_a_dumb_terminal_gets_plain_mode(terminal):
    screen = terminal("play", "crawler", TERM="dumb").sees("You are at", ">")
    assert screen.press("q\n").status() == 0
    assert b"\x1b" not in screen.output


@pytest.mark.parametrize("named", [False, True])
def test_plain_mode_says_where_to_put_a_name_until_there_is_one(terminal, home, named):
    last_step = save_before("crawler", lambda _, now: now.outcome)
    if named:
        (home / "settings.toml").write_text('name = "Ada"\n')
    screen = terminal("play", "crawler", "--plain").sees(">").press(f"{last_step}\n" * 2)
    assert screen.sees("review last").status() == 0
    assert (str(home / "settings.toml").encode() in screen.output) != named


def test_a_mistake_in_the_settings_is_told_and_the_game_starts(terminal, home):
    home.mkdir()
    (home / "settings.toml").write_text('thme = "light"\n[keys]\nexplore = "o"\n')
    terminal("play", "rogue").sees("'thme'", "'theme'?").press(ENTER).sees("o explore")


def test_the_settings_screen_writes_the_file_and_refuses_a_clash(terminal, home):
    screen = terminal().sees("Settings").press(UP, UP, ENTER).sees("Adventurer")
    screen.press(ENTER).sees("Your name").press(*"Ada", ENTER).sees("Key: help", "Ada")
    screen.click(*screen.find("Key: help")).sees("Type a letter").press("x")
    screen.sees("already the key for explore").press("/", "q").sees("/ help")
    assert (home / "settings.toml").read_text() == 'name = "Ada"\n\n[keys]\nhelp = "/"\n'


def test_every_key_is_in_view_in_the_settings_and_rebound_ones_can_be_reset(terminal, home):
    home.mkdir()
    (home / "settings.toml").write_text('name = "Ada"\n[keys]\nexplore = "f"\n')
    screen = terminal().sees("Settings").press(UP, UP, ENTER).sees("1 changed", "Key: leave")
    rogue = [f"Key: {action.name}" for action in games.entry("rogue").controls.actions]
    tabs = games.NAMES.index("rogue") + 1
    screen.press(*[RIGHT] * tabs).sees(*rogue)
    assert re.search("Key: fight +g", screen.text)
    screen.press(*[LEFT] * tabs).click(*screen.find("Reset keys"))
    screen.sees("Are you sure").press(DOWN, ENTER)
    screen.sees("none changed", "Ada")
    assert "explore" not in (home / "settings.toml").read_text()


SLOW_DEALER = """
import os, time
from undercroft.cli import main
from undercroft.runs.manager import RunManager
start = RunManager.start
def slowly(*arguments):
    while not os.path.exists(os.environ["GO"]):
        time.sleep(0.02)
    return start(*arguments)
RunManager.start = slowly
main()
"""


def test_the_screen_lives_while_a_board_is_dealt_and_no_key_plays_blind(terminal, tmp_path):
    go = tmp_path / "go"
    screen = terminal("play", "coins", program=("-c", SLOW_DEALER), GO=str(go)).sees("Setting up")
    screen.resize(20, 8).sees("Too small").resize(80, 24).sees("Setting up").press(ENTER)
    go.touch()
    screen.sees("Walls left   3").press("?").sees("How to play")
    assert saved("coins").turn == 0
