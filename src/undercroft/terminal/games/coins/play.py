"""Coin Race's keys and mouse."""

from undercroft.engine.commands import Refused
from undercroft.engine.frame import Frame
from undercroft.engine.grid import DIRECTIONS, Point, manhattan
from undercroft.runs.run import Reply, Run
from undercroft.terminal.choices import Choice
from undercroft.terminal.keyboard import Key
from undercroft.terminal.page import Page, Shell
from undercroft.terminal.pages.dialogs import Question
from undercroft.terminal.pages.play import Play
from undercroft.terminal.view import Scene, View


class CoinsPlay(Play):
    """There is a cursor while walls are being placed."""

    def __init__(self, shell: Shell, run: Run, view: View) -> None:
        super().__init__(shell, run, view)
        self._aimed = _free_tile_near_middle(run.frame)
        self._route: tuple[Point, ...] | None = None
        self._pointed: tuple[Point, ...] = ()
        self.settle()

    def scene(self) -> Scene:
        scene = super().scene()
        scene.route, scene.pointed = self._route, self._pointed
        return scene

    def own_hints(self) -> list[tuple[str, str]]:
        move, *actions = super().own_hints()
        return [move, *([("Enter", "wall")] if self.cursor else []), *actions]

    def press(self, key: Key) -> None:
        if key.action == "new":
            self._new_game()
        else:
            super().press(key)

    def act(self, key: Key) -> None:
        if self.cursor and key.action in DIRECTIONS:
            self.hover(self.moved(self.cursor, key.action))
        elif self.cursor and key.action == "choose":
            self.click(self.cursor)
        elif key.action == "hint":
            self.shell.work("Thinking", self._find_hint, self._show_hint)
        else:
            super().act(key)

    def click(self, tile: Point) -> None:
        if self.cursor:
            self.cursor = self._aimed = tile
            self.send(f"wall {tile[0]} {tile[1]}")
        else:
            super().click(tile)

    def hover(self, tile: Point) -> None:
        if not self.cursor:
            super().hover(tile)
            return
        self.cursor = self._aimed = tile
        try:
            preview = self.run.ask(f"preview {tile[0]} {tile[1]}")
        except Refused as refusal:
            self._route, self.remark = None, (str(refusal), "bad")
        else:
            self._route, self.remark = preview.tiles, (preview.text, "tip")

    def startles(self, before: Frame, after: Frame) -> bool:
        return after.status["phase"] != before.status["phase"]

    def settle(self) -> None:
        self.cursor = self._aimed if self.run.frame.status["phase"] == "walls" else None
        self._route, self._pointed = None, ()
        super().settle()

    def end_page(self) -> Page:
        from undercroft.terminal.games.coins.end import CoinsEnd

        return CoinsEnd(self)

    def _find_hint(self) -> Reply | Refused:
        try:
            return self.run.command("hint")
        except Refused as refusal:
            return refusal

    def _show_hint(self, reply: Reply | Refused) -> None:
        if isinstance(reply, Refused):
            self.refused(reply)
            return
        self.accepted(reply)
        self._pointed = reply.answer.tiles if reply.answer else ()
        if self.cursor and self._pointed:
            self.hover(self._pointed[0])
            self.remark = None

    def _new_game(self) -> None:
        if self.run.score or not self.run.begun:
            self.restart()
            return
        choices = [Choice("Deal a new board", self.restart), Choice("Play on", lambda: None)]
        self.shell.open(Question(self.shell, "New game", "This one counts as abandoned.", choices))


def _free_tile_near_middle(frame: Frame) -> Point:
    middle = len(frame.map[0]) // 2, len(frame.map) // 2
    refused = {(refusal.x, refusal.y) for refusal in frame.refusals}
    tiles = [(x, y) for y, row in enumerate(frame.map) for x in range(len(row))]
    return min(tiles, key=lambda tile: (tile in refused, manhattan(tile, middle)))
