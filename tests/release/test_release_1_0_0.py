"""What release 1.0.0 played, stored and printed. Its own code wrote the fixtures: never renew them.

Nothing here depends on a rules version. If a released game has to change, these tests say so.
"""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from tests.bot_play import follow
from tests.processes import command_line
from tests.release.digests import episodes_digest, frames_digest, game_digest
from tests.runs.sample_runs import leaderboard, recording_of, resume, start
from undercroft import games
from undercroft.runs.verify import verify
from undercroft.settings.file import load_settings
from undercroft.settings.keys import Keymap
from undercroft.storage.playback import open_recording

FIXTURES = Path(__file__).parents[1] / "fixtures" / "release-1.0.0"
PINS = json.loads(gzip.decompress((FIXTURES / "pins.json.gz").read_bytes()))
WORDING = {"messages", "error", "text", "reason", "effect"}


@pytest.fixture
def old_home(home):
    return shutil.copytree(FIXTURES / "home", home)


def each(kind, label):
    return pytest.mark.parametrize("pin", PINS[kind], ids=lambda pin: label.format(**pin))


@pytest.mark.slow
@each("games", "{game}-{seed}-{difficulty}")
def test_the_same_commands_give_the_same_game(pin):
    assert (
        game_digest(pin["game"], pin["seed"], pin["difficulty"], pin["commands"]) == pin["digest"]
    )


@pytest.mark.slow
@each("episodes", "{id}-{seed}")
def test_the_same_actions_give_the_same_episodes(pin):
    assert episodes_digest(pin["id"], pin["seed"], pin["actions"]) == pin["digest"]


@pytest.mark.slow
@pytest.mark.parametrize(("name", "pin"), PINS["recordings"].items(), ids=PINS["recordings"])
def test_a_recording_opens_whole_and_is_verified(name, pin, store):
    recording = open_recording(store, FIXTURES / "home" / "recordings" / name)
    assert frames_digest(recording.frames()) == pin["digest"]
    assert verify(recording) == pin["verdict"]


@pytest.mark.slow
@pytest.mark.parametrize("game", PINS["saves"])
def test_a_save_opens_whole_and_plays_on_to_a_verified_end(game, old_home):
    pin, old_scores = PINS["saves"][game], leaderboard(game)
    run = resume(game)
    assert frames_digest([run.frame]) == pin["digest"]
    follow(run, pin["rest"][:100])
    start(game)  # which files a run that is still going on
    (score,) = [score for score in leaderboard(game) if score not in old_scores]
    assert score.turns == run.frame.turn
    assert verify(recording_of(score)).startswith("Verified")


def test_the_settings_hold_and_keep_their_keys_from_newer_actions(old_home, store):
    settings = load_settings(store)
    assert (settings.name, settings.theme, settings.tips) == ("Zoë", "dark", False)
    assert (settings.preset, settings.mistakes) == ("vi", [])
    rogue, coins = (Keymap(settings.bindings, games.entry(name)) for name in ("rogue", "coins"))
    assert [rogue.action(key) for key in "gcruf"] == ["explore", "wait", "log", "look", "food"]
    assert coins.action("u") == "undo"


@pytest.mark.slow
@each("commands", "{arguments}")
def test_a_command_prints_every_field_that_it_did(pin, old_home):
    done = command_line(*pin["arguments"].split(), stdin=pin["stdin"])
    printed = [json.loads(line) for line in done.stdout.replace(str(old_home), "HOME").splitlines()]
    assert done.returncode == 0
    assert as_far_as(pin["printed"], printed) == as_far_as(pin["printed"], pin["printed"])


def as_far_as(old, new):
    """`new`, less the fields that `old` lacks, and with only the type of what is wording."""
    if isinstance(old, dict):
        return {n: type(new[n]) if n in WORDING else as_far_as(old[n], new[n]) for n in old}
    if isinstance(old, list):
        return [as_far_as(*pair) for pair in zip(old, new, strict=True)]
    return new
