"""Playing the ladder's boards and puzzles, for the tests of every front end."""

from functools import cache

from undercroft import games
from undercroft.bots.coins import Careful
from undercroft.runs.ladder import Climb, options_for
from undercroft.runs.manager import RunManager
from undercroft.storage.home import home_store

COINS = games.entry("coins")
BOARDS = COINS.ladder().boards
FIRST = BOARDS["ladder-detour-1"]


def climb():
    return Climb(COINS, RunManager(home_store()).leaderboard(COINS))


@cache
def until_settled(chosen):
    """The commands that bring a board or puzzle to where `finish` is on offer."""
    game, bot = COINS.start(options_for(chosen).setup(COINS)), Careful()
    commands = []
    while not (frame := game.frame()).status["settled"]:
        commands.append(bot(frame))
        game.apply(commands[-1])
    return tuple(commands)


def begin(chosen, *commands):
    run = RunManager(home_store()).start(COINS, options_for(chosen))
    for command in commands:
        run.command(command)
    return run


def play_out(chosen, *first):
    return begin(chosen, *first, *until_settled(chosen), "finish")
