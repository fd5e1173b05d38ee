"""Rogue in a real browser."""

import pytest
from playwright.sync_api import expect

from tests.bot_play import frame_after, lost, script
from tests.web.tabs import ARROWS, STEPS
from undercroft import Refused, new_game

_COLOURS = """canvas => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return new Set(new Uint32Array(data.buffer)).size;
}"""


def level(tab):
    return tab.page.get_by_role("img", name="Map.")


def point_of(tab, frame, tile, side):
    """Where a tile is, while the window is still centred on the first room."""
    box, lit = level(tab).bounding_box(), frame.marks["lit"]
    middle = [(min(axis) + max(axis)) / 2 for axis in zip(*lit, strict=True)]
    chips = tab.page.locator(".chips").bounding_box()
    top, bottom = chips["y"] + chips["height"], box["y"] + box["height"]
    return (
        box["x"] + box["width"] / 2 + (tile[0] - middle[0]) * side,
        (top + bottom) / 2 + (tile[1] - middle[1]) * side,
    )


def far_floor(frame):
    floor = [(x, y) for x, y in frame.marks["lit"] if frame.map[y][x] == "."]
    return max(floor, key=lambda at: abs(at[0] - frame.you[0]) + abs(at[1] - frame.you[1]))


def has_food_and_weapon(frame):
    kinds = {slot.kind for slot in frame.inventory}
    return {"food", "weapon"} <= kinds and frame.status["hp"] < frame.status["max_hp"]


def has_weapon(frame):
    return any(slot.kind == "weapon" for slot in frame.inventory)


def has_key(frame):
    return bool(frame.status["keys"])


@pytest.mark.parametrize("phone", [False, True])
def test_a_click_or_a_tap_travels(pad, visit, phone):
    tab, opening = visit("/rogue?seed=1", phone=phone), frame_after("rogue", "1", [])
    assert level(tab).evaluate(_COLOURS) > 100
    x, y = far_floor(opening)
    point = point_of(tab, opening, (x, y), 32 if phone else 48)
    if phone:
        tab.page.touchscreen.tap(*point)
    else:
        tab.page.mouse.move(*point_of(tab, opening, opening.you, 48))
        expect(tab.page.locator(".tooltip")).to_contain_text("You, with")
        tab.page.mouse.click(*point)
    there = frame_after("rogue", "1", [f"travel {x} {y}"]).you
    expect(level(tab)).to_have_accessible_name(f"Map. You are at {there}.")
    if phone:
        tab.swipe("left")
        tab.button("Move up").tap()
        tab.button("Explore").tap()
        tab.settle()
        assert tab.commands[1:] == ["left", "up", "explore"]


def test_keys_use_and_drop_items_look_around_and_open_the_log(server, visit):
    server.reach("rogue", has_food_and_weapon)
    tab = visit("/rogue")
    tab.press("j", "1", "i", "1", "h", "x")
    tab.answer("No")
    tab.press("h", "0", "i")
    tab.page.get_by_role("button", name="Drop").first.click()
    tab.press("l", "left", "Escape", "Shift+ArrowUp", ".", "x", ">", "f", "r", "m")
    expect(tab.page.get_by_role("dialog", name="Messages")).to_contain_text("You eat")
    assert tab.commands == [
        *("use food 1", "use weapon 1", "drop weapon 1", "unwield", "drop weapon 1"),
        *("run up", "wait", "explore", "exit", "fight", "wield"),
    ]


def has_like_foods_at_full_health(frame):
    foods = [slot.name for slot in frame.inventory if slot.kind == "food"]
    full = frame.status["hp"] == frame.status["max_hp"]
    return full and len(foods) == 3 and foods[0] == foods[1] != foods[2]


def test_like_items_share_a_row_and_a_digit_and_no_food_is_wasted_unasked(server, visit):
    server.reach("rogue", has_like_foods_at_full_health, first_seed=20)
    tab = visit("/rogue")
    tab.press("j")
    expect(tab.dialog.get_by_role("listitem")).to_have_count(2)
    expect(tab.dialog.get_by_role("listitem").first).to_contain_text("×2")
    tab.press("2")
    tab.answer("No")
    tab.press("c")
    tab.answer("No")
    tab.press("j", "down", "x")
    tab.settle()
    assert tab.commands == ["use food 3", "eat", "drop food 3"]


def test_advice_is_shown_even_without_tips_and_its_key_wields(home, server, visit):
    (home / "settings.toml").write_text("tips = false")
    server.reach("rogue", has_weapon)
    tab = visit("/rogue")
    expect(tab.page.locator(".tip-line")).to_contain_text("Wield it with r")
    tab.press("r")
    expect(tab.page.locator(".tip-line")).to_have_text("")


@pytest.mark.smoke
def test_a_ghost_with_no_known_way_to_it_can_be_approached(server, visit):
    server.move("rogue", server.deal("rogue", seed="36"), "explore")
    tab = visit("/rogue")
    start = level(tab).get_attribute("aria-label")
    tab.press("l", "Enter")
    expect(level(tab)).not_to_have_accessible_name(start)


def test_a_key_is_named_in_words(server, visit):
    view = server.reach("rogue", has_key)
    colour = view["frame"]["status"]["keys"][0]
    expect(visit("/rogue").page.locator(".chips")).to_contain_text(f"{colour.title()} key")


def ambush():
    """A seed, steps, and a way in which the second step shows an enemy and a third is possible."""
    seed, commands = script("rogue", lost, "reckless")
    game, sights = new_game("rogue", seed), []
    for number, command in enumerate(commands):
        game.apply(command)
        sights.append(bool(game.frame().others))
        if sights[-3:] == [False, False, True] and commands[number - 1] == command in STEPS:
            try:
                frame_after("rogue", seed, [*commands[: number + 1], command])
            except Refused:
                continue
            return seed, commands[: number - 1], command
    raise AssertionError("the bot is never surprised")


def test_a_held_key_stops_when_an_enemy_comes_into_sight(server, visit):
    seed, commands, way = ambush()
    server.move("rogue", server.deal("rogue", seed=seed), *commands)
    tab = visit("/rogue")
    with tab.page.expect_response("**/move"):
        tab.page.keyboard.down(ARROWS[way])
    for _ in range(500):
        if len(tab.commands) < 3:
            tab.page.keyboard.down(ARROWS[way])
            tab.page.wait_for_timeout(20)
    expect(tab.status).to_contain_text("You stop")
    reason = tab.status.text_content()
    tab.hold(way, repeats=5)
    with tab.page.expect_response("**/ask"):
        level(tab).hover()
    tab.settle()
    assert tab.commands == [way] * 3
    assert reason in tab.status.text_content()
    there = frame_after("rogue", seed, [*commands, way, way]).you
    expect(level(tab)).to_have_accessible_name(f"Map. You are at {there}.")


def test_death_gives_a_post_mortem_that_held_keys_do_not_dismiss(server, visit):
    seed, commands = script("rogue", lost, "reckless")
    server.move("rogue", server.deal("rogue", seed=seed), *commands[:-1])
    tab = visit("/rogue")
    tab.hold(commands[-1].replace("wait", "."), repeats=10)
    expect(tab.result).to_contain_text("You died")
    for key in ("Enter", "Space", "Escape"):
        tab.hold(key, repeats=3)
    expect(tab.result).to_contain_text(frame_after("rogue", seed, commands).messages[-1])
    expect(tab.result).to_contain_text("Backpack")
    for figure in ("HP", "Gold"):
        expect(tab.result.get_by_role("img", name=f"{figure} over the run")).to_be_visible()
    assert tab.commands == [commands[-1]]
