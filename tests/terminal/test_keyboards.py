"""Any keyboard gives the same game, and a held key does no harm."""

import pytest

from tests.bot_play import save_before, saved
from tests.terminal.pseudo_terminal import ARROWS, ENTER
from undercroft.engine.grid import DIRECTIONS
from undercroft.terminal.ui.keyboard import Keyboard

# Right, down, left, up, wait and leave.
LAYOUTS = {
    "letters": "dsaw.q",
    "Caps Lock": "DSAW.Q",
    "arrows, or keypad without Num Lock": ["\x1b[C", "\x1b[B", "\x1b[D", "\x1b[A", "\x1b[E", "q"],
    "application arrows": ["\x1bOC", "\x1bOB", "\x1bOD", "\x1bOA", "\x1bOE", "q"],
    "keypad with Num Lock": "62485q",
    "application keypad": ["\x1bOv", "\x1bOr", "\x1bOt", "\x1bOx", "\x1bOu", "q"],
    "kitty, with Caps Lock": [f"\x1b[{ord(c)};65;{ord(c.upper())}u" for c in "dsaw.q"],
    "Cyrillic": "выфцюй",
    "Cyrillic capitals": "ВЫФЦ5Й",
    "Greek": "δσας.;",
}


def walks_a_square(screen, keys):
    screen.sees("Depth 1")
    x, y = saved("rogue").you
    places = [(x + 1, y), (x + 1, y + 1), (x, y + 1), (x, y), (x, y)]
    for turn, (key, place) in enumerate(zip(keys, places, strict=False), 1):
        screen.press(key).until(lambda turn=turn: saved("rogue").turn == turn)
        assert saved("rogue").you == place
    return screen.press(keys[-1]).status() == 0


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_moves_and_leaves(terminal, layout):
    assert walks_a_square(terminal("play", "rogue", "--seed", "1"), LAYOUTS[layout])


@pytest.mark.parametrize(
    ("preset", "keys", "hint"), [("vi", "ljhk.q", "hjkl move"), ("azerty", "dsqz.a", "a leave")]
)
def test_a_preset_moves_the_keys_and_their_hints(terminal, home, preset, keys, hint):
    home.mkdir()
    (home / "settings.toml").write_text(f'preset = "{preset}"')
    assert walks_a_square(terminal("play", "rogue", "--seed", "1").sees(hint), keys)


def test_a_byte_that_is_no_utf8_is_ignored(terminal):
    screen = terminal("play", "rogue", "--seed", "1").sees("Depth 1").press(b"\xe9\xff")
    assert walks_a_square(screen, LAYOUTS["letters"])


def test_shift_and_an_arrow_runs(terminal):
    screen = terminal("play", "rogue", "--seed", "1").sees("Depth 1")
    screen.press("\x1b[1;2C").until(lambda: saved("rogue").turn > 1)


def test_a_held_key_stops_when_an_enemy_comes_into_sight(terminal):
    def appears(was, now):
        (dx, dy), (x, y) = (now.you[0] - was.you[0], now.you[1] - was.you[1]), now.you
        ahead_is_open = now.map[y + dy][x + dx] in ".#'"
        return now.others and not was.others and (dx, dy) in DIRECTIONS.values() and ahead_is_open

    key = ARROWS[save_before("rogue", appears)]
    turn = saved("rogue").turn
    screen = terminal("play", "rogue").sees("Depth").hold(key, 10).press("?").sees("How to play")
    assert saved("rogue").turn == turn + 1
    screen.press("q", key).until(lambda: saved("rogue").turn == turn + 2)


def test_held_keys_do_not_dismiss_the_death_screen(terminal):
    key = ARROWS[save_before("rogue", lambda _, now: now.outcome == "lost", "reckless")]
    screen = terminal("play", "rogue").sees("Depth").hold(key, 20).hold(ENTER, 20)
    screen.sees("YOU DIED").read(1)
    assert "[New game]" in screen.text


def test_repeats_that_have_waited_are_dropped_so_that_a_walk_stops_with_the_key():
    keyboard = Keyboard()
    assert keyboard.accepts("d", pressed=1.00, now=1.00)
    assert keyboard.accepts("d", pressed=1.03, now=1.04)
    assert not keyboard.accepts("d", pressed=1.06, now=1.50)
    assert keyboard.accepts("s", pressed=1.07, now=1.50)


def test_a_halted_key_counts_again_once_let_go():
    keyboard = Keyboard()
    keyboard.accepts("d", 1.0, 1.0)
    keyboard.ignore_held_key()
    assert not any(keyboard.accepts("d", 1 + n / 30, 1 + n / 30) for n in range(1, 90))
    assert keyboard.accepts("d", 4.2, 4.2)
