"""Asking for the player's name, low on the end screen so that the result stays in view."""

from collections.abc import Callable

from undercroft.settings.values import checked
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.dialogs import Prompt
from undercroft.terminal.ui.page import App


class NamePrompt(Prompt):
    def __init__(self, app: App, present: str, sign: Callable[[str], object]) -> None:
        def accept(typed: str) -> None:
            sign(str(checked("name", typed.strip() or present)))

        text = f"For your cards and the leaderboard. Leave it empty to stay {present}."
        super().__init__(app, "Your name", text, accept, accepts_empty=True)
        app.keyboard.ignore_held_key()

    def paint(self, canvas: Canvas) -> None:
        page = canvas.middle(80, 23)
        inside = page.part(0, page.height - 5).box(self._title, "accent")
        inside.put(0, 0, self._text)
        self.paint_answer(inside.part(0, 1))
