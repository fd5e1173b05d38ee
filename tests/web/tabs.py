"""A browser tab as a player uses it, which also notes what it sends and what goes wrong."""

import time
from pathlib import Path

from playwright.sync_api import expect

PHONE = {"viewport": {"width": 375, "height": 667}, "has_touch": True, "is_mobile": True}
ARROWS = {"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight"}
STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}
ALT, CTRL, SHIFT = 1, 2, 8
FAST_FORWARD = Path(__file__).with_name("fast_forward.js").read_text(encoding="utf-8")
# The longest that the page guards against a double click, or against keys typed ahead.
GUARD_MS = 600
_FOLLOW_LINK = """href => {
    document.querySelector("main").remove();
    const link = document.body.appendChild(Object.assign(document.createElement("a"), { href }));
    link.click();
    link.remove();
}"""
_IS_SHOWN = """() => document.querySelector("main")
    && !document.body.textContent.includes("Setting up")"""

_UNTIL_CAUGHT = """async () => {
    const probe = async () => (await fetch("static/icon.svg?probe", { cache: "no-store" })).text();
    while ((await probe()) !== "caught");
}"""


def middle(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Gate:
    """Holds back the requests to one route, so that a test decides when each is answered."""

    def __init__(self, page, name):
        self.page, self.held = page, []
        page.route(f"**/{name}", lambda route: self.held.append(route))
        # A request that is sent at once may still slip past, so wait until one is caught.
        page.route(lambda url: url.endswith("?probe"), lambda route: route.fulfill(body="caught"))
        page.evaluate(_UNTIL_CAUGHT)

    def next(self):
        for _ in range(2000):
            if self.held:
                return self.held.pop(0)
            self.page.wait_for_timeout(10)
        raise AssertionError("no request came")

    def let_one_through(self):
        route = self.next()
        route.continue_()
        route.request.response().finished()


class Tab:
    patience_ms = 30_000

    def __init__(self, context, address, path, wait=True):
        self.address, self.errors, self.commands = address, [], []
        self.page = page = context.new_page()
        page.add_init_script(FAST_FORWARD)
        self.devices = context.new_cdp_session(page)
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("request", self._note)
        self.status = page.get_by_role("status")
        self.notices = page.locator("#notices")
        self.dialog = page.get_by_role("dialog")
        self.result = page.get_by_role("region", name="Result")
        self.go(path, wait)

    def go(self, path, wait=True):
        self.page.goto(self.address + path)
        if wait:
            self.wait_until_shown()

    def turn_to(self, path):
        """As by one of the page's own links, which loads nothing again."""
        self.page.evaluate(_FOLLOW_LINK, self.address + path)
        self.wait_until_shown()
        self.pause()

    def wait_until_shown(self):
        self.wait_for(_IS_SHOWN)

    def wait_for(self, script, argument=None):
        """It looks more often than `expect`, which soon rests for half a second at a time."""
        self.page.wait_for_function(script, arg=argument, polling=25, timeout=self.patience_ms)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def answer(self, name):
        """Read the open question, and press one of its buttons."""
        self.wait_for(
            """name => [...document.querySelectorAll("dialog[open] button")]
            .some(each => (each.ariaLabel ?? each.textContent.trim()) === name)""",
            name,
        )
        self.pause()
        self.dialog.get_by_role("button", name=name, exact=True).click()

    def choose(self, name):
        """Press a button that in a game is in the menu."""
        self.wait_until_shown()
        if self.button("Menu").count():
            self.pause()
            self.button("Menu").click()
            self.dialog.get_by_role("button", name=name, exact=True).wait_for()
            self.pause()
        self.button(name).click()

    def pause(self, ms=GUARD_MS):
        """By the page's clock: long enough for the next click or key to count."""
        self.page.evaluate("ms => fastForward(ms)", ms)

    def poll(self):
        """The page looks for news now, as it does every two seconds."""
        self.page.evaluate("pollAfter(2000)")

    def figure(self, label):
        return self.page.locator(".hud .stat", has_text=label).locator("dd")

    def resize(self, width, height):
        """Returns once the page has been laid out and painted again."""
        self.page.set_viewport_size({"width": width, "height": height})
        self.page.evaluate(
            "new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))"
        )

    def stop_the_clock(self):
        self.page.clock.install(time=0)
        self.page.clock.pause_at(60)

    def excuse(self, status):
        """Take away the console's note of one request that was meant to be refused."""
        self.errors.remove(next(error for error in self.errors if f"status of {status}" in error))

    def excuse_outage(self):
        self.errors[:] = [error for error in self.errors if "net::ERR" not in error]

    def pips(self):
        return self.page.locator(".die").evaluate_all("dice => dice.map(die => +die.dataset.pips)")

    def gate(self, name):
        return Gate(self.page, name)

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(ARROWS.get(key, key))

    def key_down(self, key, code, **details):
        """A key as any keyboard might send it."""
        event = {"type": "keyDown", "key": key, "code": code, **details}
        self.devices.send("Input.dispatchKeyEvent", event)

    def tap_quickly(self, point, times=2, touch=False, drift=0):
        """Clicks or taps a tenth of a second apart by the page's clock, however slow we are.

        Each is `drift` pixels to the right of the one before.
        """
        self.pause()
        start, (x, y) = time.time(), point
        for count in range(1, times + 1):
            when = {"timestamp": start + count / 10}
            if touch:
                for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
                    event = {"type": kind, "touchPoints": points, **when}
                    self.devices.send("Input.dispatchTouchEvent", event)
            else:
                for kind in ("mousePressed", "mouseReleased"):
                    event = {"type": kind, "x": x, "y": y, "button": "left", "clickCount": count}
                    self.devices.send("Input.dispatchMouseEvent", event | when)
            self.page.wait_for_timeout(100)
            x += drift

    def swipe(self, direction, rest=0.05):
        """The finger first rests so many seconds by the page's clock, however slow we are."""
        start, (x, y), (dx, dy) = time.time(), middle(self.page.locator(".stage")), STEPS[direction]
        for kind, points, after in (
            ("touchStart", [{"x": x, "y": y}], 0),
            ("touchMove", [{"x": x + 60 * dx, "y": y + 60 * dy}], rest),
            ("touchEnd", [], rest),
        ):
            event = {"type": kind, "touchPoints": points, "timestamp": start + after}
            self.devices.send("Input.dispatchTouchEvent", event)

    def settle(self):
        """Wait for all input so far: help opens only when its key's turn has come."""
        expect(self.notices).not_to_contain_text("The server")
        self.key_down("?", "Slash")
        expect(self.page.get_by_role("dialog")).to_be_visible()
        self.press("Escape")
        expect(self.page.get_by_role("dialog")).to_have_count(0)

    def hold(self, key, repeats):
        """Hold a key down, with time for an answer between its repeats."""
        for _ in range(1 + repeats):
            self.page.keyboard.down(ARROWS.get(key, key))
            self.page.wait_for_timeout(40)
        self.page.keyboard.up(ARROWS.get(key, key))

    def _note(self, request):
        if not request.url.startswith(self.address):
            self.errors.append(f"The page asked another host: {request.url}")
        if request.url.endswith("/move"):
            self.commands.append(request.post_data_json["command"])
