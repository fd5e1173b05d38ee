"""A tab on the static site, where requests go to a worker and not over the network."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.web.tabs import Tab

LOADING_MS = 90_000
# Keeps the latest view that the page's worker has sent.
_LISTEN = """window.Worker = class extends Worker {
    constructor(...all) {
        super(...all);
        this.addEventListener("message", ({ data }) => {
            const text = data.ok && new TextDecoder().decode(data.bytes);
            if (text && text.startsWith('{"position"') && JSON.parse(text).frame) {
                window.lastView = JSON.parse(text);
            }
        });
    }
};"""
_STALL = """
from undercroft.web.worker import WorkerApi
def answer(api, name, request, plain=WorkerApi.answer):
    reply = plain(api, name, request)
    while name == {name!r}:
        pass
    return reply
WorkerApi.answer = answer
"null"
"""


class SiteTab(Tab):
    def __init__(self, context, address, path, wait=True):
        if not context.pages:
            context.add_init_script(_LISTEN)
            context.on("request", self._note)  # a service worker's requests belong to no page
        super().__init__(context, address, path, wait)

    @property
    def loading(self):
        return self.page.locator("[data-kind=loading] progress")

    @property
    def working(self):
        return self.page.get_by_role("progressbar", name="Working")

    @property
    def frame(self):
        return self.page.evaluate("lastView.frame")

    @property
    def worker(self):
        return self.page.workers[-1]

    def wait_until_shown(self):
        expect(self.page.locator("main")).to_be_visible()
        expect(self.loading).to_have_count(0, timeout=LOADING_MS)
        expect(self.page.get_by_text("Setting up")).to_have_count(0, timeout=LOADING_MS)

    def reload(self):
        self.page.reload()
        self.wait_until_shown()

    def play(self, *keys):
        """Press keys, and give the turn that they lead to."""
        self.press(*keys)
        self.settle()
        return self.frame["turn"]

    def python(self, code):
        """Runs in the page's own worker. The last line gives a JSON text."""
        return json.loads(self.worker.evaluate("code => pyodide.runPython(code)", code))

    def wait_until_kept_offline(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller", timeout=LOADING_MS)

    def second_worker(self):
        """A handle on `ask(name, request)`, for scripts that talk to the api with no page."""
        script = Path(__file__).with_name("second_worker.js").read_text()
        return self.page.evaluate_handle(script[script.index("async") :])

    def stall(self, name):
        """From now on, this worker does the work of that request, but never finishes."""
        self.python(_STALL.format(name=name))
