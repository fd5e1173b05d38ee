"""Rogue: the known map, with the floor that is in sight lit."""

from undercroft.engine.frame import Frame, figure
from undercroft.envs.pictures.dungeon import draw_ground, draw_things
from undercroft.envs.pictures.picture import BLUE, INK, RED, Board, Picture, cells
from undercroft.games.rogue.state.enemies import DESCRIPTIONS

_LIT = "#fdf0c2"


def draw(frame: Frame) -> Picture:
    picture = Picture(1312, 480)
    depth, hp, most, gold = (figure(frame, name) for name in ("depth", "hp", "max_hp", "gold"))
    weapon = str(frame.status["weapon"] or "no weapon").capitalize()
    picture.status(frame, f"Level {depth}", f"HP {hp} of {most}", f"Gold {gold}", weapon)

    board, ground = Board(picture, 16), cells(frame)
    draw_ground(board, ground)
    draw_ground(board, {at: ground[at] for at in frame.marks["lit"]}, _LIT)
    draw_things(board, frame, ground)
    for enemy in frame.others:
        board.badge((enemy.x, enemy.y), str(enemy.hp), INK, 1.1, -0.3)
    for enemy in frame.others:
        board.creature((enemy.x, enemy.y), DESCRIPTIONS[enemy.kind].glyph, RED)
    board.creature(frame.you, "@", BLUE)
    return picture
