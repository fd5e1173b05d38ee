"""Pages of scrolling text: a game's help, and its log."""

from collections.abc import Callable, Iterator

from rich.cells import cell_len

from undercroft.engine.entry import Entry
from undercroft.settings.keys import Keymap
from undercroft.terminal.canvas import Canvas, Span, wrapped
from undercroft.terminal.choices import jumped
from undercroft.terminal.keyboard import Key
from undercroft.terminal.page import Page, Shell
from undercroft.terminal.view import View

WIDTH = 96

Line = list[Span]


class Reader(Page):
    """`lines` lays the text out for a canvas. The key of the action `opener` closes it again."""

    def __init__(
        self,
        shell: Shell,
        entry: Entry,
        title: str,
        lines: Callable[[Canvas], list[Line]],
        opener: str,
        top: int = 0,
    ) -> None:
        super().__init__(shell, entry)
        self._title, self._lay_out, self._opener, self._top = title, lines, opener, top
        self._lines: list[Line] = []
        self._width = self._height = 0

    def paint(self, canvas: Canvas) -> None:
        frame = canvas.middle(WIDTH, canvas.height)
        inside = frame.box(self._title)
        if inside.width != self._width:
            self._lines = self._lay_out(inside)
        self._width, self._height = inside.width, inside.height
        self._top = min(self._top, self._last_top)
        for y, line in enumerate(self._lines[self._top : self._top + inside.height]):
            inside.spans(0, y, line)
        if self._top < self._last_top:
            frame.put(frame.width - 11, frame.height - 1, " ↓ more ", "accent")

    @property
    def _last_top(self) -> int:
        return max(0, len(self._lines) - self._height)

    def hints(self) -> list[tuple[str, str]]:
        return [("↑↓", "scroll"), ("PgUp PgDn", "page"), self.back_hint()]

    def press(self, key: Key) -> None:
        if (top := jumped(self._top, self._last_top + 1, key, self._height - 1)) is not None:
            self._top = top
        elif key.action in ("choose", self._opener):
            self.close()
        else:
            super().press(key)


def log_page(shell: Shell, entry: Entry, log: list[tuple[int, str]]) -> Reader:
    def lines(canvas: Canvas) -> list[Line]:
        width = canvas.width
        return [
            [(f"{'' if n else turn:>6}  ", "faint"), (line, "")]
            for turn, message in log
            for n, line in enumerate(
                wrapped(message, width - 8) if len(message) > width - 8 else [message]
            )
        ]

    return Reader(shell, entry, "Messages, by turn", lines, "log", top=10**9)


def help_page(shell: Shell, entry: Entry, view: View) -> Reader:
    keymap = Keymap(shell.settings.bindings, entry)

    def lines(canvas: Canvas) -> list[Line]:
        width = canvas.width
        sections = {
            "Keys": _in_columns(list(_keys(entry, keymap, view)), width),
            "On the map": _in_columns(view.legend(canvas.theme), width),
        }
        for heading, text in entry.help.items():
            sections[heading] = [[(line, "")] for line in wrapped(text, width)]
        return [
            line for name, body in sections.items() for line in ([(name, "accent")], *body, [])
        ][:-1]

    return Reader(shell, entry, f"How to play {entry.title}", lines, "help")


def _keys(entry: Entry, keymap: Keymap, view: View) -> Iterator[tuple[Span, str]]:
    keys = [
        (f"arrows, {keymap.moves}", "move"),
        *((keymap.fill(keys), does) for keys, does in view.own_keys),
        *((keymap.keys[action.name], action.label.lower()) for action in entry.actions),
        (keymap.keys["leave"], "leave"),
    ]
    return (((key, "strong"), does) for key, does in keys)


def _in_columns(pairs: list[tuple[Span, str]], width: int) -> list[Line]:
    """As many columns as fit, each as wide as its own longest pair."""
    for count in (4, 3, 2, 1):
        rows = -(-len(pairs) // count)
        columns = [pairs[start : start + rows] for start in range(0, len(pairs), rows)]
        sizes = [
            (
                max(cell_len(sign) for (sign, _), _ in column),
                max(len(text) for _, text in column) + 3,
            )
            for column in columns
        ]
        if sum(signs + 1 + texts for signs, texts in sizes) - 3 <= width:
            break
    lines: list[Line] = [[] for _ in range(rows)]
    for column, (signs, texts) in zip(columns, sizes, strict=True):
        for line, ((sign, ink), text) in zip(lines, column, strict=False):
            line += [(sign, ink), (" " * (signs + 1 - cell_len(sign)) + text.ljust(texts), "soft")]
    return lines
