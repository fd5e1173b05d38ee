"""The card that announces a boss, as its gates fall."""

from undercroft.engine.frame import Frame, Other
from undercroft.terminal.games.delve.palette import act_of, rule_of
from undercroft.terminal.ui.canvas import Canvas, wrapped
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

_PORTRAITS = {
    "warden": """
   █▄ ▄██▄ ▄█
   ██████████
   █▄▄ ██ ▄▄█
   ▀███  ███▀
▄▄██▄▀█▄▄█▀▄██▄▄
████████████████
██ ██▀▄██▄▀██ ██
▀▀ ███▄▀▀▄███ ▀▀
   ███    ███
""",
    "hydra": """
      ▄██▄
▄██▄  █▄▄█  ▄██▄
█▄▄█  ▀██▀  █▄▄█
▀██▀   ██   ▀██▀
 ██▄   ██   ▄██
  ▀██▄▄██▄▄██▀
   ▄████████▄
  ████████████ ▄
   ▀█▀▀▀▀▀▀███▀
""",
    "lich": """
  █ ▄ ▄██▄ ▄ █
  ████████████
  ▄▄▄▄▄▄▄▄▄▄▄▄
 ██▀▀▀████▀▀▀██
 ██ ▀ ████ ▀ ██
 ▀█████▀▀█████▀
   ▀███▄▄███▀
    █ █  █ █
    ▀██████▀
""",
}
_PORTRAIT_WIDTH = 20


class BossCard(Page):
    floating = True

    def __init__(self, app: App, frame: Frame, boss: Other) -> None:
        super().__init__(app)
        self._boss, self._act = boss, act_of(frame)

    def paint(self, canvas: Canvas) -> None:
        kind, width = self._boss.kind, min(canvas.width - 2, 78)
        lines = wrapped(rule_of(kind), width - 4 - _PORTRAIT_WIDTH)
        inside = canvas.middle(width, max(9, len(lines) + 2) + 4).box(ink=self._act)
        for y, row in enumerate(_PORTRAITS.get(kind, "").splitlines()):
            inside.put(1, y, row, self._act)
        text = inside.part(_PORTRAIT_WIDTH, 1)
        text.put(0, 0, f"  {' '.join(f'the {kind}'.upper())}  ", "alarm")
        for y, line in enumerate(lines, 2):
            text.put(0, y, line)
        canvas.button(self.close)

    def key_hints(self) -> list[tuple[str, str]]:
        return [("Enter", "fight")]

    def press(self, key: Key) -> None:
        if key.action in ("choose", "back", "leave"):
            self.close()
