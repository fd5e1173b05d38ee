"""Real files of format 1, which every later version must open. Never regenerate them."""

import shutil
from pathlib import Path

import pytest

from tests.bot_play import play
from tests.runs.sample_runs import leaderboard, recording_of, resume
from tests.storage.failing_disks import contents
from undercroft import games
from undercroft.runs.manager import RunManager
from undercroft.runs.timeline import timeline_of
from undercroft.runs.verify import verify
from undercroft.settings.file import load_settings
from undercroft.settings.tips import Tips

FIXTURES = Path(__file__).parents[1] / "fixtures" / "format-1"

each_game = pytest.mark.parametrize("name", ["rogue", "crawler", "coins"])

# The turn, the player's place, some of the status, things carried, and frames recorded.
SAVES = {
    "rogue": (309, (71, 17), {"depth": 2, "hp": 20, "gold": 47, "keys": ["blue"]}, 2, 310),
    "crawler": (41, (12, 7), {"level": 2, "hp": 10, "score": 70}, 1, 43),
    "coins": (9, (3, 3), {"phase": "race", "player": 1, "monster": 1, "par": 4}, 0, 10),
}
# Each leaderboard has a ranked run that was abandoned, and then this one.
SCORES = {
    "rogue": ("11", "lost", "killed by a zombie", 14, 92, {"depth": 1, "kills": 2}),
    "crawler": ("fixture", "lost", "eaten by a chaser", 0, 6, {"level": 1}),
    "coins": ("fixture", "won", "won at par", 4, 22, {"monster": 1, "par": 4}),
}
# Its frames, its hints, and its last place and words.
RECORDINGS = {
    "rogue": (93, 0, (16, 19), "You die, killed by a zombie on level 1."),
    "crawler": (7, 0, (15, 3), "You are eaten by the chaser (15)."),
    "coins": (25, 1, (0, 9), "You win, 4 to 1."),
}


@pytest.fixture(autouse=True)
def _old_files(home):
    shutil.copytree(FIXTURES, home)


@each_game
def test_a_save_opens_as_it_was_left_and_opening_changes_nothing(name, home, store):
    turn, you, status, carried, frames = SAVES[name]
    before, manager = contents(home), RunManager(store)
    run = resume(name, manager)
    assert (run.setup.seed, run.unranked) == ("mid-game", "the seed was chosen")
    assert (run.frame.turn, run.frame.you, len(run.frame.inventory)) == (turn, you, carried)
    assert run.frame.status.items() >= status.items()
    assert len(list(run.recording().frames())) == frames
    assert manager.take_notices() == []
    assert contents(home) == before


@pytest.mark.slow
@each_game
def test_a_save_plays_on_to_its_end_and_joins_the_old_scores(name):
    old = leaderboard(name)
    run = play(resume(name))
    assert {score.id for score in leaderboard(name)} == {score.id for score in [*old, run.score]}
    frames = list(recording_of(run.score).frames())
    assert (frames[0].turn, frames[-1]) == (0, run.frame)
    assert verify(recording_of(run.score)).startswith("Verified")


@each_game
def test_a_leaderboard_opens_whole(name):
    *result, figures = SCORES[name]
    abandoned, score = leaderboard(name)
    assert (abandoned.outcome, abandoned.ranked, score.ranked) == ("abandoned", True, False)
    assert (score.name, score.date) == ("Zoë", "2026-12-25")
    assert [score.seed, score.outcome, score.cause, score.score, score.turns] == result
    assert score.figures.items() >= figures.items()


@each_game
def test_a_recording_can_be_watched_to_its_end(name):
    score = leaderboard(name)[-1]
    recording = recording_of(score)
    frames = list(recording.frames())
    last_words = timeline_of(recording).log[-1][1]
    assert (len(frames), recording.hints, frames[-1].you, last_words) == RECORDINGS[name]
    assert (recording.end.outcome, recording.end.score) == (score.outcome, score.score)
    for each in leaderboard(name):
        assert verify(recording_of(each)).startswith("Verified")


def test_the_settings_hold_without_a_mistake(store):
    settings = load_settings(store)
    assert (settings.name, settings.theme, settings.keys) == ("Zoë", "light", {"explore": "o"})
    assert (settings.ascii, settings.animation, settings.mistakes) == (True, False, [])


def test_a_tip_that_was_seen_is_not_shown_again(store):
    entry = games.entry("coins")
    opening = recording_of(leaderboard("coins")[-1]).frame(0)
    assert Tips(entry, None).tip(opening)
    assert Tips(entry, store).tip(opening) is None
