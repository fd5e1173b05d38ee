"""What this terminal can show, and the inks and glyphs that follow from it."""

import re
import sys
from functools import cache
from os import environ

from rich.style import Style

from undercroft.settings.values import Settings
from undercroft.terminal.ui.inks import INKS

_DARK, _LIGHT, _SIXTEEN, _NO_COLOUR = range(4)

# Pages are written with these glyphs, and shown with their stand-ins where need be.
_ASCII_GLYPHS = str.maketrans(
    "─━│┌┐└┘╭╮╰╯┼█▀▄░▒▁▂▃▅▆▇·•●×▸◂▴▾↑↓←→↖↗↙↘…♥",
    "--|+++++++++###.:__.=##..Ox><^v^v<>\\//\\~ ",
)


class Theme:
    def __init__(self, settings: Settings, colour_system: str | None) -> None:
        if environ.get("NO_COLOR") or colour_system is None:
            self._column = _NO_COLOUR
        elif colour_system not in ("256", "truecolor"):
            self._column = _SIXTEEN
        elif settings.theme == "auto":
            light = environ.get("COLORFGBG", "").rpartition(";")[2] in ("7", "15")
            self._column = _LIGHT if light else _DARK
        else:
            self._column = _LIGHT if settings.theme == "light" else _DARK
        self.ascii = settings.ascii or not _is_utf8()
        self.has_colour = self._column != _NO_COLOUR
        self.has_background = self._column in (_DARK, _LIGHT)
        linux_console = environ.get("TERM") == "linux"
        old_console = sys.platform == "win32" and "WT_SESSION" not in environ
        self.emoji = self.has_background and not (self.ascii or old_console or linux_console)
        self.escape_code = cache(self._escape_code)

    def style(self, ink: str) -> Style:
        """An ink is names laid over one another. `^name` writes in that ink's background."""
        return Style.combine(map(self._layer, ["page", *ink.split()]))

    def glyphs(self, text: str) -> str:
        return text.translate(_ASCII_GLYPHS) if self.ascii else text

    def _escape_code(self, ink: str) -> str:
        return "\x1b[0m" + self.style(ink).render(" ").partition(" ")[0]

    def _layer(self, name: str) -> Style:
        if name.startswith("^"):
            return Style(color=self._layer(name[1:]).bgcolor, bold=False)
        return _parsed(INKS[name][self._column])


@cache
def _parsed(style: str) -> Style:
    return Style.parse(re.sub(r"\d+", r"color(\g<0>)", style) or "none")


def _is_utf8() -> bool:
    if sys.platform == "win32":
        return True
    kind = environ.get("LC_CTYPE")
    if sys.flags.utf8_mode and kind == "C.UTF-8":  # Python's own doing, under LANG=C
        kind = None
    if locale := environ.get("LC_ALL") or kind or environ.get("LANG"):
        return "utf8" in locale.lower().replace("-", "")
    return environ.get("PYTHONUTF8") == "1"
