"""Which part of a map is shown, when the window is smaller than the map."""

from undercroft.engine.frame import Frame
from undercroft.engine.grid import Point, manhattan
from undercroft.terminal.ui.canvas import clamped

# The camera moves when you come this near an edge: near enough to see across any room.
MARGIN_X, MARGIN_Y = 12, 5


class Camera:
    """It moves seldom, wastes no room on what is unknown, and keeps enemies in view."""

    def __init__(self, stage_name: str) -> None:
        self._corner: tuple[int | None, int | None] = None, None
        self._stage_name = stage_name
        self._stage: object = None

    def corner(
        self,
        frame: Frame,
        cursor: Point | None,
        width: int,
        height: int,
        keep: list[Point] | None = None,
    ) -> Point:
        """The top left tile of the window. `keep` is what to keep in view, if not the enemies."""
        if (stage := frame.status.get(self._stage_name)) != self._stage:
            self._corner, self._stage = (None, None), stage
        keep = [(other.x, other.y) for other in frame.others] if keep is None else keep
        keep = sorted(keep, key=lambda tile: -manhattan(tile, frame.you))
        xs, ys = zip(*([cursor] if cursor else [*keep, frame.you]), strict=True)
        rows = {y: row for y, row in enumerate(frame.map) if row.strip()} or {0: ""}
        west = min(len(row) - len(row.lstrip()) for row in rows.values())
        east = max(len(row.rstrip()) for row in rows.values())
        across, down = (0, 0) if cursor else (MARGIN_X, MARGIN_Y)
        left = _scrolled(self._corner[0], width, range(west, east), xs, across)
        top = _scrolled(self._corner[1], height, range(min(rows), max(rows) + 1), ys, down)
        self._corner = corner = (
            clamped(left, 0, len(frame.map[0]) - width),
            clamped(top, 0, len(frame.map) - height),
        )
        return corner


def _scrolled(
    start: int | None, window: int, known: range, wanted: tuple[int, ...], margin: int
) -> int:
    """Along one axis. If not all of `wanted` fit, the later ones are shown."""
    if len(known) <= window:
        if start is None or not known.stop - window <= start <= known.start:
            start = known.start - (window - len(known)) // 2
    else:
        margin = min(margin, window // 3)
        if start is None or not start + margin <= wanted[-1] < start + window - margin:
            start = wanted[-1] - window // 2
        start = clamped(start, known.start, known.stop - window)
    for place in wanted:
        start = clamped(start, place - window + 1, place)
    return start
