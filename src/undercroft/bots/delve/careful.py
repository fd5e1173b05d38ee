"""The careful bot: looks a few turns ahead, and uses items, shops and boons."""

from undercroft.bots.delve.roaming import eat, explore_or_leave
from undercroft.engine.frame import Frame, Thing, figure
from undercroft.games.delve.assists.hints import best_stairs
from undercroft.games.delve.versions import ruleset_in
from undercroft.games.fight.items import BELT_SLOTS, FOOD
from undercroft.games.fight.search import careful_move
from undercroft.games.fight.seeing.view import rebuilt

# Best first. Any other comes last.
_WEAPONS = ("axe", "hammer", "rapier", "spear", "sword")
_ITEMS = (FOOD, "bomb", "ward", "frost", "horn", "hook", "swap", "blink", "stone")


class Careful:
    weapons: tuple[str, ...] = _WEAPONS

    def __call__(self, frame: Frame) -> str:
        if frame.offers:
            kinds = [offer.kind for offer in frame.offers]
            pick = self.stairs if frame.status["choosing"] == "stairs" else self.boon
            return f"choose {kinds.index(pick(frame, kinds)) + 1}"
        if frame.forecast:
            return self.fight(frame)
        return self._eat(frame) or self._fetch(frame) or self.go_on(frame)

    def boon(self, frame: Frame, kinds: list[str]) -> str:
        return min(kinds, key=ruleset_in(frame).boon_rank)

    def stairs(self, frame: Frame, kinds: list[str]) -> str:
        wound = figure(frame, "max_hp") - figure(frame, "hp")
        return best_stairs(ruleset_in(frame), kinds, wound, figure(frame, "gold"))

    def fight(self, frame: Frame) -> str:
        return careful_move(rebuilt(ruleset_in(frame), frame))

    def go_on(self, frame: Frame) -> str:
        return explore_or_leave(frame)

    def _eat(self, frame: Frame) -> str | None:
        wound = figure(frame, "max_hp") - figure(frame, "hp")
        fits = any(slot.kind == FOOD and slot.amount <= wound for slot in frame.inventory)
        return eat(frame) if fits else None

    def _fetch(self, frame: Frame) -> str | None:
        """Go for the best thing in the room that you are at, if no pack guards it."""
        x, y = frame.you
        for room in frame.rooms:
            xs, ys = (
                range(a - 1, a + n + 1) for a, n in ((room.x, room.width), (room.y, room.height))
            )
            if x in xs and y in ys and not room.pack:
                here = [
                    t for t in frame.things if t.x in xs and t.y in ys and self._wants(frame, t)
                ]
                if here:
                    return self._take(frame, min(here, key=_urgency))
        return None

    def _wants(self, frame: Frame, thing: Thing) -> bool:
        if thing.price > figure(frame, "gold"):
            return False
        if thing.group == "weapon":
            return _rank(self.weapons, thing.kind) < _rank(
                self.weapons, str(frame.status["weapon"])
            )
        if thing.group == "item":
            ranks = [_rank(_ITEMS, slot.kind) for slot in frame.inventory]
            return len(ranks) < BELT_SLOTS or _rank(_ITEMS, thing.kind) < max(ranks)
        return thing.group is not None and thing.kind != "greed"

    def _take(self, frame: Frame, thing: Thing) -> str:
        if (thing.x, thing.y) != frame.you:
            return f"travel {thing.x} {thing.y}"
        if "take" in frame.legal:
            return "take"
        return f"take {max(frame.inventory, key=lambda slot: _rank(_ITEMS, slot.kind)).number}"


def _rank(best_first: tuple[str, ...], kind: str) -> int:
    return (*best_first, kind).index(kind)


def _urgency(thing: Thing) -> tuple[bool, bool, bool]:
    return thing.price > 0, thing.kind != FOOD, thing.group != "boon"
