"""A view draws one game's frames, live or recorded. This plain one serves any game."""

import re
from collections.abc import Callable, Iterable
from typing import ClassVar

from msgspec import Struct

from undercroft.engine.entry import Entry, Topic
from undercroft.engine.frame import Frame, Slot, figure
from undercroft.engine.grid import Point
from undercroft.terminal.play.camera import Camera
from undercroft.terminal.play.messages import run_together
from undercroft.terminal.play.result import RunResult, paint_result
from undercroft.terminal.ui.canvas import Canvas, Span, clipped, wrapped
from undercroft.terminal.ui.inks import INKS, Inks
from undercroft.terminal.ui.theme import Theme

# The inks of what has happened, and of what a previewed move would bring.
_TOLD_INKS = ("", "tip")

OnTile = Callable[[Point], object] | None


class ViewState(Struct):
    """A frame, and what the front end adds to it."""

    frame: Frame
    # Messages from before, and those of now with their inks.
    old_messages: list[str] = []
    new_messages: list[Span] = []
    # A tip, or what is pointed at.
    note: Span | None = None
    # The entries of the legend that are new to the player.
    legend: list[str] = []
    # How a friend stood at this stage.
    rival: str | None = None
    cursor: Point | None = None
    looking: bool = False
    # Tiles that are pointed out, of which the last is advised and any other is a move that was
    # worse; and a route to show in place of the frame's.
    hinted: tuple[Point, ...] = ()
    route: tuple[Point, ...] | None = None
    flashing: bool = False
    unranked: bool = False
    unsaved: bool = False
    click: OnTile = None
    hover: OnTile = None
    # The keys that use each carried item, and what a click on one does.
    item_keys: tuple[str, ...] = ()
    use: Callable[[Slot], object] | None = None


class View:
    min_size = (60, 20)
    # Keys to list in the help that are no action of the game's.
    extra_help_keys: ClassVar[list[tuple[str, str]]] = []
    # Inks that the game adds to the shared ones, and the ink of each map character.
    inks: ClassVar[Inks] = {}
    map_inks: ClassVar[dict[str, str]] = {"@": "accent", "#": "wall", ".": "faint"}
    # Steps a second at which a recording starts to play.
    replay_speed = 4
    # Whether two runs whose routes were secret are drawn side by side at the end.
    draws_routes = True
    verdicts: ClassVar[dict[str, str]] = {"won": "YOU WIN", "lost": "YOU LOSE"}

    def __init__(self, entry: Entry) -> None:
        self.entry, self.camera = entry, Camera(entry.scoring.stage)
        INKS.update(self.inks)

    def show(self, canvas: Canvas, state: ViewState) -> None:
        if state.rival:
            self.paint_with_rival(canvas, state, state.rival)
        else:
            self.paint(canvas, state)
        if state.unsaved:
            canvas.right(0, " NOT SAVED ", "alarm")

    def paint_with_rival(self, canvas: Canvas, state: ViewState, rival: str) -> None:
        """The friend's line takes the bottom row, unless a view has a better place for it."""
        self.paint(canvas.part(0, 0, height=canvas.height - 1), state)
        paint_rival(canvas.part(0, canvas.height - 1), rival)

    def paint(self, canvas: Canvas, state: ViewState) -> None:
        frame = state.frame
        canvas.put(1, 0, self.entry.title, "accent")
        top = canvas.part(1, 0, canvas.width - 2, 4).paragraph(1, self._status(frame))
        rule = canvas.height - 4
        area = canvas.part(0, min(4, top), height=rule - min(4, top))
        area = area.middle(len(frame.map[0]), len(frame.map))
        left, top = self.camera.corner(frame, state.cursor, area.width, area.height)
        for y, row in enumerate(frame.map[top : top + area.height]):
            area.blit(-left, y, list(row), [self.map_inks.get(cell, "strong") for cell in row])
        if state.cursor:
            x, y = state.cursor
            area.put(x - left, y - top, frame.map[y][x], "chosen")
        link_tiles(area, state, lambda x, y: (x + left, y + top))
        canvas.rule(rule)
        paint_seed(canvas.part(0, 0, canvas.width - 1), rule, state)
        paint_messages(canvas.part(1, canvas.height - 3), state)

    def paint_result(self, canvas: Canvas, result: RunResult) -> Canvas:
        """Paint the end screen, and return the room for its buttons."""
        return paint_result(canvas, self.entry, result)

    def paint_menu_picture(self, canvas: Canvas) -> None:
        """A picture for the menu."""
        canvas.centre(canvas.height // 2, self.entry.title, "accent")

    def portrait(self, choice: str) -> tuple[list[str], str]:
        """Up to six rows that picture a choice of one of the game's options, and their ink."""
        return [], ""

    def sign(self, topic: Topic, theme: Theme) -> Span:
        return topic.glyph, self.map_inks.get(topic.glyph, "strong")

    def met(self, frame: Frame) -> Iterable[str]:
        """The names of what a legend beside this frame would explain."""
        return ()

    def legends(self, theme: Theme) -> dict[str, list[tuple[Span, str]]]:
        """For the help, by heading."""
        return {"On the map": self.legend(theme)}

    def legend(self, theme: Theme) -> list[tuple[Span, str]]:
        return [
            ((cell, self.map_inks.get(cell, "strong")), meaning)
            for cell, meaning in self.entry.guide.legend.items()
            if cell != " "
        ]

    def _status(self, frame: Frame) -> str:
        shown = {
            self.entry.speech.labels.get(name, name): value for name, value in frame.status.items()
        }
        shown["carrying"] = [slot.name for slot in frame.inventory]
        return "   ".join(
            f"{label} {', '.join(value) if isinstance(value, list | dict) else value}"
            for label, value in shown.items()
            if value or value == 0
        )


def paint_messages(canvas: Canvas, state: ViewState, wound: re.Pattern[str] | None = None) -> None:
    """The newest at the bottom. Too many new ones are run together, and never lose a `wound`."""
    width = canvas.width - 1

    def lines(spans: list[Span]) -> list[Span]:
        return [(line, ink) for text, ink in spans for line in wrapped(text, width)]

    note = lines([state.note] if state.note else [])
    # The last message may be why a key did nothing. Only a deliberate look may push it out.
    room = canvas.height - (0 if state.looking else len(lines(state.new_messages[-1:])))
    if len(note) > room:
        note = note[: max(0, room)]
        note[-1:] = [(f"{line[: width - 1]}…", ink) for line, ink in note[-1:]]
    new_messages = lines(state.new_messages)
    if len(new_messages) + len(note) > canvas.height:
        told = [span for span in state.new_messages if span[1] in _TOLD_INKS]
        others = lines([span for span in state.new_messages if span not in told])
        texts, rows = [text for text, _ in told], max(1, canvas.height - len(others))
        if not any(wound and wound.search(text) for text in texts) or state.looking:
            rows = max(1, rows - len(note))
        said = run_together(texts, width, rows, wound)
        new_messages = [(line, told[0][1]) for line in said] + others
        if len(new_messages) + len(note) > canvas.height and not state.looking:
            note = []
    old_messages = lines([(text, "soft") for text in state.old_messages[-canvas.height :]])
    for y, (line, ink) in enumerate((old_messages + new_messages + note)[-canvas.height :]):
        canvas.put(0, y, line, ink or "strong")


def paint_rival(canvas: Canvas, rival: str) -> None:
    canvas.spans(0, 0, [(" Rival: ", "accent"), (f"{clipped(rival, canvas.width - 9)} ", "tip")])


def paint_hp(canvas: Canvas, x: int, y: int, width: int, frame: Frame, low_hp: int) -> int:
    hp, most = figure(frame, "hp"), figure(frame, "max_hp")
    ink = "bad" if 100 * hp <= low_hp * most else "gold" if 2 * hp <= most else "good"
    x = canvas.meter(canvas.put(x, y, "HP ", "soft"), y, width, hp, most, ink)
    return canvas.put(x, y, f" {hp}/{most}", "strong" if ink == "good" else ink)


def paint_seed(canvas: Canvas, y: int, state: ViewState) -> None:
    canvas.right(y, f" {seed_label(state, 32)} ", "soft")


def seed_label(state: ViewState, width: int) -> str:
    label = f"seed {state.frame.seed}"
    return clipped(label if len(label) <= width else state.frame.seed, width)


def link_tiles(area: Canvas, state: ViewState, tile_at: Callable[[int, int], Point]) -> None:
    """Report the mouse over a map to the page, as tiles."""

    def over_map(answer: OnTile) -> Callable[[int, int], None]:
        def report(column: int, row: int) -> None:
            x, y = tile_at(column, row)
            if answer and 0 <= y < len(state.frame.map) and 0 <= x < len(state.frame.map[y]):
                answer((x, y))

        return report

    area.link(over_map(state.click), over_map(state.hover))
