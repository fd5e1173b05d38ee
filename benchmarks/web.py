"""Rogue and Delve in a real browser on loopback: key to painted frame, beside a bare page."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page, sync_playwright

from benchmarks.measure import percentile, report
from tests.bot_play import lost, script
from tests.delve_staging import at_depth, in_phase, play_until, save
from tests.web.hosting import Server, launch_browser
from tests.web.tabs import ARROWS, STEPS

KEYS = 200
FIGHT_KEYS = 120
PACK = 6
# Between the keys of a walk, and of a fight, where each turn is animated whole.
WALK_PAUSE_SECONDS, FIGHT_PAUSE_SECONDS = 0.1, 0.45
TARGET_MS, TARGET_RATIO = 33, 1.5
WINDOW = {"width": 1280, "height": 720}

# The map's label is set with each new frame. A message posted from the animation frame after
# that arrives once the browser has painted it.
_STOPWATCH = """() => {
    const [channel, pressed] = [new MessageChannel(), []];
    window.painted = [];
    addEventListener("keydown", ({ timeStamp }) => pressed.push(timeStamp), true);
    channel.port1.onmessage = () => painted.push(performance.now() - pressed.shift());
    new MutationObserver(() => requestAnimationFrame(() => channel.port2.postMessage(null)))
        .observe(document.querySelector(".stage [role=img]"), { attributeFilter: ["aria-label"] });
}"""
_EMPTY_REQUEST = """async () => {
    const start = performance.now();
    await (await fetch("/", { method: "HEAD", cache: "no-store" })).text();
    return performance.now() - start;
}"""
_BARE_PAGE = """<div class="stage">
<div role="img" aria-label="Map." style="width: 1em">@</div>
</div>
<script>
const piece = document.querySelector("[role=img]");
let x = 0;
addEventListener("keydown", () => {
    x = (x + 40) % 400;
    piece.style.transform = `translateX(${x}px)`;
    piece.ariaLabel = `Map. ${x}`;
});
</script>"""


class Times(NamedTuple):
    """Milliseconds for a key, for the same key on the bare page, and for an empty request."""

    key: float
    bare: float
    empty: float


def measure(page: Page, steps: Sequence[str], pause: float) -> list[Times]:
    """The game and the bare page take turns, each in its own window."""
    empties = []
    with page.context.browser.new_page(viewport=page.viewport_size) as bare:
        bare.set_content(_BARE_PAGE)
        for each in (page, bare):
            each.get_by_role("img", name="Map.").wait_for()
            each.evaluate(_STOPWATCH)
        for step in steps:
            for each, rest in ((page, pause), (bare, WALK_PAUSE_SECONDS)):
                each.keyboard.press(ARROWS.get(step, "."))
                time.sleep(rest)  # Playwright keeps still, so as not to compete for a core
            empties.append(page.evaluate(_EMPTY_REQUEST))
        columns = page.evaluate("painted"), bare.evaluate("painted"), empties
    return [Times(*row) for row in zip(*columns, strict=True)]


def rogue_walk(page: Page, server: Server) -> list[Times]:
    seed, steps = script("rogue", lost, "reckless")
    page.goto(f"{server.address}/rogue?seed={seed}")
    return measure(page, steps[:KEYS], WALK_PAUSE_SECONDS)


def crowded_fights() -> Iterator[list[str]]:
    """Saves each fight in turn, and gives steps and strikes for as long as six enemies stand."""
    left, seeds = FIGHT_KEYS, map(str, count(1))
    while left:
        game = play_until(at_depth(8, next(seeds), "expert", hp=500, rules=2), in_phase("fight"))
        if len(game.frame().others) != PACK:
            continue
        save(game)
        steps: list[str] = []
        while len(game.frame().others) >= PACK and len(steps) < left:
            moves = [move for move in game.legal_commands() if move in STEPS] or ["wait"]
            steps.append(moves[len(steps) % len(moves)])
            game.apply(steps[-1])
        left -= len(steps)
        yield steps


def delve_fights(page: Page, bring: Callable[[], object] = lambda: None) -> list[Times]:
    """From the home page, which is loaded once, as in a run. `bring` hands it each saved fight."""
    times: list[Times] = []
    for steps in crowded_fights():
        bring()
        page.get_by_role("link", name="Play Delve").press("Enter")
        page.locator(".game-screen .move").first.wait_for()
        time.sleep(FIGHT_PAUSE_SECONDS)
        times += measure(page, steps, FIGHT_PAUSE_SECONDS)
        page.go_back()
    return times


def report_times(name: str, times: list[Times]) -> None:
    keys, bare, empties = (list(column) for column in zip(*times, strict=True))
    slow = percentile(keys, 95)
    ratio = slow / percentile(bare, 95)
    report(
        f"key to painted frame in the browser, {name}",
        f"{_spread(keys)} over {len(keys)} keys; an empty request {_spread(empties)}",
        f"under {TARGET_MS} ms at p95",
        slow < TARGET_MS,
    )
    report(
        f"the same beside a bare page, {name}",
        f"{ratio:.2f} times; the bare page {_spread(bare)}",
        f"within {TARGET_RATIO} times at p95",
        ratio <= TARGET_RATIO,
    )


def _spread(times: list[float]) -> str:
    return f"p95 {percentile(times, 95):.1f} ms, median {median(times):.1f} ms"


def main() -> None:
    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        os.environ["UNDERCROFT_HOME"] = home
        browser = launch_browser(playwright)
        if browser is None:
            raise SystemExit("No browser: install Chromium, or name one in UNDERCROFT_BROWSER.")
        server = Server(home)
        try:
            page = browser.new_page(viewport=WINDOW)
            report_times("Rogue", rogue_walk(page, server))
            page.goto(f"{server.address}/")
            report_times("Delve with six enemies", delve_fights(page))
        finally:
            server.stop()


if __name__ == "__main__":
    main()
