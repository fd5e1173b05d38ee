"""Saved runs, played by a bot up to the moment that a test needs."""

import subprocess
import sys

import undercroft
from undercroft import games
from undercroft.bots import new_bot
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import StartOptions
from undercroft.storage.home import home_store


def save_before(game, happens, style="careful", choose=lambda bot, frame: bot(frame)):
    """Save a run one step short of the first frame where `happens`, and return that step."""
    for seed in map(str, range(200)):
        played, bot, commands = undercroft.new_game(game, seed), new_bot(game, style, seed), []
        while played.outcome is None:
            before = played.frame()
            for step in played.expand(choose(bot, before)):
                before = played.frame()
                played.apply(step)
                if step in ("up", "down", "left", "right") and happens(before, played.frame()):
                    run = RunManager(home_store()).start(games.entry(game), StartOptions(seed))
                    for command in commands:
                        run.command(command)
                    return step
                commands.append(step)
    raise AssertionError("no seed gave that moment")


def saved(game):
    """The frame of the saved run."""
    return RunManager(home_store()).resume(games.entry(game)).frame


def finish(game, seed, style="reckless"):
    run = RunManager(home_store()).start(games.entry(game), StartOptions(seed))
    bot = new_bot(game, style, "bot")
    while not run.score:
        run.command(bot(run.frame))
    return run


def launch(*arguments):
    pipe = subprocess.PIPE
    command = [sys.executable, "-m", "undercroft", *map(str, arguments)]
    return subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True, bufsize=1)


def command_line(*arguments, stdin=b"", **options):
    done = subprocess.run(
        [sys.executable, "-m", "undercroft", *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        timeout=60,
        **options,
    )
    done.stdout, done.stderr = done.stdout.decode(), done.stderr.decode()
    assert "Traceback" not in done.stderr
    return done
