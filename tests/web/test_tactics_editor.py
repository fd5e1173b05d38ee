"""Drawing a room of Tactics, and sending it as a link."""

from playwright.sync_api import expect

from tests.tactics_rooms import BOAR, ZOMBIE
from tests.web.tactics_steps import action, tap, tile
from tests.web.test_accessibility import inspect
from undercroft import games
from undercroft.runs.board_links import code_of


def link_to(board):
    return f"/tactics?board={code_of(games.entry('tactics'), board)}"


def test_a_drawing_is_judged_kept_and_sent_and_no_stroke_waits(visit):
    tab = visit(f"/edit{link_to(ZOMBIE)}", permissions=["clipboard-read", "clipboard-write"])
    page = tab.page
    expect(tab.status).to_have_text("One answer in 2 turns.")
    searches = tab.gate("solve")
    page.mouse.move(*tile(tab, 4, 2))
    page.mouse.down()
    page.mouse.move(*tile(tab, 5, 3), steps=2)
    page.mouse.up()
    held = searches.next()
    tab.press("up", "a")
    expect(page.locator(".hp")).to_have_text(["3", "4"])
    held.continue_()
    page.unroute("**/solve")
    page.get_by_label("Winds up").select_option("left")
    expect(page.locator(".marked")).to_have_count(4)
    expect(tab.status).to_have_text("No answer in 2 turns.")
    expect(tab.button("Play")).to_be_disabled()

    page.reload()
    expect(page.locator(".marked")).to_have_count(4)
    tab.button("Text").click()
    tab.dialog.get_by_role("textbox").fill(BOAR.replace("hp 5", "hp 50"))
    tab.answer("Open")
    expect(tab.dialog.get_by_role("alert")).to_contain_text("line 8: the boar's hp")
    tab.dialog.get_by_role("textbox").fill(f"Try this: {tab.address}{link_to(BOAR)}")
    tab.answer("Open")
    expect(tab.status).to_have_text("One answer in 3 turns.")
    tab.pause()
    tab.button("Copy link").click()
    expect(tab.status).to_contain_text("Copied")
    clean = games.entry("tactics").boards.read(BOAR)
    assert page.evaluate("navigator.clipboard.readText()") == tab.address + link_to(clean)
    tab.button("Undo").click()
    expect(page.locator(".hp")).to_have_text(["3", "4"])


def test_a_finger_draws_and_plays_and_a_link_asks_before_it_replaces_that(visit):
    tab = visit(f"/edit{link_to(ZOMBIE)}", phone=True)
    tap(tab, 1, 1)
    expect(tab.status).to_contain_text("No answer")
    tab.page.get_by_role("combobox", name="Enemy").select_option("knight")
    inspect(tab)
    tab.button("Erase").tap()
    tap(tab, 1, 1)
    tab.button("Play").tap()
    expect(action(tab, "Wait")).to_be_visible()
    tab.swipe("up")
    expect(tab.page.locator(".turns b")).to_have_text("1")

    tab.turn_to(link_to(BOAR))
    tab.answer("Abandon it")
    expect(tab.page.locator(".hp")).to_have_text(["2", "5"])
    tab.turn_to(link_to(BOAR.replace("B", "?")))
    expect(tab.page.get_by_role("main")).to_contain_text("line 5")
    tab.excuse(400)


def test_a_hero_is_chosen_and_a_mine_drawn_and_both_are_played(server, visit):
    tab = visit(f"/edit{link_to(ZOMBIE)}")
    tab.page.get_by_label("Hero").select_option("sapper")
    tab.button("Mine").click()
    tab.page.mouse.click(*tile(tab, 1, 1))
    tab.button("Play").click()
    expect(tab.page.locator(".room-hud")).to_contain_text("Sapper. Mine: step, and leave a mine")
    expect(action(tab, "Mine")).to_contain_text("lay a trap")
    assert server.api("tactics/open")["frame"]["map"][1][1] == "$"
