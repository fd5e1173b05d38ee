"""Prints what a few seeds deal. For a new version of the rules, run:

python -m tests.games.delve.catalogue 2 > tests/games/delve/catalogue-2.txt
"""

import sys
from hashlib import sha256

import msgspec

from tests.games.delve.scenes import equipped, wander
from undercroft.games.delve.entry import ENTRY


def digest(data):
    return sha256(msgspec.json.encode(data)).hexdigest()[:16]


def played(seed, version):
    """What decides the game, and no wording."""
    game = equipped(seed, version)
    for command in wander(game, seed):
        game.apply(command)
        frame = game.frame()
        yield frame.map, frame.forecast, [other.hp for other in frame.others], game.world.gold


def main(version):
    print(f"Rules {version}")
    play = [list(played(seed, version)) for seed in range(12)]
    print(f"Seeded play at each depth: {digest(play)}")
    for seed, difficulty, depth in (
        ("7", "easy", 1),
        ("tavoki-42", "normal", 7),
        ("x", "hard", 12),
    ):
        setup = ENTRY.setup(seed, {"difficulty": difficulty, "rules": version})
        printouts = list(ENTRY.show(setup, None))
        print(f"\nSeed {seed}: all levels {digest([printout.data for printout in printouts])}")
        print(printouts[:depth][-1].text)


if __name__ == "__main__":
    main(int(sys.argv[1]))
