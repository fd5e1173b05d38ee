"""The size and the locale are the terminal's own."""

import pytest


def test_exported_columns_and_lines_do_not_beat_the_size_of_the_window(terminal):
    screen = terminal("play", "rogue", COLUMNS="30", LINES="10").sees("Depth 1")
    screen.resize(130, 40).sees("Dexterity")


@pytest.mark.parametrize(
    ("lang", "utf8_mode", "plain"), [(None, "1", False), (None, None, True), ("C", "1", True)]
)
def test_pythonutf8_stands_in_for_a_missing_locale(terminal, lang, utf8_mode, plain):
    screen = terminal("play", "rogue", LANG=lang, PYTHONUTF8=utf8_mode).sees("q leave")
    assert screen.output.isascii() == plain


def test_a_board_of_emoji_is_drawn_whole_after_a_jump_in_size(terminal):
    def opened(size):
        return terminal("play", "coins", "--seed", "1", "--no-save", size=size).sees("q leave")

    wide = opened((160, 24)).text
    screen = opened((80, 24)).resize(160, 24)
    screen.until(lambda: screen.text == wide)
