"""The whole state of a run. Saves store it, so its field names are fixed."""

from typing import Annotated

from msgspec import Meta, Struct, field

from undercroft.engine.bounds import Count, Line, Name, Positive
from undercroft.engine.events import Event
from undercroft.engine.frame import Outcome
from undercroft.games.delve.ruleset import Ruleset
from undercroft.games.delve.state.level import Level
from undercroft.games.fight.rules import NOT_STORED
from undercroft.games.fight.state.fight import Fight
from undercroft.games.fight.state.hero import Hero

_Text = Annotated[str, Meta(pattern=r"\A[ -~]*\Z")]  # an answer may be longer than a line


class Totals(Struct):
    kills: Count = 0
    fights: Count = 0
    flawless: Count = 0
    damage_taken: Count = 0
    items_used: Count = 0
    gold_spent: Count = 0


class FightRecord(Struct):
    """The latest fight, for the review: how it stood on the run's `turn`, and each move since."""

    turn: Count
    opening: Fight
    commands: Annotated[list[Name], Meta(max_length=200)] = []


class World(Struct, tag_field="game", tag="delve"):
    """`streak` counts fights in a row without a scratch; `offers` are boons or stairs.

    In a fight, `hero` is the fight's too. `messages` and `events` are those of the last command.
    """

    seed: str
    difficulty: str
    level: Level
    hero: Hero
    depth: Positive = 1
    turn: Count = 0
    gold: Count = 0
    keys: list[Name] = []
    streak: Count = 0
    fight: Fight | None = None
    record: FightRecord | None = None
    offers: list[str] = []
    stairs: Line = ""  # those that led to this level
    totals: Totals = field(default_factory=Totals)
    outcome: Outcome | None = None
    cause: Line = ""
    messages: Annotated[list[_Text], Meta(max_length=1000)] = []
    events: Annotated[list[Event], Meta(max_length=1000)] = []
    rules: Ruleset = NOT_STORED

    @property
    def phase(self) -> str:
        if self.outcome:
            return "over"
        return "fight" if self.fight else "choose" if self.offers else "roam"

    @property
    def score(self) -> int:
        earned = self.gold + self.totals.gold_spent * self.rules.scores_spent_gold
        return earned * self.rules.score_percent // 100

    @property
    def boss(self) -> str:
        """Of this act."""
        return self.rules.throne_at(self.seed, self.depth).boss

    @property
    def is_choosing_stairs(self) -> bool:
        return bool(self.offers) and self.offers[0] in self.rules.stairs

    def say(self, message: str) -> None:
        self.messages.append(message)
