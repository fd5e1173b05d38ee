"""Live play, resuming, watching, seeking and verifying all show the same game."""

import os

import pytest
from msgspec import structs

from tests.bot_play import follow, latest, play
from tests.runs.sample_runs import leaderboard, recording_of, resume, script, start
from tests.storage.failing_disks import contents
from undercroft import games
from undercroft.engine.commands import Refused
from undercroft.engine.dice import Dice
from undercroft.runs.latest import last_recording
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import StartOptions
from undercroft.runs.timeline import CHART_POINTS, timeline_of
from undercroft.runs.verify import verify
from undercroft.storage.errors import TooNew
from undercroft.storage.playback import open_recording

ODD_COMMANDS = {
    "tactics": ["hint", "retry", "Shove  UP", "preview wait", "look 1 1", "answer", "next"],
    "delve": ["explore", "explore", "exit", "hint", "Shove  UP", "preview wait", "take", "review"],
    "rogue": ["explore", "explore", "RUN  left", "run up", "travel 40 12", "exit", "look 3 3"],
    "crawler": ["use 1", "skip", "choose 9", "look 1 1", " UP ", "left"],
    "coins": ["undo", "hint", "hint", "wall 0 0", "preview 4 4", "review", "Down"],
}


@pytest.mark.slow
@pytest.mark.parametrize("seed", ["a", "b", 'é "c" \\n'])
@pytest.mark.parametrize("name", games.NAMES)
def test_every_way_of_seeing_a_run_agrees_at_every_turn(name, seed, home):
    dice = Dice.seeded(name, seed)
    run = start(name, seed)
    twin = run.entry.start(run.setup)
    seen, hints, refusals = [run.frame], 0, 0
    for _ in range(150):
        odd = dice.chance(40)
        command = dice.choice([*ODD_COMMANDS[name], "", "fly"] if odd else run.frame.legal)
        before = contents(home)
        try:
            reply = run.command(command)
        except Refused:
            refusals += 1
            assert contents(home) == before
            continue
        hints += command == "hint"
        seen += reply.frames
        if reply.frames:
            for step in twin.expand(command):
                twin.apply(step)
        assert run.frame == seen[-1] == twin.frame()
        if run.score:
            break
        resumed = resume(name)
        for view in ("frame", "position", "recent", "unranked"):
            assert getattr(resumed, view) == getattr(run, view)
        if dice.chance(10):
            run = resumed
            assert list(run.recording().frames()) == seen
    start(name)

    [score] = leaderboard(name)
    recording = recording_of(score)
    assert refusals
    assert list(recording.frames()) == seen
    assert [recording.frame(index) for index in range(len(seen))] == seen
    assert recording.hints == hints
    assert (score.score, score.turns) == (twin.summary().score, seen[-1].turn)
    assert verify(recording).startswith("Verified")


def test_an_automatic_move_is_recorded_as_its_steps():
    run = start("rogue")
    frames = run.command("explore").frames
    steps = list(run.recording().commands())
    assert len(steps) == len(frames) > 1
    assert set(steps) <= {"up", "down", "left", "right"}


@pytest.mark.parametrize("name", games.NAMES)
def test_the_end_turns_the_save_into_one_score_and_one_recording(name, home):
    run = play(start(name))
    assert set(contents(home)) == {home / "scores" / f"{name}.json", run.recording_path}
    assert leaderboard(name) == [run.score]
    assert resume(name) is None
    with pytest.raises(Refused, match="over"):
        run.command("up")


def test_a_run_that_is_not_stored_reads_and_writes_nothing_and_can_be_watched(home, store):
    play(start("coins"), 2)
    before = contents(home)
    manager = RunManager(store, stored=False)
    assert resume("coins", manager) is None
    run = play(start("coins", manager=manager))
    assert contents(home) == before
    assert verify(run.recording()).startswith("Verified")


@pytest.mark.parametrize("name", games.NAMES)
def test_a_run_goes_on_and_is_verified_under_its_own_rules_when_there_are_later_ones(name, store):
    entry = games.entry(name)
    later = structs.replace(entry, versions={**entry.versions, 99: entry.options})
    seen = list(follow(start(name), script(name)[:3]).recording().frames())
    run = latest(RunManager(store), later)
    for command in script(name)[3:]:
        seen += run.command(command).frames
    recording = recording_of(run.score)
    assert recording.header.rules == run.score.rules == max(entry.versions)
    assert list(recording.frames()) == seen
    assert verify(recording).startswith("Verified")


def test_a_save_made_under_later_rules_is_left_untouched(home, store):
    entry = games.entry("coins")
    play(
        RunManager(store).start(
            structs.replace(entry, versions={99: entry.options}), StartOptions()
        ),
        1,
    )
    before = contents(home)
    for way_in in (resume, start):
        with pytest.raises(TooNew, match=r"rules version.*Upgrade"):
            way_in("coins")
    assert contents(home) == before


def test_looking_back_finds_the_stages_the_messages_and_the_charts():
    recording = play(start("rogue")).recording()
    frames, timeline = list(recording.frames()), timeline_of(recording)
    depths = [frame.status["depth"] for frame in frames]
    assert timeline.stages == [depths.index(depth) for depth in sorted(set(depths))]
    for frame, said in zip(frames, timeline.said_before, strict=True):
        told = timeline.log[said : said + len(frame.messages)]
        assert told == [(frame.turn, message) for message in frame.messages]
    chart = timeline.charts["hp"]
    assert len(chart) == CHART_POINTS
    assert (chart[0], chart[-1]) == (frames[0].status["hp"], frames[-1].status["hp"])


def test_the_last_recording_is_of_the_run_played_last_whether_finished_or_not(home, store):
    assert last_recording(store) is None
    finished = play(start("coins"))
    for path in contents(home):
        os.utime(path, (0, 0))
    run = start("rogue")
    assert last_recording(store) == finished.recording_path
    run.command("wait")
    assert open_recording(store, last_recording(store)).frame(1) == run.frame
