"""axe-core finds nothing on any page or dialog: in either theme, at a desk and on a phone."""

from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.bot_play import choosing, dueled, finish, play, script, start_run, won
from tests.delve_staging import at_depth, at_shop, in_phase, marked, play_until, save
from tests.ladder_play import FIRST, begin, until_settled
from tests.web.sharing_steps import after_a_loss, at_the_end, code_of, lost_code
from tests.web.test_layout import building, carrying, laden, reach
from undercroft.games import NAMES
from undercroft.runs.start_options import today

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
# Its usual rules, and two that it leaves out unless asked.
_RUN = """async (runOnly) => {
    const on = { enabled: true };
    const rules = { "label-content-name-mismatch": on, "target-size": on };
    const which = runOnly ? { runOnly } : { rules };
    const { violations } = await axe.run({ ...which, resultTypes: ["violations"] });
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, any }) => `${id}: ${html.slice(0, 150)} ${any[0]?.message ?? ""}`));
}"""

pytestmark = pytest.mark.skipif(not AXE.exists(), reason="Run scripts/page-tools for axe-core.")


@cache
def _source():
    return AXE.read_text(encoding="utf-8") + ";null"


@pytest.fixture(params=["desk", "phone"])
def look(request, visit):
    """Opens tabs on one kind of device. Whatever `audit` has noted in them fails the test."""
    tabs = []

    def open_tab(path):
        tabs.append(visit(path, phone=request.param == "phone"))
        return tabs[-1]

    yield open_tab
    for tab in tabs:  # all of them, where an assertion would show the first
        print(*dict.fromkeys(tab.errors), sep="\n")


def audit(tab):
    if not tab.page.evaluate("'axe' in window"):
        tab.page.evaluate(_source())
    # A theme changes nothing but colours, so the second is spared the other rules.
    for theme, only in (("light", None), ("dark", ["color-contrast", "link-in-text-block"])):
        tab.page.emulate_media(color_scheme=theme)
        tab.errors += [f"{theme}: {fault}" for fault in tab.page.evaluate(_RUN, only)]


def audit_dialog(tab, opener, until=None):
    """`opener` is a key, or a button."""
    tab.press(opener) if isinstance(opener, str) else opener.click()
    expect(tab.dialog).to_contain_text(until or "")
    expect(tab.dialog).not_to_have_attribute("inert", "")
    tab.dialog.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    audit(tab)
    tab.press("Escape")
    expect(tab.dialog).to_have_count(0)


def test_the_audit_notes_a_fault(visit):
    tab = visit("/scores/rogue")
    tab.page.locator("h1").evaluate("title => (title.style.color = '#111')")
    audit(tab)
    assert [error.split(": ")[:2] for error in tab.errors] == [["dark", "color-contrast"]]
    tab.errors.clear()


def test_the_home_page_and_its_dialogs(server, look):
    play(start_run("crawler", None, day=today()))
    play(start_run("coins", None, day=today(), difficulty="easy"), style="careful")
    server.move("rogue", server.deal("rogue", daily=True), "wait")
    tab = look("/")
    expect(tab.page.get_by_role("link", name="Ladder")).to_be_visible()
    audit(tab)
    for name in ("Enter code", "Settings", "Past days"):
        audit_dialog(tab, tab.button(name))
    audit_dialog(tab, tab.page.get_by_role("button", name="Crawler Lost"), "Share")


@pytest.mark.parametrize(
    ("game", "goal", "keys"),
    [
        ("delve", marked, ["?", "i", "Enter"]),
        ("rogue", laden, ["?", "i", "m"]),
        ("crawler", carrying, ["?", "i"]),
        ("crawler", choosing, []),
        ("crawler", dueled, []),
        ("coins", building, ["?"]),
    ],
)
def test_a_game_and_its_dialogs(server, look, game, goal, keys):
    reach(server, game, goal, "reckless" if goal is dueled else "careful")
    tab = look(f"/{game}")
    audit(tab)
    for key in keys:
        audit_dialog(tab, key)
    if game == "rogue":
        audit_dialog(tab, tab.button("New Game"), "Abandon")


def test_delves_shop_map_and_boons(look):
    save(play_until(at_depth(4, hp=99), at_shop, "simple"))
    tab = look("/delve")
    audit(tab)
    for key in ("g", "Enter"):
        audit_dialog(tab, key)
    save(play_until(at_depth(1, hp=99), in_phase("choose"), "simple"))
    tab.go("/delve")
    expect(tab.page.get_by_role("region", name="Boons")).to_be_visible()
    audit(tab)


@pytest.mark.parametrize("game", NAMES)
def test_the_end_screen_the_review_and_the_viewer(server, look, game):
    tab = after_a_loss(server, look, game)
    expect(tab.result).not_to_contain_text("Looking for better moves")
    audit(tab)
    watch = tab.result.get_by_role("link", name="Watch").get_attribute("href").removeprefix(".")
    tab.result.get_by_role("link", name="Review").click()
    expect(tab.page.locator(".review-counter")).not_to_be_empty(timeout=90_000)
    audit(tab)
    tab.go(watch)
    audit(tab)


def test_the_leaderboard_the_ladder_and_a_wrong_address(look):
    finish("coins", "7")
    begin(FIRST, *until_settled(FIRST))
    tab = look("/coins")
    tab.button("Finish").click()
    expect(tab.result).to_be_visible()
    audit(tab)
    for path in ("/scores/coins", "/ladder/coins", "/nowhere"):
        tab.go(path)
        audit(tab)
    tab.excuse(404)


def test_a_challenge_in_each_of_its_states(server, look):
    seed, commands = script("coins", won)
    code = code_of("coins", seed, commands)
    tab = at_the_end(server, look, "coins", commands, {"challenge": code})
    expect(tab.page.locator(".routes svg")).to_have_count(2)
    audit(tab)
    for each, words in (
        (code, "You and Wanda tie"),
        (code[:-5], "cut short"),
        (lost_code("crawler", moves=False), "Unverified"),
        (lost_code("delve"), "Verified"),
    ):
        tab.go(f"/challenge/{each}")
        expect(tab.page.locator("main")).to_contain_text(words)
        audit(tab)
    tab.excuse(400)
    tab.button("Play the same seed").click()
    expect(tab.page.locator(".rival-line")).to_contain_text("Wanda")
    audit(tab)


@pytest.mark.usefixtures("toy")
def test_a_game_with_no_look_of_its_own(look):
    tab = look("/lamps?seed=1")
    audit(tab)
    audit_dialog(tab, "Enter")
