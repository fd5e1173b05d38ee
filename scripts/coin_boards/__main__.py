"""Prints one of the two modules that hold Coin Race's boards. Progress goes to standard error."""

import argparse

from scripts.coin_boards import ladder, puzzles

SEARCHES = {"ladder": ladder.main, "puzzles": puzzles.main}

parser = argparse.ArgumentParser(prog="scripts/find-boards", description=__doc__)
parser.add_argument("which", choices=SEARCHES)
SEARCHES[parser.parse_args().which]()
