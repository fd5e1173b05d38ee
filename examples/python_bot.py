"""A bot on the Python API: it fights what it meets in Rogue, explores, and then goes down."""

import random
import sys
from collections.abc import Iterator

import undercroft

STEPS = {(0, -1): "up", (0, 1): "down", (-1, 0): "left", (1, 0): "right"}
dice = random.Random(0)


def wishes(frame: undercroft.Frame) -> Iterator[str]:
    """Commands, the most wanted first. The game refuses those that make no sense now."""
    x, y = frame.you
    if 2 * frame.status["hp"] < frame.status["max_hp"]:
        yield "use food 1"
    for enemy in frame.others:
        if step := STEPS.get((enemy.x - x, enemy.y - y)):
            yield step
    yield from (f"travel {enemy.x} {enemy.y}" for enemy in frame.others)
    if not frame.status["weapon"]:
        yield "use weapon 1"
    yield from ("use scroll 1", "explore", "exit")
    yield dice.choice([step for step in STEPS.values() if step in frame.legal])


game = undercroft.new_game("rogue", seed=sys.argv[1] if sys.argv[1:] else None)
while game.outcome is None and (frame := game.frame()).turn < 20_000:
    for command in wishes(frame):
        try:
            game.apply(command)
            break
        except undercroft.Refused:
            continue
end = game.frame()
print(f"Seed {end.seed}: {end.outcome or 'stalled'} on level {end.status['depth']}.")
