"""A world as JSON, and back. Saves are kept for ever, so the field names here are fixed."""

from typing import Any

import msgspec

from undercroft.engine.bounds import require
from undercroft.engine.game import Setup
from undercroft.games.delve.content.boons import BOONS, Powers
from undercroft.games.delve.fight.arena import Arena, arena_of
from undercroft.games.delve.state.terrain import Tile
from undercroft.games.delve.state.world import World
from undercroft.games.delve.validation import check_floor, check_world

_MOST_BYTES = 200_000


def save(world: World) -> bytes:
    return _ENCODER.encode(world)


def load(setup: Setup, snapshot: bytes) -> World:
    """A world that can be played on, or a ValueError that names what is wrong with it."""
    if len(snapshot) > _MOST_BYTES:
        raise ValueError(f"the game has {len(snapshot)} bytes; the limit is {_MOST_BYTES}")
    try:
        world = msgspec.json.decode(snapshot, type=World, dec_hook=_load_part)
    except (msgspec.DecodeError, RecursionError) as error:
        raise ValueError(str(error)) from error
    require((world.seed, world.difficulty) == (setup.seed, setup.difficulty), "it is another run")
    check_world(world)
    if world.fight:
        world.fight.hero = world.hero
    return world


def _save_part(part: Arena | Powers) -> object:
    return part.boons if isinstance(part, Powers) else (part.corner, part.rows)


def _load_part(kind: type, data: Any) -> Arena | Powers:
    if kind is Powers:
        boons = msgspec.convert(data, tuple[str, ...])
        require(len(BOONS.keys() & boons) == len(boons), "a boon is unknown, or held twice")
        return Powers(boons)
    corner, rows = msgspec.convert(data, tuple[Tile, tuple[str, ...]])
    check_floor(corner, rows)
    return arena_of(corner, rows)


_ENCODER = msgspec.json.Encoder(enc_hook=_save_part)
