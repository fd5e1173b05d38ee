"""The one browser that a test process has. Playwright cannot be started twice in a thread."""

import os
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.hosting import launch_browser


@cache
def _launched(config):
    playwright = sync_playwright().start()
    config.add_cleanup(playwright.stop)
    expect.set_options(timeout=20_000)
    return launch_browser(playwright)


def shared_browser(config):
    if browser := _launched(config):
        return browser
    complain = pytest.fail if os.environ.get("CI") else pytest.skip
    return complain("No browser: install Chromium, or name one in UNDERCROFT_BROWSER.")
