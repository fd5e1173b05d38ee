"""The page "You" with 15,000 scores: its data, and from a press to the painted page."""

import io
import json
import tempfile
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import report, seconds
from tests.site.hosting import Host, build_site
from tests.stats.history import write_history
from tests.web.hosting import Server, launch_browser
from undercroft import games
from undercroft.runs.manager import RunManager
from undercroft.stats.record import record_of
from undercroft.storage.store import Store
from undercroft.transfer.exporting import export_to

SCORES = 15_000
ROUNDS = 7
TARGET_MS = 1000
LOADING_MS = 120_000

_OPEN = """(address) => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (!document.querySelector(".you-game")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document, { childList: true, subtree: true });
    history.pushState(null, "", address);
    dispatchEvent(new PopStateEvent("popstate"));
})"""


def history(home: Path, names: tuple[str, ...]) -> RunManager:
    store = Store(home, home)
    write_history(store, SCORES, names)
    return RunManager(store)


def time_the_record(name: str, manager: RunManager) -> None:
    files = list(manager.store.data_folder.glob("scores/*.json"))

    def load() -> None:
        for file in files:
            json.loads(file.read_bytes())

    rounds = [(seconds(lambda: record_of(manager)), seconds(load)) for _ in range(ROUNDS)]
    ours, plain = (1000 * median(each) for each in zip(*rounds, strict=True))
    result = f"median {ours:.0f} ms, {ours / plain:.1f}x json.loads of the same files"
    report(name, result, f"{TARGET_MS} ms", ours <= TARGET_MS)


def time_the_page(name: str, page: Page, address: str) -> None:
    """From a page that reads no scores, which is not there."""
    times = []
    for _ in range(ROUNDS):
        page.get_by_text("There is no page").wait_for(timeout=LOADING_MS)
        times.append(page.evaluate(_OPEN, address))
        page.go_back()
    result = f"first {times[0]:.0f} ms, median {median(times):.0f} ms of {ROUNDS}"
    report(name, result, f"{TARGET_MS} ms", max(times[0], median(times)) <= TARGET_MS)


def on_the_site(page: Page, host: Host, manager: RunManager) -> None:
    export_to(export := io.BytesIO(), manager)
    page.goto(f"{host.address}/#/you")
    page.locator(".you-page").wait_for(timeout=LOADING_MS)
    page.get_by_role("button", name="Settings").click()
    file = {"name": "all.zip", "mimeType": "application/zip", "buffer": export.getvalue()}
    page.locator("dialog input[type=file]").set_input_files(file)
    page.locator(".you-game").wait_for(state="attached", timeout=LOADING_MS)
    page.goto(f"{host.address}/#/nowhere")
    page.reload()
    time_the_page("the page on the site, once Python has loaded", page, "#/you")


def main() -> None:
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder = Path(name)
        manager = history(folder / "all", games.NAMES)
        time_the_record(f"the record of {SCORES:,} scores", manager)
        time_the_record("the same, all in Tactics", history(folder / "one", ("tactics",)))
        browser = launch_browser(playwright)
        if browser is None:
            raise SystemExit("No browser: install Chromium, or name one in UNDERCROFT_BROWSER.")
        server = Server(folder / "all")
        try:
            page = browser.new_page()
            page.goto(f"{server.address}/nowhere")
            time_the_page("the page on the local server", page, "/you")
        finally:
            server.stop()
        host = Host(build_site(folder / "site"), folder / "www")
        try:
            on_the_site(browser.new_page(service_workers="block"), host, manager)
        finally:
            host.stop()


if __name__ == "__main__":
    main()
