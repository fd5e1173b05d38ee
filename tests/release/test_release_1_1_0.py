"""What release 1.1.0 played and stored. Its own code wrote the fixtures: never renew them."""

import gzip
import io
import json
import shutil
from pathlib import Path

import pytest

from tests.bot_play import follow, latest
from tests.release.digests import episodes_digest, frames_digest, game_digest
from tests.runs.sample_runs import resume
from undercroft import games
from undercroft.runs.challenges import open_challenge
from undercroft.runs.ladder import ladder_summary
from undercroft.runs.verify import verify
from undercroft.settings.file import load_settings
from undercroft.transfer.importing import Import

pytestmark = pytest.mark.slow

FIXTURES = Path(__file__).parents[1] / "fixtures" / "release-1.1.0"
GAMES = ("delve", "rogue", "crawler", "coins")
CODES = (FIXTURES / "codes.txt").read_text().split()
PINS = json.loads(gzip.decompress((FIXTURES / "pins.json.gz").read_bytes()))


@pytest.mark.parametrize("pin", PINS["games"], ids=lambda pin: pin["seed"])
def test_the_same_commands_give_the_same_delve(pin):
    assert game_digest("delve", pin["seed"], pin["difficulty"], pin["commands"]) == pin["digest"]


@pytest.mark.parametrize("pin", PINS["episodes"], ids=lambda pin: pin["seed"])
def test_the_same_actions_give_the_same_episodes(pin):
    assert episodes_digest(pin["id"], pin["seed"], pin["actions"]) == pin["digest"]


@pytest.mark.parametrize(("moment", "pin"), PINS["saves"].items(), ids=PINS["saves"])
def test_a_save_of_delve_opens_whole_and_plays_on_to_a_verified_end(moment, pin, home):
    """Each is from the first of the pinned games."""
    shutil.copytree(FIXTURES / "homes" / moment, home)
    run = resume("delve")
    assert frames_digest([run.frame]) == pin["digest"]
    follow(run, PINS["games"][0]["commands"][pin["played"] :])
    assert verify(run.recording()).startswith("Verified: Delve")


@pytest.mark.parametrize(("game", "code"), [*zip(GAMES, CODES, strict=True)], ids=GAMES)
def test_its_codes_are_verified(game, code):
    opened = open_challenge(code)
    assert (opened.entry.name, opened.claim.name, opened.doubt) == (game, "Zoë", None)


def test_its_export_opens_whole_and_its_challenge_goes_on_to_the_same_end(manager, store):
    incoming = Import(
        manager, io.BytesIO((FIXTURES / "export.zip").read_bytes()), Path("export.zip")
    )
    assert incoming.merge() == []
    assert incoming.report() == ["Imported 1 saved run, 5 scores, 5 recordings, 2 settings."]
    assert load_settings(store).site == "https://example.org/"
    coins = games.entry("coins")
    assert ladder_summary(coins, manager.leaderboard(coins)).startswith("3 of ")
    run = latest(manager, games.entry("delve"))
    friend = open_challenge(run.rival.code).claim
    for step in friend.steps()[len(run.recording()) - 1 :]:
        run.command(step)
    assert (run.score.outcome, run.score.score) == (friend.outcome, friend.score)
    assert verify(run.recording()).startswith("Verified")
