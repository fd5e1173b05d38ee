"""A day's runs as choices: how each went, and starting one."""

from datetime import date
from functools import partial

from undercroft.engine.entry import Entry
from undercroft.engine.setup import spelled
from undercroft.runs.daily import Calendar, calendar, daily_terms
from undercroft.runs.run import Run
from undercroft.runs.saved_runs import named_run
from undercroft.runs.start_options import StartOptions, daily_seed, today
from undercroft.storage.scores import Score
from undercroft.terminal.pages.starting import open_run, start_or_ask, with_runs
from undercroft.terminal.ui.choices import Choice
from undercroft.terminal.ui.dialogs import confirm
from undercroft.terminal.ui.page import App


def daily_choice(app: App, entry: Entry, days: Calendar, day: str, runs: list[Run]) -> Choice:
    """Chosen after midnight, what was listed as today's run is the new day's."""
    play = partial(play_day, app, entry, None if day == days.today else day)
    if result := days.days.get(day, {}).get(entry.name):
        note = result_note(entry, result.score) + ", played later" * result.late
        return Choice(entry.title, play, note, ticked=result.score.outcome == "won")
    if any(run.begun and run.slot == daily_seed(day) for run in runs):
        return Choice(entry.title, play, "in progress")
    if options := StartOptions(day=day).setup(entry).options:  # they take all the room there is
        return Choice(entry.title, play, ", ".join(filter(None, map(spelled, options.values()))))
    terms = daily_terms(entry, day)
    return Choice(entry.title, play, f"to play, {terms}" if terms else "to play")


def result_note(entry: Entry, score: Score) -> str:
    return f"{score.outcome}, {entry.scoring.label.lower()} {score.score}"


def day_in_words(day: date) -> str:
    return f"{day:%A} {day.day} {day:%B}"


def play_day(app: App, entry: Entry, day: str | None = None) -> None:
    """Today's run, unless another day is given."""

    def play(runs: list[Run]) -> None:
        options, now = StartOptions(day=day or today()), today()
        begin = partial(start_or_ask, app, entry, options, runs)
        if saved := named_run(app.manager, entry, options, runs):
            open_run(app, saved)
        elif day is None and (
            first := calendar(app.manager, now).days.get(now, {}).get(entry.name)
        ):
            result = first.score
            text = (
                f"You have played today's run. {entry.scoring.label} {result.score}: "
                f"{result.cause or result.outcome}. A replay is unranked. Play it again?"
            )
            confirm(app, text, begin, "Yes, unranked")
        else:
            begin()

    with_runs(app, entry, play)
