"""After the game: the score against par, and the first wall or step that gave up a coin."""

from msgspec.structs import replace

from undercroft.engine.commands import Refused
from undercroft.engine.game import Answer
from undercroft.engine.text import counted
from undercroft.games.coins.board import WALLS
from undercroft.games.coins.race import opening
from undercroft.games.coins.race_solver import best_line
from undercroft.games.coins.state import State
from undercroft.games.coins.tiles import POINT_OF, Tile, direction, named
from undercroft.games.coins.wall_solver import best_plan


def review(state: State) -> Answer:
    if state.phase != "over":
        raise Refused("The review comes after the game.")
    score, par = state.position.score, state.puzzle.par
    result = f"You took {counted(score, 'coin')}, and par is {par}."
    slip = (_wall_slip(state) or _step_slip(state)) if score < par else None
    if slip is None:
        return Answer(f"{result} No play could have taken more.")
    return replace(slip, text=f"{result} {slip.text}")


def _wall_slip(state: State) -> Answer | None:
    board = state.puzzle.board
    best = best_plan(board, ceiling=state.puzzle.par)
    for number, wall in enumerate(state.walls, 1):
        board = board.with_walls(wall)
        left = best_plan(board, WALLS - number, ceiling=best.line.score)
        if (lost := best.line.score - left.line.score) > 0:
            better = best.walls[0]
            played = f"wall {number}, at {named(wall)},"
            return _slip(number - 1, played, wall, lost, f"A wall at {named(better)}", better)
        best = left
    return None


def _step_slip(state: State) -> Answer | None:
    board = state.board
    before = opening(board)
    best = best_line(board.floor, before)
    for number, after in enumerate(state.history, 1):
        left = best_line(board.floor, after)
        if (lost := best.score - left.score) > 0:
            here, better = before.player, best.steps[0]
            played = f"step {number}, {direction(here, after.player)} from {named(here)},"
            turn = WALLS + number - 1
            return _slip(
                turn, played, after.player, lost, f"Going {direction(here, better)}", better
            )
        before, best = after, left
    return None


def _slip(turn: int, played: str, tile: Tile, lost: int, instead: str, better: Tile) -> Answer:
    text = f"First slip: {played} gave up {counted(lost, 'coin')}. {instead} was better."
    return Answer(text, (POINT_OF[tile], POINT_OF[better]), turn=turn)
