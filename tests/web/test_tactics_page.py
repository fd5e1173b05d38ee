"""Tactics in a real browser: a finger, the keys, a room's end, and lesson after lesson."""

from playwright.sync_api import expect

from tests.tactics_rooms import BOAR, BOMB, ZOMBIE, answer_to, answers_of
from tests.web.tabs import middle
from tests.web.tactics_steps import action, press, tap, tile
from tests.web.test_accessibility import audit, inspect
from undercroft import games


def turns_left(tab):
    return tab.page.locator(".turns b")


def told(tab):
    return tab.page.locator(".room-result")


def test_a_finger_sees_each_move_before_it_makes_it_on_a_calm_screen(server, visit):
    server.deal("tactics", board=BOAR)
    tab = visit("/tactics", phone=True)
    inspect(tab)
    tab.resize(375, 600)
    assert tab.page.locator(".level").bounding_box()["height"] >= 300
    expect(tab.page.locator(".hp")).to_have_text(["2", "5"])
    expect(tab.page.locator(".heading")).to_have_count(1)

    tap(tab, 1, 4)
    expect(tab.status).to_contain_text("charges along it")
    tap(tab, 4, 4)
    expect(tab.status).to_contain_text("boar would hurt you")
    assert middle(tab.page.locator(".culprit")) == tuple(tile(tab, 1, 4))
    tap(tab, 5, 5)
    expect(tab.page.locator(".ghost")).to_have_count(3)
    expect(turns_left(tab)).to_have_text("3")
    tap(tab, 5, 5)
    expect(turns_left(tab)).to_have_text("2")
    tab.swipe("up")
    expect(turns_left(tab)).to_have_text("1")
    press(tab, "Shove")
    expect(tab.status).to_contain_text("Zombie dies. Boar dies.")
    press(tab, "Shove")
    expect(told(tab)).to_contain_text("Solved on the first try")
    assert tab.commands == ["left", "down", "up", "shove up"]
    inspect(tab)


def test_keys_fail_retry_reveal_and_step_through_the_last_rooms_answer(server, visit):
    server.deal("tactics", board=ZOMBIE)
    tab = visit("/tactics")
    tab.press("up", "r", "left", ".")
    expect(told(tab)).to_contain_text("out of turns")
    audit(tab)
    tab.press("Enter")
    expect(turns_left(tab)).to_have_text("2")
    tab.press("x")
    tab.answer("Yes")
    expect(told(tab)).to_contain_text("The answer, in 2 moves.")
    assert tab.commands[:5] == ["up", "retry", "left", "wait", "retry"]

    server.stop()
    server.start()
    tab.go("/tactics")
    tab.excuse_outage()
    expect(told(tab)).to_contain_text("The answer, in 2 moves.")
    tab.pause()
    tab.press("Enter", "Enter", "Enter")
    expect(told(tab)).to_contain_text("2. Strike the zombie")
    tab.settle()
    expect(tab.result).to_have_count(0)
    tab.press("Enter")
    expect(tab.result).to_contain_text("1 answer revealed")


def test_drumming_skips_no_result_and_plays_nothing_in_the_next_room(server, visit):
    server.move("tactics", server.deal("tactics", seed="1"), *answers_of("1")[0])
    tab = visit("/tactics", phone=True)
    tab.tap_quickly(middle(action(tab, "Next room")), times=4, touch=True)
    expect(tab.page.locator(".squares [aria-current]")).to_contain_text("Room 2")
    tab.settle()
    assert tab.commands == ["next"]

    server.deal("tactics", board=BOMB)
    tab.go("/tactics")
    expect(tab.page.locator(".gear")).to_contain_text("Spear. Deals")
    press(tab, "Bomb")
    expect(tab.status).to_contain_text("Zombie dies")
    tab.tap_quickly(middle(action(tab, "Bomb")), times=4, touch=True)
    expect(told(tab)).to_contain_text("Solved on the first try")
    tab.settle()
    expect(tab.result).to_have_count(0)


def test_a_newcomers_first_press_is_a_lesson_and_one_more_after_it_is_the_next(server, visit):
    first, second = games.entry("tactics").ladder().chapters[0].boards[:2]
    tab = visit("/", phone=True)
    tab.page.locator(".button.primary").first.tap()
    expect(tab.page.locator("header")).to_contain_text(first.title)
    expect(tab.page.locator(".idea")).to_be_visible()
    server.move("tactics", server.api("tactics/open"), *answer_to(first.board))
    tab.poll()
    expect(told(tab)).to_contain_text("3 of 3 stars")
    expect(tab.result).to_have_count(0)
    press(tab, "Next room")
    expect(tab.page.locator("header")).to_contain_text(second.title)
    assert server.api("tactics/scores")["ranked"]["total"] == 0


def test_a_reviews_puzzle_opens_as_a_room(server, visit):
    run = server.move("tactics", server.deal("tactics", board=ZOMBIE), "reveal")["finished"]
    tab = visit("/")

    def with_a_puzzle(route):
        review = route.fetch().json()
        for moment in review["moments"]:
            moment["puzzle"] = {"game": "tactics", "board": BOAR}
        route.fulfill(json=review)

    tab.page.route("**/reviews/advance", with_a_puzzle)
    tab.turn_to(f"/review/{run}")
    tab.button("Solve it in Tactics").click()
    expect(action(tab, "Wait")).to_be_visible()
    expect(tab.page.locator(".hp")).to_have_text(["2", "5"])
