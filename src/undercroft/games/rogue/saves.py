"""A world as JSON, and back. Saves are kept for ever, so the field names here are fixed."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from undercroft.engine.bounds import Name
from undercroft.engine.snapshots import decode_snapshot
from undercroft.games.dungeon import fog
from undercroft.games.rogue.state.enemies import Enemy
from undercroft.games.rogue.state.items import Item
from undercroft.games.rogue.state.level import Level
from undercroft.games.rogue.state.terrain import GRID, Room, Tile
from undercroft.games.rogue.state.world import World
from undercroft.games.rogue.validation import check_level, check_world

_Row = Annotated[str, Meta(max_length=GRID.width, pattern=r"\A[ \-|.#'+%]*\Z")]


class SavedLevel(Struct):
    terrain: Annotated[list[_Row], Meta(min_length=GRID.height, max_length=GRID.height)]
    seen: Annotated[str, Meta(max_length=GRID.size // 4, pattern=r"\A[0-9a-f]+\Z")]
    rooms: Annotated[list[Room], Meta(max_length=20)]
    doors: dict[Tile, Name]
    items: dict[Tile, Item]
    enemies: list[Enemy]
    mimics: list[Enemy]


def save(world: World) -> bytes:
    return _ENCODER.encode(world)


def load(snapshot: bytes) -> World:
    """A world that can be played on, or a ValueError that names what is wrong with it."""
    world = decode_snapshot(snapshot, World, GRID, _load_level)
    check_world(world)
    world.sight()
    return world


def _save_level(level: Level) -> SavedLevel:
    return SavedLevel(
        fog.saved_rows(level.terrain, GRID),
        fog.saved_seen(level.known),
        level.rooms,
        level.doors,
        level.items,
        level.enemies,
        list(level.mimics.values()),
    )


def _load_level(_: type, data: Any) -> Level:
    saved = msgspec.convert(data, SavedLevel, str_keys=True)
    terrain = fog.loaded_rows(saved.terrain, GRID)
    level = Level(terrain, saved.rooms, saved.doors, saved.items, saved.enemies, saved.mimics)
    check_level(level)
    level.reveal(fog.loaded_seen(saved.seen, GRID))
    return level


_ENCODER = msgspec.json.Encoder(enc_hook=_save_level)
