"""Runs to test with, and what they leave behind."""

from functools import cache
from itertools import islice

from msgspec import structs

from undercroft import games
from undercroft.bots import new_bot, turn_limit
from undercroft.runs.ending import whole_recording
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import StartOptions
from undercroft.storage.home import home_store
from undercroft.storage.playback import open_recording

SEED = "7"


@cache
def _opening(name, setup):
    return games.entry(name).start(setup).snapshot()


def start(name, seed=SEED, manager=None, **options):
    """Dealing a board is the slow part of these tests, so each setup is dealt once."""
    entry = games.entry(name)
    quick = structs.replace(entry, start=lambda setup: entry.restore(setup, _opening(name, setup)))
    return (manager or RunManager(home_store())).start(quick, StartOptions(seed, **options))


def resume(name, manager=None):
    return (manager or RunManager(home_store())).resume(games.entry(name))


def leaderboard(name):
    return RunManager(home_store()).leaderboard(games.entry(name))


def recording_of(score):
    return open_recording(home_store(), home_store().recording_path(score.id))


def commands(run):
    """The reckless bot plays to the end. This gives each command once it is carried out."""
    bot = new_bot(run.entry.name, "reckless", run.setup.seed)
    for _ in range(turn_limit(run.entry.name)):
        if run.score:
            return
        command = bot(run.frame)
        run.command(command)
        yield command
    raise AssertionError("the bot has stalled")


def play(run, count=None):
    """Play so many commands, or to the end."""
    for _ in islice(commands(run), count):
        pass
    return run


@cache
def script(name):
    """The commands of a whole run on SEED."""
    return tuple(commands(start(name, manager=RunManager(home_store(), stored=False))))


@cache
def recorded(name):
    """The unpacked recording of that run."""
    run = follow(start(name, manager=RunManager(home_store(), stored=False)), script(name))
    return b"".join(whole_recording(run._state, run.score))


def follow(run, commands):
    for command in commands:
        run.command(command)
    return run


def step_through(game, command):
    for step in game.expand(command):
        game.apply(step)


def frame_after(name, count):
    """The frame after so many commands of the script, by the rules alone."""
    entry = games.entry(name)
    game = entry.restore(entry.setup(SEED), _opening(name, entry.setup(SEED)))
    for command in script(name)[:count]:
        step_through(game, command)
    return game.frame()
