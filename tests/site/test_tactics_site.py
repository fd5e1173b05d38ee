"""Tactics on the static site, for someone who has been there before."""

import pytest
from playwright.sync_api import expect

from tests.site.tabs import LOADING_MS
from undercroft import games

pytestmark = pytest.mark.slow


def test_a_press_before_the_engine_is_a_lesson_and_the_editors_link_opens_its_room(open_site):
    held = []

    def hold_the_engine(context):
        context.grant_permissions(["clipboard-read", "clipboard-write"])
        context.route("**/worker.js", lambda route: held.append(route))

    tab = open_site("/", prepare=hold_the_engine, wait=False)
    tab.page.get_by_role("link", name="Play", exact=True).click()
    tab.wait_until(lambda: held)
    held[0].continue_()
    expect(tab.page.locator(".idea")).to_be_visible(timeout=LOADING_MS)
    assert tab.frame["seed"] == games.entry("tactics").ladder().chapters[0].boards[0].name

    tab.turn_to("/#/edit/tactics")
    tab.button("Copy link").click()
    expect(tab.status).to_contain_text("Copied")
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert link.startswith(f"{tab.address}/#/tactics?board=")
    tab.turn_to(link.removeprefix(tab.address))
    tab.press(".", "right")
    expect(tab.page.locator(".room-result")).to_contain_text("Solved on the first try")
