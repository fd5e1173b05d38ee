"""The ladder in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.ladder_play import FIRST, begin, climb, play_out, until_settled
from tests.web.phones import faults
from tests.web.test_coins_page import by_mouse, by_touch, cell


@pytest.mark.parametrize("play", [by_mouse, by_touch])
def test_a_board_is_chosen_taught_finished_and_starred(pad, visit, play):
    tab = visit("/ladder/coins", phone=play is by_touch)
    tab.button("The detour 1: 0 of 3 stars, par 3").click()
    expect(tab.page.locator(".lesson:visible")).to_contain_text("A wall in a narrow place")
    expect(tab.button("Finish")).to_have_count(0)
    tab.pause()
    play(tab, until_settled(FIRST))
    expect(tab.page.get_by_text("to end the race at once")).to_be_visible()
    tab.pause()
    tab.button("Finish").click()
    expect(tab.result).to_contain_text("You win")
    tab.go("/ladder/coins")
    expect(tab.button("The detour 1: 3 of 3 stars, par 3")).to_be_visible()
    expect(tab.button("Play: The detour 2")).to_be_visible()


def test_a_coins_numbers_change_with_the_preview(visit):
    run = begin(FIRST)
    tab, wall = visit("/coins"), "wall 8 8"
    coin = tab.page.locator(".numbers")

    def shown(arrivals):
        return [f"{c.you} {c.rival}" for c in sorted(arrivals, key=lambda c: (c.y, c.x))]

    before, after = run.frame.arrivals, run.ask(wall.replace("wall", "preview")).arrivals
    assert shown(before) != shown(after)
    expect(coin).to_have_text(shown(before))
    cell(tab, *map(int, wall.split()[1:])).hover()
    expect(coin).to_have_text(shown(after))
    tab.page.mouse.move(0, 0)
    expect(coin).to_have_text(shown(before))


def test_a_puzzle_in_progress_is_continued_and_not_given_up_without_a_question(visit):
    play_out(climb().next_puzzle())
    puzzle = climb().next_puzzle()
    begin(puzzle, until_settled(puzzle)[0])
    tab = visit("/ladder/coins")
    expect(tab.page.get_by_text("1 of 1 solved")).to_be_visible()
    tab.button("Play: The detour 1").click()
    expect(tab.dialog).to_contain_text("a loss")
    tab.answer("Keep my run")
    tab.pause()
    tab.button(f"Continue the puzzle rated {puzzle.rating}").click()
    expect(tab.figure("Walls left")).to_have_text("2")


def test_the_ladder_and_a_settled_race_on_it_fit_a_phone(visit):
    begin(FIRST, *until_settled(FIRST))
    tab = visit("/ladder/coins", phone=True)
    assert faults(tab) == []
    tab.button("Continue: The detour 1").tap()
    expect(tab.button("Finish")).to_be_visible()
    assert faults(tab) == []


def test_a_game_without_a_ladder_says_so(visit):
    tab = visit("/ladder/rogue")
    expect(tab.page.get_by_role("alert").last).to_contain_text("Rogue has no ladder.")
    tab.excuse(400)
