"""A game that no shared code knows has both line modes, and every other command."""

import json
import subprocess
import sys

import pytest

from tests.bot_play import follow, start_run
from tests.processes import command_line
from tests.toy.lamplighter import HALL, NAME, SEED, WIN

pytestmark = pytest.mark.usefixtures("toy")


def frames(done):
    return [json.loads(line) for line in done.stdout.splitlines()]


def test_it_is_offered_and_shown():
    assert "play lamps    Lamplighter: Light three lamps" in command_line().stdout
    assert command_line("show", NAME, "--seed", SEED).stdout.split() == HALL


def test_plain_mode_tells_its_figures_takes_its_key_and_resumes():
    first = command_line("play", NAME, "--seed", SEED, stdin="help\ne\nd\ne\nlook 5 3\n").stdout
    for told in ("Oil 30; lit 0.", "e light", "no dark lamp here", "flares up", "You see: cat."):
        assert told in first
    second = command_line("play", NAME, stdin="\n".join(WIN[2:])).stdout
    assert second.startswith(f"Lamplighter, seed {SEED}, turn 2.")
    assert "You won. Lamps lit 3." in second


def test_json_mode_refuses_resumes_and_ends():
    opening, refused, moved = frames(
        command_line("play", NAME, "--seed", SEED, "--json", stdin="light\nright\n")
    )
    assert (opening["map"], opening["status"]) == (HALL, {"oil": 30, "lit": 0})
    assert (refused["ok"], refused["error"]) == (False, "There is no dark lamp here.")
    resumed, *_, last = frames(command_line("play", NAME, "--json", stdin="\n".join(WIN[1:])))
    assert (resumed["map"], last["outcome"]) == (moved["map"], "won")


def test_a_finished_run_is_scored_replayed_and_verified():
    follow(start_run(NAME, SEED), WIN)
    (score,) = json.loads(command_line("scores", "--json").stdout)[NAME]
    assert (score["score"], score["figures"], score["cause"]) == (51, {"lit": 3}, "Lit every lamp")
    assert "Glow" in command_line("scores", NAME).stdout
    assert "Turn 2: The lamp flares up." in command_line("replay", "last").stdout
    assert command_line("replay", "last", "--verify").stdout.startswith("Verified: Lamplighter")


def test_the_random_bot_plays_it_and_every_run_is_in_the_table():
    told = command_line("bot", NAME, "--style", "random", "--seed", "1").stdout
    assert "Ran out of oil" in told
    first_stage = told.split("Lit  Reached  Ended")[1].split()[:2]
    assert first_stage == ["0", "20"]


@pytest.mark.parametrize("method", ["fork", "forkserver", "spawn"])
def test_bot_workers_know_it_however_they_are_started(method):
    program = f"""
import multiprocessing
from undercroft.cli import main
multiprocessing.set_start_method("{method}")
main()
"""
    arguments = ["bot", NAME, "--style", "random", "--runs", "2", "--json"]
    printed = subprocess.check_output([sys.executable, "-c", program, *arguments], timeout=60)
    report = json.loads(printed)
    assert report["won"] + report["lost"] == 2
