"""The server, in a process of its own or in a thread, and a real browser to point at it."""

import http.client
import json
import os
import shutil
import subprocess
import sys
from collections import defaultdict
from functools import cache
from itertools import count
from pathlib import Path
from threading import Lock, Thread
from unittest.mock import patch
from urllib.parse import urlsplit

import uvicorn
from starlette.responses import Response
from starlette.routing import Route

from tests.bot_play import script
from undercroft.api.endpoints import Api, topic
from undercroft.league.http import carry
from undercroft.storage.home import home_store
from undercroft.web.guard import Access, Guard
from undercroft.web.routes import STATIC, application
from undercroft.web.server import listen

_SITE_TOOLS = Path(__file__).parents[2] / "scripts" / "site"
# The headless shell builds no window around a page, which halves the time of a test.
_BROWSERS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
_FLAGS = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
_ids = count()


def launch_browser(playwright, *flags):
    """The browser that is named or installed, else Playwright's own; None if there is none."""
    found = os.environ.get("UNDERCROFT_BROWSER") or next(
        filter(None, map(shutil.which, _BROWSERS)), None
    )
    if not found and not Path(playwright.chromium.executable_path).exists():
        return None
    return playwright.chromium.launch(executable_path=found, args=[*_FLAGS, *flags])


class Server:
    """A real `undercroft web`."""

    def __init__(self, home, host="127.0.0.1"):
        self.home, self.host, self.port = Path(home), host, 0
        self.start()

    def start(self):
        """After a stop, it comes back on the same port."""
        options = ["--no-open", "--host", self.host, "--port", str(self.port)]
        self.process = subprocess.Popen(
            [sys.executable, "-m", "undercroft", "web", *options],
            env=os.environ | {"UNDERCROFT_HOME": str(self.home)},
            stdout=subprocess.PIPE,
            text=True,
        )
        self.link = self.process.stdout.readline().strip()
        if not self.link.startswith("http://"):
            self.stop()
            raise RuntimeError("The server did not start. Its own message is on stderr.")
        self.port = urlsplit(self.link).port
        self.address = f"http://{self.host}:{self.port}"

    def stop(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def request(self, path, body=None, headers=None):
        """The response, with its `text` read."""
        connection = http.client.HTTPConnection(self.host, self.port, timeout=30)
        try:
            connection.request("GET" if body is None else "POST", path, body, headers or {})
            response = connection.getresponse()
            response.text = response.read().decode(errors="replace")
            return response
        finally:
            connection.close()

    def api(self, path, **data):
        response = self.request(f"/api/{path}", json.dumps(data))
        assert response.status == 200, response.text
        return json.loads(response.text)

    def deal(self, game, difficulty=None, **options):
        """A new run, whatever it replaces."""
        options = {"chosen": {"difficulty": difficulty} if difficulty else {}, **options}
        reply = self.api(f"{game}/start", id=str(next(_ids)), **options)
        return self.deal(game, **options | reply["agreed"]) if "agreed" in reply else reply

    def move(self, game, view, *commands):
        for command in commands:
            place = {"slot": view["slot"], "position": view["position"]}
            view = self.api(
                f"{game}/move", id=str(next(_ids)), **place, command=command, confirmed=True
            )
        return view

    def reach(self, game, goal, style="careful", first_seed=1):
        """Save a run that a bot has played until a frame meets `goal`, and give its view."""
        seed, commands = script(game, goal, style, first_seed)
        return self.move(game, self.deal(game, seed=seed), *commands)


@cache
def _bundle():
    """The page's modules as one script, which loads in a fraction of their time."""
    subprocess.run([_SITE_TOOLS.parent / "page-tools", _SITE_TOOLS], check=True)
    command = [_SITE_TOOLS / "node_modules/.bin/esbuild", "--bundle", "--format=esm"]
    return subprocess.check_output([*command, STATIC / "js" / "main.js"])


class _SharedApi(Api):
    """A test's requests take turns with the page's, as they would through the server."""

    def __init__(self, store):
        super().__init__(store, carry=carry)
        self._turns = defaultdict(Lock)

    def answer(self, name, *request):
        with self._turns[topic(name)]:
            return super().answer(name, *request)


class ThreadServer(Server):
    """The same application in this process, where it starts in no time.

    A test that imports one of the page's modules must first turn `bundled` off.
    """

    def __init__(self, home):
        with patch.dict(os.environ, UNDERCROFT_HOME=str(home)):
            self.store = home_store()
        self.bundled = bool(shutil.which("npm"))
        super().__init__(home)

    def start(self):
        listener = listen(self.host, self.port)
        self.port = listener.getsockname()[1]
        self.address = f"http://{self.host}:{self.port}"
        self._api = _SharedApi(self.store)
        app = application(self._api)
        app.routes.insert(0, Route("/static/js/main.js", self._script))
        guarded = Guard(app, Access.at(self.host, self.host, self.port))
        self._uvicorn = uvicorn.Server(uvicorn.Config(guarded, ws="none", log_config=None))
        self._thread = Thread(target=self._uvicorn.run, args=([listener],), daemon=True)
        self._thread.start()

    def stop(self, wait=True):
        """As after a kill, nothing more is saved."""
        self._uvicorn.should_exit = True
        if wait:
            self._thread.join()

    def api(self, path, **data):
        """Without HTTP, which is most of the work of staging a long run."""
        status, body = self._api.answer(path, json.dumps(data).encode())
        assert status == 200, body
        return json.loads(body)

    def _script(self, request):
        text = _bundle() if self.bundled else (STATIC / "js" / "main.js").read_bytes()
        return Response(text, media_type="text/javascript")
