"""The rows above and below a room: your condition, and what you carry."""

from collections import Counter
from functools import partial

from undercroft.engine.events import YOU, Hurt
from undercroft.engine.frame import Frame, figure
from undercroft.engine.text import counted
from undercroft.games.fight.items import BELT_SLOTS
from undercroft.terminal.games.fight.palette import sign
from undercroft.terminal.games.fight.state import FightState, signature_in
from undercroft.terminal.play.view import paint_hp
from undercroft.terminal.ui.canvas import Canvas, Span


def paint_condition(canvas: Canvas, x: int, frame: Frame, low_hp: int) -> int:
    """Your HP, last turn's wounds and what protects you. Returns where that ends."""
    x = paint_hp(canvas, x, 0, 10, frame, low_hp)
    wounds: Counter[str] = Counter()
    for event in frame.events:
        if isinstance(event, Hurt) and event.who == YOU:
            wounds[event.by] += event.damage
    if wounds:
        causes = ", ".join(f"-{damage} {by}" for by, damage in wounds.items())
        x = canvas.put(x + 1, 0, f" {causes} ", "alarm")
    for name in ("ward", "guard", "might"):
        if figure(frame, name):
            ink = "magic" if name == "might" else "steel"
            x = canvas.put(x + 2, 0, f"{name} {figure(frame, name)}", ink)
    return x


def paint_belt(canvas: Canvas, state: FightState, hero: str = "") -> None:
    frame = state.frame
    canvas.rule(0)
    x = canvas.put(1, 0, f" {hero} ", "accent") + 1 if hero else 1
    x = canvas.put(x, 0, f" {frame.status.get('weapon')} ", "steel") + 1

    def button(action: str, command: str, label: Span) -> int:
        key = f" {state.keys[action]}" if state.keys else ""
        lit = " aimed" if state.aiming == command else ""
        end = canvas.spans(x, 0, [(key, f"accent{lit}"), (f" {label[0]} ", label[1] + lit)])
        if state.press:
            canvas.part(x, 0, end - x, 1).button(partial(state.press, action))
        return end + 1

    if frame.forecast:
        name, blows = signature_in(frame), figure(frame, "shove_in")
        label = (f"{name} in {counted(blows, 'hit')}", "soft") if blows else (name, "good")
        x = button("shove", name, label)
    slots = [(slot.name, sign(state.rules, slot.kind, canvas.theme)[1]) for slot in frame.inventory]
    for number, label in enumerate(slots[:BELT_SLOTS], 1):
        x = button(f"item{number}", f"use {number}", label)
