"""Tactics: the room with its marks, the pack, and your gear."""

from undercroft.engine.frame import Frame, figure, listed
from undercroft.engine.text import counted
from undercroft.envs.pictures.fight import HEIGHT, WIDTH, draw_pack, draw_room
from undercroft.envs.pictures.picture import HEADER, MARGIN, Picture
from undercroft.games.tactics.rooms.room import RULES


def draw(frame: Frame) -> Picture:
    picture = Picture(WIDTH, HEIGHT)
    turns, left = counted(figure(frame, "turns"), "turn"), figure(frame, "turns_left")
    picture.status(frame, f"Clear it in {turns}", f"{left} left")
    picture.text((MARGIN, HEIGHT - HEADER // 2), "     ".join(_gear(frame)), 16)
    draw_room(picture, frame, frame.rooms[0], RULES, largest_tile=64)
    draw_pack(picture, frame, RULES)
    return picture


def _gear(frame: Frame) -> list[str]:
    blows, boons = figure(frame, "shove_in"), len(listed(frame, "boons"))
    ready = f"after {counted(blows, 'blow')}" if blows else "ready"
    return [
        f"Weapon: {frame.status['weapon']}",
        f"{str(frame.status['signature']).title()}: {ready}",
        f"Belt: {', '.join(slot.name for slot in frame.inventory) or 'empty'}",
        *[f"Boons: {boons}"] * bool(boons),
    ]
