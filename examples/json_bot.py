"""A bot on the JSON lines, as any language could write it: Dungeon Crawler, off the danger."""

import json
import subprocess
import sys

STEPS = {"up": (0, -1), "down": (0, 1), "left": (-1, 0), "right": (1, 0)}


def choose(frame: dict) -> str:
    prey = [other for other in frame["others"] if "prey" in other["tags"]]
    meals = frame["things"] + prey or frame["others"]

    def cost(step: str) -> tuple[bool, int]:
        x, y = frame["you"][0] + STEPS[step][0], frame["you"][1] + STEPS[step][1]
        nearest = min(abs(meal["x"] - x) + abs(meal["y"] - y) for meal in meals)
        return [x, y] in frame["marks"]["danger"], nearest

    # Between levels no step is legal.
    return min((step for step in STEPS if step in frame["legal"]), key=cost, default="skip")


command = [sys.executable, "-m", "undercroft", "play", "crawler", "--json", "--no-save"]
command += ["--seed", sys.argv[1]] if sys.argv[1:] else []
with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as game:
    for line in game.stdout:
        frame = json.loads(line)
        if not frame["ok"]:
            sys.exit(frame["error"])
        if frame["outcome"] or frame["turn"] >= 1000:
            print(f"Seed {frame['seed']}: {frame['outcome'] or 'stalled'}", end=" ")
            print(f"on level {frame['status']['level']}.")
            break
        print(choose(frame), file=game.stdin, flush=True)
