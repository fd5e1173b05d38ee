"""A league's group and its tables as text."""

from undercroft.engine.entry import Entry
from undercroft.engine.text import counted
from undercroft.league.client import Roster
from undercroft.league.standing import Standing, span_of
from undercroft.league.words import about
from undercroft.lines.tables import aligned

_BAR = 30


def roster_lines(roster: Roster) -> list[str]:
    members = [[str(each.id), each.name, about(each)] for each in roster.members]
    lines = [f"{roster.group}: {counted(len(members), 'member')}", *aligned(members or [[]])]
    return [*lines, "To invite a friend, send them this link:", roster.invite]


def standing_lines(entry: Entry, standing: Standing) -> list[str]:
    table = standing.table
    assert table
    rows = [
        [str(row.place), row.name + " (you)" * row.you, str(row.score), detail]
        for row, detail in zip(table.rows, standing.details, strict=True)
    ]
    lines = [f"{table.group}: {entry.title}, {table.day}"]
    if rows:
        lines += aligned([["", "Name", entry.scoring.label, "Result"], *rows])
    if table.absent:
        lines.append(f"No result from {', '.join(table.absent)}.")
    if week := [[str(r.place), r.name, str(r.points), str(r.days)] for r in table.week]:
        heading = ["", "Name", "Points", "Days"]
        lines += ["", f"The week from {table.monday}", *aligned([heading, *week])]
    if bars := table.histogram.bars:
        most = max(1, *(bar.count for bar in bars))
        rows = [
            [span_of(bar), "#" * (_BAR * bar.count // most), str(bar.count), "you" * bar.you]
            for bar in bars
        ]
        lines += ["", standing.overall or "", *aligned(rows)]
    return lines
