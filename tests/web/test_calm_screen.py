"""On a phone the board is the control: it has the room, and little stands beside it."""

import pytest
from playwright.sync_api import expect

from tests.bot_play import saved, start_run
from tests.delve_staging import save
from tests.games.delve.scenes import play, scene
from tests.web.tabs import middle
from tests.web.tactics_steps import tap
from undercroft.games import NAMES

SHORT = {"phone": True, "viewport": {"width": 375, "height": 600}}
FULL_BELT = ("bomb", "frost", "blink", "stone")
LARGEST = "M.......a ......... ......... ...O@z... ......... ......... v...l...o"
WIDEST = "........... ........... z...@z..... ........... ..........."


def assert_calm(tab):
    assert tab.page.locator(":is(a, button):not(.sr-only *):visible").count() <= 10
    assert tab.page.locator(".stage").bounding_box()["height"] >= 300
    assert tab.page.evaluate("document.documentElement.scrollHeight") == 600


def tile_size(tab):
    return tab.page.locator(".piece.you").bounding_box()["width"]


@pytest.mark.parametrize("game", NAMES)
def test_a_game_has_few_controls_and_a_screen_reader_keeps_the_pad(visit, game):
    tab = visit(f"/{game}?seed=1", **SHORT)
    assert_calm(tab)
    expect(tab.page.get_by_role("group", name="Direction pad").get_by_role("button")).to_have_count(
        4
    )


def test_the_largest_fight_with_a_boss_and_a_full_belt_has_tiles_for_a_finger(visit):
    save(play(scene(LARGEST, belt=FULL_BELT, turn=50, rules=2), "wait"))
    tab = visit("/delve", **SHORT)
    expect(tab.page.locator(".countdown")).to_be_visible()
    assert_calm(tab)
    assert tile_size(tab) >= 36


def test_a_wide_room_stands_upright_and_plays_the_way_that_it_looks(visit):
    save(scene(WIDEST, belt=FULL_BELT))
    tab = visit("/delve", **SHORT)
    assert_calm(tab)
    assert tile_size(tab) >= 36
    spoken = tab.page.locator(".stage [aria-live]")
    expect(spoken).to_contain_text("Strike the zombie below")
    expect(spoken).to_contain_text("Lower zombie")
    tap(tab, 3, 6)
    expect(tab.status).to_contain_text("You hit the lower zombie")
    tab.press("left")
    tab.settle()
    assert tab.commands == ["right", "up"]
    tab.resize(600, 375)
    expect(tab.page.get_by_role("img", name="Map.")).to_have_accessible_name(
        f"Map. You are at {saved('delve').you}."
    )


def test_the_key_to_the_marks_shows_only_while_there_are_tips(home, visit):
    save(scene("....... ..@z... ......."))
    expect(visit("/delve", **SHORT).page.locator(".marks-key")).to_be_visible()
    (home / "settings.toml").write_text("tips = false")
    tab = visit("/delve", **SHORT)
    expect(tab.page.locator(".marks-key")).to_be_hidden()


def test_go_in_enters_the_room_that_explore_stopped_at(visit):
    tab = visit("/delve?seed=1", **SHORT)
    expect(tab.button("Go in")).to_have_count(0)
    tab.button("Explore").tap()
    tab.button("Go in").wait_for()
    tab.pause()
    tab.button("Go in").tap()
    expect(tab.status).to_contain_text("gates fall")


def test_in_rogue_a_tap_on_yourself_waits(visit):
    tab = visit("/rogue?seed=1", **SHORT)
    tab.choose("Look")
    tooltip, level = tab.page.locator(".tooltip"), tab.page.get_by_role("img", name="Map.")
    expect(tooltip).to_contain_text("You")
    x, y = tooltip.evaluate("tip => ['--x', '--y'].map(name => +tip.style.getPropertyValue(name))")
    tab.choose("Look")
    tab.pause()
    box = level.bounding_box()
    level.tap(position={"x": x * box["width"], "y": y * box["height"]})
    tab.settle()
    assert tab.commands == ["wait"]


def test_in_the_crawler_a_tap_on_bare_floor_steps_that_way(visit):
    start_run("crawler", "3")
    tab = visit("/crawler", **SHORT)
    you = tab.page.locator(".arena [data-threat=you] .body")
    x, y = middle(you)
    tab.tap_quickly((x - 70, y + 20), touch=True)
    tab.settle()
    assert tab.commands == ["up", "up"]  # the arena is upright
    assert middle(you)[0] < x - 40
