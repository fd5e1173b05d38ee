"""Coin Race's end screen: the review, beside the position that it speaks of."""

from undercroft.runs.run import Review
from undercroft.terminal.canvas import Canvas
from undercroft.terminal.games.coins.view import CoinsView, paint_beside_board, paint_scores
from undercroft.terminal.pages.end import ABANDONED, End
from undercroft.terminal.pages.play import Play
from undercroft.terminal.view import Scene

_VERDICTS = {"won": ("YOU WIN", "prey"), "lost": ("THE MONSTER WINS", "alarm")}


class CoinsEnd(End):
    least = CoinsView.least

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._review = self.run.review() or Review("")

    def paint(self, canvas: Canvas) -> None:
        panel = paint_beside_board(
            canvas, Scene(self._review.moment or self.run.frame, pointed=self._review.tiles)
        )
        verdict, ink = _VERDICTS.get(self.score.outcome, ABANDONED)
        panel.put(0, 0, f"  {verdict}  ", ink)
        panel.put(0, 1, self.standing, "soft")
        paint_scores(panel.part(0, 3), self.run.frame)
        y = panel.paragraph(6, self._review.text)
        if self._review.moment:
            played, better = ("×", "barred-tile"), ("*", "hinted-tile")
            panel.spans(
                0,
                y,
                [
                    ("Shown then: ", "soft"),
                    played,
                    (" yours ", "soft"),
                    better,
                    (" better", "soft"),
                ],
            )
        self.paint_share(panel.part(0, y + 1, height=panel.height - y - 3))
        self.choices.paint_across(panel.part(0, panel.height - 2, 28))

    def hints(self) -> list[tuple[str, str]]:
        *choosing, leaving = super().hints()
        return [*choosing, (self.keymap.keys["new"], "new game"), leaving]
