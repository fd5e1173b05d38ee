"""A player who picks its fights and its ground, wastes nothing, and leaves while it can."""

from undercroft.bots.rogue import supplies
from undercroft.bots.rogue.footwork import retreat
from undercroft.bots.rogue.odds import Odds
from undercroft.bots.rogue.scouting import Scout, engage, gap, in_room, known_map
from undercroft.engine.frame import Frame, Other, Thing, figure
from undercroft.games.rogue.terrain import DOORWAY, EXIT, GRID, beside_doorway

# Shares of the reserve of HP. A fight that would cost more is not picked, or is run from.
_WORTH_PICKING, _WORTH_STANDING = 0.1, 0.7
# Shares of max HP. With a smaller reserve, gold is not worth a mimic, nor a level its other rooms.
_FIT_FOR_A_MIMIC, _FIT_TO_STAY = 1.0, 0.5

_STEPS_TO_A_DOORWAY = 6
_STEPS_TO_DRINK_AT = 3
_MOST_STEPS_BACK = 100  # between blows, lest hunter and hunted circle for ever


class Careful:
    def __init__(self) -> None:
        self._scout = Scout(_is_worth_fetching, _has_had_enough)
        self._steps_back = 0

    def __call__(self, frame: Frame) -> str:
        if foes := [o for o in frame.others if "hunting" in o.tags or gap(frame, o) == 1]:
            return self._fight(frame, foes)
        return (
            supplies.equip(frame)
            or supplies.make_room(frame)
            or _pick_a_fight(frame)
            or self._scout(frame)
        )

    def _fight(self, frame: Frame, foes: list[Other]) -> str:
        odds = Odds.of(frame)
        foes.sort(key=lambda foe: odds.turns_to_kill(foe) / odds.harm_a_turn(foe))
        if self._steps_back < _MOST_STEPS_BACK and (step := _give_ground(frame, foes)):
            self._steps_back += 1
            return step
        if adjacent := [foe for foe in foes if gap(frame, foe) == 1]:
            self._steps_back = 0
            return (
                supplies.rescue(frame, adjacent)
                or supplies.brace(frame, foes, adjacent)
                or engage(frame, adjacent[0])
            )
        # Whoever waits gets the first blow, and the time to prepare.
        near = any(gap(frame, foe) <= _STEPS_TO_DRINK_AT for foe in foes)
        drink = supplies.brace(frame, foes, []) if near else None
        return drink or supplies.equip(frame) or "wait"


def _give_ground(frame: Frame, foes: list[Other]) -> str | None:
    """Run for the exit from a fight that is too dear, and meet a group in a doorway."""
    too_dear = Odds.of(frame).cost(foes) > _WORTH_STANDING * supplies.reserve(frame)
    if too_dear and (step := retreat(frame, EXIT)):
        return step
    if len(foes) > 1 and in_room(frame):
        return retreat(frame, DOORWAY, _STEPS_TO_A_DOORWAY)
    return None


def _pick_a_fight(frame: Frame) -> str | None:
    """An idle enemy in this room is experience, if it comes cheap and drains nothing."""
    nearest = min(frame.others, key=lambda other: gap(frame, other), default=None)
    if nearest is None or nearest.kind == "vampire" or not in_room(frame):
        return None
    cheap = Odds.of(frame).cost([nearest]) < _WORTH_PICKING * supplies.reserve(frame)
    return engage(frame, nearest) if cheap else None


def _is_worth_fetching(frame: Frame, thing: Thing) -> bool:
    """Treasure is a mimic's likeliest disguise, though never beside a doorway."""
    if thing.kind == "treasure":
        real = beside_doorway(known_map(frame), GRID.tile(thing.x, thing.y))
        return real or supplies.reserve(frame) >= _FIT_FOR_A_MIMIC * figure(frame, "max_hp")
    return thing.kind != "weapon" or supplies.is_better(frame, thing)


def _has_had_enough(frame: Frame) -> bool:
    return supplies.reserve(frame) < _FIT_TO_STAY * figure(frame, "max_hp")
