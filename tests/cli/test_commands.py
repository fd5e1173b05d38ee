"""The command line: its output, its errors and its exit statuses."""

import gzip
import json
import subprocess
import sys

import pytest

import undercroft
from tests.bot_play import finish, saved
from tests.processes import command_line, not_on_windows


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("dance", "No such command"),
        ("play", "GAME"),
        ("play chess", "rogue, crawler, coins"),
        ("play rogue --fast", "--fast"),
        ("play rogue --seed 1 --daily", "--seed and --daily"),
        ("play rogue --plain --json", "--plain and --json"),
        ("play rogue --difficulty hard", "no difficulty"),
        ("play rogue --board x", "no board"),
        ("play rogue --seed=", "empty"),
        (f"play rogue --seed {'x' * 201}", "limit is 200"),
        ("play coins --difficulty evil", "easy, normal, hard, expert"),
        ("play coins --board nowhere.txt", "nowhere.txt"),
        ("show rogue", "--seed"),
        ("show rogue --seed 1 --depth 22", "21"),
        ("solve .", "directory"),
        ("solve -", "line 1"),
        ("replay nowhere", "nowhere"),
        ("bot rogue --runs 0", "--runs"),
        ("bot rogue --style sly", "careful, reckless, random"),
        ("web --port 70000", "--port"),
    ],
)
def test_bad_arguments_get_their_cause_and_status_2(arguments, cause, home):
    done = command_line(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) == 1
    assert not home.exists()


def test_the_version_and_completion_are_offered():
    assert command_line("--version").stdout == f"undercroft {undercroft.__version__}\n"
    asking = {
        "_UNDERCROFT_COMPLETE": "complete_bash",
        "COMP_WORDS": "undercroft play c",
        "COMP_CWORD": "2",
    }
    assert command_line(**asking).stdout.split() == ["crawler", "coins"]


@pytest.mark.parametrize(
    ("command", "told"),
    [
        ("play", "For tactics, coins: a board."),
        ("bot", "For coins: easy, normal, hard, expert."),
        ("solve", "One of tactics, coins"),
    ],
)
def test_help_names_the_games_that_take_an_option(command, told):
    assert told in " ".join(command_line(command, "--help").stdout.split())


def test_options_that_contradict_the_save_name_new_and_lose_nothing():
    command_line("play", "rogue", "--seed", "One", stdin="wait\n")
    refused = command_line("play", "rogue", "--seed", "two")
    assert (refused.returncode, "--new" in refused.stderr) == (2, True)
    assert command_line("play", "rogue", "--seed", " ONE ", stdin="wait\n").returncode == 0
    assert saved("rogue").turn == 2
    command_line("play", "rogue", "--seed", "two", "--new")
    assert "abandoned" in command_line("scores").stdout


def test_a_damaged_save_is_kept_and_the_next_start_works(home):
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "rogue.json").write_text("{oops")
    done = command_line("play", "rogue")
    assert (done.returncode, "damaged" in done.stderr) == (1, True)
    assert command_line("play", "rogue").returncode == 0
    assert [path.read_text() for path in home.glob("saves/*damaged*")] == ["{oops"]


@pytest.mark.parametrize("options", [(), ("--new",)])
def test_a_newer_save_is_left_untouched(home, options):
    (home / "saves").mkdir(parents=True)
    (save := home / "saves" / "rogue.json").write_text('{"format": 99}')
    done = command_line("play", "rogue", *options)
    assert (done.returncode, "newer" in done.stderr) == (1, True)
    assert save.read_text() == '{"format": 99}'


@pytest.mark.smoke
def test_a_shown_board_is_solved_and_played_to_par(tmp_path):
    board = tmp_path / "board.txt"
    board.write_text(command_line("show", "coins", "--seed", "5").stdout, encoding="utf-16")
    best = json.loads(command_line("solve", board, "--json").stdout)
    commands = [*(f"wall {x} {y}" for x, y in best["walls"]), *best["moves"]]
    done = command_line("play", "coins", "--board", board, "--json", stdin="\n".join(commands))
    last = json.loads(done.stdout.splitlines()[-1])
    assert (last["outcome"], last["status"]["player"]) == ("won", best["par"])


def test_show_gives_a_line_for_each_level_of_rogue():
    lines = command_line("show", "rogue", "--seed", "1", "--json").stdout.splitlines()
    assert [json.loads(line)["depth"] for line in lines] == list(range(1, 22))


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:200] + bytes([data[200] ^ 1]) + data[201:],
        lambda data: (
            gzip.decompress(data).replace(b"welcome", b"x").replace(b'"turn":3', b'"turn":4')
        ),
    ],
)
def test_verify_fails_for_a_recording_that_was_cut_or_altered(tmp_path, spoil):
    (copy := tmp_path / "copy").write_bytes(
        spoil(finish("crawler", "3").recording_path.read_bytes())
    )
    done = command_line("replay", copy, "--verify")
    assert (done.returncode, done.stdout) == (1, "")
    assert copy.exists()


def test_escape_codes_in_a_recording_or_a_seed_never_reach_the_terminal(tmp_path):
    lines = gzip.decompress(finish("crawler", "\x1b[2J../x").recording_path.read_bytes())
    (copy := tmp_path / "copy").write_bytes(lines.replace(b"Eat what", rb"\u001b]0;owned\u0007"))
    printed = command_line("replay", copy).stdout
    assert "?]0;owned?" in printed
    assert (printed + command_line("scores").stdout).replace("\n", "").isprintable()


def test_the_bot_reports_its_runs_and_writes_no_score(home):
    done = command_line("bot", "coins", "--runs", "4", "--seed", "1", "--json")
    report = json.loads(done.stdout)
    assert [report[name] for name in ("runs", "won", "lost", "stalled")] == [4, 4, 0, 0]
    assert "Reached" in command_line("bot", "crawler", "--runs", "3", "--style", "random").stdout
    assert not home.exists()


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, input="")


@pytest.mark.parametrize("arguments", ["--help", "play rogue --json", "show coins --seed 1"])
def test_line_commands_load_no_front_end(arguments):
    done = run_python(f"""
import atexit, sys
slow = {{"textual", "starlette", "numpy", "charset_normalizer"}}
from undercroft.cli import main
atexit.register(lambda: print("loaded:", slow & set(sys.modules)))
sys.argv[1:] = {arguments.split()}
main()
""")
    assert done.stdout.endswith("loaded: set()\n")


@not_on_windows
def test_no_module_of_ours_needs_one_that_windows_lacks():
    done = run_python("""
import importlib, pkgutil, sys
# Each of these picks its own way for the system it is on, as our choice of a driver does.
import filelock, textual.app, textual.drivers.linux_driver, typer, uvicorn
sys.modules.update(dict.fromkeys("fcntl termios tty pty pwd grp resource curses".split()))
import undercroft
modules = pkgutil.walk_packages(undercroft.__path__, "undercroft.")
print(len([importlib.import_module(module.name) for module in modules]))
""")
    assert done.stderr == ""
    assert int(done.stdout) > 100
