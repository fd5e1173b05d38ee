"""Tactics' commands: their forms, and why one cannot be carried out."""

from undercroft.engine.commands import Refused
from undercroft.games.fight.commands import check_slot, move_forms, why_not
from undercroft.games.fight.turns import turn
from undercroft.games.tactics.rooms.room import HEROES, RULES
from undercroft.games.tactics.state import State
from undercroft.games.tactics.view import terrain_of

_OTHER_FORMS = {
    "retry": "begin the room again",
    "reveal": "give up the room, and see its answer",
    "next": "go on, after a room is solved or revealed",
    "look X Y": "describe a tile",
    "preview COMMAND": "tell all that a move would do",
    "hint": "give the next move; the run is then unranked",
    "answer": "after a room, tell its answer and its idea",
}
QUESTIONS = ("look", "preview", "hint", "answer")
_MOVES = {form: does for rules in HEROES.values() for form, does in move_forms(rules).items()}
# A run's rooms may have several heroes, so it knows the move of each.
FORMS = _MOVES | _OTHER_FORMS
_MOVE_VERBS = {form.split()[0] for form in _MOVES}
_SIGNATURES = {rules.signature.name for rules in HEROES.values()}
_NOT_NOW = {
    "over": "The run is over.",
    "solved": "This room is done. Go on to the next.",
    "failed": "This try has failed. Retry, or reveal the answer.",
}


def is_move(said: list[str]) -> bool:
    return said[0] in _MOVE_VERBS


def check(state: State, said: list[str]) -> None:
    """Refuse a command that cannot be carried out now, so that no rule has to."""
    phase, verb = state.phase, said[0]
    if phase == "fight" and is_move(said):
        if verb in _SIGNATURES - {own := state.fight.rules.signature.name}:
            raise Refused(f"In this room your own move is the {own}.")
        if verb == "use":
            check_slot(RULES, state.fight.hero, said)
        if not turn.is_legal(state.fight, " ".join(said)):
            raise Refused(why_not(state.fight, said, terrain_of(state.fight)))
    elif verb not in state.legal():
        at_start = "The room is at its start." if verb == "retry" else "First clear this room."
        raise Refused(_NOT_NOW.get(phase, at_start))
