"""The one browser that a test process has. Playwright cannot be started twice in a thread."""

import os
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.web.hosting import launch_browser

# A test's page is gone before optimised code has paid for its compiling.
_NO_OPTIMISING = "--js-flags=--no-opt --no-maglev --liftoff-only --single-threaded-gc"
# Or, from the first key on, the page's sound wakes two processes a hundred times a second.
_LAZY_SOUND = "--audio-buffer-size=8192"


@cache
def _launched(config):
    playwright = sync_playwright().start()
    config.add_cleanup(playwright.stop)
    expect.set_options(timeout=20_000)
    return launch_browser(playwright, _NO_OPTIMISING, _LAZY_SOUND)


def shared_browser(config):
    if browser := _launched(config):
        return browser
    complain = pytest.fail if os.environ.get("CI") else pytest.skip
    return complain("No browser: install Chromium, or name one in UNDERCROFT_BROWSER.")
