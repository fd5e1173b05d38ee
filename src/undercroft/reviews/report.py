"""A finished review as plain text, and as data."""

import textwrap

from undercroft.engine.frame import Frame, figure
from undercroft.engine.grid import manhattan
from undercroft.engine.place_words import bearing
from undercroft.reviews.findings import Lines, Moment
from undercroft.reviews.review import Review
from undercroft.reviews.sketch import first_moves, in_words, window

_WIDTH = 79
_NAMED = 6  # of the nearest creatures
# What stands on either side of the tile that each first move is aimed at.
_BRACKETS = {"played": "()", "better": "[]"}


def as_data(review: Review) -> dict[str, object]:
    findings, lesson = review.findings, review.findings.lesson
    return {
        "game": review.entry.name,
        "step": lesson.step if lesson else None,
        "played": lesson.played if lesson else [],
        "better": lesson.better if lesson else [],
        "text": f"{findings.summary} {lesson.text}" if lesson else findings.summary,
        "moments": findings.moments,
    }


def as_text(review: Review) -> str:
    findings = review.findings
    parts = [_wrapped(f"{review.entry.title}. {findings.summary}")]
    if lesson := findings.lesson:
        parts += _moment(lesson, review.lines(lesson))
    if noted := [moment for moment in findings.moments if moment.note]:
        width = max(len(moment.title) for moment in noted)
        parts.append("\n".join(f"{each.title:{width}}  {each.note}" for each in noted))
    for title, puzzle in ((each.title, each.puzzle) for each in findings.moments if each.puzzle):
        how = f"Save this room, and run: undercroft play {puzzle.game} --board FILE"
        parts += [f"{title}: the finish that you missed.\n{how}", puzzle.board]
    return "\n\n".join(parts)


def _moment(moment: Moment, lines: Lines) -> list[str]:
    marked = first_moves(lines).values()
    parts = [f"{moment.title}, turn {lines.start.turn}\n{_wrapped(moment.text)}", _map(lines)]
    parts += [_wrapped(f"HP: {health}.")] if (health := _health(lines.start)) else []
    for name, label, moves in (
        ("played", "You played", lines.played),
        ("better", "Better", lines.better),
    ):
        sign = f" {' '.join(_BRACKETS[name])}" if name in marked else ""
        parts += [_wrapped(f"{label}{sign}: {in_words(moves)}.")] if moves else []
    return parts


def _map(lines: Lines) -> str:
    frame, marks = lines.start, first_moves(lines)
    columns, rows = window(frame)

    def cell(x: int, y: int) -> str:
        return frame.map[y][x].join(_BRACKETS.get(marks.get((x, y), ""), "  "))

    drawn = ["".join(cell(x, y) for x in columns).rstrip() for y in rows]
    return "\n".join(drawn).strip("\n")


def _health(frame: Frame) -> str:
    """The map's letters do not show it."""
    columns, rows = window(frame)
    seen = [each for each in frame.others if each.hp and each.x in columns and each.y in rows]
    seen.sort(key=lambda each: manhattan(frame.you, (each.x, each.y)))
    others = [f"{each.kind} {each.hp} ({bearing(frame, each.x, each.y)})" for each in seen[:_NAMED]]
    return "; ".join([f"you {figure(frame, 'hp')}", *others]) if others else ""


def _wrapped(text: str) -> str:
    return textwrap.fill(text, _WIDTH, break_on_hyphens=False)
