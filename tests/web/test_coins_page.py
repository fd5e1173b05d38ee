"""Coin Race in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.bot_play import frame_after, lost, script, won
from tests.web.sharing_steps import copied_by
from tests.web.tabs import STEPS


def cell(tab, x, y):
    return tab.page.locator("[role=gridcell]").nth(10 * y + x)


def targets(commands):
    """Each command, with the tile that it is aimed at."""
    x = y = 0
    for command in commands:
        if command in STEPS:
            x, y = x + STEPS[command][0], y + STEPS[command][1]
            yield command, (x, y)
        else:
            yield command, tuple(map(int, command.split()[1:]))


def by_mouse(tab, commands):
    for _, tile in targets(commands):
        cell(tab, *tile).click(force=True)  # without waiting for the board to stand still


def by_keys(tab, commands):
    x, y = 4, 4
    for command, (to_x, to_y) in targets(commands):
        if command in STEPS:
            tab.press(command)
            continue
        way = ["right"] * (to_x - x) + ["left"] * (x - to_x)
        tab.press(*way, *["down"] * (to_y - y), *["up"] * (y - to_y), "Enter")
        x, y = to_x, to_y


def by_touch(tab, commands):
    for number, (command, tile) in enumerate(targets(commands)):
        if command not in STEPS or number % 3 == 0:
            cell(tab, *tile).tap(force=True)
        elif number % 3 == 1:
            tab.swipe(command)
        else:
            tab.button(f"Move {command}").tap(force=True)


@pytest.mark.parametrize("play", [by_mouse, by_keys, by_touch])
def test_it_can_be_won(pad, visit, play):
    seed, commands = script("coins", won)
    motion = "no-preference" if play is by_keys else "reduce"
    tab = visit(f"/coins?seed={seed}", phone=play is by_touch, reduced_motion=motion)
    play(tab, commands)
    end = frame_after("coins", seed, commands).status
    expect(tab.result).to_contain_text(f"You win, {end['player']} to {end['monster']}")
    expect(tab.result).to_contain_text("No play could have taken more")
    expect(tab.figure("Coins left")).to_have_text("0")
    assert tab.commands == list(commands)


def test_the_board_is_a_labelled_grid_that_previews_refuses_hints_and_undoes(visit):
    tab, opening = visit("/coins?seed=1"), frame_after("coins", "1", [])
    names = {"P": "you", "M": "monster", "$": "coin", "#": "wall", ".": "floor"}
    cells = tab.page.get_by_role("grid").get_by_role("gridcell")
    numbers = {(each.x, each.y): f", {each.you} {each.rival}" for each in opening.arrivals}
    assert cells.evaluate_all("cells => cells.map(cell => cell.ariaLabel)") == [
        f"({x}, {y}): {names[opening.map[y][x]]}{numbers.get((x, y), '')}"
        for y in range(10)
        for x in range(10)
    ]
    coin = opening.things[0]
    cell(tab, coin.x, coin.y).hover()
    expect(tab.status).to_contain_text("A wall cannot go on a coin.")
    x, y = opening.marks["leg"][0]
    cell(tab, x, y).hover()
    expect(tab.page.locator(".trail polyline.preview")).to_have_count(1)
    cell(tab, x, y).click()
    expect(cell(tab, x, y)).to_have_accessible_name(f"({x}, {y}): your wall")
    expect(tab.figure("Walls left")).to_have_text("2")
    tab.press("u", "h")
    expect(tab.status).to_contain_text("Put a wall at")
    expect(tab.figure("Walls left")).to_have_text("3")
    expect(tab.page.locator("[data-flag=hint]")).to_have_count(1)
    tab.choose("New game")
    tab.answer("Abandon it")
    expect(tab.page.locator("header")).to_contain_text(re.compile(r"-\d\d · normal · ranked"))


def test_a_lost_game_is_reviewed_outlives_a_reload_and_can_be_retried(server, visit):
    seed, commands = script("coins", lost, "reckless")
    server.move("coins", server.deal("coins", seed=seed), *commands[:-1])
    tab = visit("/coins")
    tab.press(commands[-1])
    expect(tab.result).to_contain_text("The monster wins")
    tab.page.reload()
    expect(tab.result).to_contain_text("was better")
    expect(tab.page.locator("[data-flag=better]")).to_have_count(1)
    expect(tab.page.get_by_role("gridcell", name="coin")).to_have_count(5)
    expect(tab.figure("Showing")).to_have_text("First slip")
    assert "play coins --challenge" in copied_by(tab, tab.button("Share"))
    tab.button("Retry this board").click()
    expect(tab.figure("Showing")).to_have_count(0)
    expect(tab.page.locator("header")).to_contain_text(f"Seed {seed} ")
    expect(tab.result).to_have_count(0)


def test_look_aims_and_describes_without_a_step(server, visit):
    seed, commands = script("coins", won)
    server.move("coins", server.deal("coins", seed=seed), *commands[:3])
    tab = visit("/coins")
    tab.press("l")
    expect(tab.status).to_contain_text("onster")
    tab.press("Tab")
    expect(tab.status).to_contain_text("oin")
    tab.press("left", "l", commands[3])
    tab.settle()
    assert tab.commands == [commands[3]]


@pytest.mark.parametrize(("key", "words"), [("h", "Put a wall at"), ("u", "undo")])
def test_a_late_preview_does_not_talk_over_a_hint_or_a_refusal(visit, key, words):
    tab = visit("/coins?seed=1")
    gate = tab.gate("ask")
    cell(tab, *frame_after("coins", "1", []).marks["leg"][0]).hover()
    tab.press(key)
    expect(tab.status).to_contain_text(words)
    gate.let_one_through()
    # One more round trip, so that the page has read the preview.
    tab.page.evaluate(
        "fetch('/api/settings/catalogue', {method: 'POST'}).then(reply => reply.text())"
    )
    assert words in tab.status.text_content()
