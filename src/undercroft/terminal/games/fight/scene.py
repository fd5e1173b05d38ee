"""What each tile of a room shows: the fight as it stands, or as a previewed move leaves it."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import takewhile

from msgspec.structs import replace

from undercroft.engine.events import Affected, Began, Built, Died, Event, Hurt, Landed
from undercroft.engine.frame import Frame, Other, figure
from undercroft.engine.grid import DIRECTIONS, Point, ahead
from undercroft.games.fight.signatures import MINE
from undercroft.terminal.games.fight import words
from undercroft.terminal.games.fight.legend import MARKS
from undercroft.terminal.games.fight.palette import act_of, place_of, sign, thing_sign
from undercroft.terminal.games.fight.state import FightState, aimed, cell_at
from undercroft.terminal.games.fight.tiles import Tile
from undercroft.terminal.ui.canvas import Span, clipped
from undercroft.terminal.ui.theme import Theme

Lines = dict[Point, tuple[Span, ...]]
_SHIELDS = {"up": "▴", "down": "▾", "left": "◂", "right": "▸"}
_bare = lru_cache(maxsize=128)(Tile)


class Scene:
    """A tile has one mark. Later layers cover earlier ones, and what a move costs comes last."""

    def __init__(self, state: FightState, theme: Theme) -> None:
        self._theme, self._now, self._act = theme, state.frame, act_of(state.frame)
        self._rules, self._counts_hp = state.rules, state.counts_hp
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
        self._add_marks(frame)
        self._add_deaths(frame.events, to_come=bool(preview))
        self._add_creatures(frame)
        if preview:
            self._add_changes(frame)
            self._add_mines(frame.events)
        else:
            self._add_intents(state.steps)
            self._add_costs(state.aiming)
            if state.flashing:
                self._tints |= dict.fromkeys(_struck(frame.events), "flash")
        self._tints |= dict.fromkeys(state.hinted, "alarm")
        self._tints |= dict.fromkeys(state.hinted[-1:], "cheer")
        if state.cursor:
            self._tints |= dict.fromkeys(_linked_to(frame, state.cursor), "reach")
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
                self._heads[at] = ((clipped(thing.kind, 4), ink),)
                self._feet[at] = ((str(thing.price), "gold" if thing.price <= gold else "soft"),)

    def _add_marks(self, frame: Frame) -> None:
        blows = [t for other in frame.others for t in other.threats if t.kind == "blow"]
        damage: Counter[Point] = Counter()
        for threat in blows + frame.hazards:
            damage.update(dict.fromkeys(threat.tiles, threat.damage))
        for tile, total in damage.items():
            self._feet[tile] = ((f"-{total}", "damage"),)
            self._tints[tile] = f"marked-{sum(tile) % 2}"

    def _add_deaths(self, events: list[Event], *, to_come: bool) -> None:
        for event in events:
            if isinstance(event, Died):
                self._heads[event.at] = ("×", "bad"), self._sign(event.who)
                if to_come:
                    self._feet[event.at] = (("dies", "flash"),)
            elif isinstance(event, Affected) and event.how == "yielded":
                self._heads[event.at] = (self._sign(event.who),)
                self._feet[event.at] = (("quit", "flash" if to_come else "good"),)

    def _add_creatures(self, frame: Frame) -> None:
        for other in frame.others:
            if other.id is not None:
                at = place_of(other)
                self._heads[at], self._names[at] = self._head_of(other), other.kind
        self._heads[frame.you] = ((" @  ", "delver"),)

    def _head_of(self, other: Other) -> tuple[Span, ...]:
        """A shield shows the side that it covers, in place of the heart."""
        (glyph, ink), hp = self._sign(other.kind), str(other.hp)
        shield = _SHIELDS.get(other.facing or "") if "shield" in other.tags else None
        mark = (shield, "steel") if shield else ("♥" * (glyph.isascii() or len(hp) < 2), "bad")
        return (glyph, ink), mark, (hp, "strong")

    def _sign(self, kind: str) -> Span:
        glyph, ink = sign(self._rules, kind, self._theme)
        return glyph.strip(), ink

    def _add_intents(self, steps: dict[int | None, Point]) -> None:
        for other in self._now.others:
            at, intent = place_of(other), words.intent_of(other)
            if intent == "move":
                self._feet[at] = ((words.arrow(at, steps.get(other.id, at)), "step"),)
            elif intent in MARKS:
                self._feet[at] = (MARKS[intent][0],)

    def _add_costs(self, aiming: str | None) -> None:
        """Beside you and on you. An enemy that will step from there keeps its arrow."""
        frame = self._now
        for way in DIRECTIONS:
            if (hp := frame.forecast.get(aimed(aiming, way))) is not None:
                tile = ahead(frame.you, way)
                text, ink = words.cost(frame, hp, counts_hp=self._counts_hp)
                step = [each for each in self._feet.get(tile, ()) if each[1] == "step" and each[0]]
                self._feet[tile] = (text.strip()[:3] if step else text, ink), *step
        if (hp := frame.forecast.get(aiming or "wait")) is not None:
            self._add_own_cost(frame.you, hp)

    def _add_own_cost(self, tile: Point, hp: int) -> None:
        """In your own colour, so that it is not taken for the step down."""
        text, ink = words.cost(self._now, hp, counts_hp=self._counts_hp)
        self._feet[tile] = ((text, f"delver {'safe' if ink == 'safe' else 'costly'}-here"),)

    def _add_departures(self, then: Frame) -> None:
        """Where each creature stands now, an arrow to where it will end."""
        ends = {other.id: place_of(other) for other in then.others}
        moves = [(place_of(o), ends[o.id]) for o in self._now.others if o.id in ends]
        for start, end in (*moves, (self._now.you, then.you)):
            self._heads[start] = ((words.arrow(start, end), "step"),)

    def _add_changes(self, then: Frame) -> None:
        before = {other.id: other.hp or 0 for other in self._now.others}
        for other in then.others:
            if change := (other.hp or 0) - before.get(other.id, other.hp or 0):
                self._feet[place_of(other)] = ((f"{change:+}♥", "flash"),)
        self._add_own_cost(then.you, figure(then, "hp"))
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


def _linked_to(frame: Frame, tile: Point) -> Iterator[Point]:
    """All that an enemy on this tile threatens, and the enemies that threaten the tile."""
    for other in frame.others:
        tiles = [each for threat in other.threats for each in threat.tiles]
        if place_of(other) == tile:
            yield from tiles
        elif tile in tiles:
            yield place_of(other)


def _struck(events: list[Event]) -> Iterator[Point]:
    for event in events:
        if isinstance(event, Landed):
            yield from event.tiles
        elif isinstance(event, Hurt):
            yield event.at
