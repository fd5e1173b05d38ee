"""Coin Race's numbers and its ladder, in a real pseudo-terminal."""

import pytest

from tests.ladder_play import FIRST, begin, climb, play_out, until_settled
from tests.terminal.pseudo_terminal import ARROWS, ENTER, UP


def ladder_page(terminal):
    menu = terminal().select_game("coins")
    x, y = menu.sees("Ladder: ").find("  Ladder  ")
    return menu.click(x + 2, y).sees("Coin Race ladder")


def place_of(wall):
    x, y = map(int, wall.split()[1:])
    return 5 + 4 * x, 2 + 2 * y


def numbers(arrivals):
    return [f"{coin.you}/{coin.rival}" for coin in arrivals]


@pytest.mark.parametrize("look", [{}, {"NO_COLOR": "1", "LANG": "C"}])
def test_the_coins_numbers_change_with_the_preview(terminal, look):
    run, wall = begin(FIRST), "wall 8 8"
    before, after = run.frame.arrivals, run.ask(wall.replace("wall", "preview")).arrivals
    assert numbers(before) != numbers(after)
    shown = terminal("play", "coins", **look).sees(*numbers(before))
    shown.point(*place_of(wall)).sees(*numbers(after))


def test_the_whole_route_has_a_direction(terminal):
    begin(FIRST)
    shown = terminal("play", "coins").sees("q leave")
    assert "↑   ←   ←   ←" in shown.text.splitlines()[6]  # the way to the last coin


def test_a_board_is_chosen_taught_finished_and_starred(terminal):
    shown = ladder_page(terminal).sees("0 of 192 stars", "The detour 1")
    shown.press(ENTER).sees("Place your walls", "A wall in a narrow place")
    assert "f finish" not in shown.text
    for command in until_settled(FIRST):
        shown.press(ARROWS[command]) if command in ARROWS else shown.click(*place_of(command))
    shown.sees("f finish").press("f").sees("YOU WIN")
    shown.press("q").sees("3 of 192 stars", "The detour 2", "★★★")


def test_a_rated_puzzle_is_served_near_the_rating(terminal):
    play_out(climb().next_puzzle())
    now = climb()
    shown = ladder_page(terminal).sees(str(now.progress.rating), "1 of 1 solved")
    shown.press(UP, ENTER).sees(f"Puzzle rated {now.next_puzzle().rating}")
