"""Delve's tables: you, your gear, the enemies and the things. Positions count from you."""

from typing import Any, TypeVar

import numpy as np
from gymnasium import Space

from undercroft.engine.frame import Frame, Other, Thing, figure, listed
from undercroft.engine.grid import DIRECTIONS, Point, manhattan
from undercroft.envs.arrays import NUMBER, Observation, table, table_space
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.versions import VERSIONS
from undercroft.games.delve.versions.oaths import OATHS
from undercroft.games.delve.versions.second import HEROES
from undercroft.games.fight.items import BELT_SLOTS
from undercroft.games.fight.terrain import GRID

Placed = TypeVar("Placed", Other, Thing)

# Each is numbered from 1, so that 0 can stand for nothing.
INTENTS = ("sleep", "move", "strike", "wind", "land", "recover", "heal", "blink")
PHASES = ("roam", "fight", "choose", "over")
OFFERS = 3

_ROWS = 16
_ENEMIES, _THINGS = (_ROWS, 12), (_ROWS, 5)
_FIGURES = (
    *("depth", "hp", "max_hp", "gold", "streak"),
    *("fight_turn", "collapse_turn", "shove_in", "ward", "guard", "scratched"),
)


class Tables:
    """Those of Delve-v0."""

    status_size = 6 + len(_FIGURES)

    def __init__(self, rules: Ruleset) -> None:
        self.rules = rules
        gear = *rules.items, *rules.weapons, *rules.boons
        self.kinds = ("gold", "key", "door", "exit", *gear, *rules.stairs)
        self._codes = {kind: code for code, kind in enumerate(self.kinds, 1)}

    def spaces(self) -> dict[str, Space[Any]]:
        return {
            "boons": table_space(len(self.rules.boons), high=1),
            "enemies": table_space(*_ENEMIES, low=-GRID.width),
            "inventory": table_space(BELT_SLOTS, high=len(self.kinds)),
            "offers": table_space(OFFERS, high=len(self.kinds)),
            "status": table_space(self.status_size),
            "things": table_space(*_THINGS, low=-GRID.width),
        }

    def of(self, frame: Frame) -> Observation:
        you, owned = frame.you, listed(frame, "boons")
        enemies = frame.others if frame.forecast else _nearest(frame.others, you)
        things = _nearest(frame.things, you)
        return {
            "boons": np.array([boon in owned for boon in self.rules.boons], NUMBER),
            "enemies": table([self._enemy(other, you) for other in enemies], *_ENEMIES),
            "inventory": table([self._codes[slot.kind] for slot in frame.inventory], BELT_SLOTS),
            "offers": table([self._codes[slot.kind] for slot in frame.offers], OFFERS),
            "status": np.array(self._status(frame), NUMBER),
            "things": table([self._thing(thing, you) for thing in things], *_THINGS),
        }

    def _enemy(self, other: Other, you: Point) -> tuple[int | None, ...]:
        return (
            ord(self.rules.enemies[other.kind].glyph),
            other.x - you[0],
            other.y - you[1],
            other.hp,
            other.max_hp,
            INTENTS.index(other.intent) + 1,
            max([threat.damage for threat in other.threats], default=0),
            other.rest,
            other.beat,
            *DIRECTIONS.get(other.facing or "", (0, 0)),
            ord(other.ground),
        )

    def _thing(self, thing: Thing, you: Point) -> tuple[int, ...]:
        place = thing.x - you[0], thing.y - you[1]
        return self._codes[thing.kind], *place, thing.amount, thing.price

    def _status(self, frame: Frame) -> tuple[int, ...]:
        return (
            *frame.you,
            ord(frame.ground),
            PHASES.index(frame.status["phase"]) + 1,
            self._codes[str(frame.status["weapon"])],
            len(listed(frame, "keys")),
            *[figure(frame, name) for name in _FIGURES],
        )


class SecondTables(Tables):
    """Delve-v1 adds your oaths, and to the status your might, score and hero, and the boss."""

    status_size = Tables.status_size + 4

    def spaces(self) -> dict[str, Space[Any]]:
        return super().spaces() | {"oaths": table_space(len(OATHS), high=1)}

    def of(self, frame: Frame) -> Observation:
        taken = listed(frame, "oaths")
        return super().of(frame) | {"oaths": np.array([oath in taken for oath in OATHS], NUMBER)}

    def _status(self, frame: Frame) -> tuple[int, ...]:
        return (
            *super()._status(frame),
            figure(frame, "might"),
            figure(frame, "score"),
            list(HEROES).index(str(frame.status["hero"])) + 1,
            ord(self.rules.enemies[str(frame.status["boss"])].glyph),
        )


FIRST, SECOND = Tables(VERSIONS[1].ruleset), SecondTables(VERSIONS[2].ruleset)


def _nearest(placed: list[Placed], you: Point) -> list[Placed]:
    return sorted(placed, key=lambda each: manhattan((each.x, each.y), you))[:_ROWS]
