"""Digging a level: nine rooms, the corridors between them, a start and an exit."""

from typing import NamedTuple

from undercroft.engine.dice import Dice
from undercroft.games.dungeon.terrain import (
    CORRIDOR,
    DOORWAY,
    EXIT,
    FLOOR,
    ROCK,
    dig_room,
)
from undercroft.games.rogue import numbers
from undercroft.games.rogue.state.terrain import GRID, Room, beside_doorway

# Sections are numbered in reading order, and a link joins two that are neighbours.
Link = tuple[int, int]
_ACROSS = 3
_SECTIONS = range(_ACROSS * _ACROSS)
_OPPOSITE_CORNERS = ((0, 8), (2, 6), (6, 2), (8, 0))
_LINKS = [(a, a + 1) for a in _SECTIONS if (a + 1) % _ACROSS] + [
    (a, a + _ACROSS) for a in _SECTIONS[:-_ACROSS]
]


class Layout(NamedTuple):
    """`gates` are the doorways worth locking: each is the only way on to some room."""

    terrain: bytearray
    rooms: list[Room]
    start: int
    exit: int
    gates: list[int]


def dig(dice: Dice, needs_gate: bool) -> Layout:
    terrain = bytearray([ROCK]) * GRID.size
    rooms = [_place_room(terrain, section, dice) for section in _SECTIONS]
    first, last = dice.choice(_OPPOSITE_CORNERS)

    tree, spare = _spanning_tree(dice)
    while True:
        dice.shuffle(spare)
        links = tree + spare[: dice.between(*numbers.FURTHER_LINKS)]
        bridges = _bridges(tree, links, first) if needs_gate else {}
        if bridges or not needs_gate:
            break

    doorways = {link: _dig_corridor(terrain, rooms, link, dice) for link in links}
    gates = [doorways[link][link.index(near)] for link, near in bridges.items()]
    way_down = dice.choice([t for t in rooms[last].floor() if not beside_doorway(terrain, t)])
    terrain[way_down] = EXIT
    return Layout(terrain, rooms, dice.choice(rooms[first].floor()), way_down, gates)


def _place_room(terrain: bytearray, section: int, dice: Dice) -> Room:
    row, column = divmod(section, _ACROSS)
    width, height = dice.between(*numbers.ROOM_WIDTHS), dice.between(*numbers.ROOM_HEIGHTS)
    x = column * numbers.SECTION_WIDTH + dice.between(1, numbers.SECTION_WIDTH - 1 - width)
    y = row * numbers.SECTION_HEIGHT + dice.between(1, numbers.SECTION_HEIGHT - 1 - height)
    dig_room(terrain, GRID, (x, y), [bytes([FLOOR]) * (width - 2)] * (height - 2))
    return Room(x, y, width, height)


def _spanning_tree(dice: Dice) -> tuple[list[Link], list[Link]]:
    """Links that join every room without a loop, and the links left over."""
    links = _LINKS.copy()
    dice.shuffle(links)
    group = list(_SECTIONS)
    tree, spare = [], []
    for a, b in links:
        if group[a] == group[b]:
            spare.append((a, b))
        else:
            tree.append((a, b))
            group = [group[a] if g == group[b] else g for g in group]
    return tree, spare


def _bridges(tree: list[Link], links: list[Link], first: int) -> dict[Link, int]:
    """Each link that no loop bypasses, with its section on the side of the start."""
    neighbours: list[list[int]] = [[] for _ in _SECTIONS]
    for a, b in links:
        neighbours[a].append(b)
        neighbours[b].append(a)
    bridges = {}
    for link in tree:
        reached = [first]
        for section in reached:
            for near in neighbours[section]:
                if near not in reached and not (section in link and near in link):
                    reached.append(near)
        if len(reached) < len(_SECTIONS):
            bridges[link] = link[0] if link[0] in reached else link[1]
    return bridges


def _dig_corridor(terrain: bytearray, rooms: list[Room], link: Link, dice: Dice) -> tuple[int, int]:
    """Dig from the left or upper room to the other, and give the two doorways."""
    a, b = rooms[link[0]], rooms[link[1]]
    row, column = divmod(link[1], _ACROSS)
    if link[1] - link[0] == 1:
        y_a, y_b = (room.y + dice.between(1, room.height - 2) for room in (a, b))
        bend = column * numbers.SECTION_WIDTH - dice.below(2)
        corners = [(a.x + a.width - 1, y_a), (bend, y_a), (bend, y_b), (b.x, y_b)]
    else:
        x_a, x_b = (room.x + dice.between(1, room.width - 2) for room in (a, b))
        bend = row * numbers.SECTION_HEIGHT - dice.below(2)
        corners = [(x_a, a.y + a.height - 1), (x_a, bend), (x_b, bend), (x_b, b.y)]
    tiles = [GRID.tile(x, y) for x, y in corners]
    for leg in range(len(tiles) - 1):
        low, high = sorted(tiles[leg : leg + 2])
        for tile in range(low, high + 1, 1 if high - low < GRID.width else GRID.width):
            terrain[tile] = CORRIDOR
    terrain[tiles[0]] = terrain[tiles[-1]] = DOORWAY
    return tiles[0], tiles[-1]
