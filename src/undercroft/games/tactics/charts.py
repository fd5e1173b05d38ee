"""How often you see each theme at the first try, and a puzzle of the one that you miss most."""

from collections import defaultdict
from collections.abc import Sequence

from undercroft.engine.charts import Chart, Exercise, Played, Point, listed
from undercroft.engine.ladder import puzzle_name
from undercroft.games.tactics.dealing.bands import Banked, bank
from undercroft.games.tactics.dealing.runs import DIFFICULTIES, drawn
from undercroft.games.tactics.state import FIRST_TRY

# What you missed long ago says little of today.
LATEST_RUNS = 300


def charts(runs: Sequence[Played]) -> list[Chart]:
    puzzles = (
        {puzzle_name(number, room.rating): room for number, room in bank().items()} if runs else {}
    )
    seen: dict[Banked, bool] = {}
    for run in runs[-LATEST_RUNS:]:
        for number, room in enumerate(_rooms(run, puzzles), 1):
            if (points := run.figures.get(f"room_{number}")) is not None:
                seen.setdefault(room, points == FIRST_TRY and not run.aided)
    themes: dict[str, list[bool]] = defaultdict(list)
    for room, solved in seen.items():
        themes[room.theme].append(solved)
    if not themes:
        return []
    bars = sorted((Point(name, sum(each), len(each)) for name, each in themes.items()), key=_odds)
    summary = f"You cleared {sum(seen.values())} of {len(seen)} rooms at the first try."
    weakest, played = bars[0].label, {run.seed for run in runs}
    fresh = {name: room for name, room in puzzles.items() if name not in played}
    exercise = _exercise(weakest, seen, fresh) or _exercise(weakest, {}, puzzles)
    return [Chart("bars", "Themes, weakest first", summary, listed(bars), bars, exercise)]


def _rooms(run: Played, puzzles: dict[str, Banked]) -> list[Banked]:
    """None of the ladder's, whose chapters tell their themes."""
    if run.difficulty in DIFFICULTIES:
        return [drawn(run.seed, level)[0] for level in DIFFICULTIES[run.difficulty]]
    return [puzzles[run.seed]] if run.seed in puzzles else []


def _odds(theme: Point) -> float:
    """As if two more rooms were cleared and one missed, so that a single slip is no weakness."""
    return (theme.value + 2) / ((theme.of or 0) + 3)


def _exercise(theme: str, seen: dict[Banked, bool], puzzles: dict[str, Banked]) -> Exercise | None:
    """The easiest that is new to you."""
    names = [name for name, room in puzzles.items() if room.theme == theme and room not in seen]
    name = min(names, key=lambda name: puzzles[name].rating, default=None)
    return Exercise(f"Practise: {theme}", name, puzzles[name].text) if name else None
