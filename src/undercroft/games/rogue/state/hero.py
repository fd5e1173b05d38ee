"""You: stats, the elixirs at work on them, experience, and what you carry."""

from msgspec import Struct, field

from undercroft.engine.bounds import Count, Name, Positive
from undercroft.games.rogue import numbers
from undercroft.games.rogue.state.backpack import Backpack
from undercroft.games.rogue.state.terrain import Tile


class Boost(Struct, gc=False):
    """An elixir at work."""

    stat: Name
    amount: Count
    turns: Positive


class Hero(Struct):
    """Strength, dexterity and max HP include the boosts."""

    tile: Tile
    hp: Count
    max_hp: Positive
    strength: Positive
    dexterity: Positive
    gold: Count = 0
    level: Positive = 1
    xp: Count = 0
    boosts: list[Boost] = []
    keys: list[Name] = []
    backpack: Backpack = field(default_factory=Backpack)

    @property
    def next_xp(self) -> int:
        """The experience, counted from the start of this level, that brings the next."""
        return numbers.XP_BASE + numbers.XP_PER_LEVEL * self.level

    def boost(self, stat: str) -> int:
        return sum(boost.amount for boost in self.boosts if boost.stat == stat)

    def heal(self, amount: int) -> int:
        healed = min(amount, self.max_hp - self.hp)
        self.hp += healed
        return healed

    def change(self, stat: str, amount: int) -> None:
        """A gain of max HP heals by as much; a loss only takes the HP that no longer fit."""
        setattr(self, stat, getattr(self, stat) + amount)
        if stat == "max_hp":
            self.hp = min(self.hp + max(amount, 0), self.max_hp)

    def drain(self, amount: int) -> int:
        drained = max(0, min(amount, self.max_hp - self.boost("max_hp") - numbers.DRAIN_FLOOR))
        self.change("max_hp", -drained)
        return drained

    def tick(self) -> list[Boost]:
        """Let a turn pass for the boosts, and give those that end."""
        for boost in self.boosts:
            boost.turns -= 1
        ended = [boost for boost in self.boosts if not boost.turns]
        for boost in ended:
            self.boosts.remove(boost)
            self.change(boost.stat, -boost.amount)
        return ended

    def learn(self, xp: int) -> range:
        """Gain experience, and give the levels that it brought."""
        before = self.level
        self.xp += xp
        while self.xp >= self.next_xp:
            self.xp -= self.next_xp
            self.level += 1
            for stat, amount in numbers.LEVEL_GAINS.items():
                self.change(stat, amount)
        return range(before + 1, self.level + 1)


def new_hero(tile: int) -> Hero:
    hp = numbers.START_HP
    return Hero(tile, hp, hp, numbers.START_STRENGTH, numbers.START_DEXTERITY)
