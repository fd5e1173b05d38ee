"""The difficulty modifier, which follows how the fights have gone of late."""

from typing import Annotated

from msgspec import Meta, Struct

from undercroft.engine.bounds import Count
from undercroft.games.rogue import numbers
from undercroft.games.rogue.numbers import EASIEST, HARDEST, NORMAL
from undercroft.games.rogue.state.hero import Hero


class Difficulty(Struct):
    """`modifier` is in hundredths. The others count from the last review."""

    modifier: Annotated[int, Meta(ge=EASIEST, le=HARDEST)] = NORMAL
    hp_lost: Count = 0
    kills: Count = 0

    def review(self, hero: Hero) -> None:
        """Only fighting moves the modifier, so waiting cannot be used to steer it."""
        left, lost = 100 * hero.hp // hero.max_hp, 100 * self.hp_lost // hero.max_hp
        if self.hp_lost and (left < numbers.STRUGGLING_HP or lost >= numbers.STRUGGLING_LOSS):
            self.modifier = max(EASIEST, self.modifier - numbers.DIFFICULTY_FALL)
        elif self.kills and left >= numbers.EASY_HP and lost <= numbers.EASY_LOSS:
            self.modifier = min(HARDEST, self.modifier + numbers.DIFFICULTY_RISE)
        self.hp_lost = self.kills = 0
