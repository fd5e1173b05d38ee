"""Running out a race whose score is settled, as the numbers on the coins show."""

from undercroft.engine.commands import Refused
from undercroft.engine.game import Steps
from undercroft.games.coins.counting import within_reach
from undercroft.games.coins.race import greedy_step
from undercroft.games.coins.state import State
from undercroft.games.coins.tiles import direction

_NOT_NOW = {
    "walls": "The race has not begun.",
    "race": "The score can still change: a coin is within your reach.",
    "over": "The game is over.",
}


def why_settled(state: State) -> str | None:
    """While you take no coin the monster keeps to its route, so none out of reach comes back."""
    if state.phase != "race":
        return None
    if not within_reach(state.floor, state.position):
        return "No coin is left within your reach."
    return "The last coin is yours." if state.position.coins.bit_count() == 1 else None


def finish(state: State) -> Steps:
    if not why_settled(state):
        raise Refused(_NOT_NOW[state.phase])
    while (position := state.position).coins:
        yield direction(position.player, greedy_step(state.floor, position))
    return None
