"""How often you see each theme at the first try, and a puzzle of the one that you miss most."""

from collections import defaultdict
from collections.abc import Sequence, Set

from undercroft.engine.charts import Chart, Exercise, Played, Point, listed
from undercroft.engine.ladder import puzzle_name
from undercroft.engine.text import counted
from undercroft.games.tactics.dealing.bands import Banked, bank
from undercroft.games.tactics.dealing.runs import DIFFICULTIES, drawn
from undercroft.games.tactics.state import FIRST_TRY, REVEALED

# What you missed long ago says little of today.
LATEST_RUNS = 300


def charts(runs: Sequence[Played]) -> list[Chart]:
    puzzles = (
        {puzzle_name(number, room.rating): room for number, room in bank().items()} if runs else {}
    )
    seen: dict[Banked, bool] = {}
    for run in runs[-LATEST_RUNS:]:
        unfinished = None if run.difficulty else REVEALED  # giving up a puzzle is a miss
        for number, room in enumerate(_rooms(run, puzzles), 1):
            if (points := run.figures.get(f"room_{number}", unfinished)) is not None:
                seen.setdefault(room, points == FIRST_TRY and not run.aided)
    themes: dict[str, list[bool]] = defaultdict(list)
    for room, solved in seen.items():
        themes[room.theme].append(solved)
    if not themes:
        return []
    bars = sorted((Point(name, sum(each), len(each)) for name, each in themes.items()), key=_odds)
    summary = f"You cleared {sum(seen.values())} of {counted(len(seen), 'room')} at the first try."
    exercise = _exercise(bars[0].label, seen.keys(), {run.seed for run in runs}, puzzles)
    return [Chart("bars", "Themes, weakest first", summary, listed(bars), bars, exercise)]


def _rooms(run: Played, puzzles: dict[str, Banked]) -> list[Banked]:
    """None of the ladder's, whose chapters tell their themes."""
    if run.difficulty in DIFFICULTIES:
        return [drawn(run.seed, level)[0] for level in DIFFICULTIES[run.difficulty]]
    return [puzzles[run.seed]] if run.seed in puzzles else []


def _odds(theme: Point) -> float:
    """As if two more rooms were cleared and one missed, so that a single slip is no weakness."""
    return (theme.value + 2) / ((theme.of or 0) + 3)


def _exercise(
    theme: str, seen: Set[Banked], played: Set[str], puzzles: dict[str, Banked]
) -> Exercise:
    """One that is new to you, while any is, and about as hard as those that you have met."""
    ratings = [room.rating for room in seen if room.theme == theme]
    usual = sum(ratings) / len(ratings)

    def unfitness(name: str) -> tuple[bool, float]:
        return name in played or puzzles[name] in seen, abs(puzzles[name].rating - usual)

    name = min((name for name, room in puzzles.items() if room.theme == theme), key=unfitness)
    return Exercise(f"Practise: {theme}", name, puzzles[name].text)
