"""The frame: all that the player may know of the world, and no more."""

from undercroft.engine.frame import Frame, Other, Slot, Status, Thing
from undercroft.games.dungeon.terrain import EXIT, HERO_GLYPH
from undercroft.games.rogue.assists.wayfinding import known_doors
from undercroft.games.rogue.numbers import PACK_KINDS
from undercroft.games.rogue.state.backpack import Backpack
from undercroft.games.rogue.state.enemies import DESCRIPTIONS, Enemy
from undercroft.games.rogue.state.hero import Hero
from undercroft.games.rogue.state.items import gain
from undercroft.games.rogue.state.terrain import GRID
from undercroft.games.rogue.state.world import World


def frame(world: World, seed: str, legal: list[str]) -> Frame:
    hero, known = world.hero, world.level.known
    enemies = world.enemies_in_sight()
    return Frame(
        game="rogue",
        seed=seed,
        turn=world.turn,
        outcome=world.outcome,
        map=GRID.rows(cells_of(known, hero, enemies)),
        you=GRID.points[hero.tile],
        ground=chr(known[hero.tile]),
        others=[_other(enemy, chr(known[enemy.tile])) for enemy in enemies],
        things=_things(world),
        marks={"lit": world.sight().points},
        status=_status(world),
        inventory=_inventory(hero.backpack),
        messages=world.messages.copy(),
        events=world.events.copy(),
        legal=legal,
    )


def cells_of(known: bytearray, hero: Hero, enemies: list[Enemy]) -> bytearray:
    """A copy of the known map, with the hero and the enemies in sight drawn on it."""
    cells = known.copy()
    for enemy in enemies:
        cells[enemy.tile] = ord(DESCRIPTIONS[enemy.kind].glyph)
    cells[hero.tile] = ord(HERO_GLYPH)
    return cells


def _other(enemy: Enemy, ground: str) -> Other:
    tags = tuple(tag for tag in ("hunting" if enemy.hunting else None, enemy.stance) if tag)
    return Other(enemy.kind, *GRID.points[enemy.tile], enemy.hp, enemy.max_hp, ground, tags)


def _things(world: World) -> list[Thing]:
    """In reading order, which says nothing of when or as what each was placed."""
    things = {}
    for tile, item in world.level.known_items().items():
        colour = item.sort if item.kind == "key" else None
        things[tile] = Thing(item.kind, *GRID.points[tile], item.name, colour, item.power)
    for tile, colour in known_doors(world).items():
        things[tile] = Thing("door", *GRID.points[tile], f"locked {colour} door", colour)
    if (tile := world.level.known.find(EXIT)) >= 0:
        things[tile] = Thing("exit", *GRID.points[tile], "exit")
    return [things[tile] for tile in sorted(things)]


def _status(world: World) -> Status:
    hero, weapon = world.hero, world.hero.backpack.weapon
    return {
        "depth": world.depth,
        "hp": hero.hp,
        "max_hp": hero.max_hp,
        "strength": hero.strength,
        "dexterity": hero.dexterity,
        "gold": hero.gold,
        "level": hero.level,
        "xp": hero.xp,
        "next_xp": hero.next_xp,
        "weapon": weapon.name if weapon else None,
        "effects": _effects(hero),
        "keys": hero.keys.copy(),
        "difficulty": world.difficulty.modifier / 100,
    }


def _effects(hero: Hero) -> dict[str, int]:
    """Elixirs of one stat add up, and show the turns until the first of them ends."""
    effects: dict[str, int] = {}
    for boost in hero.boosts:
        effects.setdefault(gain(boost.stat, hero.boost(boost.stat)), boost.turns)
    return effects


def _inventory(backpack: Backpack) -> list[Slot]:
    in_hand = "weapon", backpack.wielded
    return [
        Slot(kind, n + 1, item.name, item.effect, (kind, n) == in_hand, item.power, item.stat)
        for kind in PACK_KINDS
        for n, item in enumerate(backpack.pockets[kind])
    ]
