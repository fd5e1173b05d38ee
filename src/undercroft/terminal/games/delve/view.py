"""Delve's layout: a room or the level, with a panel beside it, and the belt and messages below."""

import re
from collections.abc import Iterable
from typing import ClassVar

from msgspec.structs import asdict, replace

from undercroft.engine.entry import Topic
from undercroft.engine.frame import Frame, Other, SeenRoom, Threat
from undercroft.games.delve.versions import ruleset_in
from undercroft.terminal.games.delve.bars import paint_figures
from undercroft.terminal.games.delve.ending import paint_ending
from undercroft.terminal.games.delve.level import paint_level, terrain_sign
from undercroft.terminal.games.delve.offers import paint_offers
from undercroft.terminal.games.delve.portraits import portrait
from undercroft.terminal.games.delve.roam_panel import paint_roam_panel, paint_shop_panel
from undercroft.terminal.games.delve.state import DelveState, holds, room_at
from undercroft.terminal.games.fight import palette
from undercroft.terminal.games.fight.bars import paint_belt
from undercroft.terminal.games.fight.board import (
    PANEL,
    WIDE_PANEL,
    board_size,
    paint_board,
    paint_room,
)
from undercroft.terminal.games.fight.legend import fight_legend, met_in
from undercroft.terminal.games.fight.panel import paint_fight_panel
from undercroft.terminal.games.fight.state import FightState, began
from undercroft.terminal.play.result import RunResult
from undercroft.terminal.play.view import View, ViewState, paint_messages
from undercroft.terminal.ui.canvas import Canvas, Span, clamped
from undercroft.terminal.ui.theme import Theme

_LARGEST = 170, 50
_MAP_ROWS = 18  # the tallest room, in the smallest tiles
_WOUND = re.compile(r"^You take \d+ from")

_MENU_ROOM = SeenRoom(1, 1, 6, 4, "room", (), (), fighting=True)
_MENU_PICTURE = Frame(
    game="delve",
    seed="",
    turn=0,
    outcome=None,
    map=["--------", "|.&....|", "=......|", "|......|", "|._..&.|", "--------"],
    you=(3, 2),
    others=[
        Other("zombie", 2, 3, 6, id=1, intent="recover", rest=1),
        Other("archer", 6, 2, 4, id=2, intent="land",
              threats=(Threat("blow", 3, tuple((x, 2) for x in range(1, 6))),)),
        Other("ogre", 4, 4, 9, id=3, intent="wind"),
    ],
    status={"hp": 20},
    forecast={"up": 20, "down": 18, "wait": 17},
    messages=[],
    legal=[],
)  # fmt: skip


class DelveView(View):
    min_size = (80, 23)
    extra_help_keys: ClassVar = [
        ("Shift+arrow", "preview a step"),
        ("Enter", "make the previewed move"),
        ("click", "step, travel"),
    ]
    inks = palette.INKS
    verdicts: ClassVar = {"won": "VICTORY", "lost": "YOU DIED"}

    def paint(self, canvas: Canvas, state: ViewState) -> None:
        if not isinstance(state, DelveState):
            state = DelveState(**asdict(state), rules=ruleset_in(state.frame))
        state.banner = (" CLEARED ", "cheer") if began(state.frame, "roam") else None
        canvas = canvas.middle(*_LARGEST)
        message_rows = clamped(canvas.height - _MAP_ROWS - 2, 2, 3 + (canvas.height > 30))
        belt = canvas.height - message_rows - 1
        paint_figures(canvas, state, self.entry.scoring.low_hp)
        self._paint_middle(canvas.part(0, 1, height=belt - 1), state)
        paint_belt(canvas.part(0, belt), state)
        if state.frame.status.get("phase") != "roam" or began(state.frame, "roam"):
            state = replace(state, old_messages=[])
        paint_messages(canvas.part(1, belt + 1), state, _WOUND)

    def paint_result(self, canvas: Canvas, result: RunResult) -> Canvas:
        return paint_ending(canvas, self.entry, result)

    def paint_menu_picture(self, canvas: Canvas) -> None:
        area = canvas.middle(*board_size(_MENU_ROOM, 0, 0))
        paint_board(area, FightState(_MENU_PICTURE, rules=ruleset_in(_MENU_PICTURE)), _MENU_ROOM)

    def portrait(self, choice: str) -> tuple[list[str], str]:
        return portrait(choice)

    def sign(self, topic: Topic, theme: Theme) -> Span:
        if topic.group == "terrain":
            return terrain_sign(topic.glyph, palette.ACTS[0])
        return palette.glyph_sign(topic.kind, topic.glyph, theme)

    def met(self, frame: Frame) -> Iterable[str]:
        return met_in(frame, counts_hp=True)

    def legends(self, theme: Theme) -> dict[str, list[tuple[Span, str]]]:
        signs = {topic.glyph: self.sign(topic, theme) for topic in self.entry.guide.topics}
        signs |= {cell: terrain_sign(cell, palette.ACTS[0]) for cell in "-.#"}
        signs |= {cell: (cell, ink) for cell, ink in palette.LOOT_INKS.items()}
        signs |= {
            "@": ("@ ", "delver"),
            "%": ("%%", "cheer"),
            "+": ("R+", "red"),
            "k": ("Rk", "red"),
        }
        on_the_map = [
            (signs[c], meaning) for c, meaning in self.entry.guide.legend.items() if c in signs
        ]
        return fight_legend(counts_hp=True) | {"On the map": on_the_map}

    def _paint_middle(self, canvas: Canvas, state: DelveState) -> None:
        frame = state.frame
        if frame.offers:
            paint_offers(canvas, state)
            return
        room = room_at(frame, frame.you)
        if room and not state.walking and holds(room, state.cursor or frame.you, 1):
            if room.fighting or began(frame, "roam"):
                panel = paint_room(canvas, state, room, PANEL)
                (paint_fight_panel if room.fighting else paint_roam_panel)(panel, state)
                return
            if room.kind == "shop":
                paint_shop_panel(paint_room(canvas, state, room, WIDE_PANEL), state)
                return
        columns = 2 * len(frame.map[0])
        width = clamped(canvas.width - columns - 1, PANEL, WIDE_PANEL)
        area = canvas.part(0, 0, canvas.width - width - 1).middle(columns, len(frame.map))
        walls = (
            [(room.x - 1, room.y - 1), (room.x + room.width, room.y + room.height)] if room else []
        )
        corner = self.camera.corner(frame, state.cursor, area.width // 2, area.height, walls)
        paint_level(area, state, corner)
        paint_roam_panel(canvas.part(canvas.width - width, 0), state)
