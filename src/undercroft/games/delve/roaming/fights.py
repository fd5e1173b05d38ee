"""The gates fall, a fight is played, and the gates lift."""

from undercroft.engine.events import YOU, Affected, Began, Carried, Died, Event, Healed, Hurt
from undercroft.games.delve.roaming import loot
from undercroft.games.delve.state.level import Room
from undercroft.games.delve.state.world import FightRecord, World
from undercroft.games.dungeon.terrain import FLOOR
from undercroft.games.fight.seeing.narration import told, with_article
from undercroft.games.fight.state.fight import Fight, opening
from undercroft.games.fight.terrain import GRID, OIL, POINTS
from undercroft.games.fight.turns import turn


def begin(world: World, room: Room) -> None:
    """Nobody acts on this turn."""
    hero, floor = world.hero, world.level.floor_of(room)
    if world.rules.opens_in_middle:
        door, hero.tile = hero.tile, world.level.middle_of(room)
        world.events.append(Carried(YOU, POINTS[door], POINTS[hero.tile], "stride"))
    world.fight = opening(world.rules, GRID.tile(room.x, room.y), floor, hero, room.pack)
    world.events.append(Began("fight"))
    world.say("The gates fall.")
    for enemy in world.fight.enemies:
        if enemy.breed.disguised:
            world.events.append(Affected(enemy.kind, POINTS[enemy.tile], "appeared"))
            world.say(f"The gold is a {enemy.kind}!")
        if enemy.breed.boss:
            world.say(f"The {enemy.kind} wakes.")
    world.record = FightRecord(world.turn + 1, world.fight.copy())


def play(world: World, fight: Fight, command: str) -> None:
    fight.log, places = world.events, fight.places
    turn.play(fight, command)
    fight.log = None
    if world.record:
        world.record.commands.append(command)
    world.messages += told(world.events, places, fight.rules.signature.name)
    _count(world, world.events)
    world.totals.items_used += turn.meaning(command)[0] == "use"
    if not fight.hero.hp:
        world.outcome, world.cause = "lost", f"Killed by {with_article(fight.hurt_by)}"
    elif not fight.enemies:
        _finish(world, fight)


def _count(world: World, events: list[Event]) -> None:
    totals = world.totals
    for event in events:
        if isinstance(event, Died) and event.who != YOU:
            totals.kills += not world.rules.enemies[event.who].summoned
        elif isinstance(event, Hurt) and event.who == YOU:
            totals.damage_taken += event.damage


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
    extra = world.rules.flawless_gold * min(world.streak, world.rules.longest_streak)
    pay = sum(world.rules.enemies[kind].gold for _, kind in room.pack) + extra
    pay += pay * fight.hero.powers.gold_percent // 100
    world.gold += pay
    world.fight, room.pack = None, []
    world.events.append(Began("roam"))
    world.say(f"The gates lift. You win {pay} gold.")
    if world.streak:
        world.say("Not a scratch" + (f": {world.streak} in a row!" if world.streak > 1 else "!"))
    if (breath := min(world.rules.difficulty.breath, fight.hero.max_hp) - fight.hero.hp) > 0:
        world.events.append(Healed(YOU, POINTS[fight.hero.tile], fight.hero.heal(breath), "breath"))
        world.say(f"You catch your breath, and have {fight.hero.hp} HP.")
    loot.gather(world)
