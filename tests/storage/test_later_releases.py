"""What a later release adds to a file is passed over, and is still there afterwards."""

import json
import zlib

import pytest

from tests.bot_play import play
from tests.runs.sample_runs import leaderboard, recorded, resume, start
from tests.storage.tampering import edit, joined, lines_of, read
from undercroft import games
from undercroft.runs.verify import verify
from undercroft.storage.recordings import end_checksum

LATER_EVENT = {"event": "sparkled", "at": [1, 1], "colour": {"of": "gold"}}


def resealed(lines):
    *body, end = lines
    return joined(
        [
            *body,
            end | {"checksum": end_checksum(zlib.crc32(joined(body)), end["name"], end["date"])},
        ]
    )


@pytest.mark.slow
@pytest.mark.parametrize("game", games.NAMES)
def test_a_recording_with_later_lines_fields_and_events_is_watched_and_verified(game):
    lines = lines_of(recorded(game))
    lines[0]["made by"] = "a later release"
    lines[1]["frame"]["events"].append(LATER_EVENT)
    lines[1]["frame"]["status"]["mood"] = 7
    lines[2] |= {"events": [LATER_EVENT, *lines[2].get("events", [])], "weather": "rain"}
    lines.insert(3, {"line": "bookmark", "text": "here"})
    later, plain = read(resealed(lines)), read(recorded(game))
    assert [f.events for f in later.frames()] == [f.events for f in plain.frames()]
    assert verify(later) == verify(plain)


@pytest.mark.parametrize("game", games.NAMES)
def test_a_recording_in_other_words_is_verified(game):
    lines = lines_of(recorded(game))
    for part in (line.get("frame", line) for line in lines[1:-1]):
        part["messages"] = ["In other words."]
        for named in part.get("things", []) + part.get("inventory", []):
            named["name"] = "thing"
    assert verify(read(resealed(lines))).startswith("Verified")


@pytest.mark.parametrize("game", games.NAMES)
def test_a_save_with_later_fields_and_events_plays_on_and_keeps_its_fields(game, home):
    frame, path = play(start(game), 2).frame, home / "saves" / f"{game}.json"

    def add(save):
        save["challenger"] = {"name": "Ada"}
        save["state"]["events"].append(LATER_EVENT)
        save["state"]["mood"] = 7

    edit(path, add)
    run = resume(game)
    assert run.frame.events == frame.events
    play(run, 1)
    assert json.loads(path.read_bytes())["challenger"] == {"name": "Ada"}
    start(game)
    assert "challenger" not in json.loads(path.read_bytes())


def test_a_leaderboard_keeps_later_fields_when_a_score_is_added(home):
    play(start("coins"))
    path = home / "scores" / "coins.json"
    edit(path, lambda board: (board.update(streak=3), board["scores"][0].update(stars=2)))
    play(start("coins"))
    board = json.loads(path.read_bytes())
    assert (board["streak"], board["scores"][0]["stars"], len(leaderboard("coins"))) == (3, 2, 2)
