"""How scores are ordered, counted and put into words."""

import re
import shlex

from undercroft.engine.entry import Entry
from undercroft.engine.game import Setup
from undercroft.engine.text import counted
from undercroft.storage.scores import Score


def best_first(entry: Entry, scores: list[Score]) -> list[Score]:
    """Ranked runs, then the others. Of equals, the earlier stays ahead."""
    ordered = scores.copy()
    for name in reversed(entry.order):
        figure = name.removeprefix("-")
        ordered.sort(key=lambda score: _measure(entry, score, figure), reverse=name == figure)
    ordered.sort(key=lambda score: not score.ranked)
    return ordered


def _measure(entry: Entry, score: Score, name: str) -> int:
    if name == "score":
        return score.score
    if name == "turns":
        return score.turns
    if name == "difficulty":
        known = score.difficulty in entry.difficulties
        return entry.difficulties.index(score.difficulty) if known else -1
    return score.figures.get(name, 0)


def wins_and_losses(scores: list[Score]) -> str:
    won = sum(score.outcome == "won" for score in scores)
    lost = sum(score.outcome == "lost" for score in scores)
    abandoned = len(scores) - won - lost
    return f"{won} won, {lost} lost" + (f", {abandoned} abandoned" if abandoned else "")


def place(scores: list[Score], run: Score) -> str | None:
    """Where a run stands on an ordered leaderboard, among those of its own kind."""
    peers = [score.id for score in scores if score.ranked == run.ranked]
    if run.id not in peers:
        return None
    kind = "ranked" if run.ranked else "unranked"
    return f"Place {peers.index(run.id) + 1} of {counted(len(peers), f'{kind} run')}"


def columns(entry: Entry) -> list[str]:
    """The headings for `cells`."""
    difficulty = ["Difficulty"] if entry.difficulties else []
    figures = [entry.figures[name] for name in entry.columns]
    return ["Name", *difficulty, entry.score_label, *figures, "Turns", "Date", "Result"]


def cells(entry: Entry, score: Score) -> list[str]:
    difficulty = [score.difficulty or "custom"] if entry.difficulties else []
    numbers = [score.score, *(score.figures.get(name, 0) for name in entry.columns), score.turns]
    return [score.name, *difficulty, *map(str, numbers), score.date, score.cause or score.outcome]


def share_lines(entry: Entry, setup: Setup, score: Score) -> list[str]:
    """A few lines to send to a friend, ending with the way to play the same run."""
    result = (
        f"{entry.score_label} {score.score} in {counted(score.turns, 'turn')}: "
        f"{score.cause or score.outcome}"
    )
    if setup.board:
        how = [f"undercroft play {entry.name} --new --board FILE", *setup.board.split()]
    else:
        # Double quotes are the ones that every shell knows, and are safe around plain words.
        plain = re.fullmatch(r"[\w .-]*", setup.seed) and " " in setup.seed
        seed = f'"{setup.seed}"' if plain else shlex.quote(setup.seed)
        difficulty = f" --difficulty {setup.difficulty}" if setup.difficulty else ""
        how = [f"undercroft play {entry.name} --seed {seed}{difficulty}"]
    return [f"Undercroft: {entry.title}, seed {setup.seed}", result, *how]
