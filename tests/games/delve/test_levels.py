"""What rules 1 deal."""

import pytest

from tests.delve_staging import at_depth
from tests.games.delve.scenes import reached
from undercroft.engine.setup import Setup
from undercroft.games.delve.entry import ENTRY
from undercroft.games.delve.making import offers
from undercroft.games.delve.making.dealing import deal
from undercroft.games.delve.making.layouts import LAYOUTS
from undercroft.games.delve.roaming import descent
from undercroft.games.delve.versions import ruleset_of
from undercroft.games.delve.versions.first import DIFFICULTIES, RULESET
from undercroft.games.dungeon.terrain import EXIT
from undercroft.games.fight.enemies import ENEMIES
from undercroft.games.fight.terrain import OFFSETS, OPEN, gap
from undercroft.games.fight.weapons import WEAPONS

DEPTHS = range(1, 13)


def on(difficulty):
    return ruleset_of(Setup("any", difficulty))


@pytest.fixture(scope="module")
def dealt():
    names = list(DIFFICULTIES)
    return [(d, *deal(on(names[seed % 4]), str(seed), d, "")) for seed in range(32) for d in DEPTHS]


@pytest.mark.slow
def test_every_level_can_be_finished_and_all_of_it_reached_without_crossing_the_exit(dealt):
    for _, level, start in dealt:
        way_down = level.terrain.index(EXIT)
        before_the_door = reached(level, start, [way_down])
        keys = {loot.kind: tile for tile, loot in level.loot.items() if loot.group == "key"}
        assert all(keys[colour] in before_the_door for colour in level.doors.values())
        assert any(way_down + step in before_the_door for step in OFFSETS)
        behind = [tile for door in level.doors for tile in reached(level, door, [way_down])]
        floor = {tile for tile, cell in enumerate(level.terrain) if OPEN[cell]}
        assert floor - {way_down} <= {*before_the_door, *behind}


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_floor_fits_a_phone(name):
    [width] = {len(row) for row in LAYOUTS[name]}
    assert (7 <= width <= 11, 5 <= len(LAYOUTS[name]) <= 8) == (True, True)


@pytest.mark.slow
def test_each_floor_is_connected_with_its_gates_down(dealt):
    for _, level, _ in dealt:
        for room in level.rooms:
            floor = [tile for tile in room.tiles() if OPEN[level.terrain[tile]]]
            assert sorted(reached(level, floor[0], level.doorways(room))) == floor


@pytest.mark.slow
def test_a_level_has_five_or_six_rooms_and_one_loop(dealt):
    for _, level, _ in dealt:
        assert len(level.rooms) in (5, 6)
        assert sum(len(level.doorways(room)) for room in level.rooms) == 2 * len(level.rooms)


@pytest.mark.slow
def test_you_start_in_an_empty_room_and_nobody_starts_near_a_doorway(dealt):
    for _, level, start in dealt:
        assert level.room_at(start).pack == []
        for room in level.rooms:
            gaps = sorted(min(gap(t, door) for door in level.doorways(room)) for t, _ in room.pack)
            assert min(gaps, default=3) >= 3
            assert min(gaps[1:], default=4) >= 4


@pytest.mark.slow
def test_no_pack_holds_over_six_and_a_new_enemy_comes_in_one_of_at_most_three(dealt):
    for depth, level, _ in dealt:
        packs = [[kind for _, kind in room.pack] for room in level.rooms]
        assert max(map(len, packs)) <= 6
        for kind in RULESET.floors[depth - 1].new:
            assert min(len(pack) for pack in packs if kind in pack) <= 3


@pytest.mark.parametrize("held", WEAPONS)
def test_a_shop_sells_no_weapon_that_you_hold_or_can_find_on_its_level(held):
    for seed in range(8):
        world = at_depth(3, str(seed), weapon=held).world
        descent.choose(world, None)
        weapons = [held, *(loot.kind for loot in world.level.loot.values() if not loot.price)]
        [ware] = [it for it in world.level.loot.values() if it.price and it.group == "weapon"]
        assert ware.kind not in weapons


@pytest.mark.slow
def test_one_or_two_packs_are_on_the_way_and_another_is_a_choice(dealt):
    for _, level, start in dealt:
        *_, last = packs = sorted(
            (room for room in level.rooms if room.pack),
            key=lambda room: room.holds(level.terrain.index(EXIT)),
        )
        assert last.holds(level.terrain.index(EXIT))
        detours = [
            [tile for room in packs[:-1] if room is not fought for tile in room.tiles()]
            for fought in (None, *packs[:-1])
        ]
        ways = [level.terrain.index(EXIT) in reached(level, start, shut) for shut in detours]
        assert ways[0] or (any(ways) and len(packs) > 2)


@pytest.mark.slow
def test_an_enemy_is_never_met_before_its_depth_and_always_on_it(dealt):
    for depth, level, _ in dealt:
        kinds = {kind for room in level.rooms for _, kind in room.pack if not ENEMIES[kind].boss}
        assert (
            set(RULESET.floors[depth - 1].new)
            <= kinds
            <= {k for f in RULESET.floors[:depth] for k in f.new}
        )


@pytest.mark.slow
def test_each_act_has_a_vault_and_then_a_shop_and_a_boss(dealt):
    for depth, level, _ in dealt:
        special = sorted(room.kind for room in level.rooms if room.kind != "room")
        assert special == {3: ["vault"], 0: ["boss", "shop"]}.get(depth % 4, [])


@pytest.mark.slow
def test_harder_difficulties_hold_more_enemies_and_less_food():
    def count(difficulty):
        levels = [
            deal(on(difficulty), str(seed), depth, "")[0] for seed in range(10) for depth in DEPTHS
        ]
        return (
            sum(len(room.pack) for level in levels for room in level.rooms),
            -sum(loot.kind == "food" for level in levels for loot in level.loot.values()),
        )

    for counts in zip(*map(count, DIFFICULTIES), strict=True):
        assert list(counts) == sorted(set(counts))


def test_a_level_does_not_depend_on_how_you_came_to_it():
    poor, rich = at_depth(6, hp=1), at_depth(6, gold=999, boons=("greed",), weapon="axe")
    assert (
        poor.world.level.terrain == rich.world.level.terrain == deal(RULESET, "1", 6, "")[0].terrain
    )


def test_three_new_boons_are_on_offer_after_every_level_but_the_last():
    owned = [
        loot.kind
        for depth in DEPTHS
        for loot in deal(RULESET, "7", depth, "")[0].loot.values()
        if loot.group == "boon"
    ]
    for depth in DEPTHS[:-1]:
        offered = offers.boons(RULESET, "7", depth, (*owned,), rare=False)
        assert len(set(offered) - set(owned)) == 3
        owned.append(offered[0])
    assert len(set(owned)) == 17


def test_show_prints_a_level_with_nothing_hidden():
    [printout] = ENTRY.show(ENTRY.setup("7", {"rules": 1}), 7)
    assert "mimic" in printout.text
    assert "mimic" in [enemy["kind"] for enemy in printout.data["enemies"]]
    with pytest.raises(ValueError, match="no level 13"):
        ENTRY.show(ENTRY.setup("7", {"rules": 1}), 13)
