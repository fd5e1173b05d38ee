"""What each command does to a run: a move, a retry, a reveal, and going on to the next room."""

from undercroft.engine.events import Began, Entered
from undercroft.engine.text import counted
from undercroft.games.fight.seeing.narration import told, with_article
from undercroft.games.fight.seeing.words import move_words
from undercroft.games.fight.turns import turn
from undercroft.games.tactics.rooms.room import Room
from undercroft.games.tactics.rooms.solver import Line, answers
from undercroft.games.tactics.rooms.story import played, story_of
from undercroft.games.tactics.state import REVEALED, State, points_for


def goal(room: Room) -> str:
    return f"Clear it in {counted(room.turns, 'turn')}, without a scratch."


def move(state: State, command: str) -> None:
    """A legal one."""
    progress = state.progress
    before, _, progress.events, state.fight = played(state.fight, command)
    progress.moves.append(command)
    progress.messages = told(progress.events, before.places, before.rules.signature.name)
    state.failure = _failure(state)
    if state.failure:
        progress.events.append(Began("failed"))
        progress.messages.append(state.failure)
    elif not state.fight.enemies:
        progress.points.append(points_for(progress.tries))
        progress.events.append(Began("solved"))
        when = "the first try" if progress.tries == 1 else f"try {progress.tries}"
        progress.messages.append(f"Solved on {when}: {counted(progress.points[-1], 'point')}.")


def retry(state: State) -> None:
    state.progress.tries += 1
    state.progress.retries += 1
    _set_up(state, goal(state.room))


def reveal(state: State) -> None:
    state.progress.points.append(REVEALED)
    _set_up(state, "The answer is revealed.")


def go_on(state: State) -> None:
    state.progress.room += 1
    state.progress.tries = 1
    _set_up(state, goal(state.room))


def answer_of(state: State) -> Line:
    """For a finished room: the way that you cleared it, or else a shortest one."""
    return tuple(state.progress.moves) or answers(state.room)[0]


def in_words(room: Room, line: Line) -> str:
    return "; ".join(move_words(each.before, each.move) for each in story_of(room, line))


def _set_up(state: State, message: str) -> None:
    progress = state.progress
    progress.moves, progress.messages, progress.events = [], [message], [Entered(progress.room + 1)]
    state.fight, state.failure = state.room.fight, None


def _failure(state: State) -> str | None:
    fight = state.fight
    if fight.scratched:
        return f"You are hurt by {with_article(fight.hurt_by)}."
    if not fight.enemies:
        return None
    if not state.turns_left:
        return "You are out of turns."
    if all(turn.after(fight, move).scratched for move in turn.legal(fight)):
        return "Every move from here would hurt."
    return None
