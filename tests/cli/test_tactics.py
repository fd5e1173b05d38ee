"""Tactics on the command line, and in both line modes."""

import json

from tests.games.tactics.scenes import WAITING
from tests.processes import command_line


def test_a_shown_room_is_solved_and_played_from_its_file(tmp_path):
    path = tmp_path / "room.txt"
    path.write_text(command_line("show", "tactics", "--seed", "7", "--depth", "2").stdout)
    solved = json.loads(command_line("solve", str(path), "--game", "tactics", "--json").stdout)
    moves = "\n".join(solved["moves"])
    frames = command_line("play", "tactics", "--board", str(path), "--json", stdin=moves).stdout
    last = json.loads(frames.splitlines()[-1])
    assert (solved["answers"], last["outcome"], last["status"]["score"]) == (1, "won", 3)


def test_a_room_with_no_answer_is_solved_but_not_played():
    room = WAITING.replace("in 2", "in 1")
    told = command_line("solve", "-", "--game", "tactics", stdin=room)
    assert (told.returncode, told.stdout) == (0, "No answer in 1 turn.\n")
    refused = command_line("play", "tactics", "--board", "-", stdin=room)
    assert (refused.returncode, "no answer in 1 turn" in refused.stderr) == (2, True)


def test_a_bad_room_or_game_is_refused_with_the_cause():
    bad = command_line("solve", "-", "--game", "tactics", stdin=WAITING.replace("3", "30"))
    assert "standard input: line 5: the zombie's hp must be from 1 to 6" in bad.stderr
    assert "Rogue has no boards" in command_line("solve", "-", "--game", "rogue").stderr
    assert "Rogue has no ladder" in command_line("ladder", "--game", "rogue").stderr


def test_a_lesson_is_told_in_words_and_earns_its_stars():
    told = command_line("ladder", "next", "--game", "tactics", stdin="right").stdout
    assert "Move into the zombie" in told
    assert "Lesson 1: 3 of 3 stars." in told
    listed = command_line("ladder", "--game", "tactics").stdout
    assert "Stars: 3 0 0" in listed
    assert "undercroft ladder --game tactics lesson-2" in listed
