"""In a system's contrast theme, what was told apart by its background still can be."""

from playwright.sync_api import expect

from tests.bot_play import play, start_run
from tests.delve_staging import save
from tests.games.delve import scenes
from undercroft.runs.start_options import today


def style(tab, selector, name, part=None):
    return tab.page.locator(selector).first.evaluate(
        "(element, [name, part]) => getComputedStyle(element, part)[name]", [name, part]
    )


def test_coin_races_walls_floor_and_coins_differ(visit):
    start_run("coins", "1")
    tab = visit("/coins", forced_colors="active")
    for place in (".board", ".side"):
        kinds = ("[data-ground=wall]", "[data-ground=floor]", "[data-kind=coin]")
        assert len({style(tab, f"{place} {kind}", "backgroundColor") for kind in kinds}) == 3


def test_delves_blows_and_your_health_show(visit):
    save(scenes.play(scenes.scene("..... .O@.. ....."), "wait"))
    tab = visit("/delve", forced_colors="active")
    for mark in (".tile.marked", ".sample.marked"):
        assert "gradient" in style(tab, mark, "backgroundImage")
    ground = style(tab, ".life", "backgroundColor")
    assert style(tab, ".life", "backgroundColor", "::before") != ground


def test_the_calendar_shows_a_win_and_the_chosen_day(visit):
    play(start_run("coins", None, day=today(), difficulty="easy"), style="careful")
    tab = visit("/", forced_colors="active")
    tab.button("Past days").click()
    expect(tab.page.locator(".month [aria-pressed=true]")).to_be_visible()
    if not tab.page.locator(".month [aria-current]").count():  # it opens on yesterday's month
        tab.button("Later month").click()
    tab.page.locator(".month [aria-current]").click()
    assert style(tab, ".month [data-outcome=won]", "backgroundColor") == style(
        tab, "dialog", "color"
    )
    assert style(tab, ".month [aria-pressed=true]", "outlineStyle") == "solid"
    assert style(tab, ".month [aria-pressed=false]", "outlineStyle") == "none"
