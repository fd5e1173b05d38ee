import pytest

from tests.games.crawler.scenes import play, scene, spots
from undercroft.games.crawler.entities import KINDS, Entity, Monster, Player


def moves(game, *commands):
    """For each command, whether the first monster changed its tile."""
    trail = [spots(game.frame())[0], *(spots(play(game, command))[0] for command in commands)]
    return [trail[turn] != trail[turn + 1] for turn in range(len(commands))]


def test_players_and_monsters_are_entities_and_monster_is_abstract():
    assert issubclass(Player, Entity)
    assert issubclass(Monster, Entity)
    assert all(issubclass(kind, Monster) for kind in KINDS.values())
    with pytest.raises(TypeError, match="abstract"):
        Monster(20, 5)


def test_chaser_takes_a_shortest_path_round_pillars():
    game = scene("""
        .@#C
        ..#.
        ....
    """)
    assert [spots(play(game, way))[0] for way in ("left", "right", "left")] == [
        (4, 2),
        (4, 3),
        (3, 3),
    ]


def test_chaser_rests_every_4th_turn():
    assert moves(scene("@.............C"), *["down", "up"] * 4) == [True, True, True, False] * 2


def test_looter_flees_within_5_steps_and_no_farther():
    assert spots(play(scene("@.....L"), "right")) == [(8, 1)]
    assert spots(play(scene("@......L"), "right")) == [(8, 1)]


def test_looter_rests_every_3rd_turn():
    assert moves(scene("@....L"), *["right"] * 6) == [True, True, False] * 2


def test_a_cornered_looter_stays_and_never_attacks():
    game = scene("L..@", tiers=[40])
    frame = play(game, "left", "left")
    assert (spots(frame), frame.outcome) == ([(1, 3)], None)
    game = scene(
        """
        L.@
        #..
        """,
        tiers=[40],
    )
    frame = play(game, "left")
    assert (spots(frame), frame.outcome) == ([(1, 1)], None)


def test_guard_stands_still_until_you_are_within_3_steps():
    assert moves(scene("@....G"), "right", "right") == [False, True]


def test_guard_counts_steps_round_walls():
    game = scene("""
        @.#G
        ..#.
    """)
    assert moves(game, "right") == [False]


def test_guard_chases_with_no_rest():
    assert moves(scene("G.@"), *["right"] * 12) == [True] * 12


def test_patroller_walks_a_line_and_turns_back_at_a_wall():
    game = scene("""
        .>.#
        ....
        @...
    """)
    seen = [play(game, way).others[0] for way in ("down", "up", "down", "up")]
    assert [(other.x, other.tags[-1]) for other in seen] == [
        (3, "right"),
        (3, "left"),
        (2, "left"),
        (1, "left"),
    ]


def test_patroller_turns_back_at_another_monster():
    frame = play(scene("@....>G"), "down")
    assert (spots(frame)[0], frame.others[0].tags[-1]) == ((6, 1), "left")


def test_a_monster_waits_behind_one_that_has_not_moved_yet():
    assert spots(play(scene("CC...@"), "right")) == [(1, 1), (3, 1)]


def test_a_monster_follows_one_that_has_moved():
    assert spots(play(scene(".@...CC"), "left")) == [(5, 1), (6, 1)]


def test_a_monster_is_marked_just_before_it_rests():
    game = scene("@....L........C")
    marked = [["resting" in o.tags for o in play(game, "right").others] for _ in range(4)]
    assert marked == [[False, False], [True, False], [False, True], [False, False]]
