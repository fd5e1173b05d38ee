"""The real program: killed, run several times at once, and given bad files."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.bot_play import follow
from tests.processes import command_line, launch
from tests.runs.sample_runs import (
    SEED,
    frame_after,
    leaderboard,
    recorded,
    recording_of,
    resume,
    script,
    start,
)
from tests.storage.failing_disks import contents
from tests.storage.tampering import edit
from undercroft import games
from undercroft.runs.verify import verify
from undercroft.storage.saves import SaveFile

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", games.NAMES)
def test_a_killed_program_has_saved_every_command_that_it_answered(name):
    commands, done = script(name)[:-1], 0
    for answers in (1, 2):
        with launch("play", name, "--json", "--seed", SEED) as process:
            process.stdout.readline()
            # It is given more than we wait for, so that the kill finds it at work.
            process.stdin.write("".join(f"{command}\n" for command in commands[done : done + 6]))
            for _ in range(answers):
                assert json.loads(process.stdout.readline())["ok"]
            process.kill()
            answered = done + answers + process.stdout.read().count("\n")
        run = resume(name)
        done = answered + (run.frame != frame_after(name, answered))
        assert run.frame == frame_after(name, done)
    follow(run, script(name)[done:])
    assert run.frame == frame_after(name, None)
    assert verify(recording_of(run.score)).startswith("Verified")


def test_programs_that_finish_together_count_each_run_once():
    with ExitStack() as stack:
        processes = []
        for name in games.NAMES:
            follow(start(name), script(name)[:-1])
            for _ in range(2):
                processes.append((name, stack.enter_context(launch("play", name, "--json"))))
        for _, process in processes:
            process.stdout.readline()
        for name, process in processes:
            process.stdin.write(script(name)[-1] + "\n")
        for _, process in processes:
            assert json.loads(process.communicate(timeout=60)[0])["outcome"]
            assert process.returncode == 0
    for name in games.NAMES:
        [score] = leaderboard(name)
        assert verify(recording_of(score)).startswith("Verified")


RIVAL = """
import sys
from contextlib import suppress
from undercroft import games
from undercroft.runs.manager import RunManager
from undercroft.runs.autosave import OutOfDate
from undercroft.runs.start_options import StartOptions
from undercroft.storage.home import home_store

seed, *commands = sys.argv[1:]
entry = games.entry("coins")
print(flush=True)
sys.stdin.readline()
for _ in range(10):
    run = RunManager(home_store()).start(entry, StartOptions(seed))
    with suppress(OutOfDate):
        for command in commands:
            run.command(command)
            assert run.warning is None
            print(run.position.removesuffix(":over"))
"""


def test_processes_that_start_and_finish_runs_at_once_lose_no_score_and_no_command():
    command = [sys.executable, "-c", RIVAL, SEED, *script("coins")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        rivals = [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(4)]
        for rival in rivals:
            rival.stdout.readline()
        for rival in rivals:
            rival.stdin.close()
        accepted = [position for rival in rivals for position in rival.stdout.read().split()]
    assert [rival.returncode for rival in rivals] == [0] * 4
    start("coins")
    steps = [(score.id, len(recording_of(score))) for score in leaderboard("coins")]
    kept = [f"{run}:{step}" for run, frames in steps for step in range(1, frames)]
    assert sorted(kept) == sorted(accepted) != []


def test_a_damaged_save_is_one_line_and_status_1_and_the_next_start_works(home, store):
    start("rogue")
    SaveFile(store, "rogue").path.write_text("{")
    done = command_line("play", "rogue", "--json")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "rogue.json is damaged" in done.stderr
    assert (home / "saves" / "rogue.json.damaged-1").read_text() == "{"
    assert command_line("play", "rogue", "--json").returncode == 0


def test_a_newer_save_is_one_line_and_status_1_even_with_new(home, store):
    start("rogue")
    edit(SaveFile(store, "rogue").path, lambda save: save.update(format=99))
    before = contents(home)
    done = command_line("play", "rogue", "--json", "--new")
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert "newer Undercroft" in done.stderr
    assert contents(home) == before


@pytest.mark.parametrize("mode", ["--json", "--plain"])
def test_piped_commands_make_a_run_unranked(mode):
    run = start("rogue", None)
    assert run.unranked is None
    assert command_line("play", "rogue", mode, stdin="wait\n").returncode == 0
    assert resume("rogue").unranked


@pytest.mark.parametrize(("cut", "status"), [(0, 0), (20, 1)])
def test_verify_exits_1_for_a_recording_that_lacks_its_end(cut, status, tmp_path):
    path = tmp_path / "sent.jsonl"
    path.write_bytes(recorded("coins")[: -cut or None])
    assert command_line("replay", path, "--verify").returncode == status
