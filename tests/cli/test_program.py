"""`bot --program`, with programs that behave and programs that do not."""

import json
import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from filelock import FileLock

from tests.processes import command_line, launch, not_on_windows
from undercroft.bots.intervals import mean_interval, rate_interval
from undercroft.lines import process_group, program

UNRULY = Path(__file__).with_name("unruly_program.py")
EXAMPLE = Path(__file__).parents[2] / "examples" / "program_bot.py"


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def python(*arguments):
    join = subprocess.list2cmdline if os.name == "nt" else shlex.join
    return join([sys.executable, *map(str, arguments)])


def trial(command, *more, game="coins", runs=2, seed="1"):
    options = ["--runs", runs, "--seed", seed, "--style", "random", "--json", *more]
    done = command_line("bot", game, "--program", command, *options)
    assert done.returncode == 0
    return json.loads(done.stdout), done.stderr


def frames_read():
    return [json.loads(line) for line in Path("frames").read_bytes().splitlines()]


def assert_the_child_has_ended():
    assert Path("alive").exists() or os.name == "nt"
    with FileLock("alive", timeout=30):
        pass


def test_the_example_is_reported_beside_every_bot_and_nothing_is_stored(home):
    done = command_line("bot", "crawler", "--program", python(EXAMPLE), "--runs", 2, "--seed", 3)
    assert (done.returncode, done.stderr) == (0, "")
    players = [line.split("  ")[0] for line in done.stdout.splitlines()[-5:]]
    assert players == ["your program", "simple", "careful", "reckless", "random"]
    assert not home.exists()


def test_the_bots_play_the_same_seeds():
    result, _ = trial(python(UNRULY), "--difficulty", "easy", runs=3, seed="abc")
    options = "--style random --runs 3 --seed abc --difficulty easy --json"
    alone = json.loads(command_line("bot", "coins", *options.split()).stdout)
    assert result["bots"]["random"].items() < alone.items()
    assert result.keys() == alone.keys() | {"bots", "played"}
    assert [run["seed"] for run in result["played"]] == ["abc", "abc-2", "abc-3"]
    assert {frame["status"]["difficulty"] for frame in frames_read()} == {"easy"}


@pytest.mark.parametrize(("game", "command"), [("delve", "explore"), ("crawler", "down")])
def test_a_program_reads_the_lines_that_play_json_prints(game, command):
    trial(python(UNRULY, command), game=game, runs=1)
    *asked, _ = frames = frames_read()
    commands = [command if frame["turn"] >= 2 else frame["legal"][0] for frame in asked]
    options = ["--seed", "1", "--json", "--no-save"]
    printed = command_line("play", game, *options, stdin="\n".join(commands)).stdout
    assert frames == [json.loads(line) for line in printed.splitlines()]
    assert {frame["ok"] for frame in frames} == {True, False}


@pytest.mark.parametrize(
    ("how", "reason"),
    [
        ("crash", "exited with status 3"),
        ("flood", "wrote more than one line for a frame"),
        ("endless-line", "wrote a line of over 4,096 bytes"),
        ("bytes", "wrote bytes that are not UTF-8 text"),
        ("dance", "had 20 commands in a row refused, the last 'dance': There is no command"),
        ("", "had 20 commands in a row refused, the last '': The command is empty"),
        ("escape", "had 20 commands in a row refused, the last '?[2J'"),
    ],
)
def test_a_fault_loses_that_run_alone_with_its_reason(how, reason):
    result, errors = trial(python(UNRULY, how))
    first, second = result["played"]
    assert (first["outcome"], first["turns"]) == ("lost", 2)
    assert first["fault"].startswith(f"The program {reason}")
    assert errors.splitlines() == [f"Seed '1': {first['fault']}."]
    assert result["causes"][first["fault"]] == 1
    assert (second["fault"], second["turns"] > 3) == (None, True)


def test_a_program_that_cannot_start_loses_every_run():
    result, _ = trial("./no-such-program")
    (cause,) = result["causes"]
    assert (result["lost"], cause.startswith("The program could not start: ")) == (2, True)


def test_a_program_that_hangs_loses():
    result, _ = trial(python(UNRULY, "hang"), "--timeout", "0.5", runs=1)
    assert result["played"][0]["fault"].startswith("The program gave no answer in 0.5 s")


def test_a_program_that_never_reads_loses():
    with (
        program.started(python("-c", "import time; time.sleep(100)"), timeout=1) as deaf,
        pytest.raises(program.Fault, match="did not read its input for 1 s"),
    ):
        deaf.answer_to(bytes(2_000_000))


def test_text_as_windows_writes_it_is_read():
    assert trial(python(UNRULY, "windows-text"), runs=1)[0]["played"][0]["fault"] is None


@pytest.mark.parametrize("question", ["hint", "HINT", "review", "preview 5 5", "look 0 0"])
def test_a_program_gets_no_answer_to_a_question(question):
    trial(python(UNRULY, question), runs=1)
    asked, *after = frames_read()[2:]
    refused = asked | {"ok": False, "error": "A program on trial may ask no questions."}
    assert after == [refused] * 19


def test_a_program_that_gets_nowhere_has_stalled():
    script = "import sys\nfor n, _ in enumerate(sys.stdin): print(COMMANDS[n % 2], flush=True)"
    wall = json.loads(command_line("play", "coins", "--seed=1", "--json").stdout)["legal"][0]
    result, _ = trial(python("-c", script.replace("COMMANDS", repr([wall, "undo"]))), runs=1)
    assert (result["stalled"], result["played"][0]["fault"]) == (1, None)


def test_what_a_program_starts_ends_with_its_run():
    _, errors = trial(python(UNRULY, "crash-with-child"), runs=1)
    assert "child started" in errors
    assert_the_child_has_ended()


@not_on_windows
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_an_interrupted_trial_leaves_no_process(name):
    command, number = python(UNRULY, "hang-with-child"), getattr(signal, name)
    # A suite that runs in the background, or under nohup, would pass on that it ignores the signal.
    heeding = {"preexec_fn": lambda: signal.signal(number, signal.SIG_DFL)}
    arguments = "bot", "coins", "--seed=1", "--timeout=100", "--program", command
    with launch(*arguments, **heeding) as process:
        assert process.stderr.readline() == "child started\n"
        process.send_signal(number)
        # The program and its child share this pipe, so it ends only when they have.
        assert process.communicate(timeout=30) == ("", "")
    assert process.returncode == 128 + number
    assert_the_child_has_ended()


@pytest.mark.parametrize(("seed", "outcome"), [("1", "abandoned"), ("../\\:é" * 30, "lost")])
def test_recordings_are_kept_in_the_folder_and_can_be_verified(seed, outcome):
    for _ in range(2):
        result, _ = trial(python(UNRULY, "crash"), "--recordings", "a/b", runs=1, seed=seed)
    kept, (run,) = list(Path("a/b").iterdir()), result["played"]
    assert (len(kept), Path(run["recording"]) in kept) == (2, True)
    told = command_line("replay", "--verify", run["recording"]).stdout
    assert told.endswith(f"{outcome} on turn {run['turns']}, coins {run['score']}.\n")


@pytest.mark.parametrize(
    ("options", "error"),
    [
        (["--program", " "], "The command is empty"),
        pytest.param(["--program", "python 'a"], "No closing quotation", marks=not_on_windows),
        (["--program", "x", "--watch"], "do not go together"),
        (["--program", "x", "--timeout", "nan"], "over 0 seconds"),
        (["--program", "x", "--timeout", "0"], "over 0 seconds"),
        (["--program", "x", "--recordings", UNRULY], "Cannot make the folder"),
        (["--recordings", "a"], "only with --program"),
    ],
)
def test_a_bad_option_is_named_before_anything_runs(options, error):
    done = command_line("bot", "coins", *options)
    assert (done.returncode > 0, done.stdout, error in done.stderr) == (True, "", True)


def test_windows_gets_the_command_as_it_was_typed(monkeypatch):
    typed = r'"C:\My Python\python.exe" bots\mine.py'
    monkeypatch.setattr(sys, "platform", "win32")
    assert process_group.split(typed) == typed


def test_the_intervals_are_those_of_the_textbooks():
    assert rate_interval(0, 20) == (0, 0.1611)
    assert rate_interval(81, 263) == (0.2553, 0.3662)
    assert rate_interval(20, 20) == (0.8389, 1)
    assert mean_interval([5]) is None
    assert mean_interval([100, 102]) == (88.3, 113.7)
    assert mean_interval([10, 20, 30, 40, 50, 60, 70, 80, 90, 100]) == (33.3, 76.7)
    assert mean_interval([0, 0, 9]) == (0, 15.9)
