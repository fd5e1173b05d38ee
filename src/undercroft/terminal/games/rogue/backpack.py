"""Rogue's backpack: a tab for each kind, and a digit for each row of like items."""

from functools import partial

from msgspec.structs import replace

from undercroft.engine.frame import Slot
from undercroft.settings.keys import latin
from undercroft.terminal.play.page import PlayPage
from undercroft.terminal.ui.canvas import Canvas
from undercroft.terminal.ui.choices import Choice, Choices, paint_tabs
from undercroft.terminal.ui.keyboard import Key
from undercroft.terminal.ui.page import Page

# The action that opens each pocket, and the kind of item in it.
POCKETS = {"weapons": "weapon", "food": "food", "elixirs": "elixir", "scrolls": "scroll"}
_KINDS = list(POCKETS.values())
_VERBS = {"weapon": "wield", "food": "eat", "elixir": "drink", "scroll": "read"}


class Backpack(Page):
    floating = True

    def __init__(self, play: PlayPage, kind: str | None) -> None:
        super().__init__(play.app, play.run.entry)
        self._play = play
        self._carried = play.run.frame.inventory
        self._select_tab(
            _KINDS.index(kind or (self._carried[0].kind if self._carried else _KINDS[0]))
        )

    def paint(self, canvas: Canvas) -> None:
        inside = canvas.middle(64, 14).box("Backpack", "accent")
        keys = self.keymap.keys
        tabs = [f"{keys[name]} {name} {len(self._pocket(kind))}" for name, kind in POCKETS.items()]
        paint_tabs(inside, tabs, _KINDS.index(self._kind), self._select_tab)
        self._choices.paint(inside.part(0, 2))
        if not self._choices.all:
            inside.centre(5, "Nothing in this pocket.", "soft")

    def key_hints(self) -> list[tuple[str, str]]:
        verb = _VERBS[self._kind]
        using = [("1-9 Enter", verb), ("↑↓", "select"), ("x", "drop")] if self._choices.all else []
        return [*using, ("←→", "pocket"), self.back_hint()]

    def press(self, key: Key) -> None:
        if key.digit is not None:  # never a keypad's arrow here, even if no row has it
            self._choices.press(key._replace(action=None))
        elif key.name == "delete" or (key.text and latin(key.text) == "x"):
            if self._choices.index < len(self._rows):
                self._send(f"drop {self._kind} {self._rows[self._choices.index][0].number}")
        elif key.action in POCKETS:
            self._select_tab(_KINDS.index(POCKETS[key.action]))
        elif key.action in ("left", "right") or key.name == "tab":
            step = -1 if key.action == "left" else 1
            self._select_tab((_KINDS.index(self._kind) + step) % len(_KINDS))
        elif key.action == "backpack":
            self.close()
        elif not self._choices.press(key):
            super().press(key)

    def _pocket(self, kind: str) -> list[Slot]:
        return [slot for slot in self._carried if slot.kind == kind]

    def _select_tab(self, tab: int) -> None:
        self._kind = _KINDS[tab]
        self._rows = _grouped(self._pocket(self._kind))
        slots = [row[0] for row in self._rows]
        choices = [
            Choice(
                f"{digit}  {slot.name}" + (f" ×{len(more) + 1}" if more else ""),
                partial(self._send, f"use {slot.kind} {slot.number}"),
                slot.effect + (", in hand" if slot.in_use else ""),
            )
            for digit, (slot, *more) in enumerate(self._rows, 1)
        ]
        if any(slot.in_use for slot in slots):
            choices.append(Choice("0  bare hands", partial(self._send, "unwield")))
        self._choices = Choices(choices)
        if self._kind == "weapon" and slots:
            best = max(slots, key=lambda slot: (slot.amount, slot.in_use))
            self._choices.index = slots.index(best)

    def _send(self, command: str) -> None:
        self.close()
        self.app.keyboard.ignore_held_key()  # on a keypad, the digit would go on to be a step
        self._play.send(command)


def _grouped(slots: list[Slot]) -> list[list[Slot]]:
    """Items that differ only in their number share a row."""
    rows: dict[Slot, list[Slot]] = {}
    for slot in slots:
        rows.setdefault(replace(slot, number=0), []).append(slot)
    return list(rows.values())
