"""The one Textual widget: it shows a canvas, and repaints only the rows that changed."""

from itertools import groupby

from rich.segment import ControlType, Segment
from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget

from undercroft.terminal.canvas import Canvas


class Surface(Widget):
    def __init__(self) -> None:
        super().__init__()
        self._canvas: Canvas | None = None
        self._strips: dict[int, Strip] = {}

    def show(self, canvas: Canvas) -> None:
        old, self._canvas = self._canvas, canvas
        if old is None or (old.width, old.height, old.theme) != (
            canvas.width,
            canvas.height,
            canvas.theme,
        ):
            self._strips.clear()
            self.refresh()
            return
        changed = [
            y
            for y in range(canvas.height)
            if old.cells[y] != canvas.cells[y] or old.inks[y] != canvas.inks[y]
        ]
        for y in changed:
            self._strips.pop(y, None)
        # Textual would send these at its next tick, which doubles the time from key to frame.
        console, driver = self.app.console, self.app._driver
        if changed and driver:
            driver.write(
                "".join(f"\x1b[{y + 1}H{self.render_line(y).render(console)}" for y in changed)
            )
            driver.flush()

    def render_lines(self, crop: Region) -> list[Strip]:
        # There are no borders or filters to add, so Textual's own pass over each line is skipped.
        return [self.render_line(y).crop(crop.x, crop.right) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        canvas = self._canvas
        if canvas is None or y >= canvas.height:
            return Strip.blank(self.size.width)
        if y not in self._strips:
            self._strips[y] = Strip(_segments(canvas, y), canvas.width)
        return self._strips[y]


def _segments(canvas: Canvas, y: int) -> list[Segment]:
    cells = canvas.cells[y]
    segments = []
    start = 0
    for ink, run in groupby(canvas.inks[y]):
        end = start + len(list(run))
        style = canvas.theme.style(ink)
        if "" not in cells[start:end]:
            segments.append(Segment("".join(cells[start:end]), style))
        else:
            # Terminals disagree on how wide an emoji is, so each is put in its column by number.
            segments.append(Segment(" " * (end - start), style))
            segments += [
                Segment(f"\x1b[{x + 1}G{cells[x]}\x1b[{end + 1}G", style, _NO_WIDTH)
                for x in range(start, end)
                if cells[x].strip()
            ]
        start = end
    return segments


_NO_WIDTH = [(ControlType.CURSOR_MOVE_TO_COLUMN,)]
