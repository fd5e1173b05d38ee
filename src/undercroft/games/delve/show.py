"""What a seed deals, with nothing hidden, for `undercroft show`."""

from collections.abc import Iterable

from undercroft.engine.entry import Printout
from undercroft.engine.setup import Setup
from undercroft.games.delve.making.dealing import deal
from undercroft.games.delve.making.offers import stairs
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.seeing.loot_words import loot_name
from undercroft.games.delve.state.level import Level
from undercroft.games.delve.versions import ruleset_of
from undercroft.games.dungeon.terrain import EXIT, HERO_GLYPH
from undercroft.games.fight.terrain import GRID, POINTS


def show(setup: Setup, depth: int | None) -> Iterable[Printout]:
    rules = ruleset_of(setup)
    last = rules.last_depth
    if depth is not None and not 1 <= depth <= last:
        raise ValueError(f"Delve has no level {depth}. Choose from 1 to {last}.")
    depths = range(1, last + 1) if depth is None else [depth]
    # Of a pair of stairs, the first.
    ways = {n: next(iter(stairs(rules, setup.seed, n)), "") for n in depths}
    levels = ((n, *deal(rules, setup.seed, n, way)) for n, way in ways.items())
    return (Printout(_text(rules, *level), _data(*level)) for level in levels)


def _text(rules: Ruleset, depth: int, level: Level, start: int) -> str:
    cells, notes = level.terrain.copy(), []
    cells[start] = ord(HERO_GLYPH)
    for tile, loot in level.loot.items():
        cells[tile] = ord(loot.glyph)
    for room in level.rooms:
        for tile, kind in room.pack:
            cells[tile] = ord(rules.enemies[kind].glyph)
        held = [kind for _, kind in room.pack]
        held += [loot_name(loot) for tile, loot in level.loot.items() if room.holds(tile)]
        if held:
            notes.append(f"{room.kind.capitalize()} at {(room.x, room.y)}: {', '.join(held)}.")
    picture = "\n".join(row.rstrip() for row in GRID.rows(cells)).rstrip()
    return "\n".join([f"Level {depth}, the {rules.act_at(depth).name}", picture, *notes])


def _data(depth: int, level: Level, start: int) -> dict[str, object]:
    return {
        "depth": depth,
        "map": GRID.rows(level.terrain),
        "rooms": [
            {"x": r.x, "y": r.y, "width": r.width, "height": r.height, "kind": r.kind}
            for r in level.rooms
        ],
        "start": list(POINTS[start]),
        "exit": list(POINTS[level.terrain.index(EXIT)]),
        "doors": [{**_at(tile), "colour": colour} for tile, colour in level.doors.items()],
        "items": [
            {"kind": "key", **_at(tile), "colour": loot.kind}
            if loot.group == "key"
            else {"kind": loot.kind, **_at(tile), "value": loot.amount, "price": loot.price}
            for tile, loot in level.loot.items()
        ],
        "enemies": [{"kind": kind, **_at(tile)} for r in level.rooms for tile, kind in r.pack],
    }


def _at(tile: int) -> dict[str, int]:
    x, y = POINTS[tile]
    return {"x": x, "y": y}
