"""The ladder's boards are what they claim to be, and so are the rated puzzles."""

from hashlib import sha256
from itertools import combinations

import pytest

from scripts.coin_boards.ideas import IDEAS, answers_of, shows
from tests.games.coins.scenes import EXAMPLE
from undercroft.engine.ladder import puzzle_rating
from undercroft.games.coins.board import COINS_TO_WIN, Board
from undercroft.games.coins.board_file import parse_board
from undercroft.games.coins.entry import ENTRY
from undercroft.games.coins.ladder.boards import BOARDS
from undercroft.games.coins.ladder.puzzles import FIRST_DEALT, NEAR, bank, banked, puzzle_near
from undercroft.games.coins.ladder.rating import rating_of
from undercroft.games.coins.race import opening
from undercroft.games.coins.race_solver import Search
from undercroft.games.coins.tiles import each
from undercroft.games.coins.wall_solver import best_plan, walls_needed
from undercroft.games.coins.walls import cut_off

LADDER = ENTRY.ladder()
CHAPTERS = dict(zip(BOARDS, LADDER.chapters, strict=True))


def boards_of(idea):
    return [parse_board(each.board) for each in CHAPTERS[idea].boards]


def test_the_ladder_keeps_its_boards_under_their_names():
    named = "".join(board.name + board.board for board in list(LADDER.boards.values())[:64])
    assert sha256(named.encode()).hexdigest()[:16] == "fb42b04dd29ec844"


@pytest.mark.slow
@pytest.mark.parametrize("idea", CHAPTERS)
def test_each_board_has_its_par_and_its_chapters_idea(idea):
    for listed, board in zip(CHAPTERS[idea].boards, boards_of(idea), strict=True):
        assert best_plan(board).line.score == listed.par >= COINS_TO_WIN, listed.name
        assert walls_needed(board) == IDEAS[idea][0], listed.name
        assert shows(idea, board, answers_of(board)), listed.name


@pytest.mark.slow
@pytest.mark.parametrize("idea", CHAPTERS)
def test_a_chapter_begins_small_and_gets_harder(idea):
    boards = boards_of(idea)
    ratings = [rating_of(board) for board in boards]
    assert ratings == sorted(ratings)
    assert ratings == [int(figures[2:]) for figures in BOARDS[idea].split()[-len(boards) :]]
    assert all(board.floor.bit_count() < 55 for board in boards[:3])


@pytest.mark.slow
@pytest.mark.parametrize("idea", CHAPTERS)
def test_an_idea_is_not_true_of_every_board_that_needs_as_many_walls(idea):
    boards = (parse_board(banked(n).board) for n in bank() if bank()[n][0] > 1300)
    alike = (board for board in boards if walls_needed(board) == IDEAS[idea][0])
    assert not all(shows(idea, board, answers_of(board)) for board in alike)


@pytest.mark.slow
def test_a_single_answer_is_single_among_all_sets_of_walls():
    board = boards_of("single")[0]
    walled = (board.with_walls(sum(walls)) for walls in combinations(each(board.vacant), 3))
    legal = (each for each in walled if not cut_off(each))
    assert sum(Search(b.floor, opening(b), COINS_TO_WIN).succeeded for b in legal) == 1


def test_only_the_ladders_own_board_shows_its_lesson():
    first = LADDER.boards["ladder-detour-1"]
    setup = ENTRY.setup(first.name, board=first.board)
    for game in (started := ENTRY.start(setup), ENTRY.restore(setup, started.snapshot())):
        status = game.frame().status
        assert (status["title"], status["idea"]) == ("The detour 1", LADDER.chapters[0].idea)
    assert "idea" not in ENTRY.start(ENTRY.setup(first.name, board=EXAMPLE)).frame().status


@pytest.mark.slow
def test_a_sample_of_the_bank_can_be_won_and_has_its_ratings():
    puzzles = [banked(number) for number in bank()]
    assert len({parse_board(puzzle.board) for puzzle in puzzles}) == len(puzzles)
    for puzzle in puzzles[::40]:
        board = Board.from_rows(puzzle.board.split())
        assert best_plan(board, ceiling=COINS_TO_WIN).line.score >= COINS_TO_WIN
        assert rating_of(board) == puzzle.rating == puzzle_rating(puzzle.name)


@pytest.mark.parametrize("rating", [800, 1300, 1800])
def test_puzzles_come_near_the_rating_and_never_twice(rating):
    tried = set()
    for _ in range(10):
        puzzle = puzzle_near(rating, tried)
        assert abs(puzzle.rating - rating) <= NEAR
        assert puzzle.name not in tried
        tried.add(puzzle.name)


@pytest.mark.slow
def test_when_the_bank_is_used_up_new_puzzles_are_dealt_and_rated():
    tried = {banked(number).name for number in bank()}
    easy = puzzle_near(900, tried)
    assert easy == puzzle_near(900, tried)
    hard = puzzle_near(1800, tried | {easy.name})
    assert FIRST_DEALT <= easy.number < hard.number
    assert easy.rating < hard.rating == rating_of(parse_board(hard.board))
