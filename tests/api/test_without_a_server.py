"""The api needs no server, no screen, no thread and no home folder."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

import undercroft
from undercroft.api.endpoints import Api
from undercroft.storage.store import Store

WHOLE_GAME = """
import _thread, json, re, sys
from pathlib import Path

for name in ("starlette", "textual", "typer", "platformdirs", "filelock"):
    sys.modules[name] = None  # importing it now fails
_thread.start_new_thread = _thread.start_joinable_thread = None

from undercroft.api.endpoints import Api
from undercroft.storage.store import Store

folder, asked, everything = Path(sys.argv[1]), set(), None

def raw(name, request=b"{}"):
    asked.add(re.sub("^(coins|crawler|tactics)/", "GAME/", name))
    status, body = api.answer(name, request)
    assert status == 200, body
    return body

def ask(name, /, **request):
    return json.loads(raw(name, json.dumps(request).encode()))

def move(view, command):
    at = view["position"]
    return ask("coins/move", id=at, position=at, command=command, confirmed=True)

api = Api(Store(folder, folder))
ask("coins/start", id="1", seed="7", chosen={"difficulty": "easy"})
ask("coins/ask", question="look 1 1")
api = Api(Store(folder, folder))
view = ask("coins/open")
while not view["finished"]:
    view = move(view, "hint")
    view = move(view, view["answer"]["command"])
run = view["finished"]
ask("coins/check", position=view["position"])
ask("coins/name", id=run, name="Ada")
for name in ("review", "log", "ladder-result"):
    ask(f"coins/{name}", id=run)
for name in ("coins/overview", "coins/ladder", "coins/ladder-summary", "daily/calendar"):
    ask(name)
ask("stats/record")
friend = ask("challenge/open", code=ask("coins/ending", id=run)["share"]["code"])
while ask("reviews/advance", key=friend["code"])["progress"]:
    pass
ask("reviews/lines", key=run, moment=0)
for seed, api in (("1", Api(Store(folder / "other", folder / "other"))), ("2", api)):
    view = ask("crawler/start", id=seed, seed=seed)
    at = view["position"]
    view = ask("crawler/move", id=at, position=at, command=view["frame"]["legal"][0])
    everything = everything or raw("data/export")
[conflict] = json.loads(raw("data/import", everything))["conflicts"]
ask("data/replace", position=conflict["position"], replace=True)
file = raw("recordings/file", json.dumps({"key": run}).encode())
key = json.loads(raw("recordings/upload", file))["key"]
ask("progress/data")
ask("tactics/solve", code=ask("tactics/sketch", text=ask("tactics/kit")["first"])["code"])
ask("recordings/summary", key=key)
ask("recordings/frames", key=key)
ask("settings/catalogue")
ask("settings/change", name="theme", value="dark")

def through(name, /, **request):
    '''As the site does it. This league has one answer, which fits all but a table.'''
    body = json.dumps({"name": "Fellows", "secret": "s", "members": [], "code": "c", "ok": True})
    heard = []
    while "call" in ((reply := ask(f"league/{name}", heard=heard, **request)) or ()):
        heard.append([reply["call"], {"status": 200, "body": body}])
    return reply

invite = through("found", server="localhost:1", group="Fellows", name="Ada")["invite"]
ask("membership/offer", invitation=invite)
through("join", invitation=invite)
through("remove", member=2)
through("standing", game="coins", day="2026-03-02")
through("code", game="coins", day="2026-03-02", member=2)
for name in ("roster", "renew", "send", "places", "leave"):
    through(name)
ask("membership/forget")
assert ask("membership/show")["group"] is None
print(json.dumps({
    "verdict": ask("recordings/verify", key=key)["text"],
    "rows": ask("coins/scores")["others"]["total"],
    "theme": ask("settings/reset-keys")["settings"]["theme"],
    "friend": [friend["name"], friend["verified"], ask("crawler/open")["frame"]["seed"]],
    "asked": sorted(asked),
}))
"""


@pytest.fixture
def api(tmp_path):
    return Api(Store(tmp_path, tmp_path))


@pytest.mark.slow
def test_a_whole_game_and_every_request_work_without_them(api, tmp_path, home):
    done = subprocess.run([sys.executable, "-c", WHOLE_GAME, tmp_path / "own"], capture_output=True)
    assert done.stderr == b""
    told = json.loads(done.stdout)
    assert re.match(r"Verified: Coin Race, .* won ", told["verdict"])
    assert (told["rows"], told["theme"]) == (1, "dark")
    assert told["friend"] == ["Ada", True, "1"]
    games = "|".join(undercroft.games.NAMES)
    assert set(told["asked"]) == {re.sub(f"^({games})/", "GAME/", name) for name in api.endpoints}
    assert not home.exists()


def test_only_the_transport_knows_where_the_api_is():
    scripts = (Path(undercroft.__file__).parent / "web").rglob("*.js")
    assert [path.name for path in scripts if b"api/" in path.read_bytes()] == ["server.js"]


@pytest.mark.parametrize(
    ("name", "request_", "status", "told"),
    [
        ("chess/move", b"{}", 404, "no request 'chess/move'"),
        ("rogue/move", b"{", 400, "malformed"),
        ("rogue/move", b'{"id": 1}', 400, "malformed"),
        ("rogue/move", b" " * 20_000, 413, "limit is 16 kB"),
        ("recordings/upload", b" " * 20_000, 400, "not an Undercroft recording"),
        ("recordings/file", b'{"key": "../settings"}', 400, "no such recording"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_request_gets_a_status_and_its_cause(api, name, request_, status, told):
    response = api.answer(name, request_)
    assert response.status == status
    assert told in response.body.decode()
