"""Runs the benchmarks in turn, each in a process of its own."""

import subprocess
import sys

NAMES = (
    *("turns", "environments", "tactics", "coins", "delve", "reviews", "storage", "transfer"),
    *("terminal", "web", "site", "tactics_site", "stats", "league"),
)

if __name__ == "__main__":
    chosen = sys.argv[1:] or NAMES
    if unknown := set(chosen) - set(NAMES):
        sys.exit(f"There is no benchmark {', '.join(unknown)}. Choose from {', '.join(NAMES)}.")
    failed = False
    for name in chosen:
        print(f"\n== {name}", flush=True)
        failed |= subprocess.call([sys.executable, "-m", f"benchmarks.{name}"]) != 0
    sys.exit(failed)
