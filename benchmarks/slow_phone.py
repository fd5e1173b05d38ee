"""A slow link and a slow processor, imposed from outside the browser.

Chromium's own throttles hold back a page, but not its workers, where the site does its work.
"""

import gzip
import os
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from threading import Event, Lock, Thread

from playwright.sync_api import Browser

from tests.site.hosting import PlainHandler

MEGABITS, LATENCY_SECONDS, SLOWER = 10, 0.04, 4
_PIECE = 16 * 1024
_SLICE_SECONDS = 0.005
_wire = Lock()


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class SlowLink(PlainHandler):
    """It compresses and allows caching, as GitHub Pages does. All requests share the one link."""

    free_at = 0.0

    def do_GET(self) -> None:  # noqa: N802
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        time.sleep(LATENCY_SECONDS)
        if not path.is_file():
            return self.send_error(404)
        content = gzipped(path)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        for start in range(0, len(content), _PIECE):
            piece = content[start : start + _PIECE]
            time.sleep(_seconds_to_send(piece))
            self.wfile.write(piece)
        return None


def _seconds_to_send(piece: bytes) -> float:
    with _wire:
        now = time.perf_counter()
        SlowLink.free_at = max(SlowLink.free_at, now) + 8 * len(piece) / (MEGABITS * 1e6)
        return SlowLink.free_at - now


@contextmanager
def slowed(browser: Browser) -> Iterator[None]:
    """All of the browser's processes run for one slice of time in every `SLOWER`."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    group = os.getpgid(next(each["id"] for each in processes if each["type"] == "browser"))
    assert group != os.getpgrp(), "Playwright gives a browser a process group of its own"
    done = Event()

    def interrupt() -> None:
        while not done.is_set():
            start = time.perf_counter()
            time.sleep(_SLICE_SECONDS)
            os.killpg(group, signal.SIGSTOP)
            time.sleep((SLOWER - 1) * (time.perf_counter() - start))
            os.killpg(group, signal.SIGCONT)

    (thread := Thread(target=interrupt)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()
