"""Your wins with each hero, at each difficulty and under each oath; and what kills you."""

from collections import Counter
from collections.abc import Sequence

from undercroft.engine.charts import Chart, Played, Point
from undercroft.games.delve.versions import VERSIONS
from undercroft.games.dungeon.killers import killers


def charts(runs: Sequence[Played]) -> list[Chart]:
    """The first rules had no heroes, and have no place in the grid."""
    return [*killers(runs), *_heroes([run for run in runs if "hero" in run.options])]


def _heroes(runs: list[Played]) -> list[Chart]:
    if not runs:
        return []
    choices = {option.name: [*option.choices] for option in VERSIONS[max(VERSIONS)].options}
    tries = Counter(
        (run.options["hero"], row, run.outcome == "won")
        for run in runs
        for row in (run.difficulty, *run.options.get("oaths", ()))
    )
    cells = [
        Point(hero, tries[hero, row, True], tries[hero, row, True] + tries[hero, row, False], row)
        for row in (*choices["difficulty"], *choices["oaths"])
        for hero in choices["hero"]
    ]
    won = sum(cell.value > 0 for cell in cells)
    summary = f"Wins by difficulty and oath. You have filled {won} of {len(cells)} squares."
    tried = {
        hero: [
            f"{cell.row} {cell.value} of {cell.of}"
            for cell in cells
            if cell.label == hero and cell.of
        ]
        for hero in choices["hero"]
    }
    text = " ".join(f"The {hero}: {', '.join(each) or 'no runs'}." for hero, each in tried.items())
    return [Chart("grid", "Heroes", summary, text, cells)]
