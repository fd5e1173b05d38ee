"""Commands that lead a seeded game somewhere worth testing, found by the bots."""

from functools import cache
from itertools import islice

from undercroft import new_game
from undercroft.bots import new_bot

_LONGEST = 3000


@cache
def script(game, goal, style="careful"):
    """The first seed on which a bot gets to a frame that meets `goal`, and its single steps."""
    for seed in map(str, range(1, 200)):
        steps = []
        for step, frame in islice(_play(game, style, seed), _LONGEST):
            steps.append(step)
            if goal(frame):
                return seed, tuple(steps)
    raise AssertionError("no bot gets there")


def _play(game, style, seed):
    playing, bot = new_game(game, seed), new_bot(game, style, seed)
    while not playing.outcome:
        for step in playing.expand(bot(playing.frame())):
            playing.apply(step)
            yield step, playing.frame()


def frame_after(game, seed, commands):
    playing = new_game(game, seed)
    for command in commands:
        playing.apply(command)
    return playing.frame()


def won(frame):
    return frame.outcome == "won"


def lost(frame):
    return frame.outcome == "lost"


def choosing(frame):
    return frame.status["phase"] == "choose"


def dueled(frame):
    return any(hasattr(event, "rolls") for event in frame.events)
