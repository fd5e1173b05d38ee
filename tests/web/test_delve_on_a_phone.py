"""What Delve says and shows on a small screen is true, and in sight."""

from playwright.sync_api import expect

from tests.delve_staging import at_depth, save
from tests.games.delve.scenes import play, scene
from tests.web.tabs import middle

SMALL = {"phone": True, "viewport": {"width": 360, "height": 640}}


def opened(visit, game):
    save(game)
    return visit("/delve", **SMALL)


def test_food_between_fights_takes_two_taps(visit):
    tab = opened(visit, at_depth(1, hp=5, belt=("food",)))
    food = tab.page.locator("[data-action=item1]")
    food.tap()
    expect(tab.status).to_contain_text("Food: Heals 4 HP")
    assert tab.commands == []
    tab.pause()
    food.tap()
    expect(tab.status).to_contain_text("You eat")


def test_your_wound_stays_in_sight_however_much_follows_it(visit):
    tab = opened(visit, play(scene("..z.z.. ..zbz.. ...@... .......", hps=(1, 1, 1, 9, 1)), "wait"))
    tab.page.locator(".button[data-action=wait]").tap()
    expect(tab.page.locator(".level")).to_have_attribute("data-turn", "2")
    expect(tab.status.get_by_text("You take").first).to_be_in_viewport(ratio=0.8)
    expect(tab.status.locator(".sr-only").first).to_be_attached()


def test_a_hint_shows_where_to_tap_and_a_cost_keeps_to_its_tile(visit):
    tab = opened(visit, scene("....... ...z... ..z@... ...z... ......."))
    for way in ("up", "left", "down"):
        tile = tab.page.locator(f".move[data-command={way}]")
        box, tag = tile.bounding_box(), tile.locator(".cost").bounding_box()
        assert box["y"] < tag["y"] + tag["height"] / 4 < box["y"] + box["height"] / 2
        expect(tile).to_contain_text("you\u2212")
    expect(tab.page.locator(".tile.unsafe")).to_be_visible()
    tab.choose("Hint")
    expect(tab.page.locator(".tip-line")).to_contain_text("Tap “Do it”")
    tab.pause()
    tab.page.touchscreen.tap(*middle(tab.page.locator(".confirm span")))
    expect(tab.page.locator(".level")).to_have_attribute("data-turn", "1")


def test_a_bosses_name_is_whole_while_the_ceiling_falls(visit):
    game = play(scene("....... ..@W... .......", hps=(16,)), "right", "left")
    game.world.fight.turn = game.world.fight.collapse_turn
    tab = opened(visit, game)
    expect(tab.page.get_by_text("The ceiling is falling!")).to_be_visible()
    expect(tab.page.get_by_text("Warden, enraged")).to_be_in_viewport(ratio=1)


def test_the_last_turn_stays_on_the_board_until_the_review_is_scrolled_to(visit):
    tab = opened(visit, scene("....... a..@... .......", hp=1))
    tab.page.clock.install()
    tab.press(".", "left")
    tab.answer("Yes")
    review, better_move = tab.result.get_by_text("The board shows"), tab.page.locator(".cursor")
    expect(review).to_be_attached()
    tab.page.clock.run_for(2000)
    tab.resize(360, 641)
    expect(better_move).to_have_count(0)
    review.scroll_into_view_if_needed()
    expect(better_move).to_be_visible()
