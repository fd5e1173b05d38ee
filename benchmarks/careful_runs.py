"""The careful bot's runs, for the benchmarks that need a long one."""

from itertools import count

import undercroft
from undercroft import games
from undercroft.bots import new_bot, trials, turn_limit
from undercroft.runs.start_options import StartOptions


def winning_start() -> StartOptions:
    """Of a Delve that it wins."""
    setups = map(games.entry("delve").setup, map(str, count(7)))
    won = (each for each in setups if trials.play("delve", "careful", each).outcome == "won")
    return StartOptions(next(won).seed)


def careful_run(seed: int) -> list[str]:
    """Of Rogue, as single steps, to be played back without its thinking time."""
    game, bot = undercroft.new_game("rogue", seed), new_bot("rogue", "careful", str(seed))
    steps: list[str] = []
    while game.outcome is None and len(steps) < turn_limit("rogue"):
        for step in game.expand(bot(game.frame())):
            game.apply(step)
            steps.append(step)
    return steps
