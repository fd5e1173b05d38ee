"""Addresses, the wait for the engine, and slow work."""

from playwright.sync_api import expect

from tests.site.tabs import LOADING_MS
from undercroft import games

WASM = "**/pyodide.asm.wasm"


def open_without_engine(open_site, path):
    """A tab, and the downloads of its engine, which are held back."""
    held = []
    tab = open_site(
        path,
        wait=False,
        prepare=lambda context: context.route(WASM, lambda route: held.append(route)),
    )
    expect(tab.loading).to_be_visible()
    return tab, held


def latest(tab, held, count=1):
    while len(held) < count:
        tab.page.wait_for_timeout(20)
    return held[-1]


def test_the_home_page_shows_before_the_engine_and_a_click_waits_for_it(open_site, host):
    tab, held = open_without_engine(open_site, "/")
    for entry in games.entries():
        expect(tab.page.get_by_role("link", name=f"Play {entry.title}")).to_be_visible()
    tab.page.get_by_role("link", name="Play Rogue").click()
    latest(tab, held).continue_()
    tab.wait_until_shown()
    assert tab.page.url == f"{host.address}/#/rogue"
    assert tab.play(".") == 1
    tab.page.go_back()
    expect(tab.page.get_by_role("link", name="Continue")).to_be_visible()


def test_a_link_keeps_its_seed_through_a_reload_and_a_failed_download(open_site, host):
    tab, held = open_without_engine(open_site, "/#/coins?seed=a%20b?&difficulty=easy")
    expect(tab.page.get_by_role("heading", name="Coin Race")).to_be_visible()
    latest(tab, held)
    tab.page.reload()
    latest(tab, held, 2).abort()
    expect(tab.page.get_by_text("could not be downloaded")).to_be_visible()
    tab.button("Try again").click()
    # A host that does not know the type of WebAssembly will do.
    wasm = next(host.folder.glob(WASM))
    latest(tab, held, 3).fulfill(path=wasm, content_type="application/octet-stream")
    tab.wait_until_shown()
    expect(tab.page.locator(".seed-line")).to_contain_text("a b? · easy")
    expect(tab.page).to_have_url(f"{host.address}/#/coins")
    tab.errors[:] = [e for e in tab.errors if "fetch" not in e and "net::ERR" not in e]


def test_a_typed_address_is_followed_and_decoded(open_site):
    tab = open_site("/index.html?from=chat#/scores/rogue")
    expect(tab.page.get_by_role("heading", name="Rogue leaderboard")).to_be_visible()
    tab.page.evaluate("location.hash = '#/no%20such/100%/a+b%ff'")
    expect(tab.page.get_by_text("There is no page at /no such/100%/a+b\ufffd.")).to_be_visible()


def test_slow_work_can_be_given_up_and_nothing_is_lost(open_site):
    tab = open_site("/#/rogue?seed=7")
    assert tab.play(".", ".") == 2
    for turn, way in enumerate(("link", "button", "key"), 3):
        tab.choose("New game")
        expect(tab.dialog).to_contain_text("Abandon")
        tab.stall("rogue/start")
        tab.answer("Abandon it")
        expect(tab.working).to_be_visible()
        if way == "link":
            tab.page.get_by_role("link", name="All games").click()
            tab.page.get_by_role("link", name="Continue").click(timeout=LOADING_MS)
            expect(tab.page.locator(".seed-line")).to_contain_text("7")
        else:
            tab.button("Cancel").click() if way == "button" else tab.press("Escape")
            expect(tab.notices).to_contain_text("You stopped it")
            tab.notices.get_by_role("button").click()
        tab.wait_until_shown()
        tab.pause()
        assert (tab.play("."), tab.frame["seed"]) == (turn, "7"), way
