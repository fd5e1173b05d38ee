"""The snapshot. Saves are kept for ever, so its field names are fixed."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from undercroft.engine.bounds import Line
from undercroft.engine.events import Event
from undercroft.engine.grid import Point
from undercroft.engine.snapshots import decode_snapshot
from undercroft.engine.text import quoted
from undercroft.games.coins.board import COINS, MAX_STEPS, WALLS, Board
from undercroft.games.coins.board_file import parse_board
from undercroft.games.coins.dealing import Puzzle
from undercroft.games.coins.difficulty import CUSTOM, WALLS_NEEDED
from undercroft.games.coins.race import Position
from undercroft.games.coins.state import State
from undercroft.games.coins.tiles import GRID, POINT_OF, TILE_AT, Tile, beside, named, points_of
from undercroft.games.coins.walls import refusal

_MAX_NEWS = 10

_Score = Annotated[int, Meta(ge=0, le=COINS)]


class _SavedPosition(Struct):
    player: Point
    monster: Point
    coins: tuple[Point, ...]
    score: _Score


class _Saved(Struct):
    board: list[str]
    par: _Score
    walls_needed: Annotated[int, Meta(ge=0, le=WALLS)] | None
    difficulty: str
    walls: Annotated[list[Point], Meta(max_length=WALLS)]
    history: Annotated[list[_SavedPosition], Meta(max_length=MAX_STEPS)]
    aided: bool
    messages: Annotated[list[Line], Meta(max_length=_MAX_NEWS)]
    events: Annotated[list[Event], Meta(max_length=_MAX_NEWS)]


def save(state: State) -> bytes:
    puzzle = state.puzzle
    saved = _Saved(
        board=puzzle.board.rows(),
        par=puzzle.par,
        walls_needed=puzzle.walls_needed,
        difficulty=puzzle.difficulty,
        walls=[POINT_OF[wall] for wall in state.walls],
        history=[
            _SavedPosition(POINT_OF[p.player], POINT_OF[p.monster], points_of(p.coins), p.score)
            for p in state.history
        ],
        aided=state.aided,
        messages=state.messages,
        events=state.events,
    )
    return msgspec.json.encode(saved)


def load(snapshot: bytes) -> State:
    """The state in a snapshot, or a ValueError if no game could have made it."""
    saved = decode_snapshot(snapshot, _Saved, GRID)
    if saved.difficulty not in (*WALLS_NEEDED, CUSTOM):
        raise ValueError(f"there is no difficulty {quoted(saved.difficulty)}")
    puzzle = Puzzle(_board(saved.board), saved.par, saved.walls_needed, saved.difficulty)
    state = State(puzzle, aided=saved.aided, messages=saved.messages, events=saved.events)

    for wall in map(_tile, saved.walls):
        if refusal(state.board, wall, state.walls_left):
            raise ValueError(f"no wall can stand at {named(wall)}")
        state.walls.append(wall)
    for number, step in enumerate(saved.history, 1):
        coins = sum(set(map(_tile, step.coins)))
        position = Position(_tile(step.player), _tile(step.monster), coins, step.score)
        if state.phase != "race" or not _can_follow(state.board, state.position, position):
            raise ValueError(f"step {number} of the race cannot follow what came before it")
        state.history.append(position)
    return state


def _board(rows: list[str]) -> Board:
    try:
        return parse_board("\n".join(rows))
    except ValueError as error:
        raise ValueError(f"the board is impossible: {error}") from error


def _tile(at: Point) -> Tile:
    if at not in TILE_AT:
        raise ValueError("a position is off the board")
    return TILE_AT[at]


def _can_follow(board: Board, before: Position, after: Position) -> bool:
    """Which way the monster chose is not checked: a save outlives a change of that rule."""
    left = before.coins & ~after.player
    monster_could = beside(before.monster) if left else before.monster
    return bool(
        after.player & beside(before.player) & board.floor
        and after.monster & monster_could & board.floor
        and after.coins == left & ~after.monster
        and after.score == before.score + (left != before.coins)
    )
