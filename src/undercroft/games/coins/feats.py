"""The feats of Coin Race: ways to win."""

from itertools import pairwise

from undercroft.engine.events import YOU, Moved, Took
from undercroft.engine.feats import Feat, Turns, events, is_won
from undercroft.games.coins.board import COINS


def _comeback(run: Turns) -> bool:
    return is_won(run) and YOU not in [coin.who for coin in events(run, Took)][:2]


def _photo_finish(run: Turns) -> bool:
    """Beside a coin, the monster would have had it on that very turn."""
    for before, turn in pairwise(run):
        if (before.figure("player"), turn.figure("player")) == (2, 3):
            x, y = next(events([turn], Took)).at
            rivals = (step.end for step in events([before], Moved) if step.who != YOU)
            return is_won(run) and any(abs(x - mx) + abs(y - my) == 1 for mx, my in rivals)
    return False


def _full_purse(run: Turns) -> bool:
    return run[-1].figure("player") == COINS


def _architect(run: Turns) -> bool:
    took_back = any(turn.command == "undo" for turn in run)
    return is_won(run) and run[-1].status["difficulty"] == "expert" and not took_back


FEATS = (
    Feat("comeback", "Win after the monster has taken the first two coins.", _comeback),
    Feat("photo finish", "Take your third coin with the monster one step from it.", _photo_finish),
    Feat("full purse", "Take all five coins.", _full_purse),
    Feat("architect", "Win on expert without taking back a wall.", _architect),
)
