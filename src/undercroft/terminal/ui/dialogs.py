"""Small floating pages: a notice, a question, a line of text."""

from collections.abc import Callable
from functools import partial

from rich.cells import cell_len

from undercroft.engine.text import printable
from undercroft.terminal.ui.canvas import Canvas, wrapped
from undercroft.terminal.ui.choices import Choice, Choices
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

WIDTH = 66
MAX_TYPED = 300


def dialog(canvas: Canvas, title: str, texts: list[str], rows: int = 0) -> Canvas:
    """Draw a box with paragraphs in it, and return `rows` of room below them."""
    width = min(WIDTH, canvas.width)
    lines = [line for text in texts for line in (*wrapped(text, width - 4), "")]
    inside = canvas.middle(width, len(lines) + rows + (4 if rows else 3)).box(title, "accent")
    for y, line in enumerate(lines, 1):
        inside.put(0, y, line)
    return inside.part(0, len(lines) + 1, height=rows)


def paint_field(canvas: Canvas, typed: str) -> None:
    """One row, with as much of the text's end as fits."""
    while typed and cell_len(typed) > canvas.width - 3:
        typed = typed[1:]
    canvas.put(0, 0, " " * canvas.width, "bar")
    canvas.spans(1, 0, [(typed, "strong bar"), ("_", "accent bar")])


class Notice(Page):
    floating = True

    def __init__(self, app: App, texts: list[str]) -> None:
        super().__init__(app)
        self._texts = texts
        app.keyboard.ignore_held_key()

    def paint(self, canvas: Canvas) -> None:
        dialog(canvas, "Please note", self._texts)
        canvas.button(self.close)

    def key_hints(self) -> list[tuple[str, str]]:
        return [("Enter", "go on")]

    def press(self, key: Key) -> None:
        if key.action in ("choose", "back", "leave"):
            self.close()


class Question(Page):
    floating = True

    def __init__(self, app: App, title: str, text: str, choices: list[Choice]) -> None:
        super().__init__(app)
        self._title, self._text = title, text
        self._choices = Choices([c._replace(act=partial(self._answer, c.act)) for c in choices])
        app.keyboard.ignore_held_key()

    def paint(self, canvas: Canvas) -> None:
        self._choices.paint(dialog(canvas, self._title, [self._text], len(self._choices.all)))

    def key_hints(self) -> list[tuple[str, str]]:
        return [("↑↓", "select"), ("Enter", "choose"), self.back_hint("cancel")]

    def press(self, key: Key) -> None:
        if not self._choices.press(key):
            super().press(key)

    def _answer(self, act: Callable[[], object]) -> None:
        self.close()
        self.app.keyboard.ignore_held_key()
        act()


def confirm(app: App, text: str, act: Callable[[], object], yes: str = "Yes") -> None:
    """No is the default, so that a key pressed twice confirms nothing."""
    choices = [Choice("No", lambda: None), Choice(yes, act)]
    app.open(Question(app, "Are you sure?", text, choices))


class Prompt(Page):
    """Asks for a line, or one key. `accept` refuses it with a ValueError, which is shown."""

    floating = takes_text = True

    def __init__(
        self,
        app: App,
        title: str,
        text: str,
        accept: Callable[[str], object],
        *,
        one_key: bool = False,
        typed: str = "",
        accepts_empty: bool = False,
    ) -> None:
        super().__init__(app)
        self._title, self._text, self._accept, self._one_key = title, text, accept, one_key
        self._typed, self._error, self._accepts_empty = typed, "", accepts_empty

    def paint(self, canvas: Canvas) -> None:
        self.paint_answer(dialog(canvas, self._title, [self._text], 3))

    def paint_answer(self, room: Canvas) -> None:
        paint_field(room, self._typed)
        room.paragraph(1, self._error, "bad")

    def key_hints(self) -> list[tuple[str, str]]:
        if self._one_key:
            return [("Enter, Esc", "cancel")]
        enter = "accept" if self._accepts_empty else "accept, or cancel if empty"
        return [("Enter", enter), ("Ctrl-U", "clear"), ("Esc", "cancel")]

    def press(self, key: Key) -> None:
        self._error = ""
        is_answer = self._accepts_empty or self._typed.strip()
        if key.name == "escape" or (key.name == "enter" and not is_answer):
            self.close()
        elif key.name == "enter":
            self._submit()
        elif key.name in ("backspace", "ctrl+u"):
            self._typed = self._typed[:-1] if key.name == "backspace" else ""
        elif self._one_key and key.text:
            self._typed = key.text
            self._submit()
            self._typed = ""
        else:
            self._typed = (self._typed + printable(key.text))[:MAX_TYPED]

    def _submit(self) -> None:
        self.close()
        try:
            self._accept(self._typed)
        except ValueError as error:
            self._error = str(error)
            self.app.open(self)
