"""The row of your figures, and the row of the levels."""

from undercroft.engine.frame import Frame, figure, listed
from undercroft.games.delve.versions import ruleset_in
from undercroft.terminal.games.delve.state import DelveState, coming_boss
from undercroft.terminal.games.fight.bars import paint_condition
from undercroft.terminal.games.fight.palette import KEY_COLOURS, act_ink, act_of
from undercroft.terminal.play.view import seed_label
from undercroft.terminal.ui.canvas import Canvas, Span


def paint_figures(canvas: Canvas, state: DelveState, low_hp: int) -> None:
    frame, act = state.frame, act_of(state.frame)
    x = canvas.put(1, 0, f"{act.capitalize()} {figure(frame, 'depth')}  ", act)
    x = paint_condition(canvas, x, frame, low_hp)
    x = canvas.spans(x, 0, [("  Gold ", "soft"), (str(figure(frame, "gold")), "gold")])
    if keys := [(f" {key}", key) for key in KEY_COLOURS if key in listed(frame, "keys")]:
        x = canvas.spans(x, 0, [("  Key", "soft"), *keys])
    if frame.status.get("collapse_in") is not None:
        turns = figure(frame, "collapse_in")
        canvas.right(0, f" COLLAPSE {f'in {turns}' if turns else 'NOW'} ", "alarm")
    elif not frame.forecast and (room := canvas.width - x - 3) > 6:
        canvas.right(0, seed_label(state, min(32, room)) + " ", "soft")


def paint_descent(canvas: Canvas, y: int, frame: Frame) -> None:
    """The levels in a row, with those that were reached in their act's colour."""
    rules, depth = ruleset_in(frame), figure(frame, "depth")
    spans: list[Span] = []
    for level in range(1, rules.last_depth + 1):
        ink = act_ink(rules.act_at(level).name) if level <= depth else "faint"
        boss = coming_boss(frame) if rules.act_number(level) == rules.act_number(depth) else None
        label = (boss or "boss").upper() if rules.has_boss(level) else str(level)
        spans += [("──", ink), (f" {label} ", "delver" if level == depth else ink)]
    canvas.spans((canvas.width - sum(len(text) for text, _ in spans[1:])) // 2, y, spans[1:])
