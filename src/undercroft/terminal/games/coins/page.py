"""Coin Race's keys and mouse."""

from msgspec import structs

from undercroft.engine.commands import Refused
from undercroft.engine.frame import Frame, figure
from undercroft.engine.game import Answer
from undercroft.engine.grid import DIRECTIONS, Point, manhattan
from undercroft.runs.run import Reply
from undercroft.terminal.play.look import move_cursor
from undercroft.terminal.play.page import PlayPage
from undercroft.terminal.play.view import ViewState
from undercroft.terminal.ui.keyboard import Key


class CoinsPage(PlayPage):
    """There is a cursor while walls are being placed."""

    _preview: Answer | None = None
    _hinted: tuple[Point, ...] = ()
    _aimed: Point | None = None

    @property
    def cursor(self) -> Point | None:
        if self.run.frame.status["phase"] != "walls":
            return None
        return self._aimed or _free_tile_near_middle(self.run.frame)

    def view_state(self) -> ViewState:
        state = super().view_state()
        state.cursor, state.hinted = self.cursor, self._hinted
        if preview := self._preview:
            state.route = preview.tiles
            state.frame = structs.replace(state.frame, arrivals=list(preview.arrivals))
        return state

    def game_key_hints(self) -> list[tuple[str, str]]:
        move, *actions = super().game_key_hints()
        finish = self.keymap.keys["finish"], "finish"
        actions.remove(finish)
        if self.cursor:
            return [move, ("Enter", "wall"), *actions]
        return [move, *([finish] if figure(self.run.frame, "settled") else []), *actions]

    def act(self, key: Key) -> None:
        if self.cursor and key.action in DIRECTIONS:
            self.hover(move_cursor(self.run.frame, self.cursor, key.action))
        elif self.cursor and key.action == "choose":
            self._place_wall(self.cursor, held=key.held)
        else:
            super().act(key)

    def click(self, tile: Point) -> None:
        if self.cursor:
            self._place_wall(tile)
        else:
            super().click(tile)

    def hover(self, tile: Point) -> None:
        if not self.cursor:
            super().hover(tile)
            return
        self._aimed = tile
        try:
            preview = self.run.ask(f"preview {tile[0]} {tile[1]}")
        except Refused as refusal:
            self._preview, self.tile_description = None, (str(refusal), "bad")
        else:
            self._preview, self.tile_description = preview, (preview.text, "tip")

    def on_accepted(self, reply: Reply) -> None:
        super().on_accepted(reply)
        self._hinted = reply.answer.tiles if reply.answer else ()
        if self.cursor and self._hinted:
            self.hover(self._hinted[0])
            self.tile_description = None

    def after_move(self) -> None:
        self._preview, self._hinted = None, ()
        super().after_move()

    def _place_wall(self, tile: Point, *, held: bool = False) -> None:
        self._aimed = tile
        self.send(f"wall {tile[0]} {tile[1]}", held=held)


def _free_tile_near_middle(frame: Frame) -> Point:
    middle = len(frame.map[0]) // 2, len(frame.map) // 2
    refused = {(refusal.x, refusal.y) for refusal in frame.refusals}
    tiles = [(x, y) for y, row in enumerate(frame.map) for x in range(len(row))]
    return min(tiles, key=lambda tile: (tile in refused, manhattan(tile, middle)))
