"""The JSON line protocol, through real pipes."""

import json

import pytest

import undercroft
from tests.bot_play import saved
from tests.processes import WINDOWS, command_line, launch
from undercroft import games
from undercroft.bots import new_bot
from undercroft.engine.text import is_printable

FIELDS = {
    "ok",
    "error",
    "game",
    "seed",
    "turn",
    "outcome",
    "map",
    "you",
    "others",
    "status",
    "messages",
    "legal",
}
STATUS = {
    "tactics": {"phase", "room", "rooms", "turns", "turns_left", "tries", "score"},
    "delve": {"phase", "depth", "hp", "max_hp", "gold", "difficulty"},
    "rogue": {"depth", "hp", "max_hp", "strength", "dexterity", "gold"},
    "crawler": {"level", "hp", "score"},
    "coins": {"phase", "player", "monster", "coins", "walls", "par"},
}


def frames(game, stdin, *options):
    done = command_line("play", game, "--json", "--seed", "7", *options, stdin=stdin)
    assert (done.returncode, done.stderr) == (0, "")
    return [json.loads(line) for line in done.stdout.splitlines()]


@pytest.mark.parametrize("game", games.NAMES)
def test_each_line_gets_one_frame_and_a_bad_one_changes_nothing(game):
    bad = [b"dance", b"", b"\xff\x1b[2J", b"up " * 100_000, b"use 99999999999999999999"]
    opening, *replies = frames(game, b"\n".join(bad) + b"\n")
    assert set(opening) >= FIELDS
    assert set(opening["status"]) >= STATUS[game]
    assert len(replies) == len(bad)
    for reply in replies:
        assert is_printable(reply["error"])
        assert reply == opening | {"ok": False, "error": reply["error"]}


def test_lines_from_windows_are_read():
    assert [frame["turn"] for frame in frames("rogue", "\ufeffWAIT\r\n wait \r\nwait")] == [
        0,
        1,
        2,
        3,
    ]


def test_a_command_of_many_turns_gives_one_frame_that_says_why_it_stopped():
    _, explored = frames("rogue", "explore\n")
    assert explored["turn"] > 1
    assert "stop" in explored["messages"][-1]


def test_a_hint_comes_with_its_command():
    _, hinted = frames("coins", "hint\n")
    assert hinted["turn"] == 0
    assert hinted["answer"]["command"] in hinted["legal"]


@pytest.mark.smoke
def test_it_ends_with_the_game_and_the_run_is_listed_unranked():
    game, bot, commands = undercroft.new_game("coins", "7"), new_bot("coins", "careful", ""), []
    while not game.outcome:
        commands.append(bot(game.frame()))
        game.apply(commands[-1])
    played = frames("coins", "\n".join([*commands, "up", "up"]))
    assert (len(played), played[-1]["outcome"]) == (len(commands) + 1, "won")

    (score,) = json.loads(command_line("scores", "coins", "--json").stdout)
    assert (score["score"], score["ranked"]) == (played[-1]["status"]["par"], False)
    replayed = command_line("replay", score["recording"], "--json").stdout.splitlines()
    assert [json.loads(line) for line in replayed] == played
    assert command_line("replay", "last", "--verify").stdout.startswith("Verified")


def test_no_save_touches_no_file(home):
    frames("rogue", "wait\n", "--no-save")
    assert not home.exists()


def test_a_closed_pipe_ends_quietly_with_the_run_saved():
    with launch("play", "rogue", "--json") as process:
        process.stdout.readline()
        process.stdout.close()
        process.stdin.write("wait\n")
        assert (process.wait(60), process.stderr.read()) == (0, "")
    # On Windows, the write of the opening frame may itself be the one that fails.
    assert saved("rogue").turn in ((0, 1) if WINDOWS else (1,))


def test_a_failing_disk_is_told_in_the_frame_and_in_the_status(home):
    with launch("play", "rogue", "--json") as process:
        process.stdout.readline()
        (home / "saves" / "rogue.json.tmp").mkdir()
        output, errors = process.communicate("wait\nwait\n", timeout=60)
    assert [json.loads(line)["turn"] for line in output.splitlines()] == [1, 2]
    assert "rogue.json" in json.loads(output.splitlines()[0])["warning"]
    assert (process.returncode, "rogue.json" in errors) == (1, True)
