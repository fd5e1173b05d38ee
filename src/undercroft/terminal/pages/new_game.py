"""Before a run of a game that has more to choose than a difficulty: all its options at once."""

from collections.abc import Callable
from functools import partial

from undercroft.engine.entry import Entry
from undercroft.engine.setup import Chosen, Option, Value
from undercroft.terminal.games import view_of
from undercroft.terminal.ui.canvas import Canvas, clamped, wrapped
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

_WIDTH = 80
_CARD_HEIGHT, _PICTURE_HEIGHT = 12, 6
_TICKS_IN_A_ROW = 5


def newest_options(entry: Entry) -> tuple[Option, ...]:
    return entry.versions[max(entry.versions)]


def needs_choosing(entry: Entry) -> bool:
    return any(option.name != "difficulty" for option in newest_options(entry))


class NewGamePage(Page):
    """The difficulty is a scale, choices to mix are ticks, and any others are cards."""

    min_size = (_WIDTH, 23)

    def __init__(
        self, app: App, entry: Entry, chosen: Chosen, start: Callable[[Chosen], object]
    ) -> None:
        super().__init__(app)
        self._view, self._start, self._options = view_of(entry), start, newest_options(entry)
        self._chosen: dict[str, Value] = {
            each.name: each.checked(chosen.get(each.name) or each.default) for each in self._options
        }
        # What the arrows move through. The row after the last is the button that starts.
        self._rows = [(option, names) for option in self._options for names in _rows_of(option)]
        self._row = next((n for n, (each, _) in enumerate(self._rows) if _has_cards(each)), 0)
        self._column = 0

    def paint(self, canvas: Canvas) -> None:
        page, y = canvas.middle(_WIDTH, 23), 2
        page.centre(0, f"A new game of {self._view.entry.title}", "accent")
        for option in self._options:
            paint = self._paint_cards if _has_cards(option) else self._paint_scale
            y += (self._paint_ticks if option.many else paint)(page.part(0, y), option)
        button = page.part(0, min(y, page.height - 1), height=1).middle(13, 1)
        is_selected = self._row == len(self._rows)
        button.centre(
            0, *(("▸   Start   ◂", "chosen") if is_selected else ("[   Start   ]", "bar"))
        )
        button.button(self._begin)

    def key_hints(self) -> list[tuple[str, str]]:
        enter = "add or remove" if self._tick else "start"
        return [("←→", "choose"), ("↑↓", "row"), ("Enter", enter), self.back_hint()]

    def press(self, key: Key) -> None:
        if key.vertical:
            self._row = (self._row + key.vertical) % (len(self._rows) + 1)
        elif key.horizontal and self._row < len(self._rows):
            self._step(key.horizontal)
        elif key.action != "choose":
            super().press(key)
        elif not key.held:
            self._pick(*self._tick) if self._tick else self._begin()

    @property
    def _tick(self) -> tuple[Option, str] | None:
        """The one that is selected, if any."""
        if self._row == len(self._rows) or not self._rows[self._row][0].many:
            return None
        option, names = self._rows[self._row]
        return option, names[clamped(self._column, 0, len(names) - 1)]

    def _step(self, step: int) -> None:
        option, names = self._rows[self._row]
        now = self._tick[1] if self._tick else str(self._chosen[option.name])
        name = names[(names.index(now) + step) % len(names)]
        (self._select if option.many else self._pick)(option, name)

    def _select(self, option: Option, name: str) -> None:
        self._row = next(
            n for n, row in enumerate(self._rows) if row[0] is option and name in row[1]
        )
        if option.many:
            self._column = self._rows[self._row][1].index(name)

    def _pick(self, option: Option, name: str) -> None:
        self._select(option, name)
        now = self._chosen[option.name]
        self._chosen[option.name] = option.checked([*{*now} ^ {name}]) if option.many else name

    def _begin(self) -> None:
        self.close()
        self._start(self._chosen)

    def _is_on(self, option: Option) -> bool:
        return self._row < len(self._rows) and self._rows[self._row][0] is option

    def _label(self, option: Option, name: str, text: str) -> tuple[str, str]:
        """Marked if it is chosen, and lit if the arrows would change it."""
        if name != self._chosen[option.name]:
            return f"  {text}  ", "soft"
        return (f"▸ {text} ◂", "chosen") if self._is_on(option) else (f"[ {text} ]", "accent")

    # Each of these returns the rows that it used.

    def _paint_scale(self, canvas: Canvas, option: Option) -> int:
        x = canvas.put(2, 0, option.name.capitalize(), "accent") + 2
        for steps, name in enumerate(option.choices, 1):
            end = canvas.put(x, 0, *self._label(option, name, f"{'●' * steps} {name}"))
            canvas.part(x, 0, end - x, 1).button(partial(self._pick, option, name))
            x = end + 1
        if self._is_on(option):
            canvas.put(2, 1, option.choices[str(self._chosen[option.name])], "tip")
        return 2

    def _paint_cards(self, canvas: Canvas, option: Option) -> int:
        width = canvas.width // len(option.choices)
        for n, (name, words) in enumerate(option.choices.items()):
            card = canvas.part(n * width, 0, width, _CARD_HEIGHT)
            is_chosen = name == self._chosen[option.name]
            card.box(ink="accent" if is_chosen else "faint")
            card.centre(0, *self._label(option, name, name.upper()))
            rows, ink = self._view.portrait(name)
            left = (width - max(map(len, rows), default=0)) // 2
            for y, row in enumerate(rows, 1):
                card.put(left, y, row, ink if is_chosen else "faint")
            for y, line in enumerate(wrapped(words, width - 2), _PICTURE_HEIGHT + 1):
                card.part(1, 0, width - 2, _CARD_HEIGHT - 1).centre(
                    y, line, "strong" if is_chosen else "soft"
                )
            card.button(partial(self._pick, option, name))
        return _CARD_HEIGHT

    def _paint_ticks(self, canvas: Canvas, option: Option) -> int:
        rows, width = _rows_of(option), canvas.width // _TICKS_IN_A_ROW
        canvas.rule(0, f"{option.name.capitalize()}: take any, or none")
        for y, names in enumerate(rows, 1):
            for n, name in enumerate(names):
                cell, is_taken = (
                    canvas.part(n * width, y, width, 1),
                    name in self._chosen[option.name],
                )
                ink = "chosen" if self._tick == (option, name) else "gold" if is_taken else ""
                cell.put(1, 0, f"[{'x' if is_taken else ' '}] {name}", ink)
                pick, select = (
                    partial(self._pick, option, name),
                    partial(self._select, option, name),
                )
                cell.link(lambda *_, act=pick: act(), lambda *_, act=select: act())
        if self._tick and self._tick[0] is option:
            canvas.part(1, len(rows) + 1, height=2).paragraph(
                0, option.choices[self._tick[1]], "tip"
            )
        return len(rows) + 3


def _has_cards(option: Option) -> bool:
    return not option.many and option.name != "difficulty"


def _rows_of(option: Option) -> list[list[str]]:
    names, length = list(option.choices), _TICKS_IN_A_ROW if option.many else len(option.choices)
    return [names[start : start + length] for start in range(0, len(names), length)]
