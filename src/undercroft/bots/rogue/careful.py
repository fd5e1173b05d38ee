"""A player who clears each level, uses what it finds, and lets enemies come to it."""

from undercroft.bots.rogue import odds
from undercroft.bots.rogue.odds import number_in
from undercroft.bots.rogue.scouting import Scout, engage, fits, gap, in_room
from undercroft.engine.frame import Frame, Other, Slot, Thing, figure

# Shares of the HP left: a fight that would cost more calls for an elixir, or is not picked.
_WORTH_AN_ELIXIR = 0.3
_WORTH_PICKING = 0.4


class Careful:
    def __init__(self) -> None:
        self._scout = Scout(wants=_is_useful)

    def __call__(self, frame: Frame) -> str:
        foes = [o for o in frame.others if "hunting" in o.tags or gap(frame, o) == 1]
        foes.sort(key=lambda o: odds.turns_to_kill(frame, o) / odds.harm_a_turn(frame, o))
        if adjacent := [other for other in foes if gap(frame, other) == 1]:
            return _rescue(frame, adjacent) or _brace(frame, foes) or engage(frame, adjacent[0])
        if foes:
            return _equip(frame) or _brace(frame, foes) or "wait"
        return _equip(frame) or _make_room(frame) or _pick_a_fight(frame) or self._scout(frame)


def _slots(frame: Frame, kind: str, effect: str = "") -> list[Slot]:
    """The weakest first."""
    slots = [slot for slot in frame.inventory if slot.kind == kind and effect in slot.effect]
    return sorted(slots, key=lambda slot: number_in(slot.effect))


def _use(slots: list[Slot]) -> str | None:
    """Use the last of these, which is the strongest."""
    return f"use {slots[-1].kind} {slots[-1].number}" if slots else None


def _is_useful(frame: Frame, thing: Thing) -> bool:
    return thing.kind != "weapon" or number_in(thing.name) > number_in(frame.status["weapon"])


def _equip(frame: Frame) -> str | None:
    """Take up a better weapon, read any scroll, and eat what will not be wasted."""
    wielded, wounds = (
        number_in(frame.status["weapon"]),
        figure(frame, "max_hp") - figure(frame, "hp"),
    )
    return (
        _use([slot for slot in _slots(frame, "weapon") if number_in(slot.effect) > wielded])
        or _use(_slots(frame, "scroll"))
        or _use([slot for slot in _slots(frame, "food") if number_in(slot.effect) <= wounds])
        or (_use(_slots(frame, "food")[:1]) if wounds > figure(frame, "hp") else None)
    )


def _make_room(frame: Frame) -> str | None:
    weapons = [thing for thing in frame.things if thing.kind == "weapon"]
    if any(_is_useful(frame, thing) and not fits(frame, thing) for thing in weapons):
        command = f"drop weapon {_slots(frame, 'weapon')[0].number}"
        return command if command in frame.legal else None
    return None


def _rescue(frame: Frame, adjacent: list[Other]) -> str | None:
    """Heal if the next blows could kill."""
    if figure(frame, "hp") > sum(odds.worst_blow(frame, other) for other in adjacent):
        return None
    return _use(_slots(frame, "food")) or _use(_slots(frame, "elixir", "max HP"))


def _brace(frame: Frame, foes: list[Other]) -> str | None:
    """Drink for a hard fight. An elixir of health heals too, so it is never held back long."""
    if figure(frame, "max_hp") > 2 * figure(frame, "hp") and (
        healing := _use(_slots(frame, "elixir", "max HP"))
    ):
        return healing
    if frame.status["effects"] or odds.cost(frame, foes) < _WORTH_AN_ELIXIR * figure(frame, "hp"):
        return None
    return _use(_slots(frame, "elixir", "dexterity")) or _use(_slots(frame, "elixir", "strength"))


def _pick_a_fight(frame: Frame) -> str | None:
    """An idle enemy in this room is experience, if it comes cheap."""
    nearest = min(frame.others, key=lambda other: gap(frame, other), default=None)
    if nearest is None or not in_room(frame):
        return None
    cheap = odds.cost(frame, [nearest]) < _WORTH_PICKING * figure(frame, "hp")
    return engage(frame, nearest) if cheap else None
