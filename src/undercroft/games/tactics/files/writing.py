"""A room as clean text, which reads back as the same room."""

from undercroft.games.dungeon.terrain import FLOOR
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.terrain import GRID, OIL, POINTS, TERRAIN_NAMES
from undercroft.games.tactics.files.aims import aim_of
from undercroft.games.tactics.rooms.room import WEAPON, Room, map_of


def written(room: Room) -> str:
    fight, rows = room.fight, map_of(room.fight)
    if any(chr(OIL) in row for row in rows):  # or it might be read as a spreadsheet's commas
        rows = [" ".join(row) for row in rows]
    lines = [f"Clear it in {room.turns}", *rows]
    if gear := _gear(fight):
        lines.append(f"you: {', '.join(gear)}")
    kinds = [enemy.kind for enemy in fight.enemies]
    for enemy in fight.enemies:
        where = f" at {_point(enemy.tile)}" * (kinds.count(enemy.kind) > 1)
        lines.append(f"{enemy.kind}{where}: {', '.join(_details(fight, enemy))}")
    return "\n".join(lines)


def _gear(fight: Fight) -> list[str]:
    hero = fight.hero
    return [
        *[hero.weapon] * (hero.weapon != WEAPON),
        *hero.belt,
        *hero.powers.boons,
        *[f"{fight.rules.signature.name} in {fight.shove_in}"] * (fight.shove_in > 0),
        *_ground(fight, hero.tile),
    ]


def _details(fight: Fight, enemy: Enemy) -> list[str]:
    details = [f"hp {enemy.hp}"]
    if enemy.beat:
        details.append(f"attack {enemy.beat + 1}")
    if enemy.breed.shield:
        details.append(f"faces {GRID.ways[enemy.facing]}")
    if enemy.rest:
        details.append(f"rests {enemy.rest}")
    details += _ground(fight, enemy.tile)
    if enemy.marks:
        aim, tiles = aim_of(fight, enemy), ", ".join(map(_point, enemy.marks))
        details.append(f"aims {aim}" if aim else f"marks {tiles}")
    return details


def _ground(fight: Fight, tile: int) -> list[str]:
    cell = fight.ground_at(tile)
    return [] if cell == FLOOR else [f"on {TERRAIN_NAMES[cell]}"]


def _point(tile: int) -> str:
    return "{} {}".format(*POINTS[tile])
