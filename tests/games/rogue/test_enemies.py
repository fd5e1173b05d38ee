from itertools import pairwise

import pytest

from tests.games.rogue.scenes import (
    KINDS,
    attackers,
    blows,
    enemy,
    play,
    scene,
    status,
    where,
)
from undercroft.engine.events import Moved
from undercroft.games.rogue.numbers import ENEMY_STATS
from undercroft.games.rogue.state.items import Item


def hall(glyph, steps, **options):
    """An enemy so many steps to your right, in the middle row of three."""
    row = "@" + "." * (steps - 1) + glyph + ".."
    wall, floor = "-" * (len(row) + 2), f"|{'.' * len(row)}|"
    return scene("\n".join([wall, floor, f"|{row}|", floor, wall]), **options)


def track(game, turns):
    places = [where(game)]
    for _ in range(turns):
        game.apply("wait")
        places.append(where(game))
    return places


def moves(places):
    return [(bx - ax, by - ay) for (ax, ay), (bx, by) in pairwise(places)]


def watched(glyph):
    """An enemy that is near, but can never come within its range of steps."""
    return scene(
        f"""
        --- --------
        |@| |......|
        --- |..{glyph}...'##
            |......|
            |.....%|
            --------
        """
    )


@pytest.mark.parametrize(("glyph", "kind"), KINDS.items())
def test_an_enemy_hunts_once_you_are_within_its_hostility(glyph, kind):
    for extra, hunts in ((0, True), (1, False)):
        game = hall(glyph, ENEMY_STATS[kind].hostility + extra)
        game.apply("wait")
        assert enemy(game).hunting == hunts


@pytest.mark.parametrize(("extra", "hunts"), [(-1, True), (0, False)])
def test_a_hunter_gives_up_at_twice_its_hostility(extra, hunts):
    game = hall("v", 2 * ENEMY_STATS["vampire"].hostility + extra)
    enemy(game).hunting = True
    game.apply("wait")
    assert ("hunting" in game.frame().others[0].tags) == hunts


def test_hostility_is_counted_in_steps_and_a_hunter_takes_the_shortest_path():
    bend = """
        ---
        |@'###
        ---  #
        |v'###
        ---
    """
    assert len(set(track(scene(bend), 3))) == 1
    game = scene(bend)
    game.apply("right")
    game.apply("right")
    assert track(game, 7) == [(2, 3), (3, 3), (4, 3), (5, 3), (5, 2), (5, 1), (4, 1), (4, 1)]


def test_enemies_do_not_pass_locked_doors():
    game = scene("""
        ----
        |.@+#v#
        ----
    """)
    assert set(track(game, 5)) == {(5, 1)}


def test_enemies_queue_in_a_corridor_but_surround_you_in_a_room():
    queue = scene("--\n ##@zz##", hp=99)
    assert [len(attackers(queue.apply("wait"))) for _ in range(4)] == [1, 1, 1, 1]
    crowd = scene(
        """
        ------
        |@zz.|
        |....|
        ------
        """,
        hp=99,
    )
    assert [len(attackers(crowd.apply("wait"))) for _ in range(4)] == [1, 1, 1, 2]


@pytest.mark.parametrize("glyph", KINDS)
def test_nobody_attacks_diagonally(glyph):
    game = scene(f"""
        -----
        |@..|
        |.{glyph}.|
        -----
    """)
    assert attackers(game.apply("wait")) == []
    assert attackers(game.apply("wait")) == [KINDS[glyph]]


@pytest.mark.parametrize("glyph", "zgOs")
def test_an_idle_enemy_keeps_to_its_room_and_off_the_exit(glyph):
    places = set(track(watched(glyph), 300))
    assert len(places) > 8
    assert places <= {(x, y) for x in range(5, 11) for y in range(1, 5)} - {(10, 4)}


def test_a_zombie_wanders_a_step_at_a_time():
    assert set(moves(track(watched("z"), 100))) == {(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)}


@pytest.mark.parametrize("seed", range(10))
def test_your_first_attack_on_a_vampire_misses(seed):
    game = hall("v", 1, seed=seed, dexterity=99, strength=1, hp=99)
    first, *later = blows(play(game, *["right"] * 4), "you")
    assert first == 0
    assert any(later)


def test_a_vampires_hits_drain_max_hp():
    game = hall("v", 1, hp=99)
    hits = sum(map(bool, blows(play(game, *["wait"] * 10), "vampire")))
    assert status(game, "max_hp") == 99 - hits < 99


def test_a_vampire_never_drains_below_five_with_elixirs_left_out():
    game = hall("v", 1, hp=6, max_hp=6, carrying=[Item("elixir", "max_hp", 50)])
    play(game, "use elixir 1", *["wait"] * 10)
    assert status(game, "max_hp") == 55


def test_an_idle_ghost_teleports():
    assert any(abs(dx) + abs(dy) > 2 for dx, dy in moves(track(watched("g"), 30)))


def test_an_invisible_ghost_leaves_no_trace_in_the_frame():
    haunted = hall("g", 12)
    hidden = 0
    for _ in range(12):
        was_hidden = enemy(haunted).invisible
        haunted.apply("wait")
        frame = haunted.frame()
        if enemy(haunted).invisible:
            hidden += 1
            assert (frame.others, frame.events, frame.messages) == ([], [], [])
            assert "g" not in "".join(frame.map)
            assert haunted.ask("look {} {}".format(*where(haunted))).text == "Floor."
        elif was_hidden and not enemy(haunted).hunting:
            assert not any(isinstance(event, Moved) for event in frame.events)
    assert 0 < hidden < 12


@pytest.mark.parametrize("command", ["wait", "right"])
def test_a_ghost_shows_itself_and_stays_once_the_fight_starts(command):
    game = hall("g", 1, hp=999, strength=1)
    enemy(game).invisible = True
    game.apply(command)
    for _ in range(30):
        assert [(other.x, other.y) for other in game.frame().others] == [(2, 2)]
        game.apply("wait")


def test_an_ogre_moves_two_tiles_in_a_room_and_does_not_also_strike():
    game = hall("O", 4)
    assert track(game, 2) == [(5, 2), (3, 2), (2, 2)]
    assert attackers(game.frame().events) == []


def test_an_ogre_moves_one_tile_in_a_corridor():
    game = scene("""
        ----
        |..'#@####O#
        ----
    """)
    assert moves(track(game, 3)) == [(-1, 0)] * 3


def test_an_ogre_rests_after_attacking_and_then_counters_with_a_sure_hit():
    game = hall("O", 1, dexterity=99, hp=999)
    assert attackers(game.apply("wait")) == ["ogre"]
    for _ in range(10):
        assert game.frame().others[0].tags == ("hunting", "resting")
        assert attackers(game.apply("wait")) == []
        assert game.frame().others[0].tags == ("hunting", "countering")
        assert blows(game.apply("wait"), "ogre")[0] > 0


def test_a_snake_mage_zigzags_and_goes_straight_only_for_the_last_step():
    steps = moves(track(hall("s", 8), 7))
    assert steps == [(-1, -1), (-1, 1)] * 3 + [(-1, 0)]


def test_a_snake_mage_goes_straight_in_a_corridor():
    game = scene("""
        ----
        |..'#@####s#
        ----
    """)
    assert moves(track(game, 3)) == [(-1, 0)] * 3


def test_an_idle_snake_mage_moves_diagonally():
    assert set(moves(track(watched("s"), 50))) == {(1, 1), (1, -1), (-1, 1), (-1, -1)}


def test_three_hits_in_ten_cost_you_a_turn_but_never_two_running():
    game = hall("s", 1, hp=10**6)
    hits = naps = 0
    for _ in range(1500):
        before = game.world.turn
        first, *while_asleep = blows(game.apply("wait"), "snake-mage")
        slept = any("sleep" in message for message in game.frame().messages)
        assert game.world.turn - before - 1 == len(while_asleep) == slept
        assert first or not slept
        hits += bool(first)
        naps += slept
    assert naps / hits == pytest.approx(0.3, abs=0.03)
