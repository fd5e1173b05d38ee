"""Everything about one game of Coin Race at one moment."""

from typing import Literal

from msgspec import Struct

from undercroft.engine.events import Event
from undercroft.games.coins.board import WALLS, Board
from undercroft.games.coins.dealing import Puzzle
from undercroft.games.coins.race import Position, opening
from undercroft.games.coins.tiles import Tile, Tiles

Phase = Literal["walls", "race", "over"]


class State(Struct):
    """`history` is the position after each step, which is what undo and the review go back on."""

    puzzle: Puzzle
    walls: list[Tile] = []
    history: list[Position] = []
    aided: bool = False
    messages: list[str] = []
    events: list[Event] = []

    @property
    def board(self) -> Board:
        """The board with the player's walls, and every coin where it began."""
        return Board(self.floor, self.puzzle.board.coins)

    @property
    def floor(self) -> Tiles:
        return self.puzzle.board.floor & ~sum(self.walls)

    @property
    def walls_left(self) -> int:
        return WALLS - len(self.walls)

    @property
    def position(self) -> Position:
        return self.history[-1] if self.history else opening(self.puzzle.board)

    @property
    def phase(self) -> Phase:
        if self.walls_left:
            return "walls"
        return "race" if self.position.coins else "over"
