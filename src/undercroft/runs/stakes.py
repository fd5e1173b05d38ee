"""A run on the ladder is unranked, but has something of its own to lose."""

from undercroft.engine.entry import Entry
from undercroft.engine.game import Setup
from undercroft.engine.ladder import BOARD_PREFIX, puzzle_rating

BOARD_REASON, PUZZLE_REASON = "it is a ladder board", "it is a rated puzzle"
# By a run's only reason to be unranked: what a first hint or undone step would do to it.
COST_OF_HELP = {
    BOARD_REASON: "gives up the third star for this try",
    PUZZLE_REASON: "makes a first try at this puzzle count as a loss",
}


def ladder_reason(entry: Entry, setup: Setup) -> str | None:
    """Why a run on a chosen board is unranked, if the board is the ladder's."""
    if entry.ladder and setup.seed.startswith(BOARD_PREFIX):
        return BOARD_REASON
    return PUZZLE_REASON if entry.ladder and puzzle_rating(setup.seed) is not None else None
