"""Dungeon Crawler: the arena, its danger tiles, and each monster coloured by who would win."""

from undercroft.engine.frame import Frame, figure
from undercroft.engine.grid import DIRECTIONS
from undercroft.envs.pictures import picture as inks
from undercroft.envs.pictures.picture import Board, Picture, cells
from undercroft.games.crawler.arena import WALL
from undercroft.games.crawler.entities import KINDS

_COLOURS = {"prey": inks.GREEN, "duel": inks.PURPLE, "deadly": inks.RED}


def draw(frame: Frame) -> Picture:
    picture = Picture(784, 576)
    level, hp, goal, score = (figure(frame, name) for name in ("level", "hp", "goal", "score"))
    picture.status(frame, f"Level {level}", f"HP {hp}", f"Goal {goal}", f"Score {score}")
    for label, slots, x in (("Backpack", frame.inventory, 18), ("On offer", frame.offers, 400)):
        if slots:
            picture.text((x, 554), f"{label}: {', '.join(slot.name for slot in slots)}", 16)

    board = Board(picture, 44, (18, inks.HEADER))
    for at, cell in cells(frame).items():
        board.fill(at, inks.WALL if cell == WALL else inks.FLOOR)
    for at in frame.marks["danger"]:
        board.fill(at, inks.MARKED)
    for potion in frame.things:
        board.item((potion.x, potion.y), f"+{potion.amount}")
    board.creature(frame.you, "@", inks.BLUE, hp)
    for monster in frame.others:
        at, colour = (monster.x, monster.y), _COLOURS[monster.tags[0]]
        for heading in DIRECTIONS.keys() & monster.tags:
            board.facing(at, DIRECTIONS[heading], colour)
        board.creature(at, KINDS[monster.kind].symbol, colour, monster.hp)
    return picture
