"""A first visit opens on a room before the engine is there, and loses no key or tap."""

import pytest
from playwright.sync_api import expect

from tests.bot_play import play, start_run
from tests.site.tabs import LOADING_MS
from tests.web.tabs import middle
from undercroft import games
from undercroft.runs.board_links import code_of
from undercroft.runs.sharing import share_of
from undercroft.runs.start_options import daily_seed, today

TACTICS = games.entry("tactics")
ROOM = "Clear it in 2\n.....\n.@.z.\n.....\nzombie: hp 3"


@pytest.fixture
def arrive(open_site):
    """Opens a tab whose engine is held back until `tab.let_the_engine_in()`."""

    def open_tab(path, **options):
        held = []

        def hold(context):
            context.route("**/worker.js", lambda route: held.append(route), times=1)

        tab = open_site(path, first=True, wait=False, prepare=hold, **options)

        def let_the_engine_in():
            tab.wait_until(lambda: held)
            held[0].continue_()
            tab.wait_for("() => window.lastView")

        tab.let_the_engine_in = let_the_engine_in
        return tab

    return open_tab


def test_the_lesson_is_drawn_at_once_with_a_way_home_and_two_early_taps_solve_it(arrive):
    tab = arrive("/", phone=True)
    expect(tab.page.locator("header")).to_contain_text("Lesson 1")
    tab.page.get_by_role("link", name="All games").tap()
    tab.pause()
    tab.page.get_by_role("link", name="Play", exact=True).tap()
    tab.tap_quickly(middle(tab.page.locator(".hp")), touch=True)
    expect(tab.status).to_contain_text("2 presses are kept")
    tab.let_the_engine_in()
    expect(tab.page.locator(".room-result")).to_contain_text("3 of 3 stars", timeout=LOADING_MS)
    tab.go("/", wait=False)
    expect(tab.page.get_by_role("region", name="Today")).to_be_visible()


def test_an_editors_room_plays_early_keys_in_order_and_they_answer_no_question(arrive):
    tab = arrive(f"/#/tactics?board={code_of(TACTICS, ROOM)}")
    expect(tab.page.locator(".hp")).to_have_text(["3"])
    tab.press("up", "x", "right", "Enter")
    tab.let_the_engine_in()
    expect(tab.dialog).to_contain_text("Are you sure?")
    assert (tab.frame["you"], tab.frame["turn"]) == ([2, 1], 1)


def test_early_keys_spend_no_ranked_try_unasked(arrive):
    theirs = play(start_run("tactics", None, day=today()))
    opening = theirs.recording().frame(0)
    step = next(
        way
        for way in ("up", "down", "left", "right", "wait")
        if opening.forecast.get(way) == opening.status["hp"]
    )
    tab = arrive(share_of(theirs.recording(), "/").link)
    expect(tab.page.locator(".hp")).to_have_text([str(each.hp) for each in opening.others])
    tab.press("." if step == "wait" else step)
    tab.let_the_engine_in()
    expect(tab.dialog).to_contain_text("one ranked try")
    assert (tab.frame["seed"], tab.frame["turn"]) == (daily_seed(), 0)
    tab.answer("Play it")
    tab.wait_for("() => lastView.frame.turn === 1")
    expect(tab.page.locator(".rival-line")).to_contain_text("Adventurer")


def test_a_link_whose_picture_lies_plays_nothing(arrive):
    code = share_of(play(start_run("tactics", "7")).recording(), None).code
    tab = arrive(f"/#/challenge/{code}?tactics={code_of(TACTICS, ROOM)}")
    expect(tab.page.locator(".hp")).to_have_text(["3"])
    tab.press(".", "up")
    tab.let_the_engine_in()
    expect(tab.status).to_contain_text("your moves were not played")
    assert (tab.frame["seed"], tab.frame["turn"]) == ("7", 0)


def test_a_picture_that_is_no_room_is_not_drawn(arrive):
    texts = ("<img src=x>", "Clear it in 1\n...", f"Clear it in 1\n@{'.' * 99}", "." * 10**6)
    tab = arrive("/")
    for code in ("a" * 40, code_of(TACTICS, ROOM)[:-9], *(code_of(TACTICS, t) for t in texts)):
        tab.go(f"/#/tactics?board={code}", wait=False)
        expect(tab.page.locator("main")).to_contain_text(TACTICS.blurb)
        tab.page.wait_for_timeout(100)  # for the picture to be drawn, if it were
        expect(tab.page.locator(".stage")).to_have_count(0)
    tab.go("/#/tactics", wait=False)
    tab.let_the_engine_in()
    expect(tab.page.locator("header")).to_contain_text("Lesson 1")
