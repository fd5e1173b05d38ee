"""The page "You" in a real pseudo-terminal."""

from tests.bot_play import play, start_run
from tests.terminal.pseudo_terminal import ARROWS, ENTER


def test_it_shows_a_feat_and_enter_starts_the_weakest_theme(terminal):
    play(start_run("tactics", "puzzle-1-rated-1123"), style="careful")
    menu = terminal(NO_COLOR="1", LANG="C").sees("charts and feats")
    page = menu.click(*menu.find("charts and feats"))
    page.sees("1 day", "1 of 25 feats", "Now 1134", "* Bystander", "- Hat trick")
    assert "?" not in page.text
    page.press(ARROWS["right"]).sees("No runs yet", "Clean hands")
    page.press(ARROWS["left"]).sees("practise: swap").press(ENTER).sees("Puzzle rated")
