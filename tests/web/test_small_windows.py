"""A window too small for a game's whole screen, and a screen with a notch and a home bar."""

import pytest
from playwright.sync_api import expect

from tests.bot_play import finish, follow, saved, start_run
from tests.delve_staging import at_depth, in_phase, play_until, save
from tests.web.sharing_steps import all_but_the_last, losing, make_last_move
from tests.web.tabs import STEPS, middle
from undercroft.games import NAMES

LEAST = {"viewport": {"width": 320, "height": 256}}
ROOMY = "Clear it in 6\n@......\n......z\nzombie: hp 3"
_OUTSIDE = """([top, right, bottom, left]) => {
    const root = document.querySelector("dialog[open]") ?? document.body;
    const shown = "a, button:not(.sr-only *), .stage";
    const parts = root.matches("dialog") ? [root] : root.querySelectorAll(shown);
    const outside = (isOut) => [...parts]
        .filter((each) => each.offsetWidth && isOut(each.getBoundingClientRect()))
        .map((each) => each.ariaLabel ?? each.className);
    scrollTo(0, 0);
    const found = outside((box) =>
        box.top < top || box.left < left || box.right > innerWidth - right);
    scrollTo(0, 1e6);
    return [...found, ...outside((box) => box.bottom > innerHeight - bottom + 0.5)];
}"""


def open_step(game):
    return next(command for command in saved(game).legal if command in STEPS)


def ready_to_step(game):
    run = start_run(game, "1", board=ROOMY if game == "tactics" else None)
    while run.frame.status.get("phase") == "walls":
        follow(run, [next(each for each in run.frame.legal[::-1] if each.startswith("wall"))])


def drag_up(tab, x, y):
    for kind, points in (
        ("touchStart", [{"x": x, "y": y}]),
        *(("touchMove", [{"x": x, "y": y - by}]) for by in range(20, 101, 20)),
        ("touchEnd", []),
    ):
        tab.devices.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})


@pytest.mark.parametrize("game", NAMES)
def test_a_key_plays_with_the_board_in_view_and_the_step_is_spoken(visit, game):
    ready_to_step(game)
    tab = visit(f"/{game}", **LEAST)
    stage = tab.page.locator(".stage")
    for size in [(320, 256), (683, 325), (683, 256)]:
        tab.resize(*size)
        tab.page.evaluate("scrollTo(0, 1e6)")
        with tab.page.expect_response("**/move"):
            tab.press(open_step(game))
        expect(stage).to_be_in_viewport(ratio=0.99)
        assert stage.bounding_box()["height"] >= 190
    spoken = {"delve": "Open: ", "tactics": "3 turns left. Step up: safe."}.get(game)
    spoken = spoken or "At ({}, {}). Open: ".format(*saved(game).you)
    expect(stage.locator("[aria-live]")).to_contain_text(spoken)


def test_a_swipe_plays_with_the_board_in_view_and_a_finger_beside_it_scrolls(visit):
    ready_to_step("rogue")
    tab = visit("/rogue", phone=True, **LEAST)
    stage, step = tab.page.locator(".stage"), open_step("rogue")
    expect(stage).not_to_be_in_viewport(ratio=0.99)
    with tab.page.expect_response("**/move"):
        tab.swipe(step)
    expect(stage).to_be_in_viewport(ratio=0.99)
    drag_up(tab, 160, 250)
    expect(tab.button("Fight")).to_be_in_viewport()
    assert tab.commands == [step]


def test_a_finger_scrolls_boons_that_are_too_long_for_the_board(visit):
    save(play_until(at_depth(1, hp=99), in_phase("choose"), "simple"))
    tab = visit("/delve", phone=True, **LEAST)
    second = tab.page.locator(".boon").nth(1)
    expect(second).not_to_be_in_viewport(ratio=0.5)
    drag_up(tab, *middle(tab.page.get_by_role("region", name="Boons")))
    expect(second).to_be_in_viewport(ratio=0.5)


def test_a_result_under_the_board_comes_into_view(server, visit):
    seed, commands = losing("crawler")
    all_but_the_last(server, "crawler", commands, seed=seed)
    tab = visit("/crawler", **LEAST)
    tab.page.evaluate("document.querySelector('.stage').scrollIntoView = () => {}")  # as for a tap
    make_last_move(tab, commands)
    expect(tab.result.locator(".headline")).to_be_in_viewport(ratio=0.9)


def test_a_small_coin_race_shows_its_numbers_and_whole_faces(visit):
    start_run("coins", "1")
    tab = visit("/coins", phone=True)
    for size, least_tile in [((375, 553), 26), ((320, 256), 18)]:
        tab.resize(*size)
        expect(tab.page.locator(".numbers:visible")).to_have_count(5)
        assert tab.page.get_by_role("gridcell").first.bounding_box()["width"] >= least_tile
        face = tab.page.locator(".score .piece").first.bounding_box()
        assert face["height"] == pytest.approx(face["width"], abs=1)


def test_a_long_name_leaves_the_score_on_the_leaderboard_in_view(home, visit):
    (home / "settings.toml").write_text(f'name = "{"W" * 24}"', encoding="utf-8")
    finish("coins", "7")
    tab = visit("/scores/coins", phone=True, viewport={"width": 320, "height": 800})
    expect(tab.page.get_by_role("cell", name="W" * 24)).to_be_visible()
    expect(tab.page.get_by_role("columnheader", name="Coins")).to_be_in_viewport(ratio=0.99)


def test_nothing_lies_under_a_notch_or_a_home_bar(modules, visit):
    def covered():
        found = []
        for size, insets in [((390, 844), (59, 0, 34, 0)), ((667, 331), (0, 47, 21, 47))]:
            sides = dict(zip(("top", "right", "bottom", "left"), insets, strict=True))
            tab.devices.send("Emulation.setSafeAreaInsetsOverride", {"insets": sides})
            tab.resize(*size)
            found += tab.page.evaluate(_OUTSIDE, list(insets))
        return found

    tab = visit("/delve?seed=1", phone=True)
    assert covered() == []
    tab.page.evaluate("import('./static/js/shell/notices.js').then((it) => it.notify('Mind.'))")
    assert covered() == []
    tab.button("How to play").tap()
    expect(tab.dialog).to_be_visible()
    assert covered() == []
    tab.go("/")
    assert covered() == []
