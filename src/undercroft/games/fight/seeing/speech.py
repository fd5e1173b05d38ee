"""A fight by ear, for plain mode: the threats, and the cost of each move."""

from undercroft.engine.frame import Frame, Other, figure
from undercroft.engine.grid import DIRECTIONS
from undercroft.engine.place_words import bearing
from undercroft.engine.text import counted
from undercroft.games.dungeon import terrain as dungeon
from undercroft.games.fight.terrain import TERRAIN_NAMES


def narrate_fight(frame: Frame, in_full: bool) -> list[str]:
    lines = _room(frame) if in_full or frame.status["fight_turn"] == 0 else []
    lines += [_threat(frame, other) for other in frame.others if other.intent != "move"]
    lines += [
        f"The {h.kind} marks your tile, for {h.damage}."
        for h in frame.hazards
        if frame.you in h.tiles
    ]
    if (left := frame.status["collapse_in"]) is not None:
        lines.append(f"The ceiling falls in {left}." if left else "The ceiling is falling.")
    signature = str(frame.status["signature"])
    moves = [move for move in frame.legal if move.split()[0] in ("wait", signature)]
    costs = [f"{move} ({_cost(frame, move)})" for move in moves]
    if blows := figure(frame, "shove_in"):
        costs.append(f"{signature} after {counted(blows, 'blow')}")
    held = [f"{name} {n}" for name in ("might", "guard", "ward") if (n := figure(frame, name))]
    lines += [f"You have {', '.join(held)}."] * bool(held)
    return [*lines, f"Besides steps: {', '.join(costs)}."]


def step_note(frame: Frame, direction: str) -> str:
    if direction not in frame.forecast:
        return ""
    (x, y), (dx, dy) = frame.you, DIRECTIONS[direction]
    struck = [f"strike {o.kind}" for o in frame.others if (o.x, o.y) == (x + dx, y + dy)]
    return ", ".join([*struck, _cost(frame, direction)])


def _cost(frame: Frame, move: str) -> str:
    hp = frame.forecast[move]
    lost = figure(frame, "hp") - hp
    return "fatal" if hp == 0 else f"costs {lost}" if lost > 0 else "safe"


def _threat(frame: Frame, other: Other) -> str:
    facing = f", facing {other.facing}" if "shield" in other.tags else ""
    where = bearing(frame, other.x, other.y)
    return f"The {other.name or other.kind} ({where}{facing}) {other.doing}."


def _room(frame: Frame) -> list[str]:
    room = next(room for room in frame.rooms if room.fighting)
    xs, ys = range(room.x, room.x + room.width), range(room.y, room.y + room.height)
    lines = [f"The room runs from {xs[0]} {ys[0]} to {xs[-1]} {ys[-1]}."]
    for cell, name in TERRAIN_NAMES.items():
        found = [f"{x} {y}" for y in ys for x in xs if frame.map[y][x] == chr(cell)]
        if found and cell not in dungeon.TERRAIN_NAMES:
            lines.append(f"{name.capitalize()} at: {', '.join(found)}.")
    belt = [f"{slot.number} {slot.name}{', aimed' * slot.aimed}" for slot in frame.inventory]
    return lines + [f"Belt: {'; '.join(belt)}."] * bool(belt)
