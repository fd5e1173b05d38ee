"""Takes the pictures in this folder: each game mid-run, in a pseudo-terminal and in Chromium."""

import html
import os
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from docs.pictures.animation import film_fight
from tests.bot_play import save_before
from tests.terminal.pseudo_terminal import Terminal
from tests.web.hosting import Server, launch_browser
from undercroft.engine.grid import DIRECTIONS

HERE = Path(__file__).parent
CELL_WIDTH, CELL_HEIGHT = 9, 18

MOMENTS = {
    "delve": lambda frame, _: (
        frame.status["act"] == 2
        and len({other.kind for other in frame.others}) == len(frame.others) == 4
        and not any("boss" in other.tags for other in frame.others)
        and len({frame.forecast.get(way) for way in DIRECTIONS} - {None}) > 2
        and sum(other.intent == "land" for other in frame.others) > 1
        and sum(len(t.tiles) for o in frame.others for t in o.threats if t.kind == "blow") > 5
        and any(room.fighting and room.height > 6 for room in frame.rooms)
    ),
    "rogue": lambda frame, _: (
        frame.status["depth"] > 3
        and frame.others
        and frame.ground == "."
        and len(frame.marks["lit"]) > 55
        and frame.status["keys"]
        and 8 < frame.you[1] < 16
        and "".join(frame.map).count(".") > 110
    ),
    "crawler": lambda frame, _: (
        frame.status["level"] == 2 and len({other.tags[0] for other in frame.others}) == 3
    ),
    "coins": lambda frame, _: frame.status["phase"] == "race" and frame.turn == 6,
}
# Fonts leave seams between block characters, so those are painted.
BLOCKS = {
    "█": "{0}",
    "▀": "linear-gradient({0} 50%, {1} 0)",
    "▄": "linear-gradient({1} 50%, {0} 0)",
}


def cell(x, y, character):
    ink, paper = f"#{character.fg}", f"#{character.bg}"
    text = "" if character.data in BLOCKS else html.escape(character.data)
    style = (
        f"position:absolute; left:{x * CELL_WIDTH}px; top:{y * CELL_HEIGHT}px;"
        f"width:{CELL_WIDTH}px; height:{CELL_HEIGHT}px; z-index:{100 - x}; color:{ink};"
        f"background:{BLOCKS.get(character.data, '{1}').format(ink, paper)};"
        f"font:{'bold' if character.bold else ''} 15px/{CELL_HEIGHT}px 'DejaVu Sans Mono',monospace"
    )
    return f'<span style="{style}">{text}</span>'


def terminal_picture(browser, game):
    terminal = Terminal("play", game).sees("q leave")
    terminal.read(0.5)
    terminal.close()
    rows = terminal.screen.buffer
    page = browser.new_page(viewport={"width": 80 * CELL_WIDTH, "height": 24 * CELL_HEIGHT})
    page.set_content("".join(cell(x, y, rows[y][x]) for y in range(24) for x in range(80)))
    page.screenshot(path=HERE / f"{game}-terminal.png")


def browser_picture(browser, game, server):
    size = {"width": 1200, "height": 720}
    page = browser.new_page(viewport=size, color_scheme="dark", device_scale_factor=0.75)
    page.goto(f"{server.address}/{game}", wait_until="networkidle")
    page.wait_for_timeout(1000)
    page.screenshot(path=HERE / f"{game}-browser.png")


def main():
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["UNDERCROFT_HOME"] = home
        (Path(home) / "settings.toml").write_text("tips = false")
        browser, server = launch_browser(playwright), Server(home)
        try:
            for game, moment in MOMENTS.items():
                save_before(game, moment)
                terminal_picture(browser, game)
                browser_picture(browser, game, server)
            film_fight(browser, server, HERE / "delve-fight.gif")
        finally:
            server.stop()


if __name__ == "__main__":
    main()
