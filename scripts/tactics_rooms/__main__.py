"""Prints a module of Tactics' rooms, or a table of how bots fare on the bank."""

import argparse

from scripts.tactics_rooms import bands, bank, ladder

SEARCHES = {"bank": bank.main, "ladder": ladder.main, "bands": bands.main}

parser = argparse.ArgumentParser(prog="scripts/find-rooms", description=__doc__)
parser.add_argument("which", choices=SEARCHES)
SEARCHES[parser.parse_args().which]()
