"""A player for `undercroft bot crawler --program`: read a frame, write a command, and repeat."""

import json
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


if __name__ == "__main__":
    for line in sys.stdin:
        frame = json.loads(line)
        if not frame["outcome"]:
            print(choose(frame), flush=True)
