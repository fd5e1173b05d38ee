"""A whole run, as it is saved. Field names are fixed: saves outlive releases."""

from typing import Literal

from msgspec import Struct

from undercroft.engine.events import Event
from undercroft.engine.frame import Outcome
from undercroft.games.crawler.items import ItemKind
from undercroft.games.crawler.level import Level
from undercroft.games.crawler.numbers import LEVELS

Phase = Literal["play", "choose", "over"]


class State(Struct):
    """`messages` and `events` are those of the last command."""

    level: Level
    turn: int = 0
    score: int = 0
    inventory: list[ItemKind] = []
    offers: list[ItemKind] = []
    kills: int = 0
    duels_won: int = 0
    items_used: int = 0
    messages: list[str] = []
    events: list[Event] = []

    @property
    def outcome(self) -> Outcome | None:
        if self.level.killer:
            return "lost"
        return "won" if self.level.complete and self.level.number == LEVELS else None

    @property
    def phase(self) -> Phase:
        if self.level.complete:
            return "over" if self.outcome else "choose"
        return "over" if self.level.killer else "play"
