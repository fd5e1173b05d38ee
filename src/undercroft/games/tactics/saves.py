"""A run as JSON, and back. The rooms follow from the setup, and the fight from the moves."""

import msgspec
from msgspec.structs import replace

from undercroft.engine.bounds import require
from undercroft.engine.snapshots import decode_snapshot
from undercroft.games.fight.terrain import GRID
from undercroft.games.tactics import tries
from undercroft.games.tactics.rooms.room import Room
from undercroft.games.tactics.state import REVEALED, Progress, State


def save(state: State) -> bytes:
    return msgspec.json.encode(state.progress)


def load(rooms: tuple[Room, ...], snapshot: bytes) -> State:
    """A state that can be played on, or a ValueError that names what is wrong with it."""
    saved = decode_snapshot(snapshot, Progress, GRID)
    require(saved.room < len(rooms) and saved.room <= len(saved.points), "there is no such room")
    state = State(rooms, replace(saved, points=saved.points[: saved.room], moves=[]))
    for move in saved.moves:
        require(state.phase == "fight" and move in state.legal()[:-1], "a move is impossible")
        require(move != "retry", "a move is impossible")
        tries.move(state, move)
    if saved.points[saved.room :] == [REVEALED] and not saved.moves:
        tries.reveal(state)
    require(state.progress.points == saved.points, "its points are not those of its moves")
    state.progress = saved
    return state
