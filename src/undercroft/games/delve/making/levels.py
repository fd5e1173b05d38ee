"""Dealing a level of five or six rooms: what each is for, and then where everything in it goes."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from undercroft.engine.dice import Dice
from undercroft.games.delve.making import layouts, packs, prizes, rooms
from undercroft.games.delve.making.spots import CLEAR_OF_DOORWAYS, bare_spots, shop_spots
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.state.level import Level, Loot, Room
from undercroft.games.dungeon.terrain import EXIT, LOCKED
from undercroft.games.fight.terrain import gap

_KEY_COLOURS = ("red", "blue", "yellow")  # by act


class _Plan(NamedTuple):
    layout: str = layouts.BARE
    kind: Literal["room", "shop", "vault", "boss"] = "room"
    pack: tuple[str, ...] = ()
    loot: tuple[Loot, ...] = ()


def wandering_level(rules: Ruleset, seed: str, depth: int, stairs: str) -> tuple[Level, int]:
    """A level, and the tile on which you start it."""
    dice = Dice.seeded(seed, rules.difficulty.name, depth)
    from_tail = depth == 1 or (not rules.has_boss(depth) and dice.chance(50))
    first, last = (rooms.TAIL, rooms.FAR) if from_tail else (rooms.FAR, rooms.TAIL)
    between = [rooms.UPPER, rooms.LOWER, rooms.JUNCTION]
    dice.shuffle(between)
    if depth == 1:
        between.sort(key=lambda room: room != rooms.JUNCTION)  # the first lesson cannot be missed
    elif rules.has_boss(depth):
        # The junction gets the shop, so that the pack before the boss can be walked around.
        between.sort(key=lambda room: room == rooms.JUNCTION)
    planned = _plans(rules, dice, seed, depth)
    by_room = dict(zip([first, *between, last, rooms.LOCKED_ROOM], planned, strict=False))
    plans = [by_room[number] for number in sorted(by_room)]

    level = rooms.dig(
        dice, rules.rooms, [plan.layout for plan in plans], rules.act_at(depth).terrain
    )
    level.terrain[bare_spots(level, level.rooms[last], dice)[0]] = EXIT
    for room, plan in zip(level.rooms, plans, strict=True):
        _furnish(rules, level, room, plan, dice)
    for room in level.rooms[rooms.LOCKED_ROOM :]:
        [door] = level.doorways(room)
        colour = _KEY_COLOURS[(rules.act_number(depth) - 1) % len(_KEY_COLOURS)]
        level.terrain[door], level.doors[door] = LOCKED, colour
        # Only this one room is locked, so a key in any other can be reached.
        holder = level.rooms[dice.choice(between[:2])]
        level.loot[bare_spots(level, holder, dice)[0]] = Loot("key", colour)
    return level, bare_spots(level, level.rooms[first], dice)[0]


def _plans(rules: Ruleset, dice: Dice, seed: str, depth: int) -> list[_Plan]:
    """The first room, three on the way, the exit's, and perhaps a locked one."""
    shapes = list(rules.layouts)
    dice.shuffle(shapes)

    def guarded(pack: Sequence[str], layout: str = "", *, at_exit: bool = False) -> _Plan:
        # Food lies off the way, so that hurrying past the packs does not pay.
        loot = prizes.prize(rules, dice, depth, 0 if at_exit else rules.difficulty.food)
        return _Plan(layout or shapes.pop(), pack=tuple(pack), loot=tuple(loot))

    empty = _Plan(shapes.pop())
    if depth == 1:
        one, two, three = rules.lessons
        return [_Plan(), guarded(*one), guarded(*two), empty, guarded(*three, at_exit=True)]
    if rules.has_boss(depth):
        shop = _Plan(kind="shop", loot=tuple(prizes.wares(rules, dice, seed, depth)))
        throne = rules.throne_at(seed, depth)
        pack = tuple(packs.boss_pack(rules, dice, throne))
        boss = _Plan(throne.layout, "boss", pack, (prizes.gold(rules, dice, depth, 2),))
        return [_Plan(), guarded(packs.pack(rules, dice, depth)), empty, shop, boss]

    new = rules.floors[depth - 1].new
    met = [packs.first_meeting(rules, dice, depth, kind) for kind in new]
    met += [packs.pack(rules, dice, depth) for _ in range(3 - len(new))]
    plans = [_Plan(), guarded(met[0]), guarded(met[1]), empty, guarded(met[2], at_exit=True)]
    if depth % rules.levels_per_act == rules.vault_level:
        pack = tuple(packs.pack(rules, dice, depth, more=1))
        loot = tuple(prizes.vault_prize(rules, dice, seed, depth))
        plans.append(_Plan(shapes.pop(), "vault", pack, loot))
    elif dice.chance(50):
        plans.append(_Plan(loot=(prizes.gear(rules, dice), prizes.gold(rules, dice, depth))))
    return plans


def _furnish(rules: Ruleset, level: Level, room: Room, plan: _Plan, dice: Dice) -> None:
    room.kind = plan.kind
    spots = bare_spots(level, room, dice)
    if plan.kind == "shop":
        spots = shop_spots(room)
    if plan.pack:
        posts = _posts(rules, spots, level.doorways(room), plan.pack)
        room.pack = list(zip(posts, plan.pack, strict=False))
    spots = [tile for tile in spots if tile not in dict(room.pack)]
    level.loot.update(zip(spots, plan.loot, strict=False))


def _posts(rules: Ruleset, spots: list[int], doorways: list[int], pack: Sequence[str]) -> list[int]:
    """Where a pack sleeps. A long approach is dull, so a chaser lies as near as any may."""

    def clear(steps: int) -> list[int]:
        return [tile for tile in spots if min(gap(tile, door) for door in doorways) >= steps]

    def farthest_doorway(tile: int) -> int:
        return max(gap(tile, door) for door in doorways)

    front = min(clear(CLEAR_OF_DOORWAYS - 1), key=farthest_doorway)
    some = sorted(clear(CLEAR_OF_DOORWAYS)[: 3 * len(pack)], key=farthest_doorway)
    posts = [tile for tile in dict.fromkeys([*some, *spots]) if tile != front]
    chasers = (n for n, kind in enumerate(pack) if packs.chases(rules.enemies[kind]))
    posts.insert(next(chasers, 0), front)
    return posts
