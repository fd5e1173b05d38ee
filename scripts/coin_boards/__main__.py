"""Prints a module of Coin Race's boards, or a table of how bots fare on the rated ones."""

import argparse

from scripts.coin_boards import bands, ladder, puzzles

SEARCHES = {"ladder": ladder.main, "puzzles": puzzles.main, "bands": bands.main}

parser = argparse.ArgumentParser(prog="scripts/find-boards", description=__doc__)
parser.add_argument("which", choices=SEARCHES)
SEARCHES[parser.parse_args().which]()
