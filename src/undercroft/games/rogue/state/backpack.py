"""The backpack: nine items of each kind, one of which may be the weapon in hand."""

from msgspec import Struct, field

from undercroft.engine.bounds import Count
from undercroft.games.rogue.numbers import PACK_KINDS, PACK_SIZE
from undercroft.games.rogue.state.items import Item


class Backpack(Struct):
    """`wielded` is an index into the weapons."""

    pockets: dict[str, list[Item]] = field(default_factory=lambda: {k: [] for k in PACK_KINDS})
    wielded: Count | None = None

    @property
    def weapon(self) -> Item | None:
        return None if self.wielded is None else self.pockets["weapon"][self.wielded]

    @property
    def weapon_damage(self) -> int:
        return weapon.power if (weapon := self.weapon) else 0

    def has_room(self, item: Item) -> bool:
        """Treasure and keys take no room."""
        return len(self.pockets.get(item.kind, ())) < PACK_SIZE

    def remove(self, kind: str, index: int) -> Item:
        if kind == "weapon" and self.wielded is not None and index <= self.wielded:
            self.wielded = None if index == self.wielded else self.wielded - 1
        return self.pockets[kind].pop(index)
