"""Coin Race's layout: the board, and beside it the scores and what is being said."""

from collections.abc import Iterable
from typing import ClassVar

from undercroft.engine.frame import Frame, Other, Thing, figure
from undercroft.runs.run import Lesson
from undercroft.terminal.games.coins import map as board
from undercroft.terminal.games.coins.overlays import numbers
from undercroft.terminal.play.result import RunResult, paint_share
from undercroft.terminal.play.view import View, ViewState, paint_messages, seed_label
from undercroft.terminal.ui.canvas import Canvas, Span
from undercroft.terminal.ui.theme import Theme

BOARD = 46
_KEY_AT = 17
_PHASES = {"walls": "Place your walls", "race": "Race!", "over": "Game over"}
_MENU_PICTURE = Frame(
    game="coins",
    seed="",
    turn=0,
    outcome=None,
    map=["P..#..$", ".$...#.", "..#$.#.", "#.....M"],
    you=(0, 0),
    others=[Other("monster", 6, 3)],
    things=[Thing("coin", 6, 0, "coin")],
    marks={"yours": ((5, 2),), "route": ((6, 2), (6, 1), (6, 0))},
    status={},
    messages=[],
    legal=[],
)


class CoinsView(View):
    min_size = (72, 23)
    extra_help_keys: ClassVar = [("Enter, Space, click", "place a wall")]
    inks = board.BOARD_INKS
    replay_speed = 2
    verdicts: ClassVar = {"won": "YOU WIN", "lost": "THE MONSTER WINS"}

    def paint(self, canvas: Canvas, state: ViewState) -> None:
        panel = _paint_beside_board(canvas, state)
        frame = state.frame
        panel = panel.part(0, self._paint_heading(panel, state) + 1)
        panel.put(0, 0, f" {_PHASES.get(str(frame.status.get('phase')), '')} ", "chosen")
        panel.right(0, "unranked" if state.unranked and "idea" not in frame.status else "", "soft")
        _paint_scores(panel.part(0, 2), frame)
        counts = {"Coins left": "coins", "Walls left": "walls", "Par": "par"}
        for y, (label, name) in enumerate(counts.items(), 5):
            panel.spans(0, y, [(f"{label:13}", "soft"), (str(figure(frame, name)), "strong")])
        if frame.arrivals and state.legend and panel.width >= _KEY_AT + 16:
            panel.put(_KEY_AT, 5, "Turns to a coin:", "soft")
            panel.spans(_KEY_AT, 6, numbers("you", "monster", you_first=True))
        panel.rule(8)
        paint_messages(panel.part(0, 9), state)

    def _paint_heading(self, panel: Canvas, state: ViewState) -> int:
        """The game and seed, or a ladder board's title and idea. Returns the row after them."""
        status = state.frame.status
        if "idea" in status:
            panel.put(0, 0, str(status.get("title")), "accent")
            return min(5, panel.part(0, 0, height=5).paragraph(1, str(status["idea"])))
        x = panel.put(0, 0, self.entry.title, "accent")
        panel.put(x + 2, 0, str(status.get("difficulty")))
        panel.put(0, 1, seed_label(state, panel.width), "soft")
        return 2

    def paint_result(self, canvas: Canvas, result: RunResult) -> Canvas:
        """The review, beside the position that it speaks of."""
        review = result.review or Lesson("")
        shown = review.moment or result.frame
        page = canvas.middle(88, 23)
        panel = _paint_beside_board(page, ViewState(shown, hinted=review.tiles))
        x = panel.put(0, 0, *result.verdict)
        coins = f"{figure(result.frame, 'player')}-{figure(result.frame, 'monster')}"
        panel.put(x + 1, 0, coins, "strong")
        y = panel.paragraph(1, result.ranking, "soft")
        y = panel.paragraph(y + 1, review.text)
        if review.moment:
            key = [("×", "barred-tile"), (" yours ", "soft"), ("*", "hinted-tile")]
            panel.spans(0, y, [("Shown then: ", "soft"), *key, (" better", "soft")])
        _paint_scores(panel.part(0, y + 1), shown)
        paint_share(panel.part(0, y + 3, height=page.height - y - 4), result)
        return page.part(1, page.height - 1)

    def paint_menu_picture(self, canvas: Canvas) -> None:
        board.paint_squares(canvas.middle(30, 9), ViewState(_MENU_PICTURE))

    def met(self, frame: Frame) -> Iterable[str]:
        return ["arrivals"] * bool(frame.arrivals)

    def legend(self, theme: Theme) -> list[tuple[Span, str]]:
        pieces = {
            "you": board.YOU,
            "the monster": board.MONSTER,
            "coin": board.COIN,
            "wall": board.WALL,
            "your wall": board.YOUR_WALL,
        }
        return [
            *((_sign(piece, theme), name) for name, piece in pieces.items()),
            ((" ← ", "bad"), "its way to its next coin"),
            ((" ← ", "soft"), "its way on from there"),
            (("7/9", "you-first"), "turns to a coin: yours, its"),
        ]


def _sign(piece: board.Piece, theme: Theme) -> Span:
    return f" {piece.emoji} " if theme.emoji and piece.emoji else f"{piece.letters:^4}", piece.ink


def _paint_beside_board(canvas: Canvas, state: ViewState) -> Canvas:
    """Paint the board, and return the room beside it."""
    page = canvas.middle(88, 22)
    board.paint_board(page.part(1, 0, BOARD - 2), state)
    return page.part(BOARD, 0, page.width - BOARD - 1)


def _paint_scores(canvas: Canvas, frame: Frame) -> None:
    rivals = ((board.YOU, "You", "player"), (board.MONSTER, "Monster", "monster"))
    for y, (piece, name, key) in enumerate(rivals):
        coins = figure(frame, key)
        x = canvas.spans(0, y, [_sign(piece, canvas.theme), (f" {name:8}", "")])
        x = canvas.put(x, y, f"{coins} ", "strong")
        canvas.put(x, y, " ●" * min(coins, 5), "gold")
