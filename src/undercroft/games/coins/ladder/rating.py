"""A board's rating: how rarely walls thrown on the monster's route win it, for three runners."""

from functools import cache
from math import log10

from undercroft.engine.dice import Dice
from undercroft.games.coins.board import COINS_TO_WIN, WALLS, Board
from undercroft.games.coins.counting import within_reach
from undercroft.games.coins.difficulty import greedy_play_wins
from undercroft.games.coins.race import monster_routes, opening, step
from undercroft.games.coins.race_solver import Search
from undercroft.games.coins.tiles import Tile, Tiles, each, way_to_nearest
from undercroft.games.coins.walls import cut_off

# The rating of a board that is won on half of the tries.
EVEN = 1000
# A board that is rated above this was won too seldom for the figure to mean much.
HIGHEST_SURE = 2300
_RUNNERS = 3
_MAX_TRIES = 1500
_ENOUGH_WINS = 45


def rating_of(board: Board) -> int:
    """On Elo's scale, where 400 points more are odds ten times as long."""
    dice = Dice.seeded("rating", board.floor, board.coins)

    @cache
    def spots(walls: Tiles) -> list[Tile]:
        return _on_the_route(board.with_walls(walls))

    @cache
    def winners(walls: Tiles) -> int:
        return _runners_that_win(board.with_walls(walls))

    wins = tries = 0
    while wins < _ENOUGH_WINS and tries < _MAX_TRIES:
        walls = 0
        for _ in range(WALLS):
            walls |= dice.choice(spots(walls) or [0])
        wins, tries = wins + winners(walls), tries + 1
    # One more of each keeps the odds finite.
    return round(EVEN + 400 * log10((_RUNNERS * tries - wins + 1) / (wins + 1)))


def _on_the_route(board: Board) -> list[Tile]:
    """The vacant tiles of the monster's way to the coin that would win it the game."""
    if cut_off(board):
        return []
    legs = monster_routes(board.floor, opening(board))[:COINS_TO_WIN]
    return list(each(board.vacant & sum({tile for leg in legs for tile in leg})))


def _runners_that_win(board: Board) -> int:
    """Of one that is perfect, one that counts, and one that runs for the nearest coin."""
    if cut_off(board) or not Search(board.floor, opening(board), COINS_TO_WIN).succeeded:
        return 0
    return 1 + counting_wins(board) + greedy_play_wins(board)


def counting_wins(board: Board) -> bool:
    """Whether it wins to run, after each coin, for the nearest one that is within reach."""
    floor, position = board.floor, opening(board)
    while position.score < COINS_TO_WIN and (goals := within_reach(floor, position)):
        for tile in way_to_nearest(floor, position.player, goals)[1:]:
            before, position = position, step(floor, position, tile)
            if position.score > before.score:
                break
    return position.score >= COINS_TO_WIN
