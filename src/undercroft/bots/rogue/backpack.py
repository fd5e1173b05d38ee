"""The backpack in a frame, and the commands that use it."""

from undercroft.engine.frame import Frame, Slot, Thing
from undercroft.games.rogue.numbers import PACK_SIZE


def pocket(frame: Frame, kind: str) -> list[Slot]:
    """The weakest first."""
    return sorted(
        (slot for slot in frame.inventory if slot.kind == kind), key=lambda slot: slot.amount
    )


def fits(frame: Frame, kind: str) -> bool:
    return sum(slot.kind == kind for slot in frame.inventory) < PACK_SIZE


def use_last(slots: list[Slot]) -> str | None:
    return f"use {slots[-1].kind} {slots[-1].number}" if slots else None


def is_useful(frame: Frame, thing: Thing) -> bool:
    """Anything is, but a weapon that is no better than the one in hand."""
    return thing.kind != "weapon" or thing.amount > _wielded(frame)


def upgrade_weapon(frame: Frame) -> str | None:
    """Wield the best weapon, or drop the worst to make room for a better one on the floor."""
    weapons = pocket(frame, "weapon")
    if weapons and weapons[-1].amount > _wielded(frame):
        return use_last(weapons)
    if len(weapons) == PACK_SIZE and any(
        thing.kind == "weapon" and is_useful(frame, thing) for thing in frame.things
    ):
        drop = f"drop weapon {weapons[0].number}"
        return drop if drop in frame.legal else None
    return None


def _wielded(frame: Frame) -> int:
    return sum(slot.amount for slot in frame.inventory if slot.in_use)
