"""Each chapter's idea, as a test of a board.

An idea must hold for every one of a board's answers: its smallest sets of walls that win.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from undercroft.games.coins.board import COINS_TO_WIN, WALLS, Board
from undercroft.games.coins.counting import distance, monster_turns
from undercroft.games.coins.difficulty import greedy_play_wins
from undercroft.games.coins.race import Position, monster_routes, opening, step
from undercroft.games.coins.race_solver import Search
from undercroft.games.coins.tiles import Tile, Tiles, each, way_to_nearest
from undercroft.games.coins.walls import cut_off, has_room


def answers_of(board: Board, at_most: int = WALLS) -> list[Tiles]:
    for count in range(at_most + 1):
        found = _winning(board, count, 0)
        if answers := [w for w in found if has_room(board.with_walls(w), WALLS - count)]:
            return answers
    return []


def _winning(board: Board, count: int, tried: Tiles) -> Iterator[Tiles]:
    """Where fewer walls fail, only a wall on the monster's ways can help."""
    if cut_off(board):
        return
    search = Search(board.floor, opening(board), COINS_TO_WIN)
    if count == 0:
        yield from [0] * search.succeeded
        return
    for tile in each(board.vacant & search.trodden & ~tried):
        yield from (tile | rest for rest in _winning(board.with_walls(tile), count - 1, tried))
        tried |= tile


def detour(board: Board, wall: Tile) -> bool:
    """The monster keeps its order but is late for its first coin, and plain running then wins."""
    before, after = _turns(board), _turns(board.with_walls(wall))
    late = min(after.values()) > min(before.values())
    return list(before) == list(after) and late and greedy_play_wins(board.with_walls(wall))


def dead_heat(board: Board, wall: Tile) -> bool:
    """The race would be lost if the monster stepped first."""
    floor, start = board.with_walls(wall).floor, opening(board)
    ahead = replace(start, monster=way_to_nearest(floor, start.monster, start.coins)[1])
    return not _wins(floor, ahead)


def turning(board: Board, wall: Tile) -> bool:
    """The monster starts for another coin, which is now plainly its nearest."""
    walled = board.with_walls(wall)
    old, new = next(iter(_turns(board))), next(iter(_turns(walled)))
    start = opening(board).monster
    return distance(walled.floor, start, new) < distance(walled.floor, start, old)


def sacrifice(board: Board, wall: Tile) -> bool:
    """You could take your nearest coin, but going straight for it loses, and the win leaves it."""
    floor, start = board.with_walls(wall).floor, opening(board)
    way = way_to_nearest(floor, start.player, start.coins)
    position = start
    for tile in way[1:]:
        position = step(floor, position, tile)
    if position.score == 0 or _wins(floor, position):
        return False
    position = start
    for tile in Search(floor, start, COINS_TO_WIN).steps():
        if tile == way[-1] and tile & position.coins:
            return False
        position = step(floor, position, tile)
    return True


def tie_break(board: Board, wall: Tile) -> bool:
    """The monster changes its order only because two coins are now equally near."""
    walled, here = board.with_walls(wall), opening(board).monster
    for old, new in zip(_turns(board), _turns(walled), strict=True):
        if old != new:
            return distance(walled.floor, here, old) == distance(walled.floor, here, new)
        here = old
    return False


def ambush(board: Board, wall: Tile) -> bool:
    """The wall is off the route that is shown: the monster comes to it once a coin is taken."""
    return all(wall not in leg for leg in monster_routes(board.floor, opening(board)))


def pair(board: Board, walls: Tiles) -> bool:
    """Neither wall alone costs the monster a step."""
    return all(_turns(board.with_walls(wall)) == _turns(board) for wall in each(walls))


# By chapter: how many walls a win needs, and what must be true of each answer.
IDEAS = {
    "detour": (1, detour),
    "heat": (1, dead_heat),
    "turning": (1, turning),
    "sacrifice": (1, sacrifice),
    "tiebreak": (1, tie_break),
    "pair": (2, pair),
    "ambush": (1, ambush),
    "single": (3, lambda board, walls: answers_of(board) == [walls]),
}


def shows(idea: str, board: Board, answers: list[Tiles]) -> bool:
    walls, holds = IDEAS[idea]
    needed = bool(answers) and answers[0].bit_count() == walls
    return needed and all(holds(board, answer) for answer in answers)


def _turns(board: Board) -> dict[Tile, int]:
    return monster_turns(board.floor, opening(board))


def _wins(floor: Tiles, position: Position) -> bool:
    return Search(floor, position, COINS_TO_WIN).succeeded
