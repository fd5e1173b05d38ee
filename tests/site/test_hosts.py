"""Hosts and browsers that are not as we would wish: the site runs, or says what stops it."""

import pytest
from playwright.sync_api import expect

from tests.site.quirky_host import QuirkyHost
from tests.site.tabs import LOADING_MS

_AS_IN_2023 = """delete Map.groupBy; delete Promise.withResolvers;
delete Array.prototype.toSorted; delete Array.prototype.toReversed;"""
_IS_INSTALLED = "navigator.serviceWorker.getRegistration().then((each) => !!each?.active)"
_KEPT = """async () => {
    const [name] = await caches.keys();
    return name ? (await (await caches.open(name)).keys()).length : 0;
}"""


@pytest.fixture
def quirks(built_site, tmp_path):
    running = QuirkyHost(built_site, tmp_path / "quirky")
    yield running
    running.stop()


def built(host, name):
    return next(host.folder.glob(f"*/**/{name}"))


def prefix(script, code):
    script.write_text(code + script.read_text())


def expect_told(tab, words):
    expect(tab.page.get_by_role("alert").filter(has_text=words)).to_be_visible(timeout=LOADING_MS)
    tab.page.close()
    tab.errors.clear()


def test_no_file_has_an_odd_ending_or_could_be_taken_for_gzip(built_site):
    files = [path for path in built_site.rglob("*") if path.is_file()]
    usual = {".bin", ".css", ".html", ".js", ".png", ".svg", ".txt", ".wasm", ".webmanifest"}
    assert {path.suffix for path in files} <= usual
    assert [path for path in files if path.read_bytes().startswith(b"\x1f\x8b")] == []


def test_it_plays_from_an_address_with_no_slash_and_then_offline(open_site, quirks):
    tab = open_site("?from=chat#/rogue?seed=7", at=quirks, offline=True)
    assert tab.play(".") == 1
    assert tab.page.url == f"{quirks.address}/#/rogue"
    assert tab.page.evaluate("getComputedStyle(document.body).display") == "flex"
    tab.wait_until(lambda: tab.page.evaluate(_IS_INSTALLED))
    tab.errors[:] = [error for error in tab.errors if "404" not in error]
    quirks.stop()
    tab.devices.send("Network.clearBrowserCache")
    tab.reload()
    assert tab.play(".") == 2


def test_it_can_be_installed_and_an_emptied_cache_is_filled_again(open_site, host):
    tab = open_site("/", offline=True)
    tab.wait_until_kept_offline()
    manifest = tab.devices.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["startUrl"]) == ([], f"{host.address}/")
    whole = tab.page.evaluate(_KEPT)
    tab.page.evaluate("caches.keys().then(([name]) => caches.delete(name))")
    tab.reload()
    tab.wait_until(lambda: tab.page.evaluate(_KEPT) == whole)
    host.stop()
    tab.devices.send("Network.clearBrowserCache")
    tab.page.goto("about:blank")
    tab.go("/?from=chat#/rogue?seed=7")
    assert tab.play(".") == 1


def test_it_plays_without_what_javascript_has_gained_since_pyodides_browsers(open_site, host):
    for name in ("page.js", "worker.js"):
        prefix(built(host, name), _AS_IN_2023)
    tab = open_site("/#/crawler?seed=7")
    assert tab.play("ArrowDown") == 1
    tab.press("?")
    expect(tab.dialog).to_be_visible()
    tab.reload()
    assert tab.frame["turn"] == 1


@pytest.mark.parametrize("name", ["page.js", "worker.js", "style.css"])
def test_a_file_of_the_wrong_type_is_named(open_site, quirks, name):
    quirks.types[name] = "text/plain"
    expect_told(open_site("/", at=quirks, wait=False), f"{name} as text/plain")


@pytest.mark.parametrize("name", ["page.js", "games.bin"])
def test_a_missing_file_is_named(open_site, host, name):
    built(host, name).unlink()
    expect_told(open_site("/", wait=False), f"error 404 for the site's file {name}")


@pytest.mark.parametrize("name", ["page.js", "python.bin", "pyodide.asm.wasm"])
def test_a_download_that_breaks_off_is_blamed_on_the_connection(open_site, quirks, name):
    quirks.cut.add(name)
    expect_told(open_site("/", at=quirks, wait=False), "Check the connection")


@pytest.mark.parametrize("name", ["python.bin", "pyodide.asm.wasm"])
def test_a_file_that_the_host_has_only_half_of_is_named(open_site, host, name):
    built(host, name).write_bytes(built(host, name).read_bytes()[:100_000])
    expect_told(open_site("/", wait=False), f"{name} arrived cut short")


@pytest.mark.parametrize("feature", ["DecompressionStream", "WebAssembly"])
def test_what_the_browser_lacks_is_named(open_site, host, feature):
    prefix(built(host, "worker.js"), f"delete self.{feature};")
    expect_told(open_site("/", wait=False), f"This browser has no {feature}")


def test_any_other_fault_of_the_page_is_shown(open_site, host):
    prefix(built(host, "page.js"), "newfangled();")
    expect_told(open_site("/", wait=False), "newfangled is not defined")
