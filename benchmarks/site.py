"""The static site in a real browser: its size, its start, a first visit, keys and reviews."""

import os
import shutil
import tempfile
import time
from itertools import islice
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks import reviews, web
from benchmarks.first_visit import report_first_visits
from benchmarks.measure import report
from tests.bot_play import latest, lost, script
from tests.site.hosting import ROOT, Host, build_site, gzipped_size
from tests.web.hosting import launch_browser
from undercroft import games
from undercroft.runs.manager import RunManager
from undercroft.storage.home import home_store

STARTS = 7
REVIEWS = 3
TARGET_MB, TARGET_RATIO = 6, 1.5

_BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1"));"""
_BARE_PAGE = """<script>
new Worker("worker.js", { type: "module" }).onmessage = () => (window.shown = performance.now());
</script>"""
# Notes when an element has first been painted.
_SHOWN = """new MutationObserver((_, observer) => {
    if (!document.querySelector("%s")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => (window.shown = performance.now())));
}).observe(document, { childList: true, subtree: true, attributes: true })"""
_MAP = ".game-screen .stage [aria-label^='Map.']"
_PUT_FILES = """(files) => {
    for (const [folder, name, text] of files) {
        pyodide.FS.mkdirTree(`/browser-storage/${folder}`);
        pyodide.FS.writeFile(`/browser-storage/${folder}/${name}`, text);
    }
}"""


def milliseconds_until(browser: Browser, address: str, selector: str | None = None) -> float:
    """From the start of a first visit, in a profile with nothing in its caches."""
    with browser.new_context() as context:
        if selector:
            context.add_init_script(_SHOWN % selector)
        page = context.new_page()
        page.goto(address)
        return page.wait_for_function("() => window.shown", polling=250).json_value()


def report_starts(browser: Browser, host: Host) -> None:
    bare = shutil.copytree(ROOT / "scripts/site/node_modules/pyodide", host.folder / "bare")
    (bare / "worker.js").write_text(_BARE_WORKER)
    (bare / "index.html").write_text(_BARE_PAGE)
    visits = [("/bare/", None), ("/#/delve?seed=7", _MAP)]
    rounds = [
        [milliseconds_until(browser, host.address + path, selector) for path, selector in visits]
        for _ in range(STARTS)
    ]
    pyodide, frame = map(median, zip(*rounds, strict=True))
    report(
        "first frame of Delve on a first visit",
        f"{frame:.0f} ms, against {pyodide:.0f} ms for bare Pyodide: {frame / pyodide:.2f} times "
        f"(medians of {STARTS})",
        f"within {TARGET_RATIO} times",
        frame <= TARGET_RATIO * pyodide,
    )


def rogue_walk(page: Page, host: Host) -> list[web.Times]:
    seed, steps = script("rogue", lost, "reckless")
    page.goto(f"{host.address}/#/rogue?seed={seed}")
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return web.measure(page, steps[: web.KEYS], web.WALK_PAUSE_SECONDS)


def delve_fights(page: Page, host: Host, home: Path) -> list[web.Times]:
    """As on the local server. Each fight is saved here, and put among the site's files."""

    def bring() -> None:
        paths = [*home.glob("saves/delve.*json*"), *home.glob("scores/delve.json")]
        files = [(path.parent.name, path.name, path.read_text()) for path in paths]
        page.workers[-1].evaluate(_PUT_FILES, files)
        # Once begun here too, it is filed when the next is saved, and so the site lets go of it.
        latest(RunManager(home_store()), games.entry("delve")).command("wait")

    page.goto(f"{host.address}/")
    page.get_by_role("link", name="All games").click()
    page.wait_for_function("() => navigator.serviceWorker.controller")
    return web.delve_fights(page, bring)


def report_reviews(page: Page, host: Host) -> None:
    """From a click on Review to its first moment, beside the same search in this Python."""
    manager, waits, baselines = RunManager(home_store()), [], []
    page.goto(f"{host.address}/")
    page.get_by_role("link", name="All games").click()
    for loser in reviews.LOSERS:
        for recording in islice(reviews.lost_runs(manager, *loser), REVIEWS):
            path = manager.store.recording_path(recording.header.run.id)
            page.locator("input[type=file]").first.set_input_files(path)
            (link := page.get_by_role("link", name="Review")).wait_for()
            start = time.perf_counter()
            link.click()
            page.wait_for_function("() => document.querySelector('.review-counter')?.textContent")
            waits.append(time.perf_counter() - start)
            page.get_by_role("link", name="All games").click()
            baselines.append(reviews.timed(recording)[1])
    report(
        "a review's first moment on the site",
        f"median {median(waits):.2f} s, slowest {max(waits):.2f} s of {len(waits)}; the search in "
        f"CPython {median(baselines):.2f} s and {max(baselines):.2f} s",
        f"{reviews.TARGET} s",
        max(waits) <= reviews.TARGET,
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        built, home = build_site(Path(folder, "site")), Path(folder, "home")
        os.environ["UNDERCROFT_HOME"] = str(home)
        size = gzipped_size(built) / 1e6
        report("the site", f"{size:.2f} MB gzipped", f"at most {TARGET_MB} MB", size <= TARGET_MB)
        browser = launch_browser(playwright)
        if browser is None:
            raise SystemExit("No browser: install Chromium, or name one in UNDERCROFT_BROWSER.")
        report_first_visits(browser, built, Path(folder, "slow"))
        host = Host(built, Path(folder, "www"))
        try:
            report_starts(browser, host)
            with browser.new_page(viewport=web.WINDOW) as page:
                web.report_times("Rogue on the site", rogue_walk(page, host))
            with browser.new_page(viewport=web.WINDOW) as page:
                web.report_times(
                    "Delve with six enemies on the site", delve_fights(page, host, home)
                )
            with browser.new_page(viewport=web.WINDOW) as page:
                report_reviews(page, host)
        finally:
            host.stop()


if __name__ == "__main__":
    main()
