"""A game that the page has no look for, from the home page to the viewer."""

import pytest
from playwright.sync_api import expect

from tests.toy.lamplighter import SEED, TITLE, WIN
from tests.web.home_steps import menu_of

pytestmark = pytest.mark.usefixtures("toy")
KEYS = ["e" if command == "light" else command for command in WIN]


def test_it_is_started_continued_won_listed_and_watched(visit):
    tab = visit("/")
    menu_of(tab, TITLE).get_by_label("Seed").fill(SEED)
    tab.button("New game").click()
    expect(tab.figure("oil")).to_have_text("30")
    tab.press(*KEYS[:2])
    expect(tab.figure("oil")).to_have_text("28")

    tab.go("/")
    tab.page.get_by_role("link", name="Continue").click()
    expect(tab.figure("oil")).to_have_text("28")
    tab.press(*KEYS[2:])
    expect(tab.result).to_contain_text("Lit every lamp")
    assert tab.commands == WIN

    tab.go("/")
    menu_of(tab, TITLE).get_by_role("link", name="Leaderboard").click()
    others = tab.page.get_by_role("region", name="Other")
    expect(others.locator("tbody tr")).to_contain_text(["51"])
    others.get_by_role("link", name="Watch").click()
    expect(tab.page.get_by_role("heading", name=f"{TITLE} replay")).to_be_visible()
    expect(tab.figure("oil")).to_have_text("21")
    tab.button("Verify").click()
    expect(tab.status).to_contain_text("Verified")


def test_a_tap_steps_or_describes_and_a_menu_has_every_legal_command(visit):
    tab = visit(f"/lamps?seed={SEED}", phone=True)
    rows = tab.page.locator(".letters > div")
    rows.nth(3).get_by_text("c").tap()
    expect(tab.status).to_contain_text("cat")
    rows.nth(1).get_by_text("i").last.tap()
    tab.button("Commands").tap()
    expect(tab.dialog.locator(".item b")).to_have_text(["Light", "Down", "Left"])
    tab.dialog.get_by_role("button", name="Light").tap()
    expect(tab.figure("oil")).to_have_text("28")
    assert tab.commands == ["right", "light"]
