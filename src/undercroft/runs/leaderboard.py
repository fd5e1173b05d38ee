"""How scores are ordered, counted and put into words."""

from itertools import groupby

from undercroft.engine.entry import Entry
from undercroft.engine.setup import spelled
from undercroft.engine.text import counted
from undercroft.runs.feats import new_feats
from undercroft.storage.scores import Score


def best_first(entry: Entry, scores: list[Score]) -> list[Score]:
    """Ranked runs, then the others, each from the newest rules. Of equals, the earlier leads."""
    return sorted(scores, key=lambda score: (_class(score), merit(entry, score)), reverse=True)


def _class(score: Score) -> tuple[bool, int]:
    """A run is placed only among those of its class."""
    return score.ranked, score.rules


def places(scores: list[Score]) -> list[int]:
    """Of each run on an ordered leaderboard, from 1."""
    return [n for _, peers in groupby(scores, _class) for n, _ in enumerate(peers, 1)]


def merit(entry: Entry, score: Score) -> list[int]:
    """The greater is the better run."""
    return [
        -_measure(entry, score, name[1:]) if name[0] == "-" else _measure(entry, score, name)
        for name in entry.scoring.order
    ]


def _measure(entry: Entry, score: Score, name: str) -> int:
    if name == "score":
        return score.score
    if name == "turns":
        return score.turns
    if name == "outcome":
        return ("abandoned", "lost", "won").index(score.outcome)
    if name == "dealt":
        return score.difficulty is not None
    if name == "played out":
        return score.outcome != "abandoned"
    if name == "pace":  # the quicker win, and the loss that held out longer
        return -score.turns if score.outcome == "won" else score.turns
    if name == "difficulty":
        options = entry.versions.get(score.rules, ())
        choices = next(([*each.choices] for each in options if each.name == name), [])
        return choices.index(score.difficulty) if score.difficulty in choices else -1
    return score.figures.get(name, 0)


def wins_and_losses(scores: list[Score]) -> str:
    won = sum(score.outcome == "won" for score in scores)
    lost = sum(score.outcome == "lost" for score in scores)
    abandoned = len(scores) - won - lost
    return f"{won} won, {lost} lost" + (f", {abandoned} abandoned" if abandoned else "")


def place(scores: list[Score], run: Score) -> str | None:
    """A run's place among its own kind on an ordered leaderboard, and any feat that is new."""
    peers = [score.id for score in scores if _class(score) == _class(run)]
    if run.id not in peers:
        return None
    kind = "ranked" if run.ranked else "unranked"
    line = f"Place {peers.index(run.id) + 1} of {counted(len(peers), f'{kind} run')}"
    return f"{line}. {news}" if (news := new_feats(scores, run)) else line


def columns(entry: Entry) -> list[str]:
    """The headings for `cells`."""
    chosen = [option.name.capitalize() for option in entry.options]
    figures = [entry.scoring.figures[name] for name in entry.scoring.columns]
    return ["Name", *chosen, entry.scoring.label, *figures, "Turns", "Date", "Result"]


def cells(entry: Entry, score: Score) -> list[str]:
    values = {"difficulty": "custom", **score.setup.chosen}
    chosen = [spelled(values.get(option.name, "")) for option in entry.options]
    numbers = [
        score.score,
        *(score.figures.get(name, 0) for name in entry.scoring.columns),
        score.turns,
    ]
    return [score.name, *chosen, *map(str, numbers), score.date, score.cause or score.outcome]
