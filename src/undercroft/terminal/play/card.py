"""The result card on an end screen, with how to send it."""

from msgspec import Struct
from rich.cells import cell_len

from undercroft.terminal.ui.canvas import Canvas, Span, clipped, wrapped
from undercroft.terminal.ui.theme import Theme

_COMMAND = "`undercroft challenge last`"
_HINT_SIGN = "💡"
# Each differs in shape too, for a screen with no colours.
_STAND_INS = {
    "🟩": ("+ ", "green"),
    "🟨": ("~ ", "yellow"),
    "🟧": ("- ", "red"),
    "⬜": ("? ", "soft"),
    "🟥": ("! ", "red"),
    "🏆": ("WIN", "gold"),
    "💀": ("X", "bad"),
    "🚪": ("-", "soft"),
    "🟡": ("$ ", "gold"),
    "👾": ("M ", "red"),
    "⬛": (". ", "soft"),
    "⭐": ("*", "gold"),
}

Line = list[Span]


class Card(Struct):
    """`lines` are a title, the rows of a picture, and the result. Copy sends `text`."""

    lines: list[str]
    text: str
    # Whether the run is stored, so that the command line can print its code.
    stored: bool
    is_reply: bool
    short: str | None = None  # for chats that `text` is too long for
    copied: bool = False
    question: str | None = None


def paint_card(canvas: Canvas, card: Card) -> None:
    """Where room is short, the card's title goes first, and how to send it stays."""
    heading, how = _sending(card)
    if len(both := f"{heading}: {' '.join(how)}") + 6 <= canvas.width:
        heading, how = both, []
    canvas.rule(0, heading)
    title, *rows, result = card.lines
    if not canvas.theme.emoji:
        result = result.removesuffix(_HINT_SIGN)  # its words say so too
    picture = picture_spans("".join(rows), canvas.theme)
    body = [picture, *_lines(result, "strong", canvas.width)]
    notes = [[(line, "tip")] for line in how] + _lines(card.question or "", "gold", canvas.width)
    room = canvas.height - 1 - len(notes)
    if len(body) < room:
        whole = _lines(title, "soft", canvas.width)
        fits = len(whole) + len(body) <= room
        body[:0] = whole if fits else [[(clipped(title, canvas.width), "soft")]]
    elif len(body) > room:
        rest = canvas.width - sum(cell_len(text) for text, _ in picture) - 2
        body = [[*picture, (f"  {clipped(result, rest)}" if rest > 20 else "", "strong")]]
    for y, line in enumerate(body[: max(0, room)] + notes, 1):
        canvas.spans(0, y, line)


def picture_spans(emoji: str, theme: Theme) -> Line:
    return [(emoji, "")] if theme.emoji else [_STAND_INS.get(each, (each, "")) for each in emoji]


def _sending(card: Card) -> tuple[str, list[str]]:
    if card.copied:
        return "Copied", ["if nothing pastes, run", _COMMAND] if card.stored else []
    heading = "Send it back" if card.is_reply else "Challenge a friend"
    return heading, ["choose Copy, or run", _COMMAND] if card.stored else ["choose Copy"]


def _lines(text: str, ink: str, width: int) -> list[Line]:
    return [[(line, ink)] for line in wrapped(text, width)]
