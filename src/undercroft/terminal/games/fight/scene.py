"""What each tile of a room shows: the fight as it stands, or as a previewed move leaves it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from msgspec.structs import replace

from undercroft.engine.events import Affected, Began, Built, Died, Event, Hurt, Landed
from undercroft.engine.frame import Frame, Other, figure
from undercroft.engine.grid import Point, ahead
from undercroft.games.fight.signatures import MINE
from undercroft.terminal.games.fight import words
from undercroft.terminal.games.fight.palette import (
    ARROWS,
    act_of,
    badges,
    place_of,
    sign,
    thing_sign,
)
from undercroft.terminal.games.fight.state import FightState, aimed, cell_at
from undercroft.terminal.games.fight.tiles import Tile
from undercroft.terminal.ui.canvas import Span, clipped
from undercroft.terminal.ui.theme import Theme

Lines = dict[Point, tuple[Span, ...]]
_bare = lru_cache(maxsize=128)(Tile)


class Scene:
    """Later layers cover earlier ones."""

    def __init__(self, state: FightState, theme: Theme) -> None:
        self._theme, self._now, self._act = theme, state.frame, act_of(state.frame)
        self._rules, self._badges = state.rules, badges(state.frame)
        self._counts_hp = state.counts_hp
        self._heads: Lines = {}
        self._feet: Lines = {}
        self._names: dict[Point, str] = {}
        self._tints: dict[Point, str] = {}
        frame, preview = state.frame, state.preview
        self._grounds = {place_of(o): o.ground for o in frame.others} | {frame.you: frame.ground}
        self._add_things()
        if preview:
            status = frame.status | {"hp": preview.hp}
            frame = replace(
                frame, you=preview.you, others=preview.others, hazards=preview.hazards,
                events=preview.events, status=status,
            )  # fmt: skip
            self._add_departures(frame)
        self._add_reach(frame)
        self._add_deaths(frame.events, to_come=bool(preview))
        if not preview:
            self._add_costs(state.aiming)
        self._add_creatures(frame)
        self._add_marks(frame)
        if preview:
            self._add_changes(frame)
            self._add_mines(frame.events)
        elif state.flashing:
            self._tints |= dict.fromkeys(_struck(frame.events), "flash")
        self._tints |= dict.fromkeys(state.hinted, "alarm")
        self._tints |= dict.fromkeys(state.hinted[-1:], "cheer")
        if state.cursor:
            self._tints[state.cursor] = "chosen"
        self._used = {*self._grounds, *self._tints, *self._heads, *self._feet}

    def at(self, x: int, y: int) -> Tile:
        tile = x, y
        if tile not in self._used:
            return _bare(cell_at(self._now, x, y), self._act, (x + y) % 2)
        return Tile(
            self._grounds.get(tile) or cell_at(self._now, x, y),
            self._act,
            (x + y) % 2,
            self._tints.get(tile, ""),
            self._heads.get(tile, ()),
            self._feet.get(tile, ()),
            self._names.get(tile, ""),
        )

    def _add_things(self) -> None:
        gold = figure(self._now, "gold")
        for thing in self._now.things:
            at, (glyph, ink) = place_of(thing), thing_sign(self._rules, thing, self._theme)
            self._heads[at] = ((glyph.strip(), ink),)
            if thing.price:
                self._heads[at] = ((clipped(thing.kind, 5), ink),)
                self._feet[at] = ((str(thing.price), "gold" if thing.price <= gold else "soft"),)

    def _add_reach(self, frame: Frame) -> None:
        reach: dict[Point, int] = defaultdict(int)
        for threat in (t for other in frame.others for t in other.threats if t.kind == "reach"):
            for tile in threat.tiles:
                reach[tile] += threat.damage
        for tile in reach.keys() - map(place_of, frame.others):
            self._feet[tile] = ((f"({reach[tile]})", "reach"),)

    def _add_deaths(self, events: list[Event], *, to_come: bool) -> None:
        for event in events:
            if isinstance(event, Died):
                remains = ("× ", "bad"), sign(self._rules, event.who, self._theme)
                self._heads[event.at] = remains if to_come else ()
                self._feet[event.at] = (("dies", "flash"),) if to_come else remains
            elif isinstance(event, Affected) and event.how == "yielded":
                self._heads[event.at] = (sign(self._rules, event.who, self._theme),)
                self._feet[event.at] = (("yield", "flash" if to_come else "good"),)

    def _add_costs(self, aiming: str | None) -> None:
        frame = self._now
        for way, arrow in ARROWS.items():
            if (command := aimed(aiming, way)) in frame.forecast:
                text, ink = words.cost(frame, command)
                if not self._counts_hp and ink != "safe":
                    text, ink = "hurt", "costly"
                self._heads[ahead(frame.you, way)] = ((f"{arrow}{text:>3}", ink),)

    def _add_creatures(self, frame: Frame) -> None:
        for other in frame.others:
            at = place_of(other)
            if other.id is not None:
                self._heads[at], self._names[at] = self._head_of(other), other.kind
                self._feet[at] = (words.intent(other, frame.others, frame.you, brief=True),)
        you = f"@♥{figure(frame, 'hp')}".ljust(4) if self._counts_hp else " @ "
        self._heads[frame.you] = ((you, "delver"),)

    def _head_of(self, other: Other) -> tuple[Span, ...]:
        """A shield shows the side that it covers, in place of the heart."""
        glyph, ink = sign(self._rules, other.kind, self._theme)
        mark = ARROWS.get(other.facing or "", "♥") if "shield" in other.tags else "♥"
        glyph = glyph.strip()
        room = 4 - (1 if glyph.isascii() else 2)
        hp = f"{mark}{other.hp}".ljust(room)[-room:]
        return self._badges.get(other.id, ("+", "enemy-5")), (glyph, ink), (hp, "strong")

    def _add_marks(self, frame: Frame) -> None:
        blows = [
            (self._badges.get(other.id, ("+", "enemy-5")), threat)
            for other in frame.others
            for threat in other.threats
            if threat.kind == "blow"
        ]
        blows += [((hazard.kind[:1].upper(), "flash"), hazard) for hazard in frame.hazards]
        makers: dict[Point, list[Span]] = defaultdict(list)
        damage: dict[Point, int] = defaultdict(int)
        for badge, threat in blows:
            for tile in threat.tiles:
                makers[tile].append(badge)
                damage[tile] += threat.damage
        for tile, total in damage.items():
            shown = makers[tile][: 4 - len(str(total))]
            self._feet[tile] = (*shown, (f"-{total}".center(5 - len(shown)), "damage"))
            self._tints[tile] = f"marked-{sum(tile) % 2}"

    def _add_departures(self, then: Frame) -> None:
        """Where each creature stands now, with an arrow to where it will end."""
        ends = {other.id: place_of(other) for other in then.others}
        moves = [(self._badges[o.id][0], place_of(o), ends.get(o.id)) for o in self._now.others]
        for name, start, end in (*moves, ("@", self._now.you, then.you)):
            if end != start:
                self._heads[start] = ((f"{name}{_arrow(start, end) if end else '×'}", "tip"),)

    def _add_changes(self, then: Frame) -> None:
        before = {other.id: other.hp or 0 for other in self._now.others}
        changes = {place_of(o): (o.hp or 0) - before.get(o.id, o.hp or 0) for o in then.others}
        changes[then.you] = figure(then, "hp") - figure(self._now, "hp")
        for tile, change in changes.items():
            if change:
                self._feet[tile] = ((f"{change:+}HP", "flash"),)
        yours = takewhile(lambda event: not isinstance(event, Began), then.events)
        blasts = [tile for event in yours if isinstance(event, Landed) for tile in event.tiles]
        self._tints |= dict.fromkeys(blasts, "blast")
        self._grounds |= {event.at: "&" for event in then.events if isinstance(event, Built)}

    def _add_mines(self, events: list[Event]) -> None:
        """Those that the move leaves, and those that go off."""
        for event in events:
            if isinstance(event, Affected) and event.how == "left":
                self._grounds[event.at] = "$"
            elif isinstance(event, Landed) and event.who == MINE.name:
                self._grounds[event.at] = "."
                self._tints |= dict.fromkeys(event.tiles, "blast")


def _arrow(start: Point, end: Point) -> str:
    across, down = end[0] - start[0], end[1] - start[1]
    if abs(across) > abs(down):
        return "→" if across > 0 else "←"
    return "↓" if down > 0 else "↑"


def _struck(events: list[Event]) -> Iterator[Point]:
    for event in events:
        if isinstance(event, Landed):
            yield from event.tiles
        elif isinstance(event, Hurt):
            yield event.at
