"""Environments, and their play beside the same game on the Python API."""

import gymnasium
import pytest

import undercroft
from undercroft.bots import new_bot
from undercroft.engine.dice import Dice

# Gymnasium says so of any id that has a later version.
no_warnings = pytest.mark.filterwarnings("error", "ignore:.*Delve-v0 is out of date")


def make(name, version=0, **options):
    return gymnasium.make(f"undercroft.envs:undercroft/{name.title()}-v{version}", **options)


def plain(observation):
    return {key: array.tolist() for key, array in observation.items()}


def rows(array):
    return [bytes(row).decode() for row in array]


def used(table):
    return [row for row in table.tolist() if any(row)]


def side_by_side(name, seed, steps, erring=5):
    """Yield what the environment returned, with the frame, as the careful bot plays both.

    So many commands in a hundred are random, but never a drop, which the bot does not expect.
    """
    env, game = make(name), undercroft.new_game(name, seed, rules=1)
    bot, dice = new_bot(name, "careful", ""), Dice.seeded(seed)
    commands = env.unwrapped.commands
    observation, info = env.reset(seed=seed)
    yield observation, 0.0, False, info, game.frame()
    while not game.outcome:
        allowed = [c for c in game.legal_commands() if c in commands and not c.startswith("drop")]
        for step in game.expand(dice.choice(allowed) if dice.chance(erring) else bot(game.frame())):
            game.apply(step)
            observation, reward, terminated, _, info = env.step(commands.index(step))
            yield observation, reward, terminated, info, game.frame()
            if not (steps := steps - 1):
                return
