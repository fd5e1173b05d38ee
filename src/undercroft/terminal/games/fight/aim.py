"""A signature move, an item or a step that is being aimed, and is not yet made."""

from undercroft.engine.commands import Refused
from undercroft.engine.frame import Frame
from undercroft.engine.game import Preview
from undercroft.engine.grid import Point
from undercroft.games.fight.seeing.narration import told
from undercroft.runs.run import Run
from undercroft.terminal.games.fight.state import aimed, signature_in
from undercroft.terminal.ui.canvas import Span


class Aim:
    """`verb` is the command less its direction. If it has only one use, that is shown at once."""

    def __init__(self, run: Run, verb: str) -> None:
        self._run, self.verb = run, verb
        self.command: str | None = None
        self.preview: Preview | None = None
        # The direction that the player has given, as opposed to the only one that there is.
        self.way: str | None = None
        self.messages: list[Span] = [("Which way?", "tip")]
        if len(uses := uses_of(run.frame, verb)) == 1:
            self.show(uses[0])

    def point(self, way: str) -> None:
        self.way = way
        self.show(aimed(self.verb, way))

    def show(self, command: str) -> None:
        try:
            self.preview = self._run.ask(f"preview {command}").preview
        except Refused as refusal:
            self.command, self.preview, self.messages = None, None, [(str(refusal), "bad")]
        else:
            frame = self._run.frame
            places = [(other.kind, (other.x, other.y)) for other in frame.others]
            lines = told(self.preview.events, places, signature_in(frame)) if self.preview else []
            self.command = command
            self.messages = [(line, "tip") for line in lines or ["Nobody is hurt."]]


def uses_of(frame: Frame, verb: str) -> list[str]:
    return [command for command in frame.forecast if f"{command} ".startswith(f"{verb} ")]


def way_to(start: Point, end: Point) -> str | None:
    """The direction of a tile that is in line."""
    across, down = end[0] - start[0], end[1] - start[1]
    if bool(across) == bool(down):
        return None
    return "right" if across > 0 else "left" if across else "down" if down > 0 else "up"
