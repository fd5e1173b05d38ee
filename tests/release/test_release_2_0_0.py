"""What release 2.0.0 played and stored. Its own code wrote the fixtures: never renew them."""

import gzip
import io
import json
import shutil
from pathlib import Path

import pytest

from tests.bot_play import play
from tests.release.digests import episodes_digest, frames_digest, game_digest
from tests.runs.sample_runs import recording_of
from undercroft import games
from undercroft.runs.board_links import board_in
from undercroft.runs.challenges import open_challenge
from undercroft.runs.ladder import ladder_summary
from undercroft.runs.verify import verify
from undercroft.settings.file import load_settings
from undercroft.storage.membership import read_membership
from undercroft.transfer.importing import Import

pytestmark = pytest.mark.slow

FIXTURES = Path(__file__).parents[1] / "fixtures" / "release-2.0.0"
PINS = json.loads(gzip.decompress((FIXTURES / "pins.json.gz").read_bytes()))
TACTICS = games.entry("tactics")


@pytest.mark.parametrize("pin", PINS["games"], ids=lambda pin: pin["setup"]["seed"])
def test_the_same_commands_give_the_same_game(pin):
    assert game_digest(**pin["setup"]) == pin["digest"]


@pytest.mark.parametrize("pin", PINS["episodes"], ids=lambda pin: pin["id"])
def test_the_same_actions_give_the_same_episodes(pin):
    assert episodes_digest(pin["id"], pin["seed"], pin["actions"]) == pin["digest"]


def test_its_links_open():
    opened = [open_challenge(link) for link in (FIXTURES / "links.txt").read_text().split()]
    claims = [[each.claim.game, each.claim.outcome, each.claim.score] for each in opened]
    assert claims == PINS["claims"]
    assert {(each.claim.name, each.doubt) for each in opened} == {("Zoë", None)}
    assert board_in(TACTICS, PINS["room"]["code"]) == PINS["room"]["text"]


@pytest.mark.parametrize("source", ["home", "export.zip"])
def test_all_that_it_stored_opens_whole_and_plays_on(source, home, manager, store):
    if source == "home":
        shutil.copytree(FIXTURES / source, home)
    else:
        packed = io.BytesIO((FIXTURES / source).read_bytes())
        assert Import(manager, packed, Path(source)).merge() == []

    settings, mine = load_settings(store), read_membership(store)
    assert (settings.name, settings.pad, settings.mistakes) == ("Zoë", True, [])
    assert (mine.host, mine.token, mine.group) == ("league.example.org", "made-up-" * 4, "Fellows")
    summary = ladder_summary(TACTICS, manager.leaderboard(TACTICS))
    assert summary.startswith("3 of ")
    assert summary.endswith("puzzle rating 1100")
    for game, pinned in PINS["scores"].items():
        scores = manager.leaderboard(games.entry(game))
        assert [[s.outcome, s.score, s.ranked, list(s.feats)] for s in scores] == pinned
        for score in scores:
            assert verify(recording_of(score)).startswith("Verified")

    runs = [run for entry in games.entries() for run in manager.in_progress(entry)]
    saves = {f"{run.entry.name} {run.slot}": frames_digest([run.frame]) for run in runs}
    assert saves == PINS["saves"]
    for run in runs:
        assert verify(play(run, style="simple").recording()).startswith("Verified")
    assert manager.take_notices() == []
