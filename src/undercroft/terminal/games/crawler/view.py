"""Dungeon Crawler's layout: the arena, and beside it the figures, the items and a legend."""

from collections.abc import Iterable
from functools import partial
from typing import ClassVar

from undercroft.engine.frame import Frame, Other, figure
from undercroft.games.crawler.entities import KINDS
from undercroft.games.crawler.numbers import POTION_HP, SLOTS
from undercroft.games.crawler.view import POTION
from undercroft.terminal.games.crawler.map import LEGEND, POTION_SIGN, paint_arena
from undercroft.terminal.play.view import View, ViewState, paint_messages, paint_rival, seed_label
from undercroft.terminal.ui.canvas import Canvas, Span
from undercroft.terminal.ui.theme import Theme

SIDEBAR = 18
_SIDEBAR_LEGEND = {
    **LEGEND,
    "potion": ((POTION_SIGN, "magic"), f"potion, +{POTION_HP} HP"),
    **{name: ((kind.symbol, "strong"), name) for name, kind in KINDS.items()},
}
_MENU_PICTURE = Frame(
    game="crawler",
    seed="",
    turn=0,
    outcome=None,
    map=["#########", "#.L..#..#", "#..@...C#", "#.#...!.#", "#...G...#", "#########"],
    you=(3, 2),
    others=[
        Other("looter", 2, 1, 5, tags=("prey", "resting")),
        Other("chaser", 7, 2, 25, tags=("deadly",)),
        Other("guard", 4, 4, 10, tags=("duel",)),
    ],
    marks={"danger": ((7, 1), (6, 2), (7, 3))},
    status={"hp": 10},
    messages=[],
    legal=[],
)


class CrawlerView(View):
    min_size = (80, 22)
    extra_help_keys: ClassVar = [
        ("click", "step"),
        ("point", "look"),
        ("1, {backpack} 2, 3", "use an item"),
    ]
    inks: ClassVar = {
        "stone": ("60", "103", "default", ""),
        "hero": ("bold 231 on 26", "bold 231 on 26", "bold bright_white on blue", "bold reverse"),
        "prey": ("bold 231 on 28", "bold 231 on 28", "black on green", ""),
        "duel": ("bold 16 on 220", "bold 16 on 220", "black on yellow", "bold underline"),
        "deadly": ("bold 231 on 160", "bold 231 on 160", "bold bright_white on red", "bold"),
        "danger": ("167 on 52", "160 on 224", "red", ""),
    }
    map_inks: ClassVar = {"#": "stone", ".": "faint", "!": "magic", "@": "hero"}
    verdicts: ClassVar = {"won": "VICTORY", "lost": "YOU DIED"}

    def paint(self, canvas: Canvas, state: ViewState) -> None:
        page, size, width, height = _layout(canvas, state.frame)
        paint_arena(page.part(0, 0, width, height), state, size)
        _paint_sidebar(page.part(width + 1, 0, height=height), state)
        paint_messages(page.part(1, height), state)

    def paint_with_rival(self, canvas: Canvas, state: ViewState, rival: str) -> None:
        """In the arena's top edge, since the messages have no row to spare."""
        self.paint(canvas, state)
        page, _, width, _ = _layout(canvas, state.frame)
        paint_rival(page.part(1, 0, width - 2), rival)

    def paint_menu_picture(self, canvas: Canvas) -> None:
        paint_arena(canvas.middle(30, 10), ViewState(_MENU_PICTURE), (4, 2))

    def met(self, frame: Frame) -> Iterable[str]:
        names = {name for each in frame.others for name in (each.kind, *each.tags)}
        names |= {thing.kind for thing in frame.things}
        return [name for name in _SIDEBAR_LEGEND if name in names or frame.marks.get(name)]

    def legend(self, theme: Theme) -> list[tuple[Span, str]]:
        drawn = {"#": "█", ".": "·", POTION: POTION_SIGN}
        signs = super().legend(theme)
        signs = [((drawn.get(c, c), ink), meaning) for (c, ink), meaning in signs]
        return [*signs, *LEGEND.values()]


def below_arena(canvas: Canvas, frame: Frame, rows: int) -> Canvas:
    """Room from the arena's bottom edge down, or as near to that as the window allows."""
    page, _, _, height = _layout(canvas, frame)
    return page.part(0, min(height - 1, page.height - rows), height=rows)


def _layout(canvas: Canvas, frame: Frame) -> tuple[Canvas, tuple[int, int], int, int]:
    """The page, the size of a tile, and the arena's width and height."""
    columns, rows = len(frame.map[0]) - 2, len(frame.map) - 2
    roomy = canvas.width >= 6 * columns + 2 + SIDEBAR and canvas.height >= 3 * rows + 5
    size = (6, 3) if roomy else (4, 2)
    width, height = size[0] * columns + 2, size[1] * rows + 2
    return canvas.middle(width + SIDEBAR + (4 if roomy else 0), height + 6), size, width, height


def _paint_sidebar(canvas: Canvas, state: ViewState) -> None:
    frame = state.frame
    hp, goal = figure(frame, "hp"), figure(frame, "goal")
    canvas.put(0, 0, "Dungeon Crawler", "accent")
    canvas.put(0, 1, seed_label(state, canvas.width), "soft")
    canvas.put(0, 2, "unranked" if state.unranked else "", "faint")
    level = f"{figure(frame, 'level')} of {figure(frame, 'levels')}"
    canvas.spans(0, 3, [("Level ", "soft"), (level, "strong")])
    canvas.spans(0, 4, [("Score ", "soft"), (str(figure(frame, "score")), "gold")])
    canvas.spans(0, 5, [("HP    ", "soft"), (str(hp), "strong"), (f", goal {goal}", "soft")])
    canvas.meter(0, 6, canvas.width - 1, hp, goal, "good")
    if smoke := figure(frame, "smoke"):
        canvas.put(0, 7, f"Smoke: {smoke} more", "magic")
    canvas.put(0, 8, "Backpack" if frame.inventory else "", "accent")
    _paint_items(canvas.part(0, 9), state)
    _paint_legend(canvas.part(0, 13), state)


def _paint_items(canvas: Canvas, state: ViewState) -> None:
    carried = state.frame.inventory[:SLOTS]
    for y, slot in enumerate(carried):
        row = canvas.part(0, y, height=1)
        key = state.item_keys[y] if state.item_keys else str(slot.number)
        row.spans(0, 0, [(f"{key:>3} ", "accent"), (slot.name, "magic")])
        if state.use:
            row.button(partial(state.use, slot))


def _paint_legend(canvas: Canvas, state: ViewState) -> None:
    """Two to a row, where they fit."""
    half, x, y = 9, 0, 0
    for sign, meaning in (row for name, row in _SIDEBAR_LEGEND.items() if name in state.legend):
        if x + len(meaning) + 2 > SIDEBAR - 1:
            x, y = 0, y + 1
        x = max(x + half, canvas.spans(x, y, [sign, (f" {meaning}", "soft")]) + 1)
