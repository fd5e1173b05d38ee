"""A view draws one game's frames, live or recorded. This plain one serves any game."""

from collections.abc import Callable
from typing import ClassVar

from msgspec import Struct

from undercroft.engine.entry import Entry
from undercroft.engine.frame import Frame, Slot
from undercroft.engine.grid import Point
from undercroft.terminal.canvas import Canvas, Span, clipped, wrapped
from undercroft.terminal.ending import Ending, paint_ending
from undercroft.terminal.theme import Theme


class Scene(Struct):
    """A frame, and what the front end adds to it."""

    frame: Frame
    # Messages from before, and those of now with their inks.
    earlier: list[str] = []
    news: list[Span] = []
    # A tip, or what is pointed at.
    note: Span | None = None
    cursor: Point | None = None
    looking: bool = False
    # Tiles that an answer points out, and a route to show in place of the frame's.
    pointed: tuple[Point, ...] = ()
    route: tuple[Point, ...] | None = None
    flashing: bool = False
    unranked: bool = False
    unsaved: bool = False
    click: Callable[[Point], object] | None = None
    hover: Callable[[Point], object] | None = None
    # The keys that use each carried item, and what a click on one does.
    item_keys: tuple[str, ...] = ()
    use: Callable[[Slot], object] | None = None


class View:
    least = (60, 20)
    # Keys to list in the help that are no action of the game's.
    own_keys: ClassVar[list[tuple[str, str]]] = []
    # The ink of each map character.
    inks: ClassVar[dict[str, str]] = {}
    # Steps a second at which a recording starts to play.
    pace = 4
    verdicts: ClassVar[dict[str, str]] = {"won": "YOU WIN", "lost": "YOU LOSE"}

    def __init__(self, entry: Entry) -> None:
        self.entry = entry

    def show(self, canvas: Canvas, scene: Scene) -> None:
        self.paint(canvas, scene)
        if scene.unsaved:
            canvas.right(0, " NOT SAVED ", "alarm")

    def paint(self, canvas: Canvas, scene: Scene) -> None:
        frame = scene.frame
        status = "  ".join(f"{name} {value}" for name, value in frame.status.items())
        canvas.spans(1, 0, [(self.entry.title, "accent"), (f"  {status}", "")])
        area = canvas.part(0, 1, height=canvas.height - 5).middle(len(frame.map[0]), len(frame.map))
        for y, row in enumerate(frame.map):
            area.blit(0, y, list(row), [self.inks.get(cell, "") for cell in row])
        paint_seed(canvas, canvas.height - 4, scene)
        paint_messages(canvas.part(1, canvas.height - 3), scene)

    def paint_ending(self, canvas: Canvas, ending: Ending) -> Canvas:
        """Paint the end screen, and return the room for its buttons."""
        return paint_ending(canvas, self.entry, ending)

    def paint_poster(self, canvas: Canvas) -> None:
        """A picture for the menu."""
        canvas.centre(canvas.height // 2, self.entry.title, "accent")

    def legend(self, theme: Theme) -> list[tuple[Span, str]]:
        return [
            ((cell, self.inks.get(cell, "strong")), meaning)
            for cell, meaning in self.entry.legend.items()
            if cell != " "
        ]


def paint_messages(canvas: Canvas, scene: Scene) -> None:
    """The newest at the bottom. When there is too much news, it is run together."""
    width = canvas.width - 1

    def lines(spans: list[Span]) -> list[Span]:
        return [(line, ink) for text, ink in spans for line in wrapped(text, width)]

    note = lines([scene.note] if scene.note else [])
    # The last of the news may be why a key did nothing. Only a deliberate look may push it out.
    room = canvas.height - (0 if scene.looking else len(lines(scene.news[-1:])))
    if len(note) > room:
        note = note[: max(0, room)]
        note[-1:] = [(f"{line[: width - 1]}…", ink) for line, ink in note[-1:]]
    news = lines(scene.news)
    if len(news) + len(note) > canvas.height:
        said = " ".join(text for text, ink in scene.news if not ink)
        news = lines([(said, ""), *(span for span in scene.news if span[1])])
    earlier = lines([(text, "soft") for text in scene.earlier[-canvas.height :]])
    for y, (line, ink) in enumerate((earlier + news + note)[-canvas.height :]):
        canvas.put(0, y, line, ink or "strong")


def paint_meter(canvas: Canvas, x: int, y: int, width: int, value: int, most: int, ink: str) -> int:
    """A bar that is empty only at nothing, and full only at `most`."""
    full = width if value >= most else min(width - 1, -(-value * width // max(1, most)))
    return canvas.meter(x, y, width, full, width, ink)


def paint_seed(canvas: Canvas, y: int, scene: Scene) -> None:
    canvas.right(y, f" {seed_label(scene, 32)} ", "soft")


def seed_label(scene: Scene, width: int) -> str:
    return clipped(f"seed {scene.frame.seed}", width)


def link_tiles(area: Canvas, scene: Scene, tile_at: Callable[[int, int], Point]) -> None:
    """Report the mouse over a map to the scene, as tiles."""

    def over_map(answer: Callable[[Point], object] | None) -> Callable[[int, int], None]:
        def report(column: int, row: int) -> None:
            x, y = tile_at(column, row)
            if answer and 0 <= y < len(scene.frame.map) and 0 <= x < len(scene.frame.map[y]):
                answer((x, y))

        return report

    area.link(over_map(scene.click), over_map(scene.hover))
