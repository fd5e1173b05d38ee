"""Leaderboards and the results of bots as text, and scores as rows for JSON."""

from itertools import groupby
from typing import TYPE_CHECKING

import msgspec

from undercroft.bots import turn_limit
from undercroft.engine.entry import Entry
from undercroft.runs.leaderboard import places, wins_and_losses
from undercroft.runs.score_table import GAP, fitted
from undercroft.storage.scores import Score
from undercroft.storage.store import Store

if TYPE_CHECKING:
    from undercroft.bots.trials import Report

SHOWN = 20
_BAR = 40


def score_rows(store: Store, scores: list[Score]) -> list[dict[str, object]]:
    return [
        {**msgspec.structs.asdict(score), "recording": str(store.recording_path(score.id))}
        for score in scores
    ]


def score_table(entry: Entry, scores: list[Score], width: int) -> str:
    if not scores:
        return f"{entry.title}: no finished runs yet."
    lines = [f"{entry.title}: {wins_and_losses(scores)}"]
    for ranked, group in groupby(scores, key=lambda score: score.ranked):
        kind = list(group)
        numbers = ["", *map(str, places(kind)[:SHOWN])]
        table = fitted(entry, kind[:SHOWN], width - max(map(len, numbers)) - GAP)
        lines += ["", "Ranked" if ranked else "Other runs"]
        lines += aligned([[n, *row] for n, row in zip(numbers, table, strict=True)])
        if len(kind) > SHOWN:
            lines.append(f"and {len(kind) - SHOWN} more, which --json lists")
    return "\n".join(lines)


def trial_table(entry: Entry, result: "Report") -> list[str]:
    lines = [
        f"Won {result.won} ({result.won / result.runs:.1%}), lost {result.lost}, "
        f"stalled {result.stalled} (at {turn_limit(entry.name):,} turns)",
        f"Mean {entry.scoring.label.lower()} {result.mean_score:,}, "
        f"mean turns {result.turns // result.runs:,}",
    ]
    if result.ended and all(stage.isdigit() for stage in result.ended):
        lines += ["", f"{entry.scoring.stage.title():>5}  Reached  Ended"]
        reached = result.runs
        stages = [1, *map(int, result.ended)]
        for stage in range(min(stages), max(stages) + 1):
            ended = result.ended.get(str(stage), 0)
            bar = "#" * round(_BAR * reached / result.runs)
            lines.append(f"{stage:5}  {reached:7}  {ended / reached:5.0%}  {bar}")
            reached -= ended
    if result.causes:
        lines += ["", *(f"{count:5}  {cause}" for cause, count in result.causes.items())]
    return lines


def comparison_table(entry: Entry, reports: dict[str, "Report"]) -> list[str]:
    rows = [["Player", "Won", "Rate (95% interval)", f"Mean {entry.scoring.label.lower()}"]]
    for player, report in reports.items():
        (low, high), scores = report.won_interval, report.score_interval
        rate = f"{report.won / report.runs:.0%} ({100 * low:.0f}-{100 * high:.0f})"
        spread = f" ({scores[0]:,}-{scores[1]:,})" if scores else ""
        rows.append([player, str(report.won), rate, f"{report.mean_score:,}{spread}"])
    return aligned(rows)


def aligned(rows: list[list[str]]) -> list[str]:
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    numeric = [cell.isdigit() and n != 1 for n, cell in enumerate(rows[-1])]
    lines = []
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        padded = (g + c if n else c + g for c, g, n in zip(row, gaps, numeric, strict=True))
        lines.append("  ".join(padded).rstrip())
    return lines
