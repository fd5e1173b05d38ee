"""Today's runs on the home page, the streak, and the calendar."""

from datetime import date, datetime, timedelta

from playwright.sync_api import expect

from tests.bot_play import finish, play, start_run
from tests.web.home_steps import daily, listed, menu_of, offered
from tests.web.sharing_steps import copied_by
from undercroft.runs.start_options import daily_seed, today

_PLACES = """[...document.querySelectorAll(".card, .daily-tile, footer")]
    .map((each) => JSON.stringify(each.getBoundingClientRect()))"""


def panel(tab):
    return tab.page.get_by_role("region", name="Today")


def day_after(days):
    return (date.fromisoformat(today()) + timedelta(days)).isoformat()


def test_the_page_is_whole_before_any_reply_and_nothing_moves_as_they_come(server, visit):
    score = play(start_run("crawler", None, day=today())).score
    server.move("rogue", server.deal("rogue", daily=True), "wait")
    tab = visit("/scores/rogue", phone=True)
    overviews, calendar = tab.gate("overview"), tab.gate("daily/calendar")
    tab.page.get_by_role("link", name="All games").tap()
    expect(tab.page.get_by_role("article")).to_have_count(5)
    places = tab.page.evaluate(_PLACES)
    for gate in (calendar, *[overviews] * 5):
        gate.let_one_through()
    terms = server.api("daily/calendar")["terms"]
    expect(tab.page.locator(".daily-tile")).to_have_text(
        [
            f"Tactics Play · {terms['tactics']}",
            f"Delve Play · {terms['delve'].removeprefix('normal, ')}",
            "Rogue In progress",
            f"Dungeon Crawler Lost, score {score.score}",
            f"Coin Race Play · {terms['coins']}",
        ]
    )
    expect(panel(tab)).to_contain_text("1-day streak")
    expect(offered(tab)).to_contain_text("Continue")
    assert tab.page.evaluate(_PLACES) == places


def test_a_run_that_is_over_is_shared_from_its_tile(visit):
    play(start_run("crawler", None, day=today()))
    tab = visit("/")
    panel(tab).get_by_role("button", name="Dungeon Crawler Lost").click()
    assert f"daily run of {today()}" in copied_by(tab, tab.button("Share"))
    play(start_run("crawler", None, day=today()), 1)
    tab.go("/")
    panel(tab).get_by_role("button", name="Dungeon Crawler Lost").click()
    expect(tab.button("Continue your replay")).to_be_visible()


def test_a_past_day_shows_how_it_went_and_is_played_unranked(visit):
    yesterday = date.fromisoformat(day_after(-1))
    finish("crawler", daily_seed(str(yesterday)))
    tab = visit("/")
    tab.button("Past days").click()
    expect(tab.dialog.get_by_role("button", pressed=True)).to_have_attribute(
        "aria-label", f"{yesterday.day} {yesterday:%B}, Dungeon Crawler lost late"
    )
    expect(tab.dialog.locator(f"[data-day='{day_after(1)}']:enabled")).to_have_count(0)
    tab.answer("Earlier month")
    day = tab.dialog.locator("[data-day]").first
    seed = daily_seed(day.get_attribute("data-day"))
    day.click()
    tab.answer("Rogue Play · unranked")
    expect(tab.page.locator("header")).to_contain_text(f"Seed {seed} · unranked")


def test_a_tab_that_is_left_open_turns_to_the_new_day(visit):
    play(start_run("crawler", None, day=today()))
    tab = visit("/")
    expect(panel(tab)).to_contain_text("Dungeon Crawler Lost")
    for moment, left in (("18:47:30", "5 h 13 min"), ("23:59:59", "1 min")):
        tab.page.clock.set_fixed_time(datetime.fromisoformat(f"{today()}T{moment}Z"))
        tab.poll()
        expect(panel(tab)).to_contain_text(f"New runs in {left}")

    def answer_with(changes):
        return lambda route: route.fulfill(json=route.fetch().json() | changes)

    tab.page.route("**/daily/calendar", answer_with({"today": day_after(1)}))
    tab.page.route("**/settings/catalogue", answer_with({"daily": daily_seed(day_after(1))}))
    tab.poll()
    expect(panel(tab)).to_contain_text("Dungeon Crawler Play")
    expect(panel(tab)).to_contain_text(f" {int(day_after(1)[-2:])} ")
    tab.page.unroute_all(behavior="wait")


def test_one_button_is_bright_and_today_and_many_runs_fit_a_small_phone(visit):
    for game in ("rogue", "crawler", "coins"):
        for day in (day_after(-3), day_after(-2), None):
            play(start_run(game, None, day=day), 1)
    tab = visit("/", phone=True, viewport={"width": 375, "height": 600})
    expect(offered(tab)).to_have_text("Continue walls, turn 1")
    expect(tab.page.locator(".primary")).to_have_count(1)
    for name in ("Next", "Today", "Runs in progress"):
        expect(tab.page.get_by_role("region", name=name)).to_be_in_viewport(ratio=1)
    expect(listed(tab)).to_have_count(5)
    tab.button("3 more").tap()
    expect(tab.dialog.get_by_role("link")).to_contain_text(["Rogue"] * 3)


def test_a_newcomer_is_offered_the_lessons_before_a_dealt_run_and_may_skip_them(visit):
    tab = visit("/")
    menu_of(tab, "Tactics").get_by_role("button", name="New game").click()
    tab.answer("Lesson 1")
    expect(tab.page.locator("header")).to_contain_text("Lesson 1")
    tab.turn_to("/")
    daily(tab, "Tactics").click()
    with tab.page.expect_response("**/tactics/open") as reply:
        tab.answer("Skip the lessons")
    assert reply.value.json()["slot"] == daily_seed()
    tab.turn_to("/")
    expect(offered(tab)).to_have_text("Play Lesson 1")
    offered(tab).click()
    expect(tab.page.locator("header")).to_contain_text("Lesson 1")
