"""Two windows on one game never overwrite each other."""

import errno
import shutil
from contextlib import suppress
from itertools import product

import pytest

from tests.bot_play import follow, play
from tests.runs.sample_runs import frame_after, leaderboard, recording_of, resume, script, start
from tests.storage.failing_disks import contents, full_disk, refusing
from undercroft.runs.autosave import OutOfDate
from undercroft.runs.verify import verify
from undercroft.storage.errors import StorageError
from undercroft.storage.saves import SaveFile

GAME = "coins"


def two_windows(commands=4):
    return follow(start(GAME), script(GAME)[:commands]), resume(GAME)


def test_the_window_that_is_behind_catches_up_says_so_and_drops_its_command(home):
    first, second = two_windows()
    first.command(script(GAME)[4])
    before = contents(home)
    with pytest.raises(OutOfDate, match="played on"):
        second.command("undo")
    assert contents(home) == before
    assert second.frame == first.frame
    follow(second, script(GAME)[5:])
    assert verify(recording_of(second.score)).startswith("Verified")


def test_a_hint_in_one_window_unranks_the_run_in_the_other():
    first, second = start(GAME, None), resume(GAME)
    first.command("hint")
    with pytest.raises(OutOfDate):
        second.sync()
    assert not play(second).score.ranked


def test_a_window_joins_the_run_that_replaced_its_own():
    first, _ = two_windows()
    new = start(GAME, "new")
    with pytest.raises(OutOfDate, match="new run"):
        first.command("undo")
    assert first.position == new.position
    assert [score.outcome for score in leaderboard(GAME)] == ["abandoned"]


def test_a_window_never_shows_another_runs_recording_as_its_own():
    first = start(GAME)
    play(start(GAME, "new"), 5)
    with pytest.raises(StorageError, match="changed on disk"):
        first.recording()


def test_a_window_shows_the_end_that_another_reached():
    first, second = two_windows()
    play(first)
    with pytest.raises(OutOfDate, match="ended"):
        second.command("undo")
    assert (second.frame, second.score) == (first.frame, first.score)
    assert leaderboard(GAME) == [first.score]


def test_a_run_ended_elsewhere_is_over_even_if_its_recording_is_gone():
    first, second = two_windows()
    play(first).recording_path.unlink()
    with pytest.raises(OutOfDate, match="ended"):
        second.command("undo")
    assert (second.score, second.warning) == (first.score, None)


@pytest.mark.slow
def test_in_every_order_each_accepted_command_is_kept_exactly_once(home):
    deeds = list(product((0, 1), ("plays on", "abandons", "ends")))
    for order in product(deeds[:3], deeds, deeds):  # the windows start alike, so let 0 go first
        shutil.rmtree(home, ignore_errors=True)
        windows, accepted = list(two_windows(1)), 1
        for who, deed in order:
            if deed == "abandons":
                windows[who] = start(GAME)
                continue
            run = windows[who]
            left = () if run.score else script(GAME)[run.frame.turn :]
            with suppress(OutOfDate):
                for command in left[:1] if deed == "plays on" else left:
                    run.command(command)
                    accepted += 1
            assert run.warning is None
        start(GAME)
        scores = leaderboard(GAME)
        recordings = [recording_of(score) for score in scores]
        assert len({score.id for score in scores}) == len(scores)
        assert sum(len(recording) - 1 for recording in recordings) == accepted, order
        for recording in recordings:
            assert recording.frame(len(recording) - 1) == frame_after(GAME, len(recording) - 1)


def test_lines_that_another_window_could_not_save_do_not_spoil_the_recording():
    first, second = two_windows()
    with refusing(errno.ENOSPC, "replace"):
        first.command(script(GAME)[4])
        second.command("undo")
    follow(first, script(GAME)[5:])
    assert verify(recording_of(first.score)).startswith("Verified")


def test_an_unsaved_run_neither_overwrites_another_nor_is_lost_to_it():
    with full_disk():
        unsaved = follow(start(GAME), script(GAME)[:4])
    other = play(start(GAME, "other"), 2)
    unsaved.command(script(GAME)[4])
    assert "Another window's run" in unsaved.warning
    follow(unsaved, script(GAME)[5:])
    assert unsaved.warning is None
    assert leaderboard(GAME) == [unsaved.score]
    assert verify(recording_of(unsaved.score)).startswith("Verified")
    assert resume(GAME).position == other.position
    assert verify(recording_of(play(other).score)).startswith("Verified")


def test_a_start_that_the_disk_held_up_does_not_abandon_a_run_played_on_since():
    old, _ = two_windows()
    with full_disk():
        new = play(start(GAME, "new"), 1)
    old.command(script(GAME)[4])
    new.sync()
    assert resume(GAME).position == old.position
    play(old)
    new.sync()
    assert (resume(GAME).position, new.warning) == (new.position, None)


def test_an_ending_that_was_never_saved_does_not_overwrite_a_run_played_on():
    first, second = two_windows()
    with full_disk():
        play(first)
    second.command(script(GAME)[4])
    first.leave()
    assert "played on" in first.warning
    assert resume(GAME).frame == frame_after(GAME, 5)


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_text("{")])
def test_an_open_window_writes_a_lost_save_anew(harm, store):
    run, _ = two_windows()
    harm(SaveFile(store, GAME).path)
    run.command(script(GAME)[4])
    assert run.warning is None
    assert resume(GAME).frame == frame_after(GAME, 5)


def test_an_open_window_outlives_its_whole_data_folder(home, manager):
    run = follow(start(GAME, manager=manager), script(GAME)[:4])
    shutil.rmtree(home)
    follow(run, script(GAME)[4:])
    assert leaderboard(GAME) == [run.score]
    [notice] = manager.take_notices()
    assert "missing" in notice
