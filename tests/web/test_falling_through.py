"""No key or tap falls through a screen that has just opened or closed."""

from playwright.sync_api import expect

from tests.bot_play import script
from tests.delve_staging import at_depth, at_shop, play_until, save
from tests.games.delve.scenes import play

REST_MS = 400


def stopped(tab):
    tab.stop_the_clock()
    return tab


def test_the_digit_that_takes_a_boon_does_not_also_eat(visit):
    game = play_until(at_depth(1), lambda frame: frame.offers, "reckless")
    game.world.hero.hp, game.world.hero.belt = 5, ("food", "food")
    save(game)
    tab = stopped(visit("/delve"))
    tab.press("2")
    expect(tab.figure("Depth")).to_have_text("2")
    tab.press("2", "1")
    tab.button("Explore").click()
    tab.settle()
    assert tab.commands == ["choose 2"]
    tab.page.clock.run_for(REST_MS)
    tab.press("2")
    tab.settle()
    assert tab.commands == ["choose 2", "use 2"]


def test_the_digit_that_takes_the_crawlers_item_does_not_also_use_one(server, visit):
    seed, commands = script("crawler", lambda frame: frame.offers and not frame.inventory)
    server.move("crawler", server.deal("crawler", seed=seed), *commands)
    tab = stopped(visit("/crawler"))
    expect(tab.page.locator(".offers")).to_be_visible()
    tab.press("1")
    expect(tab.page.locator(".offers")).to_have_count(0)
    tab.press("1", "up")
    tab.settle()
    assert tab.commands == ["choose 1"]


def test_a_shop_buys_what_you_stand_on_and_a_full_belt_waits_to_be_seen(visit):
    game = play_until(at_depth(4, hp=200, gold=900), at_shop, "reckless")
    wares = [thing for thing in game.frame().things if thing.price]
    food = next(ware for ware in wares if ware.kind == "food")
    game.world.hero.belt = ("ward",) * 4
    save(play(game, f"travel {food.x} {food.y + 1}"))
    tab, digit = stopped(visit("/delve")), str(wares.index(food) + 1)
    expect(tab.button("Shop")).to_be_visible()
    tab.press("g", digit)
    expect(tab.dialog).to_contain_text("Leave which?")
    tab.press(digit)
    tab.page.clock.run_for(REST_MS)
    tab.press("Escape")
    expect(tab.page.locator(".underfoot")).to_contain_text("Buy")
    tab.press("g")
    expect(tab.dialog).to_contain_text("Leave which?")
    assert tab.commands == [f"travel {food.x} {food.y}"]


def test_the_enter_that_closes_a_dialog_or_opens_a_game_places_no_wall(visit):
    tab = stopped(visit("/coins?seed=1"))
    tab.press("?")
    tab.button("Close").focus()
    tab.press("Enter")
    expect(tab.dialog).to_have_count(0)
    tab.press("Enter", "q")
    tab.page.get_by_role("link", name="Play Coin Race").focus()
    tab.press("Enter")
    expect(tab.figure("Walls left")).to_have_text("3")
    tab.press("Enter")
    tab.settle()
    assert tab.commands == []
