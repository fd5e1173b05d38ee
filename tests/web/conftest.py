"""A server and a home of its own for each test, and one browser for them all."""

import pytest

from tests.web.browser import shared_browser
from tests.web.hosting import Server
from tests.web.tabs import PHONE, Tab


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("UNDERCROFT_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def server(home):
    running = Server(home)
    yield running
    running.stop()


@pytest.fixture(scope="session")
def browser(pytestconfig):
    return shared_browser(pytestconfig)


@pytest.fixture
def visit(browser, server):
    """Opens a tab. Any error in its console fails the test, unless the test takes it away."""
    tabs = []

    def open_tab(path, *, phone=False, at=server, **options):
        options = {"reduced_motion": "reduce", **(PHONE if phone else {}), **options}
        tabs.append(Tab(browser.new_context(**options), at.address, path))
        return tabs[-1]

    yield open_tab
    errors = [error for tab in tabs for error in tab.errors]
    for tab in tabs:
        tab.page.context.close()
    assert errors == []
