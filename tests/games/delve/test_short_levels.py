"""What rules 2 deal."""

import pytest

from tests.delve_staging import at_depth, setup_of
from tests.games.delve.scenes import reached, scene
from undercroft.engine.dice import Dice
from undercroft.games.delve.making.dealing import deal
from undercroft.games.delve.making.fairness import FAIR_TURNS, is_fair
from undercroft.games.delve.versions import ruleset_of
from undercroft.games.delve.versions.oaths import OATHS
from undercroft.games.delve.versions.second import DIFFICULTIES, HEROES, RULESET, STAIRS
from undercroft.games.dungeon.terrain import EXIT, FLOOR
from undercroft.games.fight.bosses import BOSSES
from undercroft.games.fight.state.fight import opening
from undercroft.games.fight.terrain import GRID, OFFSETS
from undercroft.games.fight.turns import turn

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def dealt():
    """Each hero on each difficulty, with any oaths and stairs."""
    levels = []
    for hero in HEROES:
        for difficulty in DIFFICULTIES:
            dice, seed = Dice.seeded(hero, difficulty), hero + difficulty
            oaths = [oath for oath in OATHS if dice.chance(30)]
            rules = ruleset_of(setup_of(seed, difficulty, hero=hero, oaths=oaths))
            for depth in range(1, rules.last_depth + 1):
                levels.append((rules, depth, *deal(rules, seed, depth, dice.choice(list(STAIRS)))))
    return levels


def lasts_unhurt(fight, turns):
    """By a plain search, with no limit."""
    if fight.scratched or not (turns and fight.enemies):
        return not fight.scratched
    return any(lasts_unhurt(turn.after(fight, move), turns - 1) for move in turn.legal(fight))


def test_every_opening_is_fair_to_a_new_hero(dealt):
    for rules, _, level, _ in dealt:
        for room in level.rooms[1:]:
            hero, corner = rules.new_hero(level.middle_of(room)), GRID.tile(room.x, room.y)
            fight = opening(rules, corner, level.floor_of(room), hero, room.pack)
            assert len(room.pack) > 1
            assert lasts_unhurt(fight, FAIR_TURNS)


def test_an_opening_with_no_way_out_is_not_fair():
    assert [is_fair(scene(d, rules=2).world.fight) for d in ("m@m", "@z&z")] == [False, True]


def test_every_level_can_be_finished_and_its_loot_had_without_crossing_the_exit(dealt):
    for _, _, level, start in dealt:
        way_down = level.terrain.index(EXIT)
        before_it = reached(level, start, [way_down])
        assert any(way_down + step in before_it for step in OFFSETS)
        assert {*level.loot, *map(level.middle_of, level.rooms)} <= set(before_it)
        assert (level.room_at(start), level.room_at(way_down)) == (level.rooms[0], level.rooms[-1])


def test_each_sleeper_has_its_own_bare_tile_which_you_can_walk_to_with_the_gates_down(dealt):
    for _, _, level, _ in dealt:
        for room in level.rooms:
            middle, tiles = level.middle_of(room), [tile for tile, _ in room.pack]
            free = set(reached(level, middle, level.doorways(room))) - {middle, *level.loot}
            assert len(free.intersection(tiles)) == len(tiles)
            assert all(level.terrain[tile] == FLOOR for tile in tiles)


def test_each_act_ends_with_one_of_its_bosses_and_every_boss_is_dealt(dealt):
    met = set()
    for rules, depth, level, _ in dealt:
        bosses = [kind for room in level.rooms for _, kind in room.pack if kind in BOSSES]
        assert len(bosses) == (depth % rules.levels_per_act == 0)
        assert set(bosses) <= {throne.boss for throne in rules.act_at(depth).thrones}
        met.update(bosses)
    assert met == set(BOSSES)


def test_no_enemy_is_met_before_its_depth(dealt):
    for _, depth, level, _ in dealt:
        known = {kind for floor in RULESET.floors[:depth] for kind in floor.new}
        assert {kind for room in level.rooms for _, kind in room.pack} <= {*known, *BOSSES}


def test_a_fight_opens_with_you_in_the_middle_of_its_room():
    game = at_depth(1, rules=2)
    while not game.world.fight:
        game.apply("explore")
    level = game.world.level
    assert game.world.hero.tile == level.middle_of(level.rooms[1])
