"""Dice, lines, paths, seeds and the reading of commands."""

from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from undercroft.engine.commands import Refused, number, words
from undercroft.engine.dice import Dice
from undercroft.engine.grid import Grid, bresenham
from undercroft.engine.paths import PathSearch, distances
from undercroft.engine.seeds import clean_seed, spoken_seed
from undercroft.engine.text import printable

points = st.tuples(st.integers(-20, 20), st.integers(-20, 20))


def test_dice_are_knuths_generator():
    dice = Dice(0)
    assert dice.below(2**32) == 1442695040888963407 >> 32
    assert dice.state == 1442695040888963407


def test_pairs_of_rolls_are_even():
    dice = Dice.seeded("fair")
    pairs = Counter((dice.between(1, 6), dice.between(1, 6)) for _ in range(36_000))
    assert len(pairs) == 36
    assert sum((count - 1000) ** 2 / 1000 for count in pairs.values()) < 67  # chi-squared, 0.1%


def test_a_shuffle_gives_every_order():
    dice, orders = Dice.seeded("shuffle"), set()
    for _ in range(200):
        dice.shuffle(things := [1, 2, 3])
        orders.add(tuple(things))
    assert len(orders) == 6


@given(points, points)
def test_a_line_reaches_its_end_without_a_gap(start, end):
    line = [start, *bresenham(start, end)]
    assert line[-1] == end
    assert len(line) - 1 == max(abs(start[0] - end[0]), abs(start[1] - end[1]))
    assert all(max(abs(a[0] - b[0]), abs(a[1] - b[1])) == 1 for a, b in pairwise(line))


def test_a_path_goes_round_a_wall():
    grid = Grid(5, 4)
    walkable = [cell == "." for cell in "#####" + "#.#.#" + "#...#" + "#####"]
    search = PathSearch(grid.tile(1, 1), walkable, grid.offsets)
    assert [search.within(limit, grid.tile(3, 1)) for limit in (3, 4)] == [False, True]
    way = search.route(grid.tile(3, 1))
    assert [grid.points[tile] for tile in way] == [(1, 2), (2, 2), (3, 2), (3, 1)]
    assert len(distances(grid.tile(1, 1), walkable, grid.offsets, limit=2)) == 3
    assert len(list(PathSearch(grid.tile(1, 1), walkable, grid.offsets, {grid.tile(2, 2)}))) == 2


def test_case_outer_spaces_and_the_form_of_an_accent_do_not_change_a_seed():
    assert clean_seed("  CAFE\u0301 Noir\n") == clean_seed("café noir") == "café noir"


@given(st.text(min_size=1, max_size=40).filter(str.strip))
def test_a_clean_seed_stays_as_it_is(text):
    assert clean_seed(clean_seed(text)) == clean_seed(text)


def test_a_random_seed_can_be_read_aloud():
    assert spoken_seed(lambda _: 0) == "bababa-10"


@pytest.mark.parametrize("word", ["", "x", "1.5", "--1", "²", "٣"])
def test_only_plain_digits_are_a_number(word):
    with pytest.raises(Refused, match="not a whole number"):
        number(word)


def test_commands_are_read_in_any_case_and_spacing():
    assert words("  WALL 3,\t4 ") == ["wall", "3", "4"]


def test_the_joiners_in_an_emoji_are_dropped_and_control_characters_are_marked():
    assert printable("👩\u200d🔧\x1b\t") == "👩🔧? "
