"""Games of Coin Race drawn in ASCII, and the boards that tests share."""

import json
from pathlib import Path

from undercroft.engine.commands import Refused
from undercroft.engine.dice import Dice
from undercroft.games.coins.board import PLAYER_START, STARTS, WALLS, Board
from undercroft.games.coins.entry import ENTRY
from undercroft.games.coins.tiles import ALL_TILES, GRID, each, reach
from undercroft.games.coins.walls import has_room

# Their answers were found by trying every legal set of walls.
KNOWN = json.loads(Path(__file__).with_name("coin-boards.json").read_text())

EXAMPLE = """\
P....#....
..#....$..
....#.....
.$....#...
#.......#.
...#.$....
.#......#.
....#..$..
..$...#...
....#....M"""
# The coin at (9, 0) is nine steps from both starts.
DEAD_HEAT = """
    P........$
    .########.
    .########.
    .########.
    .########.
    .########.
    .########.
    .########.
    .#WWW####.
    $$$$#####M
"""


def scene(picture):
    """A game on a drawn board, with the player's walls placed wherever there is a W."""
    game = ENTRY.start(ENTRY.setup("scene", board=picture.replace("W", ".")))
    for (x, y), cell in zip(GRID.points, "".join(picture.split()), strict=True):
        if cell == "W":
            game.apply(f"wall {x} {y}")
    return game


def play(game, commands):
    for command in commands.split(","):
        game.apply(command)
    return game.frame()


def reason(game, command):
    """Why a command is refused. It must be, and must change nothing."""
    before = game.snapshot()
    try:
        game.apply(command)
    except Refused as refusal:
        why = str(refusal)
    else:
        raise AssertionError(f"{command!r} was accepted")
    assert game.snapshot() == before
    return why


def monster(game):
    (other,) = game.frame().others
    return other.x, other.y


def odd_board(seed, walls):
    """A playable board with up to that many walls, and coins anywhere."""
    dice = Dice.seeded(seed, "odd board")
    while True:
        places = list(each(ALL_TILES ^ STARTS))
        dice.shuffle(places)
        floor = ALL_TILES
        for tile in places * 3:
            if GRID.size - floor.bit_count() < walls:
                smaller = floor & ~tile
                floor = smaller if reach(smaller, PLAYER_START) == smaller else floor
        dice.shuffle(places)
        board = Board(floor, sum([tile for tile in places if tile & floor][:5]))
        if has_room(board, WALLS):
            return board


def game_on(board):
    return scene("\n".join(board.rows()))


def wander(game, dice, commands):
    """Play up to that many random walls and steps."""
    for _ in range(commands):
        if game.outcome is None:
            game.apply(dice.choice([c for c in game.legal_commands() if c != "undo"]))
    return game


def follow_hints(game):
    while game.outcome is None:
        game.apply(game.ask("hint").command)
    return game.summary().score
