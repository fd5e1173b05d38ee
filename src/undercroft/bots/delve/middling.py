"""The middling bot stands in for a decent person: it looks two turns ahead, and at times slips."""

from undercroft.bots.delve.careful import Careful
from undercroft.engine.dice import Dice
from undercroft.engine.frame import Frame
from undercroft.games.delve.versions import ruleset_in
from undercroft.games.fight.search import best_line
from undercroft.games.fight.seeing.view import rebuilt

_SLIPS = 5  # percent of turns, on which it takes any move with the best forecast
_WIDTH = 5


class Middling(Careful):
    def fight(self, frame: Frame) -> str:
        dice = Dice.seeded(frame.seed, "middling", frame.turn)
        if dice.chance(_SLIPS):
            best = max(frame.forecast.values())
            return dice.choice([move for move, hp in frame.forecast.items() if hp == best])
        return best_line(rebuilt(ruleset_in(frame), frame), 2, _WIDTH)[0][0]
