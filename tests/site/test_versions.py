"""A second build that takes the place of the first."""

import re
import shutil
import zlib
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.site.hosting import ROOT, SUB_PATH, build_site, gzipped_size, run_build
from tests.site.tabs import LOADING_MS

_VERSION = "import json, sys; json.dumps(getattr(sys, 'build', 'first'))"
_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
    return worker?.state;
}"""
ADDRESS = "https://example.org/play"
OLDEST = "undercroft-0123456789ab"


def repacked(site, library):
    """A stand-in for the build's slow step, which gives that site's Python with a new version."""
    (old,) = site.glob("*/python.bin")
    archive = BytesIO(zlib.decompress(old.read_bytes()))
    with ZipFile(archive, "a") as new:
        new.writestr("sitecustomize.py", "import sys; sys.build = 'second'")
    library.write_bytes(zlib.compress(archive.getvalue(), 1))
    extensions = ", ".join(f'"{path.name}": read("{path}")' for path in old.parent.glob("*.wasm"))
    catalogue, first_visit = re.findall(
        '/json" id=".+?">(.*?)</script>', (site / "index.html").read_text()
    )
    return f"""import {{ readFileSync as read }} from "node:fs";
    export const packPython = () => ({{
        library: read("{library}"), games: read("{old.with_name("games.bin")}"),
        extensions: {{ {extensions} }}, catalogue: {catalogue!r}, firstVisit: {first_visit!r},
    }});"""


@pytest.fixture(scope="session")
def second_site(once, built_site, tmp_path_factory):
    """Another version, built into a folder that holds the first, an older one, and other files."""

    def build(folder):
        project = tmp_path_factory.mktemp("project")
        shutil.copy(ROOT / "constraints.txt", project)
        for part in ("docs/pictures", "scripts", "src"):
            ignored = shutil.ignore_patterns("node_modules", "__pycache__")
            shutil.copytree(ROOT / part, project / part, ignore=ignored)
        (project / "scripts/site/node_modules").symlink_to(ROOT / "scripts/site/node_modules")
        (project / "scripts/site/python.js").write_text(repacked(built_site, project / "library"))
        shutil.copytree(built_site, folder)
        for name in (OLDEST, "undercroft-notes"):
            (folder / name).mkdir()
        (folder / "CNAME").write_text("example.org")
        # This name opens what a build with no name has stored at that path.
        build_site(folder, project, ["--storage", f"/{SUB_PATH}/", "--address", ADDRESS])

    return once("second site", build)


def builds_in(folder):
    return {path.parent.name for path in folder.glob("*/page.js")}


def test_the_site_is_within_6_mb_gzipped(built_site):
    assert gzipped_size(built_site) <= 6_000_000


def test_a_build_keeps_the_one_before_it_and_all_that_is_not_ours(built_site, second_site):
    assert builds_in(built_site) < builds_in(second_site)
    assert len(list(second_site.glob("pyodide-*"))) == 1
    assert not (second_site / OLDEST).exists()
    assert (second_site / "undercroft-notes").is_dir()
    assert (second_site / "CNAME").read_text() == "example.org"


def test_a_build_refuses_to_replace_someone_elses_page(built_site, tmp_path):
    (tmp_path / "index.html").write_text("mine")
    done = run_build(tmp_path)
    assert (done.returncode, "index.html is not Undercroft's" in done.stderr) == (1, True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_build_refuses_to_lose_the_name_of_the_storage(second_site):
    done = run_build(second_site)
    assert (done.returncode, f"has --storage /{SUB_PATH}/" in done.stderr) == (1, True)


def test_links_have_a_picture_only_if_the_build_knows_its_address(built_site, second_site):
    def pictures(folder):
        return re.findall('"og:image" content="(.*?)"', (folder / "index.html").read_text())

    assert pictures(built_site) == []
    (picture,) = pictures(second_site)
    assert (second_site / picture.removeprefix(f"{ADDRESS}/")).read_bytes().startswith(b"\x89PNG")


def await_takeover(tab, build):
    """If a request crosses the takeover, that waits until the old service worker is stopped.

    Chromium stops an idle one by itself, but not while a debugger is attached, as here.
    """
    base = expect(tab.page.locator("base"))
    try:
        base.to_have_attribute("href", f"./{build}/")
    except AssertionError:
        session = tab.page.context.new_cdp_session(tab.page)
        session.send("ServiceWorker.enable")
        session.send("ServiceWorker.stopAllWorkers")
        base.to_have_attribute("href", f"./{build}/", timeout=LOADING_MS)


def test_a_new_version_waits_for_the_home_page_and_opens_the_saves(open_site, host, second_site):
    tab = open_site("/#/rogue?seed=7", offline=True)
    tab.wait_until_kept_offline()
    first = tab.python(_VERSION)
    host.publish(second_site)
    (newest,) = builds_in(second_site) - {tab.page.evaluate("document.baseURI").split("/")[-2]}

    # An upload that is not yet whole is not taken.
    library = host.folder / newest / "python.bin"
    library.write_bytes(library.read_bytes()[:1000])
    assert tab.page.evaluate(_UPDATE) == "redundant"

    host.publish(second_site)
    assert tab.page.evaluate(_UPDATE) == "installed"
    assert tab.play(".", ".") == 2
    tab.reload()
    assert (tab.frame["turn"], tab.python(_VERSION)) == (2, first)

    tab.press("q")
    await_takeover(tab, newest)
    tab.page.get_by_role("link", name="Continue").click(timeout=LOADING_MS)
    expect(tab.page.locator(".seed-line")).to_contain_text("7")
    assert (tab.play("."), tab.python(_VERSION)) == (3, "second")
    assert [name.split()[-1] for name in tab.page.evaluate("caches.keys()")] == [newest]


def test_a_page_loads_only_its_own_build_and_named_storage_from_any_path(
    open_site, host, second_site
):
    """With no service worker, a cache hands out the old page once the new files are there."""
    old_page = (host.folder / "index.html").read_text()
    host.publish(second_site)
    (host.folder / "cached.html").write_text(old_page)
    tab = open_site("/cached.html#/rogue?seed=7")
    assert tab.play(".") == 1
    assert tab.python(_VERSION) != "second"
    shutil.copytree(second_site, host.folder / "upload-2")
    tab.go("/upload-2/index.html#/rogue")
    assert (tab.frame["turn"], tab.python(_VERSION)) == (1, "second")
