"""The third version in both line modes, the terminal and the page, none of which knows of it."""

import json

import pytest
from playwright.sync_api import expect

from tests.bot_play import latest, saved
from tests.processes import command_line
from tests.terminal.pseudo_terminal import ENTER, RIGHT, Terminal
from tests.third_rules.leaping import FLAGS, SETUP, save_a_fight
from tests.web.browser import shared_browser
from tests.web.home_steps import menu_of
from tests.web.hosting import Server
from tests.web.tabs import Tab
from undercroft import games

pytestmark = pytest.mark.slow


@pytest.fixture
def menu():
    screen = Terminal()
    yield screen
    screen.close()


@pytest.fixture
def tab(home, pytestconfig):
    server = Server(home)
    context = shared_browser(pytestconfig).new_context(reduced_motion="reduce")
    try:
        yield (opened := Tab(context, server.address, "/"))
        assert opened.errors == []
    finally:
        context.close()
        server.stop()


def test_json_mode_takes_the_options_as_flags_and_the_move_as_a_command():
    asked = "explore\nexplore\n"
    done = command_line("play", "delve", "--seed", "7", *FLAGS, "--json", stdin=asked)
    frame = json.loads(done.stdout.splitlines()[-1])
    assert (frame["status"]["oaths"], frame["status"]["collapse_turn"]) == (["feeble", "hasty"], 20)
    leap = next(move for move in frame["legal"] if move.startswith("leap"))
    done = command_line("play", "delve", "--json", stdin=leap)
    assert json.loads(done.stdout.splitlines()[-1])["messages"][0] == "You leap."


def test_plain_mode_offers_explains_and_tells_the_move():
    save_a_fight()
    told = command_line("play", "delve", stdin="help\nrules\nleap right\n").stdout
    for words in ("leap right (safe)", "leap two tiles", "You leap.", "leap after 1 blow"):
        assert words in told
    assert "shove" not in told.lower()


def test_the_menu_offers_the_options(menu, manager):
    menu.select_game("delve").press(ENTER).sees("▸ GUARD ◂")
    menu.click(*menu.find("LEAPER")).sees("▸ LEAPER ◂")
    menu.click(*menu.find("feeble")).sees("[x] feeble", "You have 15 HP.")
    menu.click(*menu.find("Start")).sees("Crypt 1", "rapier")
    setup = latest(manager, games.entry("delve")).setup
    assert (setup.rules, setup.options) == (3, {"hero": "leaper", "oaths": ("feeble",)})


def test_the_terminal_aims_the_move_and_explains_the_boon(request):
    save_a_fight()
    screen = request.getfixturevalue("menu").select_game("delve").sees("Continue").press(ENTER)
    screen.sees("f leap ─", "f leap  l look").press("i").sees("A wound deals 1").press("q")
    screen.press("f", RIGHT).sees("PREVIEW: leap right", "-2♥")
    screen.press(ENTER).sees("You leap.", "leap in 1 hit")
    assert saved("delve").you == (4, 3)


def test_the_page_offers_the_options_and_plays_the_move(tab, manager):
    card = menu_of(tab, "Delve")
    card.get_by_label("Seed").fill("7")
    card.get_by_role("button", name="New game").click()
    for name in ("Easy", "Leaper", "Hasty", "Feeble"):
        tab.pause()
        tab.dialog.get_by_label(name).click()
    tab.button("Start").click()
    expect(tab.page.get_by_role("meter", name="HP")).to_contain_text("15 / 15")
    assert latest(manager, games.entry("delve")).setup == SETUP

    save_a_fight()
    tab.go("/delve")
    leap = tab.page.get_by_role("group", name="Actions").get_by_role("button", name="Leap")
    expect(leap).to_contain_text("at best safe")
    expect(tab.page.locator(".side")).to_contain_text("A wound deals 1")
    tab.press("f")
    expect(tab.status).to_contain_text("Leap right: safe. Zombie takes 2")
    tab.press("Enter")
    expect(leap).to_contain_text("in 1 blow")
    assert tab.commands == ["leap right"]
    tab.press("?")
    expect(tab.dialog).to_contain_text("An enemy under you takes 2")
