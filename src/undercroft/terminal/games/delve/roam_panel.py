"""Beside the level: what you stand on, each room's pack and prize, and a shop's wares."""

from collections import Counter
from functools import partial

from undercroft.engine.frame import SeenRoom, Thing, figure
from undercroft.engine.grid import manhattan
from undercroft.games.delve.versions import ruleset_in
from undercroft.terminal.games.delve.level import lettered
from undercroft.terminal.games.delve.state import DelveState, coming_boss, holds, underfoot
from undercroft.terminal.games.fight.palette import place_of, rule_of, sign, thing_sign
from undercroft.terminal.games.fight.panel import boon_lines, paint_boons
from undercroft.terminal.ui.canvas import Canvas, Span, clipped, wrapped


def paint_roam_panel(canvas: Canvas, state: DelveState) -> None:
    frame, y = state.frame, 0
    if state.verdict:
        canvas.rule(0, "Your fight")
        y = canvas.paragraph(1, state.verdict, "gold")
    if thing := underfoot(frame):
        canvas.rule(y, "You stand on")
        y += _paint_thing(canvas.part(0, y + 1), state, thing) + 1

    def distance(room: SeenRoom) -> tuple[bool, int]:
        middle = room.x + room.width // 2, room.y + room.height // 2
        return not holds(room, frame.you, 1), manhattan(middle, frame.you)

    for letter, room in sorted(lettered(frame).items(), key=lambda pair: distance(pair[1])):
        y += _paint_room(canvas.part(0, y), state, letter, room)
    if not y:
        canvas.rule(0, "Rooms")
        y = canvas.paragraph(1, "No pack or prize in the rooms you have seen.", "soft")
    boon_rows = len(boon_lines(frame, canvas.width)) + 1
    is_ahead = not ruleset_in(frame).has_boss(figure(frame, "depth"))
    if (boss := coming_boss(frame)) and is_ahead and y + 3 + boon_rows <= canvas.height:
        canvas.rule(y + 1, "This act's boss")
        glyph, ink = sign(state.rules, boss, canvas.theme)
        canvas.spans(0, y + 2, [(f"{glyph.strip()} ", ink), (boss, "")])
        y += 3
    paint_boons(canvas.part(0, y), frame)


def paint_shop_panel(canvas: Canvas, state: DelveState) -> None:
    frame = state.frame
    spending = "still scores" if ruleset_in(frame).scores_spent_gold else "is score lost"
    canvas.rule(0, f"Shop: gold spent {spending}")
    wares = [t for t in frame.things if t.price or t == underfoot(frame)]
    y = 1
    for after, ware in zip(reversed(range(len(wares))), wares, strict=True):
        y += _paint_thing(canvas.part(0, y, height=canvas.height - y - 2 * after), state, ware)


def _paint_thing(canvas: Canvas, state: DelveState, thing: Thing) -> int:
    """Returns the rows used."""
    glyph, ink = thing_sign(state.rules, thing, canvas.theme)
    x = canvas.spans(0, 0, [(glyph, ink), (thing.kind, ink)])
    if thing.price:
        affordable = thing.price <= figure(state.frame, "gold")
        canvas.right(0, f"{thing.price} gold", "gold" if affordable else "faint")
    if place_of(thing) == state.frame.you and state.keys:
        canvas.put(x + 1, 0, f" {state.keys['take']} {'buy' if thing.price else 'take'} ", "chosen")
    lines, last = (
        wrapped(rule_of(state.rules, thing.kind), canvas.width - 2),
        max(0, canvas.height - 2),
    )
    lines = [*lines[:last], clipped(" ".join(lines[last:]), canvas.width - 2)]
    for y, line in enumerate(lines, 1):
        canvas.put(2, y, line, "soft")
    used = 1 + sum(map(bool, lines))
    if state.click:
        canvas.part(0, 0, height=used).button(partial(state.click, place_of(thing)))
    return used


def _paint_room(canvas: Canvas, state: DelveState, letter: str, room: SeenRoom) -> int:
    """Returns the rows used."""
    theme = canvas.theme
    canvas.rule(0, f"{letter}: {'pack' if room.pack and room.kind == 'room' else room.kind}")
    pack = [(sign(state.rules, kind, theme), kind, "") for kind in room.pack]
    things = [t for t in state.frame.things if t.group and holds(room, place_of(t))]
    prize = [
        (thing_sign(state.rules, t, theme), t.kind if t.price else t.name, "soft") for t in things
    ]
    y = 0
    for group in (pack, prize):
        x = canvas.width
        for (glyph, name, ink), count in Counter(group).items():
            label: Span = f"{name}{f' ×{count}' * (count > 1)}", ink and glyph[1]
            if x + 2 + len(label[0]) > canvas.width:
                x, y = 0, y + 1
            x = canvas.spans(x, y, [glyph, (" " * (not glyph[0].endswith(" ")), ""), label]) + 1
    if state.click and things:
        canvas.part(0, 0, height=y + 1).button(partial(state.click, place_of(things[0])))
    return y + 1
