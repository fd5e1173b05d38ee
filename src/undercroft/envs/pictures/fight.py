"""What the pictures of Delve and Tactics share: a room with its marks, and the pack beside it."""

from collections import Counter

from undercroft.engine.frame import Frame, SeenRoom, figure
from undercroft.engine.grid import DIRECTIONS, Point
from undercroft.envs.pictures import picture as inks
from undercroft.envs.pictures.dungeon import draw_ground, draw_things
from undercroft.envs.pictures.picture import HEADER, MARGIN, Board, Picture, cells, token
from undercroft.games.fight.rules import Rules
from undercroft.games.fight.terrain import MINE

WIDTH, HEIGHT = 896, 576
_TILE, _ACROSS, _DOWN = 48, 624, 480  # the usual tile, and the space for a room
PANEL, LINE = 2 * MARGIN + _ACROSS, 26
_IN_REACH = "#fde8bd"


def draw_room(
    picture: Picture, frame: Frame, room: SeenRoom, rules: Rules, largest_tile: int = _TILE
) -> None:
    xs, ys = range(room.x - 1, room.x + room.width + 1), range(room.y - 1, room.y + room.height + 1)
    tile = min(largest_tile, _ACROSS // len(xs), _DOWN // len(ys))
    corner = MARGIN + (_ACROSS - len(xs) * tile) // 2, HEADER + (_DOWN - len(ys) * tile) // 2
    board = Board(picture, tile, corner, (xs[0], ys[0]))
    ground = {(x, y): cell for (x, y), cell in cells(frame).items() if x in xs and y in ys}
    draw_ground(board, ground)

    marks: Counter[Point] = Counter()
    reach: Counter[Point] = Counter()
    for threat in (*(each for other in frame.others for each in other.threats), *frame.hazards):
        (reach if threat.kind == "reach" else marks).update(
            dict.fromkeys(threat.tiles, threat.damage)
        )
    for enemy in frame.others:
        del reach[enemy.x, enemy.y]  # a blow hurts it, but a quick strike is only for you
    for tiles, colour in ((reach, _IN_REACH), (marks, inks.MARKED)):
        for at in tiles:
            board.fill(at, colour, inset=0 if ground[at] == "." else 6)  # the terrain still shows

    draw_things(board, frame, ground)
    for at in (at for at, cell in ground.items() if cell == chr(MINE)):
        board.item(at, chr(MINE), inks.BLUE)
    for enemy in frame.others:
        if enemy.facing:
            board.facing((enemy.x, enemy.y), DIRECTIONS[enemy.facing], inks.INK)
        board.creature((enemy.x, enemy.y), rules.enemies[enemy.kind].glyph, inks.RED, enemy.hp)
    board.creature(frame.you, "@", inks.BLUE, figure(frame, "hp"))
    for at, damage in (marks + reach).items():
        board.badge(at, f"-{damage}", inks.RED if at in marks else inks.AMBER, 0.2, 0.2)


def draw_pack(picture: Picture, frame: Frame, rules: Rules) -> int:
    """Gives how far down it reached."""
    y = HEADER + MARGIN
    picture.text((PANEL, y), "The pack, in order", 15, inks.MUTED)
    for enemy in frame.others:
        y += LINE
        picture.stamp(token(rules.enemies[enemy.kind].glyph, inks.RED, 22), (PANEL + 11, y))
        picture.text((PANEL + 30, y), f"{enemy.kind} {enemy.doing}", 13)
    return y
