"""A short game of each kind in Firefox, on the local server and on the static site."""

from contextlib import suppress
from functools import cache

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

import undercroft
from tests.web.tabs import FAST_FORWARD, GUARD_MS
from undercroft import games
from undercroft.bots import new_bot

KEYS = {"up": Keys.UP, "down": Keys.DOWN, "left": Keys.LEFT, "right": Keys.RIGHT}
KEYS |= {"explore": "x", "wait": ".", "reveal": "x"}
MOST_COMMANDS = 40

# Both transports read a reply as JSON.
LISTEN = """
const { parse } = window.JSON;
window.errors = [];
window.JSON.parse = (text) => {
  const value = parse(text);
  if (value?.position && value.frame) window.frame = value.frame;
  return value;
};
addEventListener("error", (event) => errors.push(event.message));
addEventListener("unhandledrejection", (event) => errors.push(String(event.reason)));
"""
# The page takes no key or answer until what has come up has been seen.
READ = f"fastForward({GUARD_MS});"
ANSWER_YES = """
const asked = document.querySelector("dialog[open]:not([inert])");
[...(asked?.querySelectorAll("button") ?? [])].find((each) => each.innerText === "Yes")?.click();
"""
GO_ON = f"{READ} document.querySelector('[data-action=onward]')?.click();"


@cache
def short_game(name):
    """A seed, and commands that end its game soon, each with the frame that it leads to."""
    for seed in map(str, range(100)):
        game, bot, moves = undercroft.new_game(name, seed), new_bot(name, "reckless", seed), []
        with suppress(undercroft.Refused):
            while len(moves) < MOST_COMMANDS:
                frame = game.frame()
                if "explore" in games.entry(name).controls.commands:
                    calm = frame.status.get("phase") == "roam" or not frame.others
                    command = "explore" if calm else "wait"
                elif "reveal" in games.entry(name).controls.commands:
                    command = frame.legal[-1]
                else:
                    command = bot(frame)
                game.apply(command)
                moves.append((command, game.frame()))
                if game.outcome:
                    return seed, moves
    raise AssertionError("no seed gave a short game")


def wait_for(browser, script, *arguments):
    waiting = WebDriverWait(browser, 90, poll_frequency=0.02)
    return waiting.until(lambda _: browser.execute_script(script, *arguments))


def make(browser, command):
    if command == "next":
        browser.execute_script(GO_ON)
    elif command in KEYS:
        ActionChains(browser, duration=0).send_keys(KEYS[command]).perform()
    else:
        x, y = command.split()[1:]
        browser.find_element("css selector", f"[role=gridcell][data-x='{x}'][data-y='{y}']").click()


@pytest.mark.parametrize("name", games.NAMES)
def test_a_game_is_played_to_its_end_screen(firefox, address, name):
    seed, moves = short_game(name)
    firefox.get(f"{address}/{name}?seed={seed}")
    wait_for(firefox, f"return document.querySelector('header')?.innerText.includes('Seed {seed}')")
    firefox.execute_script(FAST_FORWARD + LISTEN)
    for command, frame in moves:
        make(firefox, command)
        arrived = f"window.frame?.turn === {frame.turn} && frame.map.join('') === arguments[0]"
        wait_for(firefox, f"{READ} {ANSWER_YES} return {arrived}", "".join(frame.map))
    ended = "document.querySelector('[aria-label=Result]')"
    result = wait_for(firefox, f"if (!{ended}) {{ {GO_ON} }} return {ended}")
    assert result.get_attribute("data-outcome") == frame.outcome
    assert "Share" in result.text
    stage = firefox.find_element("css selector", ".stage").rect
    assert min(stage["width"], stage["height"]) > 300
    assert firefox.execute_script("return errors") == []
