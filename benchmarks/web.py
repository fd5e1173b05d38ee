"""Rogue in a real browser on loopback: from a key to its painted frame."""

import tempfile
import time
from statistics import median

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import percentile, report
from tests.bot_play import lost, script
from tests.web.hosting import Server, launch_browser
from tests.web.tabs import ARROWS

KEYS = 200
PAUSE_SECONDS = 0.1
TARGET_MS = 33

# The map's label is set with each new frame. A message posted from the animation frame after
# that arrives once the browser has painted it.
_STOPWATCH = """() => {
    const [channel, pressed] = [new MessageChannel(), []];
    window.painted = [];
    addEventListener("keydown", ({ timeStamp }) => pressed.push(timeStamp), true);
    channel.port1.onmessage = () => painted.push(performance.now() - pressed.shift());
    new MutationObserver(() => requestAnimationFrame(() => channel.port2.postMessage(null)))
        .observe(document.querySelector(".stage canvas"), { attributeFilter: ["aria-label"] });
}"""
_EMPTY_REQUEST = """async () => {
    const start = performance.now();
    await (await fetch("/", { method: "HEAD", cache: "no-store" })).text();
    return performance.now() - start;
}"""


def measure(page: Page, steps: tuple[str, ...]) -> tuple[list[float], list[float]]:
    """Milliseconds for each key, and for an empty request after each."""
    empties = []
    page.evaluate(_STOPWATCH)
    for step in steps:
        page.keyboard.press(ARROWS.get(step, "."))
        time.sleep(PAUSE_SECONDS)  # Playwright keeps still, so as not to compete for a core
        empties.append(page.evaluate(_EMPTY_REQUEST))
    keys = page.evaluate("painted")
    assert len(keys) == len(steps), "a key gave no frame"
    return keys, empties


def main() -> None:
    seed, steps = script("rogue", lost, "reckless")
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        browser = launch_browser(playwright)
        if browser is None:
            raise SystemExit("No browser: install Chromium, or name one in UNDERCROFT_BROWSER.")
        server = Server(home)
        try:
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            page.goto(f"{server.address}/rogue?seed={seed}")
            page.get_by_role("img", name="Map.").wait_for()
            keys, empties = measure(page, steps[:KEYS])
        finally:
            server.stop()
    slow, slow_empty = percentile(keys, 95), percentile(empties, 95)
    report(
        "key to painted frame in the browser",
        f"p95 {slow:.1f} ms, median {median(keys):.1f} ms over {len(keys)} keys; an empty request "
        f"p95 {slow_empty:.1f} ms, median {median(empties):.1f} ms; {slow / slow_empty:.1f} times",
        f"under {TARGET_MS} ms at p95",
        slow < TARGET_MS,
    )


if __name__ == "__main__":
    main()
