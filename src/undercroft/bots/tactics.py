"""Tactics' bots: one that searches, and two that look no further than the next move."""

from undercroft.engine.frame import Frame, figure
from undercroft.games.fight.seeing.view import rebuilt
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.turns import turn
from undercroft.games.tactics.dealing.promises import eagerness, obvious_move
from undercroft.games.tactics.rooms.room import HEROES, Room
from undercroft.games.tactics.rooms.solver import answers

TURN_LIMIT = 1000


class _Player:
    """It has one try at each room."""

    def __call__(self, frame: Frame) -> str:
        if not frame.forecast:
            return frame.legal[-1]
        fight = rebuilt(HEROES[str(frame.status["hero"])], frame)
        return self.move(fight, figure(frame, "turns_left")) or "reveal"

    def move(self, fight: Fight, turns: int) -> str | None:
        raise NotImplementedError


class Careful(_Player):
    """Solves the position in each frame."""

    def move(self, fight: Fight, turns: int) -> str | None:
        return next((line[0] for line in answers(Room(fight, turns))), None)


class Simple(_Player):
    """Does the most harm that it can without being hurt, or else steps nearer."""

    def move(self, fight: Fight, turns: int) -> str | None:
        return obvious_move(fight)


class Reckless(_Player):
    """The same, whether it is hurt or not."""

    def move(self, fight: Fight, turns: int) -> str | None:
        return max(turn.legal(fight), key=lambda move: eagerness(turn.after(fight, move)))
