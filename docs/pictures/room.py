"""Takes the README's picture of a room of Tactics, as a phone shows it."""

import os
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.bot_play import start_run
from tests.web.hosting import Server, launch_browser
from undercroft.games.tactics.rooms.sample import SAMPLE


def main():
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["UNDERCROFT_HOME"] = home
        start_run("tactics", "sample", board=SAMPLE)
        browser, server = launch_browser(playwright), Server(home)
        try:
            page = browser.new_page(viewport={"width": 375, "height": 589}, color_scheme="dark")
            page.goto(f"{server.address}/tactics", wait_until="networkidle")
            page.wait_for_timeout(1000)
            page.locator(".room-stage .level").screenshot(
                path=Path(__file__).with_name("tactics-room.png")
            )
        finally:
            server.stop()


if __name__ == "__main__":
    main()
