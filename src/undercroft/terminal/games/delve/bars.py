"""The rows above and below the map: your figures, and what you carry."""

from collections import Counter
from functools import partial

from undercroft.engine.events import YOU, Hurt
from undercroft.engine.frame import Frame, figure, listed
from undercroft.engine.text import counted
from undercroft.games.delve.numbers import BELT_SLOTS, LAST_DEPTH
from undercroft.terminal.games.delve.palette import ACTS, KEY_COLOURS, act_of, sign
from undercroft.terminal.games.delve.state import DelveState
from undercroft.terminal.play.view import paint_hp, seed_label
from undercroft.terminal.ui.canvas import Canvas, Span


def paint_figures(canvas: Canvas, state: DelveState, low_hp: int) -> None:
    frame, act = state.frame, act_of(state.frame)
    x = canvas.put(1, 0, f"{act.capitalize()} {figure(frame, 'depth')}  ", act)
    x = paint_hp(canvas, x, 0, 10, frame, low_hp)
    wounds: Counter[str] = Counter()
    for event in frame.events:
        if isinstance(event, Hurt) and event.who == YOU:
            wounds[event.by] += event.damage
    if wounds:
        causes = ", ".join(f"-{damage} {by}" for by, damage in wounds.items())
        x = canvas.put(x + 1, 0, f" {causes} ", "alarm")
    for name in ("ward", "guard"):
        if figure(frame, name):
            x = canvas.put(x + 2, 0, f"{name} {figure(frame, name)}", "steel")
    x = canvas.spans(x, 0, [("  Gold ", "soft"), (str(figure(frame, "gold")), "gold")])
    if keys := [(f" {key}", key) for key in KEY_COLOURS if key in listed(frame, "keys")]:
        x = canvas.spans(x, 0, [("  Key", "soft"), *keys])
    if frame.status.get("collapse_in") is not None:
        turns = figure(frame, "collapse_in")
        canvas.right(0, f" COLLAPSE {f'in {turns}' if turns else 'NOW'} ", "alarm")
    elif frame.forecast:
        canvas.part(x, 0).right(0, f"turn {figure(frame, 'fight_turn') + 1} ", "soft")
    elif (room := canvas.width - x - 3) > 6:
        canvas.right(0, seed_label(state, min(32, room)) + " ", "soft")


def paint_belt(canvas: Canvas, state: DelveState) -> None:
    frame = state.frame
    canvas.rule(0)
    x = canvas.put(1, 0, f" {frame.status.get('weapon')} ", "steel") + 1

    def button(action: str, command: str, label: Span) -> int:
        key = f" {state.keys[action]}" if state.keys else ""
        lit = " aimed" if state.aiming == command else ""
        end = canvas.spans(x, 0, [(key, f"accent{lit}"), (f" {label[0]} ", label[1] + lit)])
        if state.press:
            canvas.part(x, 0, end - x, 1).button(partial(state.press, action))
        return end + 1

    if frame.forecast:
        blows = figure(frame, "shove_in")
        label = (f"shove in {counted(blows, 'hit')}", "soft") if blows else ("shove READY", "safe")
        x = button("shove", "shove", label)
    slots = [(slot.name, sign(slot.kind, canvas.theme)[1]) for slot in frame.inventory]
    for number, label in enumerate([*slots, *[("-", "faint")] * BELT_SLOTS][:BELT_SLOTS], 1):
        x = button(f"item{number}", f"use {number}", label)


def paint_descent(canvas: Canvas, y: int, frame: Frame) -> None:
    """The levels in a row, with those that were reached in their act's colour."""
    depth, per_act = figure(frame, "depth"), LAST_DEPTH // len(ACTS)
    spans: list[Span] = []
    for level in range(1, LAST_DEPTH + 1):
        ink = ACTS[(level - 1) // per_act] if level <= depth else "faint"
        label = str(level) if level % per_act else "BOSS"
        spans += [("──", ink), (f" {label} ", "delver" if level == depth else ink)]
    canvas.spans((canvas.width - sum(len(text) for text, _ in spans[1:])) // 2, y, spans[1:])
