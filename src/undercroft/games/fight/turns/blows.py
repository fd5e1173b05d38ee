"""The second part of a turn: wound-up blows, fire and the collapse land on their marked tiles."""

from collections.abc import Sequence

from undercroft.engine.events import Landed
from undercroft.games.fight.enemies import Attack
from undercroft.games.fight.state.fight import Enemy, Fight
from undercroft.games.fight.terrain import OFFSETS, POINTS, gap
from undercroft.games.fight.turns.cycles import next_beat, summon
from undercroft.games.fight.turns.harm import hurt_enemies, hurt_you, kill, slide


def land_wound_up(fight: Fight, makers: list[Enemy]) -> None:
    """They land together: a maker that one of them kills still lands its own."""
    powers, rules = fight.hero.powers, fight.rules
    blows = [(enemy, enemy.attack, enemy.tile, enemy.marks) for enemy in makers]
    for enemy in makers:
        enemy.marks = ()  # it is too late for a push to break them
    for enemy, attack, at, marks in blows:
        missed = fight.hero.tile not in marks
        to_others = attack.damage * (1 + powers.friendly_fire * missed)
        land(fight, enemy.kind, at, marks, max(0, attack.damage - powers.armour), to_others)
    for enemy, attack, _, marks in blows:
        enraged = enemy.beat >= len(enemy.breed.attacks)
        enemy.rest = (enraged and rules.enraged_recovery) or rules.recovery_turns
        if enemy.hp:
            _follow_through(fight, enemy, attack, marks)
        if enemy.hp:
            next_beat(fight, enemy)
    if powers.when["miss"] or powers.when["friendly fire"]:
        for enemy, _, _, marks in blows:
            _after_blow(fight, enemy, marks)


def _after_blow(fight: Fight, maker: Enemy, marks: Sequence[int]) -> None:
    when = fight.hero.powers.when
    for react in when["miss"] if fight.hero.tile not in marks else ():
        react(fight, maker)
    for react in when["friendly fire"]:
        for enemy in fight.enemies:
            if enemy.tile in marks and enemy is not maker:
                react(fight, enemy)


def land(fight: Fight, who: str, at: int, tiles: Sequence[int], to_you: int, damage: int) -> None:
    """A blow on whoever stands on some tiles. It sets oil alight."""
    _note(fight, who, at, tiles, damage)
    if fight.hero.tile in tiles:
        hurt_you(fight, to_you, who)
    hurt_enemies(fight, tiles, damage, who)
    if fight.oil:
        _ignite(fight, tiles)


def burn(fight: Fight, burning: tuple[int, ...]) -> None:
    """Fire that was alight when the turn began hurts, spreads to the oil beside it, and dies."""
    hero, tiles = fight.hero, [tile for tile in burning if tile in fight.fire]
    _note(fight, "fire", burning[0], tiles, fight.rules.fire_damage)
    if hero.tile in tiles and not hero.powers.sure_footed:
        hurt_you(fight, fight.rules.fire_damage, "fire")
    hurt_enemies(fight, tiles, fight.rules.fire_damage * (1 + hero.powers.sure_footed), "fire")
    fight.fire = tuple(tile for tile in fight.fire if tile not in tiles)
    _ignite(fight, [tile + step for tile in tiles for step in OFFSETS])


def collapse(fight: Fight) -> tuple[list[int], int]:
    """The tiles on which the ceiling falls in the coming turn, from the walls inward; how hard."""
    ring = (fight.turn + 1 - fight.collapse_turn) // fight.rules.turns_per_ring
    if ring < 0:
        return [], 0
    arena = fight.arena
    (left, top), (right, bottom) = POINTS[min(arena.cells)], POINTS[max(arena.cells)]

    def from_wall(x: int, y: int) -> int:
        return min(x - left, right - x, y - top, bottom - y)

    tiles = [tile for tile in sorted(arena.air) if from_wall(*POINTS[tile]) <= ring]
    return tiles, fight.rules.collapse_damage + ring


def _follow_through(fight: Fight, enemy: Enemy, attack: Attack, marks: Sequence[int]) -> None:
    if attack.effect == "die":
        kill(fight, enemy)
    elif attack.effect == "charge":
        slide(fight, enemy, enemy.facing, attack.reach, "charge")
    elif attack.effect == "summon":
        summon(fight, marks[0])
    elif attack.effect == "burn":
        fight.fire = tuple(sorted([*fight.fire, *filter(fight.is_bare, marks)]))
    if enemy.breed.boss and enemy.hp and len(fight.enemies) == 1 and attack.effect != "summon":
        # By itself, a boss is too easily dodged.
        free = [tile for tile in marks if tile in fight.arena.floor and fight.is_empty(tile)]
        if free:
            summon(fight, min(free, key=lambda tile: (gap(tile, fight.hero.tile), tile)))


def _ignite(fight: Fight, tiles: Sequence[int]) -> None:
    if lit := [tile for tile in fight.oil if tile in tiles]:
        fight.fire = tuple(sorted([*fight.fire, *lit]))
        fight.oil = tuple(tile for tile in fight.oil if tile not in lit)


def _note(fight: Fight, who: str, at: int, tiles: Sequence[int], damage: int) -> None:
    if fight.log is not None:
        fight.note(Landed(who, POINTS[at], tuple(POINTS[tile] for tile in tiles), damage))
