"""The `ladder` command, and the ladder in both line modes."""

import json

from tests.ladder_play import FIRST, climb, play_out, until_settled
from tests.processes import command_line


def test_the_list_gives_each_boards_stars():
    play_out(FIRST)
    listed = command_line("ladder").stdout
    assert "3 of 192 stars" in listed
    assert "The detour (detour-1 to detour-8). Stars: 3 0 0 0 0 0 0 0" in listed
    first = json.loads(command_line("ladder", "--json").stdout)["boards"][0]
    assert first == {"name": "detour-1", "chapter": "The detour", "par": 3, "stars": 3}


def test_plain_mode_gives_the_idea_the_numbers_the_offer_and_the_stars_in_words():
    typed = ["preview 8 7", "preview 8 8", *until_settled(FIRST), "f"]
    told = command_line("ladder", " Detour-1 ", "--plain", stdin="\n".join(typed)).stdout
    assert "The detour 1. A wall in a narrow place" in told
    assert "Out of reach: (8, 7), you in 15, gone in 3;" in told
    assert told.partition("A wall cannot go on a coin.\n")[2].splitlines()[1].startswith("Within")
    assert "Use f to end the race at once." in told
    assert "The detour 1: 3 of 3 stars." in told


def test_a_rated_puzzle_can_be_left_continued_and_won():
    first, *rest = until_settled(climb().next_puzzle())
    command_line("ladder", "puzzle", "--json", stdin=first)
    frames = command_line("ladder", "puzzle", "--json", stdin="\n".join([*rest, "finish"])).stdout
    assert json.loads(frames.splitlines()[-1])["outcome"] == "won"
    assert climb().progress.rating > 1000


def test_a_wrong_name_is_refused_with_a_right_one():
    done = command_line("ladder", "detour-9")
    assert done.returncode == 2
    assert "no board 'detour-9'. Give a name such as detour-1" in done.stderr
