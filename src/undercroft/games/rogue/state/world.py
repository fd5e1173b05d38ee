"""The whole state of a run. Saves store it, so its field names are fixed."""

from typing import Annotated

from msgspec import Meta, Struct, field

from undercroft.engine.bounds import Count, Line
from undercroft.engine.dice import Dice
from undercroft.engine.events import Event
from undercroft.engine.frame import Outcome
from undercroft.games.rogue.numbers import LAST_DEPTH
from undercroft.games.rogue.state.difficulty import Difficulty
from undercroft.games.rogue.state.enemies import Enemy
from undercroft.games.rogue.state.hero import Hero
from undercroft.games.rogue.state.level import Level
from undercroft.games.rogue.state.sight import Sight


class Totals(Struct):
    """The run's figures. Food, elixirs and scrolls count when they are used."""

    kills: Count = 0
    food: Count = 0
    elixirs: Count = 0
    scrolls: Count = 0
    hits_dealt: Count = 0
    hits_taken: Count = 0
    tiles_walked: Count = 0


class World(Struct, tag_field="game", tag="rogue"):
    """`messages` and `events` are those of the last command."""

    seeds: Annotated[list[Count], Meta(min_length=LAST_DEPTH, max_length=LAST_DEPTH)]
    dice: Dice
    level: Level
    hero: Hero
    depth: Annotated[int, Meta(ge=1, le=LAST_DEPTH)] = 1
    turn: Count = 0
    difficulty: Difficulty = field(default_factory=Difficulty)
    tally: Totals = field(default_factory=Totals)
    outcome: Outcome | None = None
    cause: Line = ""
    messages: Annotated[list[Line], Meta(max_length=1000)] = []
    events: Annotated[list[Event], Meta(max_length=1000)] = []

    def say(self, message: str) -> None:
        self.messages.append(message)

    def sight(self) -> Sight:
        return self.level.see_from(self.hero.tile)

    def enemies_in_sight(self) -> list[Enemy]:
        lit = self.sight().tiles
        return [enemy for enemy in self.level.enemies if enemy.tile in lit and not enemy.invisible]
