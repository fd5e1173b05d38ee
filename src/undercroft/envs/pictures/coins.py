"""Coin Race: the board, your walls, and the monster's route, with its next leg the strongest."""

from undercroft.engine.frame import Frame, figure
from undercroft.envs.pictures.picture import BLUE, FLOOR, MARKED, RED, WALL, Board, Picture, cells


def draw(frame: Frame) -> Picture:
    picture = Picture(512, 544)
    you, monster, walls = (figure(frame, name) for name in ("player", "monster", "walls"))
    score = f"Walls to place {walls}" if walls else f"You {you}     Monster {monster}"
    picture.status(frame, score, f"Par {figure(frame, 'par')}")

    board, (other,) = Board(picture, 48), frame.others
    for at, cell in cells(frame).items():
        board.fill(at, WALL if cell == "#" else FLOOR)
    for at in frame.marks["yours"]:
        board.fill(at, BLUE, inset=7)
    start = other.x, other.y
    board.path([start, *frame.marks["route"]], MARKED, 5)
    board.path([start, *frame.marks["leg"]], RED, 5)
    for coin in frame.things:
        board.item((coin.x, coin.y), "$")
    board.creature(start, "M", RED)
    board.creature(frame.you, "P", BLUE)
    return picture
