"""One build of the site for the whole session, and a host and a browser profile for each test.

`open_site("/#/coins?seed=7")` gives a Tab. UNDERCROFT_SITE names a built site to test instead.
"""

import os
import shutil
from pathlib import Path

import pytest
from filelock import FileLock

from tests.site.hosting import Host, build_site
from tests.site.tabs import SiteTab
from tests.web.browser import shared_browser
from tests.web.tabs import PHONE

_SEEN_BEFORE = """{
    const { getItem } = Storage.prototype;
    Storage.prototype.getItem = function (key) {
        return getItem.call(this, key) ?? (key.startsWith("undercroft settings") ? "{}" : null);
    };
}"""


@pytest.fixture(scope="session")
def browser(pytestconfig):
    return shared_browser(pytestconfig)


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """Makes a folder with `make`, unless another of xdist's workers has done so."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared

    def made(name, make):
        with FileLock(shared / "building.lock"):
            if not (shared / name / "index.html").exists():
                make(shared / name)
        return shared / name

    return made


@pytest.fixture(scope="session")
def built_site(once):
    if not (shutil.which("npm") or os.environ.get("CI")):
        pytest.skip("Building the site needs Node.js, with npm.")
    named = os.environ.get("UNDERCROFT_SITE")
    return Path(named) if named else once("site", build_site)


@pytest.fixture
def host(built_site, tmp_path):
    running = Host(built_site, tmp_path / "www")
    yield running
    running.stop()


@pytest.fixture
def open_site(browser, host):
    """Opens a tab in a new profile, or `beside` another. An error in its console fails the test.

    Only a profile that is for `offline` use has the service worker, which copies the whole site.
    Unless it is a `first` visit, the profile is that of someone who has looked in before.
    """
    tabs = []

    def open_tab(
        path,
        *,
        at=host,
        phone=False,
        beside=None,
        prepare=None,
        wait=True,
        offline=False,
        first=False,
    ):
        options = {"reduced_motion": "reduce", **(PHONE if phone else {})}
        options["service_workers"] = "allow" if offline else "block"
        context = beside.page.context if beside else browser.new_context(**options)
        if not (first or beside):
            context.add_init_script(_SEEN_BEFORE)
        if prepare:
            prepare(context)
        tabs.append(SiteTab(context, at.address, path, wait))
        return tabs[-1]

    yield open_tab
    errors = [error for tab in tabs for error in tab.errors]
    for tab in tabs:
        tab.page.context.close()
    assert errors == []
