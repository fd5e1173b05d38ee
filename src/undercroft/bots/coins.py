"""Coin Race's bots: one that plays perfectly, and two that run like the monster."""

from undercroft.engine.frame import Frame, figure
from undercroft.games.coins.board import MAX_STEPS, Board
from undercroft.games.coins.race import Position, greedy_step
from undercroft.games.coins.race_solver import best_line
from undercroft.games.coins.tiles import TILE_AT, direction, each, tiles_at
from undercroft.games.coins.view import wall_command
from undercroft.games.coins.wall_solver import best_plan

TURN_LIMIT = MAX_STEPS


class Careful:
    """Solves the position in each frame."""

    def __call__(self, frame: Frame) -> str:
        board, position = _read(frame)
        if walls_left := figure(frame, "walls"):
            return wall_command(best_plan(board, walls_left, figure(frame, "par")).walls[0])
        return direction(position.player, best_line(board.floor, position).steps[0])


class Simple:
    """Walls the monster's route as early as is allowed, then runs for the nearest coin."""

    def __call__(self, frame: Frame) -> str:
        if figure(frame, "walls"):
            refused = {(tile.x, tile.y) for tile in frame.refusals}
            spot = next(at for at in (*frame.marks["route"], *TILE_AT) if at not in refused)
            return wall_command(TILE_AT[spot])
        board, position = _read(frame)
        return direction(position.player, greedy_step(board.floor, position))


class Reckless:
    """Drops its walls where the monster will not pass, then runs for the nearest coin."""

    def __call__(self, frame: Frame) -> str:
        board, position = _read(frame)
        if figure(frame, "walls"):
            allowed = board.vacant & ~tiles_at((tile.x, tile.y) for tile in frame.refusals)
            useless = allowed & ~tiles_at(frame.marks["route"])
            return wall_command(max(each(useless or allowed)))
        return direction(position.player, greedy_step(board.floor, position))


def _read(frame: Frame) -> tuple[Board, Position]:
    board = Board.from_rows(frame.map)
    (monster,) = frame.others
    return board, Position(
        TILE_AT[frame.you], TILE_AT[monster.x, monster.y], board.coins, figure(frame, "player")
    )
