"""Leaderboards as text, and as rows for JSON."""

from itertools import groupby

import msgspec

from undercroft.engine.entry import Entry
from undercroft.runs.leaderboard import cells, columns, wins_and_losses
from undercroft.storage.scores import Score
from undercroft.storage.store import Store

SHOWN = 20


def score_rows(store: Store, scores: list[Score]) -> list[dict[str, object]]:
    return [
        {**msgspec.structs.asdict(score), "recording": str(store.recording_path(score.id))}
        for score in scores
    ]


def score_table(entry: Entry, scores: list[Score]) -> str:
    if not scores:
        return f"{entry.title}: no finished runs yet."
    lines = [f"{entry.title}: {wins_and_losses(scores)}"]
    for ranked, group in groupby(scores, key=lambda score: score.ranked):
        kind = list(group)
        rows = [[str(n), *cells(entry, score)] for n, score in enumerate(kind[:SHOWN], 1)]
        lines += ["", "Ranked" if ranked else "Other runs"]
        lines += _aligned([["", *columns(entry)], *rows])
        if len(kind) > SHOWN:
            lines.append(f"and {len(kind) - SHOWN} more, which --json lists")
    return "\n".join(lines)


def _aligned(rows: list[list[str]]) -> list[str]:
    from rich.cells import cell_len

    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    numeric = [cell.isdigit() and n != 1 for n, cell in enumerate(rows[-1])]
    lines = []
    for row in rows:
        gaps = [" " * (width - cell_len(cell)) for cell, width in zip(row, widths, strict=True)]
        padded = (g + c if n else c + g for c, g, n in zip(row, gaps, numeric, strict=True))
        lines.append("  ".join(padded).rstrip())
    return lines
