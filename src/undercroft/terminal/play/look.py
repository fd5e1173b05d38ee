"""Looking around: a cursor on the map, and the game's words for the tile under it."""

from msgspec.structs import replace

from undercroft.engine.commands import Refused
from undercroft.engine.frame import Frame
from undercroft.engine.grid import DIRECTIONS, Point, manhattan
from undercroft.runs.run import Run
from undercroft.terminal.play.topics import TopicsPage, topic_at
from undercroft.terminal.play.view import OnTile, View, ViewState
from undercroft.terminal.ui.canvas import Canvas, Span, clamped
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

SHIFT_STEPS = 8


class LookPage(Page):
    """A click only moves the cursor. Enter calls `travel`, in a game that has it."""

    def __init__(self, app: App, run: Run, view: View, state: ViewState, travel: OnTile) -> None:
        super().__init__(app, run.entry)
        self._run, self._view, self._travel, self.min_size = run, view, travel, view.min_size
        self._state = replace(state, looking=True, flashing=False, click=self._aim, hover=None)
        self._points_of_interest = _points_of_interest(run.frame)
        self._aim(self._points_of_interest[0])

    def paint(self, canvas: Canvas) -> None:
        self._view.show(canvas, self._state)

    def key_hints(self) -> list[tuple[str, str]]:
        travel = [("Enter", "travel")] if self._travel else []
        about = [(self.keymap.keys["help"], f"about: {self._topic.name}")] if self._topic else []
        done = self.keymap.keys["look"], "done"
        return [(self.keymap.moves, "aim"), ("Tab", "next"), *travel, *about, done]

    def press(self, key: Key) -> None:
        cursor, sights = self._cursor, self._points_of_interest
        if key.action in DIRECTIONS:
            self._aim(move_cursor(self._run.frame, cursor, key.action))
        elif key.shifted_arrow:
            self._aim(move_cursor(self._run.frame, cursor, key.shifted_arrow, SHIFT_STEPS))
        elif key.name == "tab":
            self._aim(sights[(sights.index(cursor) + 1) % len(sights) if cursor in sights else 0])
        elif key.action == "help" and self._topic:
            self.app.open(TopicsPage(self.app, self._view, self._topic))
        elif key.action in ("choose", "look", "back", "leave"):
            self.close()
            self.app.keyboard.ignore_held_key()
            if key.action == "choose" and self._travel:
                self._travel(cursor)

    def _aim(self, tile: Point) -> None:
        self._cursor = self._state.cursor = tile
        self._topic = topic_at(self._run.entry, self._run.frame, tile)
        self._state.note = describe_tile(self._run, tile)


def describe_tile(run: Run, tile: Point) -> Span:
    try:
        return run.ask(f"look {tile[0]} {tile[1]}").text, "tip"
    except Refused as refusal:
        return str(refusal), "soft"


def move_cursor(frame: Frame, tile: Point, way: str, steps: int = 1) -> Point:
    """A cursor after a step, kept on the map."""
    dx, dy = DIRECTIONS[way]
    x, y = tile[0] + dx * steps, tile[1] + dy * steps
    return clamped(x, 0, len(frame.map[0]) - 1), clamped(y, 0, len(frame.map) - 1)


def _points_of_interest(frame: Frame) -> list[Point]:
    """Creatures, then things, each nearest first, and last the player."""
    groups = ([(each.x, each.y) for each in group] for group in (frame.others, frame.things))
    tiles = [t for group in groups for t in sorted(group, key=lambda t: manhattan(t, frame.you))]
    return list(dict.fromkeys([*tiles, frame.you]))
