"""The careful bot: it follows the most promising lines of play six turns ahead."""

from collections import Counter
from operator import attrgetter

from msgspec import Struct

from undercroft.bots.crawler.position import Position
from undercroft.engine.frame import Frame
from undercroft.games.crawler.numbers import GOAL, SLOTS

DEPTH = 6
WIDTH = 16

# What things are worth, in steps toward a meal.
LIFE = 400
COMPLETION = 100
HP = 4
ITEMS = {"die": 40, "smoke": 35, "swap": 25}
NO_MEAL_IN_SIGHT = 10
# Each earlier visit to a tile since the last meal counts against it, which breaks endless chases.
BOREDOM = 1
# Every position on the way counts a little, or a meal could be put off for ever.
HASTE = 0.2


class Line(Struct, frozen=True):
    """A line of play: its first command, where it has led, and the worth gathered on the way."""

    command: str
    position: Position
    gathered: float = 0
    rank: float = 0


class Careful:
    def __init__(self) -> None:
        self._visits: Counter[tuple[int, int]] = Counter()

    def __call__(self, frame: Frame) -> str:
        if frame.offers:
            self._visits.clear()
            return _choice(frame)
        position = Position.seen_in(frame)
        self._visits[position.you, position.hp] += 1
        best = Line(frame.legal[0], position)
        lines = [Line("", position)]
        for _ in range(DEPTH):
            lines = self._extended(lines)
            if not lines:
                break
            best = lines[0]
        return best.command

    def _extended(self, lines: list[Line]) -> list[Line]:
        """The best lines that are a turn longer, best first, and no two that end alike."""
        found: dict[object, Line] = {}
        for line in lines:
            done = line.position.hp >= GOAL
            for command, after in [("", line.position)] if done else line.position.sequels():
                worth = self._worth(after)
                rank = line.gathered + worth
                ending = after.you, after.hp, after.items
                if ending not in found or rank > found[ending].rank:
                    gathered = line.gathered + HASTE * worth
                    found[ending] = Line(line.command or command, after, gathered, rank)
        return sorted(found.values(), key=attrgetter("rank"), reverse=True)[:WIDTH]

    def _worth(self, position: Position) -> float:
        worth = LIFE + HP * position.hp + sum([ITEMS[item] for item in position.items])
        if position.hp >= GOAL:
            return position.odds * (worth + COMPLETION)
        steps = position.arena.paths_to(position.you).steps
        hunger = min([steps[tile] for tile in position.meals()], default=NO_MEAL_IN_SIGHT)
        boredom = BOREDOM * self._visits.get((position.you, position.hp), 0)
        return position.odds * (worth - hunger - boredom)


def _choice(frame: Frame) -> str:
    offer = max(frame.offers, key=lambda slot: ITEMS[slot.kind])
    if len(frame.inventory) < SLOTS:
        return f"choose {offer.number}"
    worst = min(frame.inventory, key=lambda slot: ITEMS[slot.kind])
    if ITEMS[worst.kind] < ITEMS[offer.kind]:
        return f"choose {offer.number} {worst.number}"
    return "skip"
