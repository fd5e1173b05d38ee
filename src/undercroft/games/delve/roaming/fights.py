"""The gates fall, a fight is played, and the gates lift."""

from undercroft.engine.events import YOU, Affected, Began, Died, Event, Hurt, Used
from undercroft.games.delve import numbers
from undercroft.games.delve.content.enemies import ENEMIES
from undercroft.games.delve.content.terrain import GRID, OIL, POINTS, heading
from undercroft.games.delve.fight import turn
from undercroft.games.delve.roaming import loot
from undercroft.games.delve.seeing.narration import named, told
from undercroft.games.delve.state.arena import arena_of
from undercroft.games.delve.state.fight import Enemy, Fight
from undercroft.games.delve.state.level import Room
from undercroft.games.delve.state.world import FightRecord, World
from undercroft.games.dungeon.terrain import FLOOR


def begin(world: World, room: Room) -> None:
    """Nobody acts on this turn."""
    hero, terrain = world.hero, world.level.terrain
    rows = GRID.rows(terrain)[room.y : room.y + room.height]
    floor = tuple(row[room.x : room.x + room.width].replace(chr(OIL), chr(FLOOR)) for row in rows)
    enemies = [
        Enemy(n, kind, tile, ENEMIES[kind].hp) for n, (tile, kind) in enumerate(room.pack, 1)
    ]
    world.fight = Fight(
        arena_of(GRID.tile(room.x, room.y), floor),
        hero,
        enemies,
        numbers.BOSS_COLLAPSE_TURN if room.kind == "boss" else numbers.COLLAPSE_TURN,
        guard=hero.powers.guard,
        oil=tuple(tile for tile in room.tiles() if terrain[tile] == OIL),
    )
    world.events.append(Began("fight"))
    world.say("The gates fall.")
    for enemy in enemies:
        breed = ENEMIES[enemy.kind]
        if breed.shield:
            enemy.facing = heading(enemy.tile, hero.tile)
        if breed.disguised:
            world.events.append(Affected(enemy.kind, POINTS[enemy.tile], "appeared"))
            world.say(f"The gold is a {enemy.kind}!")
        if breed.boss:
            world.say(f"The {enemy.kind} wakes.")
    world.record = FightRecord(world.turn + 1, world.fight.copy())


def play(world: World, fight: Fight, command: str) -> None:
    fight.log, places = world.events, fight.places
    turn.play(fight, command)
    fight.log = None
    if world.record:
        world.record.commands.append(command)
    world.messages += told(world.events, places)
    _count(world, world.events)
    if not fight.hero.hp:
        world.outcome, world.cause = "lost", f"Killed by {named(fight.hurt_by)}"
    elif not fight.enemies:
        _finish(world, fight)


def _count(world: World, events: list[Event]) -> None:
    totals = world.totals
    for event in events:
        if isinstance(event, Died) and event.who != YOU:
            totals.kills += not ENEMIES[event.who].summoned
        elif isinstance(event, Hurt) and event.who == YOU:
            totals.damage_taken += event.damage
        elif isinstance(event, Used):
            totals.items_used += event.what != "shove"


def _finish(world: World, fight: Fight) -> None:
    level = world.level
    room = level.room_at(fight.hero.tile)
    assert room
    for tile in room.tiles():
        if level.terrain[tile] == OIL and tile not in fight.oil:
            level.terrain[tile] = level.known[tile] = FLOOR
    world.streak = 0 if fight.scratched else world.streak + 1
    world.totals.fights += 1
    world.totals.flawless += not fight.scratched
    extra = numbers.FLAWLESS_GOLD * min(world.streak, numbers.LONGEST_STREAK)
    pay = sum(ENEMIES[kind].gold for _, kind in room.pack) + extra
    pay += pay * fight.hero.powers.gold_percent // 100
    world.gold += pay
    world.fight, room.pack = None, []
    world.events.append(Began("roam"))
    world.say(f"The gates lift. You win {pay} gold.")
    if world.streak:
        world.say("Not a scratch" + (f": {world.streak} in a row!" if world.streak > 1 else "!"))
    loot.gather(world)
