"""The careful bot's backpack: what to wield, read, eat and drink, and when."""

from undercroft.bots.rogue.odds import Odds, number_in
from undercroft.bots.rogue.scouting import fits
from undercroft.engine.frame import Frame, Other, Slot, Thing, figure

# An elixir must save this share of the reserve, divided by the number of elixirs carried.
_WORTH_AN_ELIXIR = 0.25


def reserve(frame: Frame) -> int:
    """HP, with all that the backpack could heal."""
    return figure(frame, "hp") + sum(map(_power, _remedies(frame)))


def is_better(frame: Frame, weapon: Thing) -> bool:
    return number_in(weapon.name) > number_in(frame.status["weapon"])


def equip(frame: Frame) -> str | None:
    """Take up a better weapon, read any scroll, and heal by what will not be wasted."""
    wielded = number_in(frame.status["weapon"])
    wounds = figure(frame, "max_hp") - figure(frame, "hp")
    return (
        _use([slot for slot in _slots(frame, "weapon") if _power(slot) > wielded])
        or _use(_slots(frame, "scroll"))
        or _use([slot for slot in _remedies(frame) if _power(slot) <= wounds])
    )


def make_room(frame: Frame) -> str | None:
    weapons = [thing for thing in frame.things if thing.kind == "weapon"]
    if any(is_better(frame, thing) and not fits(frame, thing) for thing in weapons):
        command = f"drop weapon {_slots(frame, 'weapon')[0].number}"
        return command if command in frame.legal else None
    return None


def rescue(frame: Frame, adjacent: list[Other]) -> str | None:
    """Heal if the next blows could kill. A resting ogre deals none."""
    if figure(frame, "hp") > sum(map(Odds.of(frame).worst_blow, adjacent)):
        return None
    return _use(_remedies(frame))


def brace(frame: Frame, foes: list[Other], adjacent: list[Other]) -> str | None:
    """Drink the elixir that saves most, if that pays for it and for the blows taken meanwhile."""
    odds, elixirs = Odds.of(frame), _slots(frame, "elixir")

    def cost_after(elixir: Slot) -> float:
        return odds._replace(
            strength=odds.strength + _power(elixir) * ("strength" in elixir.effect),
            dexterity=odds.dexterity + _power(elixir) * ("dexterity" in elixir.effect),
        ).cost(foes)

    best = min(elixirs, key=cost_after, default=None)
    if best is None:
        return None
    saved = odds.cost(foes) - cost_after(best) - sum(map(odds.harm_a_turn, adjacent))
    return _use([best]) if saved > _WORTH_AN_ELIXIR * reserve(frame) / len(elixirs) else None


def _power(slot: Slot) -> int:
    return number_in(slot.effect)


def _slots(frame: Frame, kind: str) -> list[Slot]:
    """The weakest first."""
    return sorted((slot for slot in frame.inventory if slot.kind == kind), key=_power)


def _remedies(frame: Frame) -> list[Slot]:
    """The weakest first. What an elixir of health heals stays when it ends."""
    elixirs = [slot for slot in _slots(frame, "elixir") if "max HP" in slot.effect]
    return sorted(elixirs + _slots(frame, "food"), key=_power)


def _use(slots: list[Slot]) -> str | None:
    """Use the last of these, which is the strongest."""
    return f"use {slots[-1].kind} {slots[-1].number}" if slots else None
