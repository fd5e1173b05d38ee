"""A record in words, for the terminal and the command line."""

import textwrap

from undercroft.engine.charts import Chart
from undercroft.engine.text import counted
from undercroft.stats.record import FeatRecord, GameRecord, Record

WELCOME = "Finish a run, and your wins, streaks and feats begin to gather here."


def totals(record: Record) -> str:
    feats = [feat for game in record.games for feat in game.feats]
    parts = (
        counted(record.days_played, "day"),
        counted(sum(game.runs for game in record.games), "run"),
        counted(sum(game.wins for game in record.games), "win"),
        f"{sum(bool(feat.earned) for feat in feats)} of {len(feats)} feats",
    )
    return ", ".join(parts)


def figures(game: GameRecord) -> dict[str, int]:
    """By their labels."""
    every = {
        "Runs": game.runs,
        "Wins": game.wins,
        "Best streak": game.best_streak,
        "Best score": game.best_score,
        "Stars": game.stars,
    }
    return {label: value for label, value in every.items() if value}


def as_text(record: Record, width: int) -> str:
    if not record.days_played:
        return WELCOME
    lines = [f"You: {totals(record)}.", _told(record.days)]
    for game in record.games:
        numbers = ", ".join(f"{label.lower()} {value}" for label, value in figures(game).items())
        lines += ["", f"{game.title}: {numbers or 'no runs yet'}.", *map(_told, game.charts)]
        lines += map(_feat_told, game.feats)
        lines += (
            f"  {chart.exercise.label}: undercroft play {game.name} --seed {chart.exercise.seed}"
            for chart in game.charts
            if chart.exercise
        )
    return "\n".join(
        textwrap.fill(line, width, subsequent_indent="    ", break_on_hyphens=False)
        for line in lines
    )


def _told(chart: Chart) -> str:
    return f"  {chart.title}. {chart.summary} {chart.text}"


def _feat_told(feat: FeatRecord) -> str:
    if feat.earned:
        return f"  Feat earned on {feat.earned}: {feat.name}."
    return f"  Feat to earn: {feat.name}. {feat.text}"
