"""A first visit to the site on a slow phone: when the room shows, and when a move is answered."""

import time
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from benchmarks.measure import report
from benchmarks.slow_phone import MEGABITS, SLOWER, SlowLink, gzipped, slowed
from tests.bot_play import finish
from tests.site.hosting import Host
from undercroft import games, new_game
from undercroft.runs.board_links import code_of
from undercroft.runs.sharing import share_of

VISITS = 3
SHOWN_MS, ANSWERED_MS = 1500, 10_000
PHONE = {"viewport": {"width": 375, "height": 600}, "has_touch": True, "is_mobile": True}
ROOM = "Clear it in 2\n.....\n.@.z.\n.....\nzombie: hp 3"

# Notes when the room is first painted, and when it is painted with a turn fewer left.
_WATCH = """{
    const note = (name) => (window[name] ??= performance.now());
    const painted = (name) => requestAnimationFrame(() => setTimeout(note, 0, name));
    let first;
    new MutationObserver(() => {
        const turns = document.querySelector(".game-screen .turns b")?.textContent;
        if (turns) painted((first ??= turns) === turns ? "shown" : "answered");
    }).observe(document, { childList: true, subtree: true });
}"""
_SPIN = """() => new Promise((done) => {
    const spin = `const start = performance.now();
        let x = 1;
        for (let n = 0; n < 2e8; n++) x = (x * 3 + n) | 0;
        postMessage([performance.now() - start, x]);`;
    new Worker(URL.createObjectURL(new Blob([spin]))).onmessage = ({ data }) => done(data[0]);
})"""


def visit(
    browser: Browser, address: str, step: str, pace: AbstractContextManager[None]
) -> list[float]:
    """In a new profile. The key is pressed as soon as the room shows."""
    with browser.new_context(**PHONE) as context:  # type: ignore[arg-type]
        context.add_init_script(_WATCH)
        page = context.new_page()
        with pace:
            page.goto(address, wait_until="commit")
            shown = page.wait_for_function("() => window.shown", polling=100).json_value()
            page.keyboard.press(f"Arrow{step.capitalize()}")
            answered = page.wait_for_function("() => window.answered", polling=250, timeout=120_000)
            return [shown, answered.json_value()]


def report_throttles(browser: Browser, host: Host) -> None:
    """Both are measured from within a worker."""
    wasm = next(host.folder.glob("pyodide-*/*.wasm"))
    with browser.new_page() as page:
        spin = page.evaluate(_SPIN)
        with slowed(browser):
            slow_spin = page.evaluate(_SPIN)
        page.goto(f"{host.address}/")
        page.wait_for_function("() => navigator.serviceWorker.controller", timeout=120_000)
        start, address = (
            time.perf_counter(),
            f"{host.address}/{wasm.relative_to(host.folder)}?again",
        )
        fetch = "async (url) => void (await (await fetch(url)).arrayBuffer())"
        page.workers[-1].evaluate(fetch, address)
        megabits = 8e-6 * len(gzipped(wasm)) / (time.perf_counter() - start)
    report(
        "the slow phone",
        f"a worker computes {slow_spin / spin:.1f} times slower, and fetches {megabits:.1f} Mbit/s",
        f"{SLOWER} times, {MEGABITS} Mbit/s",
        slow_spin / spin >= 0.9 * SLOWER and megabits <= MEGABITS,
    )


def report_first_visits(browser: Browser, built: Path, folder: Path) -> None:
    host = Host(built, folder, SlowLink)
    for path in filter(Path.is_file, host.folder.rglob("*")):
        gzipped(path)
    opening = new_game("tactics", "7").frame()
    safe = next(
        step
        for step in ("up", "down", "left", "right")
        if opening.forecast.get(step) == opening.status["hp"]
    )
    challenge = share_of(finish("tactics", "7").recording(), f"{host.address}/").link or ""
    drawn = f"{host.address}/#/tactics?board={code_of(games.entry('tactics'), ROOM)}"
    visits = {
        "the first lesson": (f"{host.address}/", "right"),
        "a friend's challenge": (challenge, safe),
        "an editor's link": (drawn, "left"),
    }
    try:
        report_throttles(browser, host)
        for name, (address, step) in visits.items():
            times = [visit(browser, address, step, slowed(browser)) for _ in range(VISITS)]
            shown, answered = map(median, zip(*times, strict=True))
            link_alone = visit(browser, address, step, nullcontext())[1]
            report(
                f"{name} on a slow phone",
                f"on screen in {shown:.0f} ms, a move answered in {answered:.0f} ms (medians of "
                f"{VISITS}); {link_alone:.0f} ms with the processor at full speed",
                f"{SHOWN_MS} ms and {ANSWERED_MS} ms",
                shown <= SHOWN_MS and answered <= ANSWERED_MS,
            )
    finally:
        host.stop()
