"""Every page and dialog passes axe-core in either theme, at a desk and on a phone. On the phone
it is also big enough to touch and to read, and all of it is on screen."""

import re
from functools import cache
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.bot_play import choosing, dueled, finish, play, script, start_run, won
from tests.delve_staging import at_depth, at_shop, in_phase, marked, play_until, save
from tests.ladder_play import FIRST, begin, until_settled
from tests.league.friends import Friend
from tests.league.server.running import league  # noqa: F401
from tests.stats.history import write_history
from tests.web.league_steps import daily_steps
from tests.web.phones import faults
from tests.web.sharing_steps import after_a_loss, at_the_end, code_of, lost_code
from undercroft.games import NAMES
from undercroft.league.wire import read_invitation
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
_IS_DARK = "matchMedia('(prefers-color-scheme: dark)').matches"

pytestmark = pytest.mark.skipif(not AXE.exists(), reason="Run scripts/page-tools for axe-core.")


@cache
def _source():
    return AXE.read_text(encoding="utf-8") + ";null"


@pytest.fixture(params=["desk", "phone"])
def look(request, visit):
    """Opens tabs on one kind of device. Whatever is noted in them fails the test."""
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
    # The first is the one that shows, since a change has the whole page drawn again.
    themes = ("dark", "light") if tab.page.evaluate(_IS_DARK) else ("light", "dark")
    for theme, only in zip(themes, (None, ["color-contrast", "link-in-text-block"]), strict=True):
        tab.page.emulate_media(color_scheme=theme)
        tab.errors += [f"{theme}: {fault}" for fault in tab.page.evaluate(_RUN, only)]


def is_phone(tab):
    return tab.page.viewport_size["width"] < 500


def measure(tab):
    if is_phone(tab):
        tab.errors += faults(tab)


def inspect(tab):
    audit(tab)
    measure(tab)


def inspect_dialog(tab, button, key=None, until=None):
    """`button` is one, or its name. A desk uses the `key`, if there is one."""
    if key and not is_phone(tab):
        tab.press(key)
    elif isinstance(button, str) and not tab.button(button).count():
        tab.choose(button)
    else:
        button = tab.button(button).first if isinstance(button, str) else button
        button.tap() if is_phone(tab) else button.click()
    expect(tab.dialog).to_contain_text(until or "")
    tab.pause()
    expect(tab.dialog).not_to_have_attribute("inert", "")
    tab.dialog.locator("details").evaluate_all("all => all.forEach(each => each.open = true)")
    inspect(tab)
    tab.press("Escape")
    expect(tab.dialog).to_have_count(0)
    tab.pause()


def laden(frame):
    return len(frame.inventory) > 6 and frame.status["keys"] and frame.others


def make_rich(path):
    """Four digits of gold would take a bot thousands of turns."""
    path.write_text(re.sub(r'"gold":\d+', '"gold":1234', path.read_text()))


def building(frame):
    return frame.status["walls"] == 1


def racing(frame):
    return frame.status["phase"] == "race"


def carrying(frame):
    return bool(frame.inventory)


def test_the_audit_notes_a_fault(visit):
    tab = visit("/scores/rogue")
    tab.page.locator("h1").evaluate("title => (title.style.color = '#111')")
    audit(tab)
    assert [error.split(": ")[:2] for error in tab.errors] == [["dark", "color-contrast"]]
    tab.errors.clear()


def test_the_home_page_and_its_dialogs(server, look):
    play(start_run("crawler", None, day=today()))
    play(start_run("coins", None, day=today(), difficulty="easy"), style="careful")
    server.move("rogue", server.deal("rogue", day="2026-01-01"), "wait")
    server.move("rogue", server.deal("rogue", daily=True), "wait")
    tab = look("/")
    expect(tab.page.get_by_role("region", name="Runs in progress")).to_contain_text("Rogue")
    inspect(tab)
    for name in ("Enter code", "Settings", "Past days", "More of Tactics"):
        inspect_dialog(tab, name)
    inspect_dialog(tab, tab.page.get_by_role("button", name="Tactics Play"), until="Lesson 1")
    inspect_dialog(tab, tab.page.get_by_role("button", name="Crawler Lost"), until="Share")


HELP = {"How to play": "?"}


@pytest.mark.parametrize(
    ("game", "goal", "dialogs"),
    [
        ("delve", marked, HELP | {"Gear": "i", "List my moves": "Enter", "Menu": None}),
        ("rogue", laden, HELP | {"Pack": "i", "Messages": "m", "New game": None}),
        ("crawler", carrying, HELP | {"Backpack": "i"}),
        ("coins", building, HELP),
    ],
)
def test_a_game_its_dialogs_and_its_card(server, look, game, goal, dialogs):
    server.reach(game, goal)
    if game == "rogue":
        make_rich(server.home / "saves" / "rogue.json")
    tab = look(f"/{game}")
    if game == "rogue":
        expect(tab.figure("Gold")).to_contain_text("234")
    inspect(tab)
    for button, key in dialogs.items():
        inspect_dialog(tab, button, key, until="Abandon" if button == "New game" else None)
    if is_phone(tab):
        tab.turn_to("/")
        expect(tab.page.get_by_role("link", name="Continue")).to_be_visible()
        measure(tab)


def test_a_choice_of_items_dice_at_rest_and_a_race(server, look):
    server.reach("crawler", choosing)
    tab = look("/crawler")
    inspect(tab)
    tab.turn_to("/nowhere")
    inspect(tab)
    server.reach("crawler", dueled, "reckless")
    tab.turn_to("/crawler")
    expect(tab.page.locator(".duel")).to_be_visible()
    inspect(tab)
    server.reach("coins", racing)
    tab.turn_to("/coins")
    measure(tab)


def test_delves_shop_map_and_boons(look):
    save(play_until(at_depth(4, hp=99), at_shop, "simple"))
    tab = look("/delve")
    inspect(tab)
    inspect_dialog(tab, "Shop", "g")
    inspect_dialog(tab, "Map", "Enter")
    save(play_until(at_depth(1, hp=99), in_phase("choose"), "simple"))
    tab.turn_to("/delve")
    expect(tab.page.get_by_role("region", name="Boons")).to_be_visible()
    inspect(tab)


@pytest.mark.parametrize("game", NAMES)
def test_the_end_screen_the_review_the_viewer_and_the_leaderboard(server, look, game):
    tab = after_a_loss(server, look, game)
    expect(tab.result).not_to_contain_text("Looking for better moves")
    inspect(tab)
    watch = tab.result.get_by_role("link", name="Watch").get_attribute("href").removeprefix(".")
    tab.result.get_by_role("link", name="Review").click()
    expect(tab.page.locator(".review-counter")).not_to_be_empty(timeout=90_000)
    audit(tab)
    tab.turn_to(watch)
    inspect(tab)
    tab.turn_to(f"/scores/{game}")
    measure(tab)


def test_a_ladder_boards_end_the_leaderboard_and_the_ladder(look):
    finish("coins", "7")
    begin(FIRST, *until_settled(FIRST))
    tab = look("/coins")
    tab.button("Finish").click()
    expect(tab.result).to_be_visible()
    audit(tab)
    for path in ("/scores/coins", "/ladder/coins", "/ladder/tactics"):
        tab.turn_to(path)
        audit(tab)


def test_the_page_you(server, look):
    tab = look("/you")
    inspect(tab)
    write_history(server.store, 300)
    tab.turn_to("/you")
    for title in ("Tactics", "Delve", "Dungeon Crawler", "Coin Race"):  # Rogue looks like Delve
        tab.button(title).click()
        expect(tab.page.locator(".you-game h2")).to_have_text(title)
        (inspect if title in ("Tactics", "Delve") else audit)(tab)


def test_a_challenge_in_each_of_its_states(server, look):
    seed, commands = script("coins", won)
    name = "W" * 24
    code = code_of("coins", seed, commands, name=name)
    tab = at_the_end(server, look, "coins", commands, {"challenge": code})
    expect(tab.page.locator(".routes svg")).to_have_count(2)
    inspect(tab)
    tab.turn_to(f"/challenge/{code}")
    expect(tab.page.locator("main")).to_contain_text(f"You and {name} tie")
    inspect(tab)
    inspect_dialog(tab, "Share your run")
    for each, words, check in (
        (code[:-5], "cut short", audit),
        (lost_code("crawler", moves=False), "Unverified", audit),
        (lost_code("coins", name=name), "Verified", measure),
        (lost_code("delve"), "Verified", audit),
    ):
        tab.turn_to(f"/challenge/{each}")
        expect(tab.page.locator("main")).to_contain_text(words)
        check(tab)
    tab.excuse(400)
    tab.button("Play the same seed").click()
    expect(tab.page.locator(".rival-line")).to_contain_text("Wanda")
    audit(tab)


def test_the_league_from_its_invitation_to_its_tables(server, look, league, tmp_path):  # noqa: F811
    ada = Friend(tmp_path / "ada")
    invite = ada.league.found(league.url, "Fellows " + "W" * 32, "W" * 24).invite
    ada.plays(style="careful")
    ada.league.send()
    tab = look("/league")
    inspect(tab)
    tab.button("Paste an invitation").click()
    tab.dialog.get_by_role("textbox").fill(invite)
    tab.answer("Open")
    expect(tab.dialog).to_contain_text("You are invited")
    inspect(tab)
    tab.dialog.get_by_label("Your name").fill("Bob")
    tab.answer("Join")
    expect(tab.button("Play today's run")).to_be_visible()
    ada.league.leave()  # which makes Bob the founder
    ada.league.join(read_invitation(invite))
    ada.league.send()
    tab = at_the_end(server, look, "crawler", daily_steps("crawler", "reckless"), {"daily": True})
    expect(tab.result).to_contain_text("2nd of 2")
    inspect(tab)
    tab.turn_to("/")
    inspect_dialog(tab, tab.page.get_by_role("button", name="2nd of 2"), until="on this server")
    measure(tab)
    tab.turn_to("/league/crawler")
    expect(tab.button("Renew the invitation")).to_be_visible()
    inspect(tab)


@pytest.mark.usefixtures("toy")
def test_a_game_with_no_look_of_its_own(look):
    tab = look("/lamps?seed=1")
    audit(tab)
    inspect_dialog(tab, "Commands", "Enter")
