"""You. Saves store this, so its field names are fixed."""

from msgspec import Struct, field

from undercroft.engine.bounds import Count, Positive
from undercroft.games.delve.content.boons import Powers
from undercroft.games.delve.content.terrain import Tile
from undercroft.games.delve.content.weapons import FIRST_WEAPON
from undercroft.games.delve.numbers import START_HP


class Hero(Struct):
    """Every field is replaced and never changed, so a shallow copy is a whole one."""

    tile: Tile
    hp: Count = START_HP
    max_hp: Positive = START_HP
    weapon: str = FIRST_WEAPON
    belt: tuple[str, ...] = ()
    powers: Powers = field(default_factory=Powers)

    def heal(self, amount: int) -> int:
        """Gives the HP gained."""
        gained = min(amount, self.max_hp - self.hp)
        self.hp += gained
        return gained
