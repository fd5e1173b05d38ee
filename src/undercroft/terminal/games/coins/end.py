"""Coin Race's end screen: the final board, with the review beside it."""

from undercroft.engine.game import Answer
from undercroft.terminal.canvas import Canvas
from undercroft.terminal.games.coins.view import CoinsView, paint_beside_board, paint_scores
from undercroft.terminal.pages.end import End
from undercroft.terminal.pages.play import Play
from undercroft.terminal.view import Scene

_VERDICTS = {"won": ("YOU WIN", "prey"), "lost": ("THE MONSTER WINS", "alarm")}


class CoinsEnd(End):
    least = CoinsView.least

    def __init__(self, play: Play) -> None:
        super().__init__(play)
        self._review = self.run.review() or Answer("")

    def paint(self, canvas: Canvas) -> None:
        sharing = self.choices.all[self.choices.index].label == "Copy"
        panel = paint_beside_board(canvas, Scene(self.run.frame, pointed=self._review.tiles))
        verdict, ink = _VERDICTS.get(self.score.outcome, ("ABANDONED", "chosen"))
        panel.put(0, 0, f"  {verdict}  ", ink)
        paint_scores(panel.part(0, 2), self.run.frame)
        words = panel.part(0, 5, height=panel.height - 6 - len(self.choices.all))
        if sharing:
            y = words.paragraph(0, self.share_title, "accent")
            for line in self.share[:3]:
                y = words.paragraph(y, line)
        else:
            y = words.paragraph(0, self._review.text)
            words.paragraph(words.paragraph(y + 1, self.standing, "soft"), self.record, "soft")
        self.choices.paint(panel.part(0, panel.height - len(self.choices.all), 20))

    def hints(self) -> list[tuple[str, str]]:
        new = self.keymap.keys["new"], "new game"
        return [("↑↓", "select"), ("Enter", "choose"), new, self.back_hint("leave")]
