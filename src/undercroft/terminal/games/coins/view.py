"""Coin Race's layout: the board, and beside it the scores and what is being said."""

from typing import ClassVar

from undercroft.engine.frame import Frame, Other, Thing, figure
from undercroft.runs.run import Review
from undercroft.terminal.canvas import Canvas, Span
from undercroft.terminal.ending import Ending, paint_share
from undercroft.terminal.games.coins import board
from undercroft.terminal.theme import Theme
from undercroft.terminal.view import Scene, View, paint_messages, seed_label

BOARD = 46
_PHASES = {"walls": "Place your walls", "race": "Race!", "over": "Game over"}
_POSTER = Frame(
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
    least = (72, 23)
    own_keys: ClassVar = [("Enter, Space, click", "place a wall")]
    pace = 2
    verdicts: ClassVar = {"won": "YOU WIN", "lost": "THE MONSTER WINS"}

    def paint(self, canvas: Canvas, scene: Scene) -> None:
        panel = _paint_beside_board(canvas, scene)
        frame = scene.frame
        panel.spans(
            0, 0, [(self.entry.title, "accent"), (f"  {frame.status.get('difficulty')}", "")]
        )
        panel.put(0, 1, seed_label(scene, panel.width), "soft")
        panel.put(0, 3, f" {_PHASES.get(str(frame.status.get('phase')), '')} ", "chosen")
        panel.right(3, "unranked" if scene.unranked else "", "soft")
        _paint_scores(panel.part(0, 5), frame)
        for y, (label, name) in enumerate(
            (("Coins left", "coins"), ("Walls left", "walls"), ("Par", "par")), 8
        ):
            panel.spans(0, y, [(f"{label:13}", "soft"), (str(figure(frame, name)), "strong")])
        panel.rule(12)
        paint_messages(panel.part(0, 13), scene)

    def paint_ending(self, canvas: Canvas, ending: Ending) -> Canvas:
        """The review, beside the position that it speaks of."""
        review = ending.review or Review("")
        shown = review.moment or ending.frame
        panel = _paint_beside_board(canvas, Scene(shown, pointed=review.tiles))
        x = panel.put(0, 0, *ending.verdict)
        result = f"{figure(ending.frame, 'player')}-{figure(ending.frame, 'monster')}"
        panel.put(x + 1, 0, result, "strong")
        y = panel.paragraph(1, ending.standing, "soft")
        y = panel.paragraph(y + 1, review.text)
        if review.moment:
            key = [("×", "barred-tile"), (" yours ", "soft"), ("*", "hinted-tile")]
            panel.spans(0, y, [("Shown then: ", "soft"), *key, (" better", "soft")])
        _paint_scores(panel.part(0, y + 1), shown)
        paint_share(panel.part(0, y + 3, height=panel.height - y - 5), ending)
        return panel.part(0, panel.height - 2, 28)

    def paint_poster(self, canvas: Canvas) -> None:
        board.paint_squares(canvas.middle(30, 9), Scene(_POSTER))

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
            ((f" {board.trail_dot(theme)} ", "bad"), "its way on from there"),
        ]


def _sign(piece: board.Piece, theme: Theme) -> Span:
    return f" {piece.emoji} " if theme.emoji and piece.emoji else f"{piece.letters:^4}", piece.ink


def _paint_beside_board(canvas: Canvas, scene: Scene) -> Canvas:
    """Paint the board, and return the room beside it."""
    page = canvas.middle(88, 22)
    board.paint_board(page.part(1, 0, BOARD - 2), scene)
    return page.part(BOARD, 0, page.width - BOARD - 1)


def _paint_scores(canvas: Canvas, frame: Frame) -> None:
    rivals = ((board.YOU, "You", "player"), (board.MONSTER, "Monster", "monster"))
    for y, (piece, name, key) in enumerate(rivals):
        coins = figure(frame, key)
        x = canvas.spans(
            0, y, [_sign(piece, canvas.theme), (f" {name:8}", ""), (f"{coins} ", "strong")]
        )
        canvas.put(x, y, " ●" * min(coins, 5), "gold")
