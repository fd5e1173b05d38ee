"""Rogue's backpack: a tab for each kind, and a digit for each item."""

from functools import partial

from undercroft.engine.frame import Slot
from undercroft.settings.keys import latin
from undercroft.terminal.canvas import Canvas
from undercroft.terminal.choices import Choice, Choices, paint_tabs
from undercroft.terminal.keyboard import Key
from undercroft.terminal.page import Page
from undercroft.terminal.pages.play import Play

# The action that opens each pocket, and the kind of item in it.
POCKETS = {"weapons": "weapon", "food": "food", "elixirs": "elixir", "scrolls": "scroll"}
_KINDS = list(POCKETS.values())
_VERBS = {"weapon": "wield", "food": "eat", "elixir": "drink", "scroll": "read"}


class Backpack(Page):
    floating = True

    def __init__(self, play: Play, kind: str | None) -> None:
        super().__init__(play.shell, play.run.entry)
        self._play = play
        self._carried = play.run.frame.inventory
        self._turn_to(_KINDS.index(kind or (self._carried[0].kind if self._carried else _KINDS[0])))

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.middle(64, 14).box("Backpack", "accent")
        keys = self.keymap.keys
        tabs = [f"{keys[name]} {name} {len(self._pocket(kind))}" for name, kind in POCKETS.items()]
        paint_tabs(inside, tabs, _KINDS.index(self._kind), self._turn_to)
        self._choices.paint(inside.part(0, 2))
        if not self._choices.all:
            inside.centre(5, "Nothing in this pocket.", "soft")

    def hints(self) -> list[tuple[str, str]]:
        verb = _VERBS[self._kind]
        using = [("1-9 Enter", verb), ("↑↓", "select"), ("x", "drop")] if self._choices.all else []
        return [*using, ("←→", "pocket"), self.back_hint()]

    def press(self, key: Key) -> None:
        slots = self._pocket(self._kind)
        if key.digit == 0 and self._kind == "weapon":
            self._send("unwield")
        elif key.digit is not None:
            self._send(f"use {self._kind} {key.digit}")
        elif key.name == "delete" or (key.text and latin(key.text) == "x"):
            if self._choices.index < len(slots):
                self._send(f"drop {self._kind} {slots[self._choices.index].number}")
        elif key.action in POCKETS:
            self._turn_to(_KINDS.index(POCKETS[key.action]))
        elif key.action in ("left", "right") or key.name == "tab":
            step = -1 if key.action == "left" else 1
            self._turn_to((_KINDS.index(self._kind) + step) % len(_KINDS))
        elif key.action == "backpack":
            self.close()
        elif not self._choices.press(key):
            super().press(key)

    def _pocket(self, kind: str) -> list[Slot]:
        return [slot for slot in self._carried if slot.kind == kind]

    def _turn_to(self, tab: int) -> None:
        self._kind = _KINDS[tab]
        slots = self._pocket(self._kind)
        choices = [
            Choice(
                f"{slot.number}  {slot.name}",
                partial(self._send, f"use {slot.kind} {slot.number}"),
                slot.effect + (", in hand" if slot.in_use else ""),
            )
            for slot in slots
        ]
        if any(slot.in_use for slot in slots):
            choices.append(Choice("0  bare hands", partial(self._send, "unwield")))
        self._choices = Choices(choices)
        if self._kind == "weapon" and slots:  # of "+4 damage" and "+10 damage", the greater
            best = max(slots, key=lambda slot: (len(slot.effect), slot.effect, slot.in_use))
            self._choices.index = slots.index(best)

    def _send(self, command: str) -> None:
        self.close()
        self.shell.keyboard.halt()  # on a keypad, the digit would go on to be a step
        self._play.send(command)
