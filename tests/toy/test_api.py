"""A game that no shared code knows is played through the Python API, and through the page's."""

import json

import pytest

import undercroft
from tests.toy.lamplighter import HALL, NAME, SEED, WIN
from undercroft.api.endpoints import Api

pytestmark = pytest.mark.usefixtures("toy")


def ask(api, name, /, **request):
    status, body = api.answer(name, json.dumps(request).encode())
    assert status == 200, body
    return json.loads(body)


def test_a_program_plays_it():
    game = undercroft.new_game(NAME, SEED)
    for command in WIN:
        game.apply(command)
    assert game.outcome == "won"


def test_the_api_starts_resumes_ends_and_verifies_it(store):
    view = ask(Api(store), "lamps/start", id="start", seed=SEED)
    assert view["frame"]["map"] == HALL
    for command in WIN:
        api, at = Api(store), view["position"]
        assert ask(api, "lamps/open")["position"] == at
        view = ask(api, "lamps/move", id=at, position=at, command=command)
    ending = ask(api, "lamps/ending", id=view["finished"])
    assert (ending["score"]["score"], list(ending["charts"])) == (51, ["oil"])
    assert ask(api, "lamps/scores")["others"]["total"] == 1
    assert ask(api, "recordings/verify", key=view["finished"])["text"].startswith("Verified")


def test_its_action_key_can_be_rebound(store):
    ask(Api(store), "settings/change", name="light", value="g", key=True)
    assert 'light = "g"' in store.settings_path.read_text()
