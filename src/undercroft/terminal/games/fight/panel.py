"""Beside a fight: what each of your moves would cost, the pack in its order, and your boons."""

from undercroft.engine.frame import Frame, Other, listed
from undercroft.engine.grid import ahead
from undercroft.terminal.games.fight import words
from undercroft.terminal.games.fight.palette import ARROWS, badges, place_of, sign
from undercroft.terminal.games.fight.state import FightState, aimed
from undercroft.terminal.ui.canvas import Canvas, Span, clipped, wrapped

_COMPASS = {"up": (1, 0), "left": (0, 1), "right": (2, 1), "down": (1, 2)}
_COMPASS_ROWS, _COMPASS_WIDTH = 4, 26
_FIGURES = 8  # columns to the right of an enemy's name


def paint_fight_panel(canvas: Canvas, state: FightState) -> None:
    _paint_compass(canvas, state)
    paint_pack(canvas.part(0, _COMPASS_ROWS), state)


def paint_pack(canvas: Canvas, state: FightState) -> None:
    frame = state.frame
    canvas.rule(0, "After it" if state.preview else "They act in order")
    boon_rows = len(boon_lines(frame, canvas.width)) + bool(listed(frame, "boons"))
    spare = canvas.height - 1 - boon_rows - 2 * len(frame.others)
    notes = _notes(state, canvas.width - 2, spare, canvas.height - 1 - len(frame.others))
    rows, y, badge_of = 2 if sum(map(len, notes)) <= spare else 1, 1, badges(frame)
    for other, note in zip(frame.others, notes, strict=True):
        _paint_enemy(canvas.part(0, y, height=rows), state, other, badge_of[other.id])
        y += rows
        for line in note:
            canvas.put(2, y, line, "tip" if "boss" in other.tags else "soft")
            y += 1
    paint_boons(canvas.part(0, y), frame)


def _notes(state: FightState, width: int, spare: int, most: int) -> list[list[str]]:
    """Under each enemy: a boss's next attack, or its kind's rule, in full where that fits.

    A rule may fill the `spare` rows, and a boss's attack the `most` that a brief list leaves.
    """
    rules, frame = state.rules, state.frame
    last = {other.kind: n for n, other in enumerate(frame.others)}
    notes: list[list[str]] = [[] for _ in frame.others]
    for n in last.values():
        notes[n] = wrapped(words.rule(rules, frame.others[n], brief=True), width)
    for n in sorted(last.values(), key=lambda n: "boss" not in frame.others[n].tags):
        rule = wrapped(words.rule(rules, frame.others[n], brief=False), width)
        room = most if "boss" in frame.others[n].tags else spare
        if sum(map(len, notes)) - len(notes[n]) + len(rule) <= room:
            notes[n] = rule
    return notes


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
        canvas.put(0, y, line, "magic")


def _paint_compass(canvas: Canvas, state: FightState) -> None:
    frame, aiming = state.frame, state.aiming
    canvas.rule(0, f"Cost of {words.verb_name(frame, aiming)}" if aiming else "Cost of a move")
    compass = canvas.part(0, 1, height=3).middle(_COMPASS_WIDTH, 3)
    hit = "hit " if compass.width == _COMPASS_WIDTH else "× "
    enemies = set(map(place_of, frame.others))
    places = {aiming or "wait": ("use " if aiming else "wait ", 1, 1)}
    for way, (column, row) in _COMPASS.items():
        strikes = not aiming and ahead(frame.you, way) in enemies
        places[aimed(aiming, way)] = ARROWS[way] + (hit if strikes else " "), column, row
    for command, (label, column, row) in places.items():
        if command in frame.forecast:
            text, ink = words.cost(frame, command)
            x = (compass.width - len(label + text)) * column // 2
            lit = "aimed" if command == state.previewed else "strong"
            compass.spans(x, row, [(label, lit), (text, ink)])


def _paint_enemy(canvas: Canvas, state: FightState, other: Other, badge: Span) -> None:
    shown, brief = state.preview or state.frame, canvas.height == 1
    then = next((each for each in shown.others if each.id == other.id), None)
    hp = (then.hp or 0) if then else 0
    if then:
        doing = words.intent(then, shown.others, shown.you, brief=brief)
    else:
        doing = words.fate(other, shown.events, brief=brief), "flash"
    x = canvas.spans(0, 0, [badge, sign(state.rules, other.kind, canvas.theme), (" ", "")])
    name = (
        other.name if other.name and x + len(other.name) + _FIGURES < canvas.width else other.kind
    )
    canvas.put(x, 0, name, "red" if "enraged" in other.tags else "strong")
    hp_ink = "strong" if hp == other.hp else "flash"
    if brief:
        canvas.part(0, 0, canvas.width - 6).right(0, str(hp), hp_ink)
        canvas.put(canvas.width - 5, 0, *doing)
        return
    canvas.right(0, f"♥{hp}/{other.max_hp}" if hp == other.hp else f"♥{other.hp}→{hp}", hp_ink)
    x = canvas.put(2, 1, *doing)
    shield = f"shield{ARROWS.get(other.facing or '', '')}"
    traits = " ".join(shield if tag == "shield" else tag for tag in other.tags if tag != "boss")
    if x + len(traits) < canvas.width:
        canvas.right(1, traits, "soft")
