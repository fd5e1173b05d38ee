"""The careful bot's runs of Rogue as single steps, to be played back without its thinking time."""

import undercroft
from undercroft.bots import new_bot, turn_limit


def careful_run(seed: int) -> list[str]:
    game, bot = undercroft.new_game("rogue", seed), new_bot("rogue", "careful", str(seed))
    steps: list[str] = []
    while game.outcome is None and len(steps) < turn_limit("rogue"):
        for step in game.expand(bot(game.frame())):
            game.apply(step)
            steps.append(step)
    return steps
