"""A bot that starts a game of Dungeon Crawler itself, and plays it over the JSON lines."""

import json
import subprocess
import sys

from program_bot import choose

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
