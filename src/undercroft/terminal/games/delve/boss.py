"""The card that announces a boss, as its gates fall."""

from undercroft.engine.frame import Frame, Other
from undercroft.games.delve.versions import ruleset_in
from undercroft.terminal.games.delve.portraits import boss_portrait
from undercroft.terminal.games.fight.palette import act_of, rule_of
from undercroft.terminal.play.topics import paint_rule
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import App, Page

_PORTRAIT_WIDTH = 20


class BossCard(Page):
    min_size = (80, 23)

    def __init__(self, app: App, frame: Frame, boss: Other) -> None:
        super().__init__(app)
        self._boss, self._act, self._rules = boss, act_of(frame), ruleset_in(frame)

    def paint(self, canvas: Canvas) -> None:
        kind = self._boss.kind
        inside = canvas.middle(80, 23).box(ink=self._act)
        portrait = inside.part(0, 0, _PORTRAIT_WIDTH).middle(_PORTRAIT_WIDTH, 11)
        for y, row in enumerate(boss_portrait(kind)):
            portrait.put(1, y, row, self._act)
        text = inside.part(_PORTRAIT_WIDTH, 1)
        text.put(0, 0, f"  {' '.join(f'the {kind}'.upper())}  ", "alarm")
        paint_rule(text.part(0, 2), rule_of(self._rules, kind))
        canvas.button(self.close)

    def key_hints(self) -> list[tuple[str, str]]:
        return [("Enter", "fight")]

    def press(self, key: Key) -> None:
        if key.action in ("choose", "back", "leave"):
            self.close()
