"""Moves are stored before they are shown, tabs share them, and trouble is told honestly."""

import json
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.site.tabs import LOADING_MS

ROGUE = "/#/rogue?seed=7"
OLD_HOME = Path(__file__).parents[1] / "fixtures" / "release-1.1.0" / "kinds" / "challenge"
_PUT_FILES = """(files) => {
    pyodide.FS.mkdirTree("/browser-storage/saves");
    for (const [path, text] of files) pyodide.FS.writeFile(`/browser-storage/${path}`, text);
}"""
_FULL = """() => {
    self.plainPut = IDBObjectStore.prototype.put;
    IDBObjectStore.prototype.put = function (...all) {
        if (this.name === "head") throw new DOMException("", "QuotaExceededError");
        return plainPut.apply(this, all);
    };
}"""
_ROOM_AGAIN = "() => { IDBObjectStore.prototype.put = plainPut; }"
_BLOCKED = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };"
# As in Safari, the connection still makes transactions, but each of their requests fails.
_DEAD_CONNECTION = """() => {
    const get = IDBObjectStore.prototype.get;
    let dead = null;
    IDBObjectStore.prototype.get = function (key) {
        if (this.transaction.db !== (dead ??= this.transaction.db)) return get.call(this, key);
        const request = { error: new DOMException("Connection lost", "UnknownError") };
        setTimeout(() => request.onerror());
        return request;
    };
}"""
_COUNT_BYTES = """() => {
    const put = IDBObjectStore.prototype.put;
    self.written = 0;
    IDBObjectStore.prototype.put = function (piece, ...rest) {
        written += piece.bytes?.length ?? 0;
        return put.call(this, piece, ...rest);
    };
}"""
# Both workers send each move at the same moment, from the same position.
_RACE = """async (workers) => {
    let { position } = await workers[0]("rogue/open");
    const accepted = [];
    for (let round = 0; round < 12; round++) {
        const move = { id: `${round}`, position, command: "wait", confirmed: true };
        const views = await Promise.all(workers.map((ask) => ask("rogue/move", move)));
        accepted.push(views.filter((view) => !view.refusal).length);
        position = views[0].position;
    }
    return accepted;
}"""
_FILES = """
import hashlib, json, pathlib
found = pathlib.Path("/browser-storage").rglob("*")
json.dumps({str(p): hashlib.md5(p.read_bytes()).hexdigest() for p in found if p.is_file()})
"""


def origin(tab):
    return "http://" + urlsplit(tab.address).netloc


def stored_moves(tab):
    return json.loads(tab.stored()["saves/rogue.json"])["commands"]


def test_a_move_that_is_shown_is_stored_and_so_are_settings(open_site):
    spy = "navigator.storage.persist = async () => (window.askedToKeep = true)"
    tab = open_site(ROGUE, prepare=lambda context: context.add_init_script(spy))
    assert tab.page.evaluate("askedToKeep")
    tab.choose("Settings")
    expect(tab.dialog).to_contain_text("kept in this browser")
    expect(tab.dialog).not_to_contain_text("settings.toml")
    tab.dialog.get_by_label("Theme").select_option("dark")
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
    tab.answer("Close")
    tab.press(".")
    tab.page.wait_for_function("() => lastView.frame.turn === 1")
    tab.page.reload()
    assert tab.page.locator("html").get_attribute("data-theme") == "dark"  # before the engine
    tab.wait_until_shown()
    assert tab.frame["turn"] == 1
    expect(tab.page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(tab.notices).to_be_empty()


def test_tabs_never_overwrite_each_other_even_without_a_secure_context(open_site):
    remove = "delete Navigator.prototype.serviceWorker; delete Navigator.prototype.storage"
    tab = open_site(ROGUE, prepare=lambda context: context.add_init_script(remove))
    assert tab.page.evaluate(_RACE, [tab.second_worker(), tab.second_worker()]) == [1] * 12
    tab.poll()
    tab.page.wait_for_function("() => lastView.frame.turn === 12")
    assert (tab.play("."), stored_moves(tab)) == (13, 13)
    expect(tab.notices).to_be_empty()


def test_tabs_share_files_of_any_size_by_their_ends_and_unsaved_moves_give_way(open_site):
    tab = open_site(ROGUE)
    assert tab.play(".") == 1
    other = open_site("/#/rogue", beside=tab)
    assert other.frame == tab.frame
    expect(other.notices).to_be_empty()

    tab.worker.evaluate(_FULL)
    assert tab.play(".", ".", ".") == 4
    assert other.play(".") == 2
    tab.poll()
    expect(tab.notices).to_contain_text("Another tab has stored its moves first.")
    tab.page.wait_for_function("() => lastView.frame.turn === 2")
    assert tab.python(_FILES) == other.python(_FILES)
    tab.worker.evaluate(_ROOM_AGAIN)

    tab.worker.evaluate(_COUNT_BYTES)

    def bytes_stored_for(code):
        tab.worker.evaluate("written = 0")
        tab.python(f"import os, pathlib\nhome = pathlib.Path('/browser-storage')\n{code}\n'0'")
        tab.play(".")
        other.wait_until(lambda: other.poll() or other.python(_FILES) == tab.python(_FILES))
        return tab.worker.evaluate("written")

    new = "(home / 'a').mkdir(); (home / 'a/big').write_bytes(os.urandom(2**20))"
    assert bytes_stored_for(new) > 2**20
    assert bytes_stored_for("with (home / 'a/big').open('ab') as file: file.write(b'x')") < 2**17
    bytes_stored_for("os.truncate(home / 'a/big', 70_000)")
    bytes_stored_for("(home / 'a').rename(home / 'b')")
    stored = tab.python(_FILES)
    assert "/browser-storage/b/big" in stored
    other.reload()
    assert other.python(_FILES) == stored


def test_no_move_is_lost_to_a_dead_connection_nor_to_full_or_cleared_storage(open_site):
    tab = open_site(ROGUE)
    tab.worker.evaluate(_DEAD_CONNECTION)
    assert (tab.play(".", "."), stored_moves(tab)) == (2, 2)
    expect(tab.notices).to_be_empty()

    tab.worker.evaluate(_FULL)
    assert (tab.play(".", "."), stored_moves(tab)) == (4, 2)
    expect(tab.notices).to_contain_text("Not saved! This browser's storage is full.")
    tab.worker.evaluate(_ROOM_AGAIN)
    tab.poll()
    expect(tab.notices).to_be_empty()
    assert stored_moves(tab) == 4

    tab.devices.send("Storage.clearDataForOrigin", {"origin": origin(tab), "storageTypes": "all"})
    assert tab.play(".") == 5
    expect(tab.notices).to_contain_text("storage was cleared")
    tab.reload()
    assert tab.frame["turn"] == 5
    expect(tab.notices).to_be_empty()


def test_blocked_storage_is_told_and_play_outlasts_a_cancel(open_site, host):
    script = next(host.folder.glob("*/worker.js"))
    script.write_text(_BLOCKED + script.read_text())
    tab = open_site(ROGUE)
    expect(tab.notices).to_contain_text("does not let the site store anything")
    assert tab.play(".", ".") == 2
    tab.stall("rogue/start")
    tab.choose("New game")
    tab.button("Cancel").click()
    tab.wait_until_shown()
    assert tab.play(".") == 3
    tab.press("q")
    expect(tab.page.get_by_role("link", name="Continue")).to_be_visible()
    expect(tab.page.get_by_text("Every move is saved")).to_be_hidden()


def test_an_old_save_moves_to_its_slot_even_if_the_worker_is_killed_at_it(open_site):
    old = {f"saves/{path.name}": path.read_text() for path in (OLD_HOME / "saves").iterdir()}
    save = json.loads(old["saves/coins.json"])
    tab = open_site("/#/scores/rogue")
    tab.worker.evaluate(_PUT_FILES, list(old.items()))
    tab.poll()
    tab.wait_until(lambda: old.items() <= tab.stored().items())

    def saves():
        return {path: text for path, text in tab.stored().items() if path.startswith("saves/")}

    tab.stall("coins/open")
    with tab.page.expect_console_message(lambda line: line.text == "stalled", timeout=LOADING_MS):
        tab.page.evaluate("location.hash = '#/coins'")
    tab.button("Cancel").click()
    expect(tab.page.locator("main")).to_contain_text("You stopped it")
    assert saves() == old

    tab.page.get_by_role("link", name="Back to the games").click()
    tab.page.get_by_role("link", name="Coin Race Challenge").click(timeout=LOADING_MS)
    expect(tab.page.locator(".rival-line")).not_to_be_empty()
    assert tab.page.evaluate("lastView.position") == f"{save['run']['id']}:{save['commands']}"
    assert saves() == {path.replace("coins", "coins.challenge"): text for path, text in old.items()}
    turn = tab.frame["turn"]
    assert tab.play(tab.frame["legal"][0]) == turn + 1
    assert json.loads(saves()["saves/coins.challenge.json"])["commands"] == save["commands"] + 1
    expect(tab.notices).to_be_empty()
