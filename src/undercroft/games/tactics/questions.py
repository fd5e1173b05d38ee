"""Looking at a tile, the hint, and a finished room's answer."""

from msgspec.structs import replace

from undercroft.engine.commands import Refused, point
from undercroft.engine.events import Entered
from undercroft.engine.frame import Frame
from undercroft.engine.game import Answer
from undercroft.engine.grid import Grid
from undercroft.games.fight.seeing.descriptions import terrain_texts
from undercroft.games.fight.seeing.look import enemy_lines, threat_lines
from undercroft.games.fight.seeing.words import move_words
from undercroft.games.fight.terrain import GRID, POINTS, TERRAIN_NAMES
from undercroft.games.fight.turns import turn
from undercroft.games.tactics import tries
from undercroft.games.tactics.rooms.room import HEROES, RULES, Room
from undercroft.games.tactics.rooms.solver import TooOpen, answers
from undercroft.games.tactics.state import Progress, State
from undercroft.games.tactics.view import terrain_of


def look(state: State, frame: Frame, x: str, y: str) -> Answer:
    at = point(x, y, Grid(len(frame.map[0]), len(frame.map)))
    cell, texts = terrain_of(state.fight)[GRID.tile(*at)], terrain_texts(HEROES["sapper"])
    lines = [f"You, the {frame.status['hero']}, with the {state.fight.hero.weapon}."] * (
        at == frame.you
    )
    lines += enemy_lines(RULES, frame, at)
    if cell in texts or not lines:
        lines.append(f"{TERRAIN_NAMES[cell].capitalize()}. {texts.get(cell, '')}".strip())
    return Answer(" ".join(lines + threat_lines(frame, at)), (at,))


def hint(state: State) -> Answer:
    if state.phase == "over":
        raise Refused("The run is over.")
    if state.phase == "solved":
        return Answer("This room is done. Go on to the next.", command="next")
    fight = state.fight
    try:
        lines = [] if state.failure else answers(Room(fight, state.turns_left))
    except TooOpen:  # as a chosen room may be, once you have left its answers
        return Answer("No way to clear it from here was found. Retry.", command="retry")
    if not lines:
        return Answer("It cannot be cleared from here. Retry.", command="retry")
    move = lines[0][0]
    return Answer(f"Try: {move_words(fight, move)}.", (POINTS[turn.aimed_at(fight, move)],), move)


def answer_states(state: State) -> list[State]:
    """The finished room at its start, and after each move of its answer."""
    if state.phase in ("fight", "failed"):
        raise Refused("The answer comes once the room is solved or revealed.")
    progress, line = state.progress, tries.answer_of(state)
    states = []
    for done in range(len(line) + 1):
        start = Progress(progress.room, progress.points[:-1], events=[Entered(progress.room + 1)])
        then, told = State(state.rooms, start), tries.goal(state.room)
        for move in line[:done]:
            told = f"{done}. {move_words(then.fight, move).capitalize()}."
            tries.move(then, move)
        then.progress = replace(
            start, points=progress.points, tries=progress.tries, messages=[told]
        )
        states.append(then)
    return states
