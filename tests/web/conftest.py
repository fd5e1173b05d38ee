"""A server and a home of its own for each test, and one browser for them all."""

import pytest

from tests.web.browser import shared_browser
from tests.web.hosting import ThreadServer
from tests.web.tabs import PHONE, Tab


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("UNDERCROFT_HOME", str(tmp_path / "home"))
    (tmp_path / "home").mkdir()
    return tmp_path / "home"


@pytest.fixture
def server(home):
    running = ThreadServer(home)
    yield running
    running.stop(wait=False)


@pytest.fixture
def pad(home):
    (home / "settings.toml").write_text("pad = true")


@pytest.fixture
def modules(server):
    """The page comes as its own modules, and a test can import those that it runs."""
    server.bundled = False


@pytest.fixture(scope="session")
def browser(pytestconfig):
    return shared_browser(pytestconfig)


@pytest.fixture
def visit(browser, server):
    """Opens a tab, which runs `script` first. An error left in its console fails the test."""
    tabs = []

    def open_tab(path, *, phone=False, at=server, script=None, **options):
        options = {"reduced_motion": "reduce", **(PHONE if phone else {}), **options}
        context = browser.new_context(**options)
        if script:
            context.add_init_script(script)
        tabs.append(Tab(context, at.address, path))
        return tabs[-1]

    yield open_tab
    errors = [error for tab in tabs for error in tab.errors]
    for tab in tabs:
        tab.page.context.close()
    assert errors == []
