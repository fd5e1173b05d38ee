"""Beside a fight: a boss's next attack, the marks and enemies that are new, and your boons."""

from undercroft.engine.frame import Frame, listed
from undercroft.games.fight.seeing.descriptions import attack_text, enemy_in_brief, enemy_text
from undercroft.terminal.games.fight.legend import MARKS
from undercroft.terminal.games.fight.palette import sign
from undercroft.terminal.games.fight.state import FightState
from undercroft.terminal.ui.canvas import Canvas, Span, clipped, wrapped

Row = list[Span]


def paint_fight_panel(canvas: Canvas, state: FightState, above: tuple[Span, ...] = ()) -> None:
    """Under the paragraphs `above`. A new enemy's rule is in full where all of them fit."""
    texts = [*above, *_next_attacks(state)]
    top = [[(line, ink)] for text, ink in texts for line in (*wrapped(text, canvas.width), "")]
    marks = [[mark, (f" {does}", "soft")] for n, (mark, does) in MARKS.items() if n in state.legend]
    for brief in (False, True):
        rows = top + marks + [[]] * bool(marks) + _new_enemies(canvas, state, brief=brief)
        if len(rows) < canvas.height:
            break
    for y, row in enumerate(rows, int(len(rows) < canvas.height)):
        canvas.spans(0, y, row)
    paint_boons(canvas.part(0, len(rows) + 1), state.frame)


def _next_attacks(state: FightState) -> list[Span]:
    return [
        (f"Next the {other.kind} {attack_text(breed.cycle[other.beat])}.", "tip")
        for other in state.frame.others
        if (breed := state.rules.enemies.get(other.kind)) and breed.boss
        if other.intent != "land" and 0 <= other.beat < len(breed.cycle)
    ]


def _new_enemies(canvas: Canvas, state: FightState, *, brief: bool) -> list[Row]:
    rules, alive, rows = state.rules, {other.kind for other in state.frame.others}, []
    for kind in (name for name in state.legend if name in alive):
        breed, (glyph, ink) = rules.enemies[kind], sign(rules, kind, canvas.theme)
        rule = enemy_in_brief(breed) if brief else enemy_text(rules, breed)
        rows.append([(f"{glyph.strip()} ", ink), (kind, "strong")])
        rows += [[(f"  {line}", "soft")] for line in wrapped(rule, canvas.width - 2)]
    return rows


def boon_lines(frame: Frame, width: int) -> list[str]:
    return wrapped(", ".join(listed(frame, "boons")), width)


def paint_boons(canvas: Canvas, frame: Frame) -> None:
    """At the bottom of whatever room is left."""
    lines = boon_lines(frame, canvas.width)
    if not lines or canvas.height < 2:
        return
    last = canvas.height - 2
    if lines[last:]:
        lines = [*lines[:last], clipped(" ".join(lines[last:]), canvas.width)]
    top = canvas.height - len(lines)
    canvas.rule(top - 1, "Boons")
    for y, line in enumerate(lines, top):
        canvas.put(0, y, line, "soft")
