"""A game that the page has no look for, from the home page to the viewer."""

import pytest
from playwright.sync_api import expect

from tests.toy.lamplighter import SEED, TITLE, WIN

pytestmark = pytest.mark.usefixtures("toy")
KEYS = ["e" if command == "light" else command for command in WIN]


@pytest.mark.smoke
def test_it_is_started_continued_won_listed_and_watched(visit):
    tab = visit("/")
    card = tab.page.get_by_role("article").filter(has_text=TITLE)
    card.get_by_label("Seed").fill(SEED)
    card.get_by_role("button", name="New game").click()
    expect(tab.figure("oil")).to_have_text("30")
    tab.press(*KEYS[:2])
    expect(tab.figure("oil")).to_have_text("28")

    tab.go("/")
    card.get_by_role("link", name="Continue").click()
    expect(tab.figure("oil")).to_have_text("28")
    tab.press(*KEYS[2:])
    expect(tab.result).to_contain_text("Lit every lamp")
    assert tab.commands == WIN

    tab.go("/")
    card.get_by_role("link", name="Leaderboard").click()
    others = tab.page.get_by_role("region", name="Other")
    expect(others.locator("tbody tr")).to_contain_text(["51"])
    others.get_by_role("link", name="Watch").click()
    expect(tab.page.get_by_role("heading", name=f"{TITLE} replay")).to_be_visible()
    expect(tab.figure("oil")).to_have_text("21")
    tab.button("Verify").click()
    expect(tab.status).to_contain_text("Verified")
