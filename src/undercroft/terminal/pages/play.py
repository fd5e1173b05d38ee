"""The page on which a run is played. A game's own page adds its keys and its mouse."""

from functools import partial

from undercroft.engine.commands import Refused
from undercroft.engine.events import Attacked
from undercroft.engine.frame import Frame, Other
from undercroft.engine.grid import DIRECTIONS, Point, manhattan
from undercroft.runs.run import Behind, Reply, Run
from undercroft.runs.wish import Wish
from undercroft.settings.tips import Tips
from undercroft.terminal.canvas import Canvas, Span
from undercroft.terminal.keyboard import Key
from undercroft.terminal.page import Page, Shell
from undercroft.terminal.pages.dialogs import Notice
from undercroft.terminal.view import Scene, View

TICK = 1 / 60
WALK_TICKS = 18  # the longest that a many-step command is shown for
FLASH = 0.12
LAST_LOOK = 1.5  # how long the final frame stays before the end screen


class Play(Page):
    def __init__(self, shell: Shell, run: Run, view: View) -> None:
        super().__init__(shell, run.entry)
        self.run, self.view, self.least = run, view, view.least
        self.cursor: Point | None = None
        # A line about the last key or the tile pointed at. It is not part of the log.
        self.remark: Span | None = None
        self._fresh = len(run.frame.messages)
        self._walk: list[Frame] = []
        self._flashing = False
        self._ending = False
        self._warned = False
        self._tips = Tips(run.entry, stored=shell.lobby.stored)
        shell.after(0, self._warn)

    def scene(self) -> Scene:
        recent, frame = self.run.recent, self.run.frame
        split = max(0, len(recent) - self._fresh)
        news = [(message, "") for message in recent[split:]]
        tip = self._tips.tip(frame) if self.shell.settings.tips else None
        if self.remark:
            news.append(self.remark)
        elif tip:
            news.append((f"Tip: {self.keymap.fill(tip)}", "tip"))
        return Scene(
            self._walk[0] if self._walk else frame,
            recent[:split],
            news,
            self.cursor,
            flashing=self._flashing,
            unranked=self.run.unranked is not None,
            click=self._click,
            hover=self.hover,
        )

    def paint(self, canvas: Canvas) -> None:
        self.view.paint(canvas, self.scene())
        if self.run.warning:
            canvas.right(0, " NOT SAVED ", "alarm")

    def hints(self) -> list[tuple[str, str]]:
        if self.run.score:
            return [("Enter", "see the result"), self.back_hint("leave")]
        return [*self.own_hints(), (self.keymap.keys["help"], "help"), self.back_hint("leave")]

    def own_hints(self) -> list[tuple[str, str]]:
        keymap = self.keymap
        actions = [(keymap.keys[each.name], each.label.lower()) for each in self.run.entry.actions]
        return [(keymap.moves, "move"), *actions]

    def press(self, key: Key) -> None:
        self._walk.clear()
        if key.action == "leave":
            self.close()
        elif self.run.score:
            if key.action == "choose":
                self._show_end()
        elif key.action == "help":
            from undercroft.terminal.pages.reader import help_page

            self.shell.open(help_page(self.shell, self.run.entry, self.view))
        else:
            self.act(key)

    def act(self, key: Key) -> None:
        """Answer a key during play. Here an action is simply the command of that name."""
        if key.action and key.action not in ("choose", "back"):
            self.send(key.action)

    def click(self, tile: Point) -> None:
        """Step onto a neighbouring tile."""
        x, y = self.run.frame.you
        for way, (dx, dy) in DIRECTIONS.items():
            if tile == (x + dx, y + dy):
                self.send(way)

    def hover(self, tile: Point) -> None:
        if "look" in self.run.entry.questions and not self.run.score:
            self.describe(tile)

    def startles(self, before: Frame, after: Frame) -> bool:
        """Whether a held key should stop here, because there is something new to see."""
        return len(after.others) > len(before.others) or not all(
            any(_could_be(was, other) for was in before.others) for other in after.others
        )

    def send(self, command: str) -> None:
        before = self.run.frame
        try:
            reply = self.run.command(command)
        except Refused as refusal:
            self.refused(refusal)
            return
        if self.run.score or self.startles(before, self.run.frame):
            self.shell.keyboard.halt()
        self.accepted(reply)

    def accepted(self, reply: Reply) -> None:
        self.remark, self._fresh = None, len(reply.messages)
        if self.shell.settings.animation:
            self._animate(reply.frames)
        self._warn()
        self.settle()

    def refused(self, refusal: Refused) -> None:
        self.remark = str(refusal), "bad"
        if isinstance(refusal, Behind):
            self.shell.keyboard.halt()
            self.settle()

    def settle(self) -> None:
        """The game has moved on."""
        if self.run.score:
            self.shell.after(LAST_LOOK if self.shell.settings.animation else 0, self._show_end)

    def describe(self, tile: Point) -> None:
        try:
            self.remark = self.run.ask(f"look {tile[0]} {tile[1]}").text, "tip"
        except Refused as refusal:
            self.remark = str(refusal), "soft"

    def moved(self, tile: Point, way: str, steps: int = 1) -> Point:
        """A cursor after a step, kept on the map."""
        (dx, dy), rows = DIRECTIONS[way], self.run.frame.map
        x, y = tile[0] + dx * steps, tile[1] + dy * steps
        return max(0, min(x, len(rows[0]) - 1)), max(0, min(y, len(rows) - 1))

    def restart(self, wish: Wish | None = None) -> None:
        from undercroft.terminal.starting import start

        self._ending = self._ending or self.run.score is not None
        start(self.shell, self.run.entry, wish or Wish(difficulty=self.run.setup.difficulty), self)

    def uncovered(self) -> None:
        self._ending = False  # the end screen may have stepped aside for a look at the last turn

    def close(self) -> None:
        self._ending = True
        self.run.leave()
        super().close()

    def end_page(self) -> Page:
        """Built away from the screen's thread, since it may read a long recording."""
        from undercroft.terminal.pages.end import End

        return End(self)

    def _click(self, tile: Point) -> None:
        self._walk.clear()
        if self.run.score:
            self._show_end()
        else:
            self.click(tile)

    def _show_end(self) -> None:
        if not self._ending:
            self._ending = True
            self.shell.work("Adding up", self.end_page, self.shell.open)

    def _warn(self) -> None:
        if self.run.warning and not self._warned:
            self.shell.open(Notice(self.shell, [self.run.warning]))
        self._warned = self.run.warning is not None

    def _animate(self, frames: list[Frame]) -> None:
        if len(frames) > 1:
            self._walk = frames[: -1 : -(-len(frames) // WALK_TICKS)]
            self.shell.after(TICK, partial(self._walk_on, self._walk))
        self._flashing = any(isinstance(event, Attacked) for event in self.run.frame.events)
        if self._flashing:
            self.shell.after(FLASH, partial(setattr, self, "_flashing", False))

    def _walk_on(self, walk: list[Frame]) -> None:
        if walk:
            del walk[0]
            self.shell.after(TICK, partial(self._walk_on, walk))


def _could_be(was: Other, now: Other) -> bool:
    """Whether these may be one creature, a turn apart. None covers more than two tiles."""
    return was.kind == now.kind and manhattan((was.x, was.y), (now.x, now.y)) <= 2
