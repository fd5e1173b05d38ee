"""An input does what was meant: once, with the board in view, and after a question if risky."""

import re

import pytest
from playwright.sync_api import expect

from tests.bot_play import frame_after, latest
from tests.web.tabs import middle
from undercroft import games
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import daily_seed
from undercroft.storage.home import home_store


def one_blow_from_death(frame):
    return frame.status["hp"] <= 3 and not (frame.others or frame.outcome)


def has_two_items(frame):
    return len(frame.inventory) == 2 and frame.status["phase"] == "play"


def saved(game):
    return latest(RunManager(home_store()), games.entry(game))


def test_a_risky_explore_waits_for_an_answer_that_was_not_typed_ahead(server, visit):
    turn = server.reach("rogue", one_blow_from_death, "reckless")["frame"]["turn"]
    tab = visit("/rogue")
    tab.stop_the_clock()
    tab.press("x", "right", "Enter")
    expect(tab.dialog).to_contain_text("could kill you")
    tab.press("right", "right", "Enter", "Space", "Escape")
    tab.page.clock.run_for(500)
    expect(tab.button("No")).to_be_focused()
    tab.page.clock.resume()
    tab.press("Enter")
    tab.settle()
    assert (tab.commands, saved("rogue").frame.turn) == (["explore"], turn)

    tab.press("x")
    expect(tab.button("No")).to_be_focused()
    tab.press("right")
    expect(tab.button("Yes")).to_be_focused()
    tab.press("Enter")
    tab.settle()
    assert saved("rogue").frame.turn > turn


def test_neither_a_hint_nor_a_new_game_spoils_the_daily_unasked(server, visit):
    view = server.deal("coins", daily=True)
    server.move("coins", view, view["frame"]["legal"][0])
    tab, position = visit("/coins"), saved("coins").position
    tab.press("h")
    expect(tab.dialog).to_contain_text("unranked")
    tab.answer("No")
    tab.press("n")
    expect(tab.page.locator("header")).not_to_contain_text(daily_seed())
    tab.turn_to(f"/coins?run={daily_seed()}")
    expect(tab.page.locator("header")).to_contain_text(
        re.compile(rf"{daily_seed()} · \w+ · ranked")
    )
    assert server.api("coins/open", slot=daily_seed())["position"] == position
    tab.press("h")
    tab.answer("Yes")
    expect(tab.page.locator("header")).to_contain_text("unranked")


def test_a_double_click_uses_one_item_and_a_digit_the_other(server, visit):
    server.reach("crawler", has_two_items)
    tab = visit("/crawler")
    tab.tap_quickly(middle(tab.page.locator(".side .item").first))
    tab.key_down("1", "Numpad1")
    tab.settle()
    assert tab.commands == ["use 1"]
    tab.press("1")
    tab.key_down("8", "Numpad8")
    tab.settle()
    assert tab.commands == ["use 1", "use 1", "up"]


@pytest.mark.parametrize("phone", [False, True])
def test_a_double_click_or_tap_travels_once_and_does_not_fall_through(visit, phone):
    tab = visit("/rogue?seed=1", phone=phone)
    x, y = middle(tab.page.locator(".stage"))
    tab.press("i")
    tab.tap_quickly(middle(tab.button("Close")), touch=phone)
    expect(tab.dialog).to_have_count(0)
    tab.settle()
    assert tab.commands == []
    tab.tap_quickly((x + 70, y), touch=phone)
    tab.settle()
    assert len(tab.commands) == 1


def test_every_quick_tap_on_the_pad_and_on_fight_counts(pad, visit):
    tab = visit("/rogue?seed=1", phone=True)
    for label in ("Move left", "Fight"):
        tab.tap_quickly(middle(tab.button(label)), times=3, touch=True)
    tab.settle()
    assert tab.commands == ["left"] * 3 + ["fight"] * 3


def test_no_key_moves_while_dice_roll_nor_one_typed_before_them(visit):
    tab = visit("/crawler?seed=365", reduced_motion="no-preference")
    tab.stop_the_clock()
    gate = tab.gate("move")
    tab.press("down", "left", "left", "left", "left")
    for _ in range(4):
        gate.let_one_through()
    expect(tab.page.locator(".duel")).to_contain_text("Rolling")
    tab.press("left", "left", "Space")
    expect(tab.status).to_contain_text("you win")
    assert tab.commands == ["down", "left", "left", "left"]


def test_while_looking_a_tap_on_an_enemy_only_describes_it(server, visit):
    server.move("rogue", server.deal("rogue", seed="1"), "explore")
    tab = visit("/rogue")
    tab.choose("Look")
    tooltip = tab.page.locator(".tooltip")
    expect(tooltip).to_contain_text("ombie")
    share = tooltip.evaluate("tip => ['--x', '--y'].map(name => +tip.style.getPropertyValue(name))")
    box = tab.page.get_by_role("img", name="Map.").bounding_box()
    with tab.page.expect_request("**/ask") as asked:
        tab.page.mouse.click(
            box["x"] + share[0] * box["width"], box["y"] + share[1] * box["height"]
        )
    (zombie,) = frame_after("rogue", "1", ["explore"]).others
    assert asked.value.post_data_json["question"] == f"look {zombie.x} {zombie.y}"
    expect(tooltip).to_contain_text("ombie")
    with tab.page.expect_request("**/ask") as asked:
        tab.press("Tab")
    assert asked.value.post_data_json["question"] != f"look {zombie.x} {zombie.y}"
    tab.settle()
    assert tab.commands == []
