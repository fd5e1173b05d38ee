"""Dealt rooms and the ladder's keep their promises, by a search that shares nothing with ours."""

from collections import Counter
from datetime import date, timedelta
from itertools import islice

import pytest

from tests.games.tactics.scenes import naive_answers, room, story
from undercroft.engine.dice import Dice
from undercroft.games.fight.terrain import POINTS
from undercroft.games.tactics.dealing import promises, taste
from undercroft.games.tactics.dealing.bands import BOUNDS, band, bank
from undercroft.games.tactics.dealing.dealer import deal
from undercroft.games.tactics.dealing.rating import rating_of
from undercroft.games.tactics.dealing.runs import DIFFICULTIES, rooms_for
from undercroft.games.tactics.entry import ENTRY
from undercroft.games.tactics.files.reading import read_room
from undercroft.games.tactics.files.writing import written
from undercroft.games.tactics.ladder.topics import TOPICS
from undercroft.games.tactics.rooms.room import Room
from undercroft.games.tactics.rooms.sample import SAMPLE
from undercroft.games.tactics.rooms.solver import answers
from undercroft.games.tactics.rooms.story import story_of
from undercroft.games.tactics.rooms.themes import THEMES, theme_of
from undercroft.games.tactics.rooms.turning import TURNINGS

LESSONS, *CHAPTERS = ENTRY.ladder().chapters


def without_each_piece(found):
    for place in range(len(found.fight.enemies)):
        fight = found.fight.copy()
        del fight.enemies[place]
        yield Room(fight, found.turns)
    if found.fight.hero.belt:
        fight = found.fight.copy()
        fight.hero.belt = ()
        yield Room(fight, found.turns)


def story_of_promised(found):
    """Checks each promise."""
    (answer,) = naive_answers(written(found))
    assert answers(found) == [answer]
    assert all(answers(other) != [answer] for other in without_each_piece(found))
    assert len(found.fight.enemies) <= 4
    assert len(answer) == found.turns <= 5
    assert not promises.turns_on_a_tie(found, answer)
    assert promises.obvious_move(found.fight) != answer[0]
    return story_of(found, answer)


@pytest.mark.slow
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_dealt_rooms_keep_every_promise_and_each_is_harder_than_the_last(difficulty):
    for seed in "abcd":
        stories = [
            *map(story_of_promised, rooms_for(ENTRY.setup(seed, {"difficulty": difficulty})))
        ]
        assert all(map(taste.is_pleasing, stories))
        first, second, third = map(rating_of, stories)
        assert first < second < third


@pytest.mark.slow
@pytest.mark.parametrize("key", TOPICS)
def test_a_chapters_rooms_keep_every_promise_and_turn_on_its_idea(key):
    chapter = CHAPTERS[[*TOPICS].index(key)]
    stories = [story_of_promised(read_room(each.board)) for each in chapter.boards]
    shown = [{t for t in TOPICS[key].themes if THEMES[t].shows(each)} for each in stories]
    assert ([*map(len, shown)], set.union(*shown)) == ([1] * 8, {*TOPICS[key].themes})


def test_the_readmes_room_has_the_answer_that_it_gives():
    assert [each.move for each in story_of_promised(read_room(SAMPLE))] == [
        "down",
        "up",
        "shove up",
    ]


def test_each_lesson_has_one_answer_and_a_line_of_its_own():
    lines = {ENTRY.start(ENTRY.setup(each.name)).frame().status["idea"] for each in LESSONS.boards}
    assert len(lines) == 8
    for each in LESSONS.boards:
        assert [len(answers(read_room(each.board))), len(naive_answers(each.board))] == [1, 1]


def test_the_ladders_rooms_are_clean_text_and_none_is_dealt():
    texts = {each.board for each in ENTRY.ladder().boards.values()}
    assert {written(read_room(text)) for text in texts} == texts
    assert texts.isdisjoint(each.text for each in bank().values())


@pytest.mark.slow
def test_every_room_of_the_bank_has_one_answer_and_its_rating_and_theme():
    plots = Counter()
    for each in bank().values():
        (answer,) = answers(found := read_room(each.text))
        told = story_of(found, answer)
        assert (written(found), rating_of(told), theme_of(told)) == (each.text, *each[:2])
        plots[taste.plot_of(told)] += 1
    assert max(plots.values()) < len(bank()) / 100


@pytest.mark.slow
def test_the_dealer_finds_new_rooms_that_keep_every_promise():
    for found in islice(deal(Dice.seeded("test")), 2):
        assert taste.is_pleasing(story_of_promised(found.room))


def test_no_room_comes_twice_in_a_season_of_daily_runs():
    seen = Counter()
    for day in (date(2027, 11, 15) + timedelta(n) for n in range(90)):
        seed = f"daily-{day}"
        for found in rooms_for(ENTRY.setup(seed, ENTRY.daily(seed, day.weekday()))):
            seen[min(written(way.room(found)) for way in TURNINGS)] += 1
    assert max(seen.values()) == 1


def test_the_week_grows_harder():
    week = [DIFFICULTIES[ENTRY.daily("any", weekday)["difficulty"]] for weekday in range(7)]
    assert week == sorted(week)
    assert (week[0][0], week[-1][-1]) == (0, len(BOUNDS))
    assert min(len(band(level)) for level in range(len(BOUNDS) + 1)) > 150


@pytest.mark.parametrize(
    ("text", "lines"),
    [("1 turn/@b/spear", 2), ("1 turn/@b.", 1), ("3 turns/@.z/z: hp 3", 2)],
)
def test_the_solver_tells_no_answer_from_one_and_from_several(text, lines):
    assert answers(room("1 turn/@.b")) == []
    assert len(answers(room(text))) == min(2, len(naive_answers(text.replace("/", "\n")))) == lines


def test_an_enemy_or_an_item_that_changes_nothing_is_idle():
    assert [*promises.idle_pieces(room("1 turn/@b./.b./axe"), ("right",))] == ["bloat"]
    assert [*promises.idle_pieces(room("1 turn/@b./blink"), ("right",))] == ["an item"]
    assert not any(
        promises.idle_pieces(room("3 turns/...../z@..z/z: hp 6/z: hp 3"), ("left", "left", "right"))
    )


def test_an_answer_that_needs_an_enemy_to_pick_one_of_two_equal_steps_turns_on_a_tie():
    assert promises.turns_on_a_tie(room("2 turns/@./.z/z: hp 3"), ("wait", "right"))
    assert not promises.turns_on_a_tie(room("2 turns/@.z./z: hp 3"), ("wait", "right"))


def test_a_turned_room_turns_its_marks_and_shields():
    found = room("1 turn/B.@/..K/boar: aims right/knight: faces up")
    boar, knight = TURNINGS[-1].room(found).fight.enemies
    assert [POINTS[tile] for tile in (boar.tile, *boar.marks)] == [(2, 3), (2, 2), (2, 1)]
    assert POINTS[knight.tile + knight.facing] == (2, 1)


def test_a_payoff_is_a_double_kill_or_more_than_a_plain_blow_near_the_end():
    assert taste.has_payoff(story("1 turn/@O_", "shove right"))
    assert taste.has_payoff(story("1 turn/@bb/spear", "right"))
    assert not taste.has_payoff(story("2 turns/@z", "right, right"))
    assert not taste.has_payoff(story("3 turns/z@O_/z: rests 1", "shove right, left, left"))


def test_a_room_in_which_enemies_walk_far_is_not_compact():
    assert taste.is_compact(story("2 turns/@.z/z: hp 3", "wait, right"))
    assert not taste.is_compact(story("3 turns/@..z/z: hp 3", "wait, wait, right"))
