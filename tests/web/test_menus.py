"""The home page, the leaderboards, and how every screen fits a phone."""

from playwright.sync_api import expect

from tests.bot_play import script, won
from tests.web.home_steps import daily, menu_of, offered
from undercroft.runs.start_options import daily_seed

MARKUP = "<img src=x><b>x"


def test_a_run_starts_with_its_options_continues_and_is_not_dropped_unasked(server, visit):
    tab = visit("/")
    menu_of(tab, "Coin Race").get_by_label("Seed").fill(MARKUP)
    tab.dialog.get_by_label("Difficulty").select_option("easy")
    tab.button("New game").click()
    expect(tab.page.locator("header")).to_contain_text(f"Seed {MARKUP} · easy · unranked")
    tab.press("h", "Enter", "q")
    menu_of(tab, "Coin Race").get_by_role("button", name="New game").click()
    tab.answer("Keep my run")
    tab.answer("Close")
    offered(tab).click()
    expect(tab.figure("Walls left")).to_have_text("2")
    tab.press("q")
    daily(tab, "Coin Race").click()
    difficulty = server.api("daily/calendar")["terms"]["coins"]
    expect(tab.page.locator("header")).to_contain_text(f"{daily_seed()} · {difficulty} · ranked")
    tab.press("q")
    expect(offered(tab)).to_have_text("Continue walls, turn 1")


def test_a_home_page_that_was_left_open_obeys_and_catches_up(server, visit):
    tab = visit("/")
    menu_of(tab, "Rogue").get_by_label("Seed").fill("mine")
    view = server.move("rogue", server.deal("rogue"), "wait")
    tab.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(tab.page.locator(".next-up")).to_contain_text("turn 1")
    server.move("rogue", view, "wait")
    tab.button("New game").click()
    expect(tab.dialog.last).to_contain_text("turn 2")
    tab.answer("Abandon it")
    expect(tab.page.locator("header")).to_contain_text("Seed mine")


def test_the_daily_is_continued_and_once_ended_is_shown_with_its_result(server, visit):
    server.move("rogue", server.deal("rogue", daily=True), "wait")
    tab = visit("/")
    expect(daily(tab, "Rogue")).to_contain_text("In progress")
    daily(tab, "Rogue").click()
    expect(tab.page.locator("header")).to_contain_text(f"Seed {daily_seed()} · ranked")
    server.deal("rogue", seed=daily_seed())
    tab.go("/")
    expect(daily(tab, "Rogue")).to_contain_text("Gave up, gold 0")
    daily(tab, "Rogue").click()
    tab.answer("Play again, unranked")
    expect(tab.page.locator("header")).to_contain_text(f"Seed {daily_seed()} · unranked")


def test_a_wrong_address_gets_a_page_with_a_way_home(visit):
    tab = visit("/")
    for path in ("/rouge", "/scores/chess", "/rogue/more"):
        assert tab.page.goto(tab.address + path).status == 404
        expect(tab.page.locator("main")).to_contain_text(f"There is no page at {path}.")
        tab.excuse(404)
    tab.page.get_by_role("link", name="Back to the games").click()
    expect(offered(tab)).to_be_visible()


def test_ranked_and_other_runs_stand_apart_and_names_stay_text(home, server, visit):
    (home / "settings.toml").write_text(f'name = "{MARKUP}"')
    seed, commands = script("coins", won)
    view = server.deal("coins")
    server.move("coins", view, view["frame"]["legal"][0])
    server.move("coins", server.deal("coins", seed=seed), *commands)
    tab = visit("/")
    expect(menu_of(tab, "Coin Race")).to_contain_text("Best: coins 0")
    tab.dialog.get_by_role("link", name="Leaderboard").click()
    ranked, others = (tab.page.get_by_role("region", name=name) for name in ("Ranked", "Other"))
    expect(ranked.locator("tbody tr")).to_contain_text(["abandoned"])
    expect(others.locator("tbody tr")).to_contain_text([MARKUP])
    others.get_by_role("link", name="Watch").click()
    expect(tab.page.locator("header")).to_contain_text(f"{MARKUP} · won")


def test_no_screen_is_wider_than_a_phone_and_no_game_is_taller(visit):
    tab = visit("/", phone=True)
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert tab.page.evaluate(size)[0] == 375
    for game in ("rogue", "crawler", "coins"):
        tab.go(f"/{game}?seed={'long' * 50}")
        assert tab.page.evaluate(size) == [375, 667]
        expect(tab.page.locator(".button-row")).to_be_in_viewport(ratio=1)
        tab.button("How to play").tap()
        expect(tab.page.get_by_role("dialog")).to_be_in_viewport(ratio=1)
