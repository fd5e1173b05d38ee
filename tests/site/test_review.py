"""A review on the static site, where the api has one thread."""

import pytest
from playwright.sync_api import expect

from tests.bot_play import finish
from tests.site.tabs import LOADING_MS
from undercroft import games

pytestmark = pytest.mark.slow


def test_a_chosen_file_of_each_game_is_reviewed_and_tried_again(open_site):
    tab = open_site("/")
    for game in games.NAMES:
        run = finish(game, "1")
        tab.page.locator("input[type=file]").first.set_input_files(run.recording_path)
        tab.page.get_by_role("link", name="Review").click()
        expect(tab.page.locator(".review-counter")).to_contain_text(" 0/", timeout=LOADING_MS)
        tab.press("right")
        expect(tab.page.locator(".review-counter")).to_contain_text(" 1/")
        tab.button("Try again from here").click()
        expect(tab.page.get_by_title("Unranked, since it is practice")).to_be_visible()
        assert (tab.frame["game"], tab.frame["outcome"]) == (game, None)
        assert 0 <= tab.frame["turn"] < run.frame.turn
        tab.page.get_by_role("link", name="All games").click()
