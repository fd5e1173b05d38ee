"""Dealing a level: what each room is for, and then where everything in it goes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from undercroft.engine.dealer import repeatable
from undercroft.engine.dice import Dice
from undercroft.games.delve.content import acts, layouts
from undercroft.games.delve.content.terrain import gap
from undercroft.games.delve.making import packs, prizes, rooms
from undercroft.games.delve.numbers import LEVELS_PER_ACT
from undercroft.games.delve.state.hero import Hero
from undercroft.games.delve.state.level import Level, Loot, Room
from undercroft.games.delve.state.world import World
from undercroft.games.dungeon.terrain import EXIT, FLOOR, LOCKED

_VAULT_LEVEL = 3  # of each act
_KEY_COLOURS = ("red", "blue", "yellow")  # by act
_CLEAR_OF_DOORWAYS = 4  # and one step less for the enemy that opens the fight


class _Plan(NamedTuple):
    layout: str = layouts.BARE
    kind: Literal["room", "shop", "vault", "boss"] = "room"
    pack: tuple[str, ...] = ()
    loot: tuple[Loot, ...] = ()


def new_world(seed: str, difficulty: str) -> World:
    level, start = deal(seed, difficulty, 1)
    level.see_from(start)
    return World(seed, difficulty, level, Hero(start))


@repeatable
def deal(seed: str, difficulty: str, depth: int) -> tuple[Level, int]:
    """A level, and the tile on which you start it."""
    dice = Dice.seeded(seed, difficulty, depth)
    from_tail = depth == 1 or (not acts.has_boss(depth) and dice.chance(50))
    first, last = (rooms.TAIL, rooms.FAR) if from_tail else (rooms.FAR, rooms.TAIL)
    between = [rooms.UPPER, rooms.LOWER, rooms.JUNCTION]
    dice.shuffle(between)
    if depth == 1:
        between.sort(key=lambda room: room != rooms.JUNCTION)  # the first lesson cannot be missed
    elif acts.has_boss(depth):
        between.sort(key=lambda room: room == rooms.JUNCTION)  # the one pack can be
    planned = _plans(dice, seed, acts.DIFFICULTIES[difficulty], depth)
    by_room = dict(zip([first, *between, last, rooms.LOCKED_ROOM], planned, strict=False))
    plans = [by_room[number] for number in sorted(by_room)]

    level = rooms.dig(dice, [plan.layout for plan in plans], acts.act_at(depth).terrain)
    level.terrain[_spots(level, level.rooms[last], dice)[0]] = EXIT
    for room, plan in zip(level.rooms, plans, strict=True):
        _furnish(level, room, plan, dice)
    for room in level.rooms[rooms.LOCKED_ROOM :]:
        [door] = level.doorways(room)
        level.terrain[door], level.doors[door] = LOCKED, _KEY_COLOURS[acts.act_number(depth) - 1]
        # Only this one room is locked, so a key in any other can be reached.
        holder = level.rooms[dice.choice(between[:2])]
        level.loot[_spots(level, holder, dice)[0]] = Loot("key", level.doors[door])
    return level, _spots(level, level.rooms[first], dice)[0]


def _plans(dice: Dice, seed: str, difficulty: acts.Difficulty, depth: int) -> list[_Plan]:
    """The first room, three on the loop, the exit's, and perhaps a locked one."""
    shapes = layouts.FOR_PACKS.copy()
    dice.shuffle(shapes)

    def guarded(pack: Sequence[str], layout: str = "", *, at_exit: bool = False) -> _Plan:
        # Food lies off the way, so that hurrying past the packs does not pay.
        loot = prizes.prize(dice, depth, 0 if at_exit else difficulty.food)
        return _Plan(layout or shapes.pop(), pack=tuple(pack), loot=tuple(loot))

    empty = _Plan(shapes.pop())
    if depth == 1:
        one, two, three = acts.LESSONS
        return [_Plan(), guarded(*one), guarded(*two), empty, guarded(*three, at_exit=True)]
    if acts.has_boss(depth):
        shop = _Plan(kind="shop", loot=tuple(prizes.wares(dice, seed, depth)))
        pack = tuple(packs.boss_pack(dice, depth, difficulty))
        boss = _Plan(layouts.THRONE, "boss", pack, (prizes.gold(dice, depth, 2),))
        return [_Plan(), guarded(packs.pack(dice, depth, difficulty)), empty, shop, boss]

    new = acts.FLOORS[depth - 1].new
    met = [packs.first_meeting(dice, depth, difficulty, kind) for kind in new]
    met += [packs.pack(dice, depth, difficulty) for _ in range(3 - len(new))]
    plans = [_Plan(), guarded(met[0]), guarded(met[1]), empty, guarded(met[2], at_exit=True)]
    if depth % LEVELS_PER_ACT == _VAULT_LEVEL:
        pack = tuple(packs.pack(dice, depth, difficulty, more=1))
        loot = tuple(prizes.vault_prize(dice, seed, depth, difficulty))
        plans.append(_Plan(shapes.pop(), "vault", pack, loot))
    elif dice.chance(50):
        plans.append(_Plan(loot=(prizes.gear(dice), prizes.gold(dice, depth))))
    return plans


def _furnish(level: Level, room: Room, plan: _Plan, dice: Dice) -> None:
    room.kind = plan.kind
    spots = _spots(level, room, dice)
    if plan.kind == "shop":
        spots = [room.tiles()[y * room.width + x] for y in (1, 3) for x in (1, 3, 5)]
    if plan.pack:
        posts = _posts(spots, level.doorways(room), plan.pack)
        room.pack = list(zip(posts, plan.pack, strict=False))
    spots = [tile for tile in spots if tile not in dict(room.pack)]
    level.loot.update(zip(spots, plan.loot, strict=False))


def _posts(spots: list[int], doorways: list[int], pack: Sequence[str]) -> list[int]:
    """Where a pack sleeps. A long approach is dull, so a chaser lies as near as any may."""

    def clear(steps: int) -> list[int]:
        return [tile for tile in spots if min(gap(tile, door) for door in doorways) >= steps]

    def farthest_doorway(tile: int) -> int:
        return max(gap(tile, door) for door in doorways)

    front = min(clear(_CLEAR_OF_DOORWAYS - 1), key=farthest_doorway)
    some = sorted(clear(_CLEAR_OF_DOORWAYS)[: 3 * len(pack)], key=farthest_doorway)
    posts = [tile for tile in dict.fromkeys([*some, *spots]) if tile != front]
    posts.insert(next((n for n, kind in enumerate(pack) if packs.chases(kind)), 0), front)
    return posts


def _spots(level: Level, room: Room, dice: Dice) -> list[int]:
    """A room's bare floor in a random order, except that what is near a doorway comes last."""
    doorways, taken = level.doorways(room), [*level.loot, *dict(room.pack)]
    tiles = [tile for tile in room.tiles() if level.terrain[tile] == FLOOR and tile not in taken]
    dice.shuffle(tiles)
    return sorted(tiles, key=lambda t: -min(_CLEAR_OF_DOORWAYS, *(gap(t, d) for d in doorways)))
