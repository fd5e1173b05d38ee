"""Tactics on the static site, once Python has loaded: a run's rooms, and the editor's verdict.

Each wait is by the page's clock, from a press to its painted result. A page cannot read CPU time,
so beside it stands that of all the browser's processes.
"""

import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.measure import report
from tests.site.hosting import Host, build_site
from tests.web.hosting import launch_browser
from undercroft import games

VISITS = 5
TARGETS_MS = {"the first room of a run": 1000, "the next room": 100, "the editor's verdict": 300}
REST_MS = 700  # the page takes no press on the heels of a room's end

_TIMED = """([pressed, shown]) => new Promise((resolve) => {
    const start = performance.now();
    document.querySelector(pressed).click();
    new MutationObserver((_, observer) => {
        if (!document.querySelector(shown)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document, { childList: true, subtree: true, attributes: true });
})"""
_IN_PLAY = "[data-action=wait]"


class Stopwatch:
    def __init__(self, browser: Browser) -> None:
        self._devtools = browser.new_browser_cdp_session()
        self.times: dict[str, list[tuple[float, float]]] = defaultdict(list)

    def time(self, name: str, page: Page, pressed: str, shown: str) -> None:
        page.wait_for_timeout(REST_MS)
        before = self._cpu_ms()
        wait = page.evaluate(_TIMED, [pressed, shown])
        self.times[name].append((wait, self._cpu_ms() - before))

    def _cpu_ms(self) -> float:
        processes = self._devtools.send("SystemInfo.getProcessInfo")["processInfo"]
        return 1000 * sum(process["cpuTime"] for process in processes)


def visit(page: Page, host: Host, watch: Stopwatch, seed: str) -> None:
    """In a new profile, so that the first room is the first that this Python has dealt."""
    first_room, next_room, verdict = TARGETS_MS
    page.goto(f"{host.address}/")
    page.get_by_role("button", name="More of Tactics").click()
    page.wait_for_timeout(REST_MS)
    page.get_by_role("button", name="New game").click()
    watch.time(first_room, page, "dialog:last-of-type .button:not(.primary, .square)", _IN_PLAY)
    for _ in range(2):
        page.wait_for_timeout(REST_MS)
        page.keyboard.press("x")
        page.locator("dialog:not([inert])").get_by_role("button", name="Yes").click()
        page.get_by_role("button", name="Step").wait_for()
        watch.time(next_room, page, "[data-action=onward]", _IN_PLAY)
    page.goto(f"{host.address}/#/edit/tactics")
    entry = games.entry("tactics")
    for room in entry.show(entry.setup(seed, {"difficulty": "expert"}), None):
        page.wait_for_timeout(REST_MS)
        page.get_by_role("button", name="Text").click()
        page.get_by_role("textbox").fill(room.text)
        page.get_by_role("textbox").evaluate("area => area.form.requestSubmit()")
        page.get_by_role("dialog").wait_for(state="detached")
        # Undoing a change is one stroke that gives the dealt room.
        page.get_by_label("Turns").select_option("1")
        page.locator("[data-answers='0']").wait_for()
        watch.time(verdict, page, ".palette > :last-child", "[data-answers='1']")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        browser = launch_browser(playwright)
        if browser is None:
            raise SystemExit("No browser: install Chromium, or name one in UNDERCROFT_BROWSER.")
        host, watch = (
            Host(build_site(Path(folder, "site")), Path(folder, "www")),
            Stopwatch(browser),
        )
        try:
            for seed in range(VISITS):
                with browser.new_context(service_workers="block") as context:
                    visit(context.new_page(), host, watch, str(seed))
        finally:
            host.stop()
    for name, target in TARGETS_MS.items():
        waits, work = zip(*watch.times[name], strict=True)
        report(
            f"{name}, on the site",
            f"median {median(waits):.0f} ms, slowest {max(waits):.0f} ms of {len(waits)}; "
            f"CPU time {median(work):.0f} ms and {max(work):.0f} ms",
            f"{target} ms",
            max(waits) <= target,
        )


if __name__ == "__main__":
    main()
