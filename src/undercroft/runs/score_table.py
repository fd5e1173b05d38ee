"""A leaderboard as rows of text, for a screen of some width."""

from undercroft.engine.entry import Entry
from undercroft.runs.leaderboard import cells, columns
from undercroft.storage.scores import Score

GAP = 2


def fitted(entry: Entry, scores: list[Score], width: int) -> list[list[str]]:
    """The headings, then a row for each. While it is too wide, what matters least gives way."""
    from rich.cells import cell_len  # the line modes start sooner without it

    rows = [cells(entry, score) for score in scores]
    table = {head: [row[n] for row in rows] for n, head in enumerate(columns(entry))}
    if all(score.rules == max(entry.versions) for score in scores):
        table.pop("Rules", None)
    table = {head: column for head, column in table.items() if any(column)}

    def is_too_wide() -> bool:
        widths = [max(map(cell_len, [head, *column])) + GAP for head, column in table.items()]
        return sum(widths) - GAP > width

    for option in entry.options:
        if option.many and (head := option.name.capitalize()) in table and is_too_wide():
            table[head] = [str(len(s.setup.options.get(option.name, ()))) for s in scores]
    if is_too_wide():
        table["Result"] = [score.outcome for score in scores]
    figures = [entry.scoring.figures[name] for name in entry.scoring.columns]
    for head in [*figures[:0:-1], "Turns", "Date", *figures[:1]]:
        if is_too_wide():
            del table[head]
    return [list(table), *map(list, zip(*table.values(), strict=True))]
