"""What the page shows about runs: the one to continue, the leaderboard, and the end screen."""

from undercroft.runs import standings
from undercroft.runs.hindsight import look_back
from undercroft.storage.errors import StorageError
from undercroft.storage.scores import Score
from undercroft.web.requests import Stretch, WhichRun
from undercroft.web.shelf import Shelf
from undercroft.web.table import Table

LOG_LINES = 500
LAST_WORDS = 6
PODIUM = 3


def overview(table: Table) -> dict[str, object]:
    """A game's card on the home page."""
    troubles: list[str] = []
    saved = None
    try:
        if (run := table.in_progress()) and run.begun:
            stage = run.frame.status[table.entry.stage]
            saved = {"seed": run.setup.seed, "turn": run.frame.turn, "stage": stage}
            saved["daily"] = run.is_daily
    except StorageError as error:
        troubles.append(str(error))
    best = [score for score in _scores(table, troubles) if score.ranked][:PODIUM]
    return {
        "saved": saved,
        "daily": table.lobby.daily_result(table.entry),
        "best": best,
        "warning": table.warning,
        "notices": troubles + table.lobby.take_notices(),
    }


def leaderboard(table: Table, stretch: Stretch) -> dict[str, object]:
    troubles: list[str] = []
    scores = _scores(table, troubles)

    def part(ranked: bool) -> dict[str, object]:
        peers = [score for score in scores if score.ranked == ranked]
        rows = [
            {"id": score.id, "seed": score.seed, "cells": standings.cells(table.entry, score)}
            for score in peers[stretch.start : stretch.start + stretch.count]
        ]
        return {"total": len(peers), "record": standings.record(peers), "rows": rows}

    return {
        "columns": standings.columns(table.entry),
        "ranked": part(True),
        "others": part(False),
        "notices": troubles + table.lobby.take_notices(),
    }


def ending(table: Table, shelf: Shelf, which: WhichRun) -> dict[str, object]:
    run = table.find(which.id)
    if run.score is None:
        raise ValueError("The run is not over.")
    troubles: list[str] = []
    hindsight = None
    try:
        # On the shelf it can be watched even if the disk would not take it.
        hindsight = shelf.put(run.score.id, run.recording()).hindsight
    except StorageError as error:
        troubles.append(str(error))
    return {
        "score": run.score,
        "place": standings.place(_scores(table, troubles), run.score),
        "share": standings.share_lines(table.entry, run.setup, run.score),
        "last": run.recent[-LAST_WORDS:],
        "charts": hindsight.charts if hindsight else {},
        "peaks": hindsight.peaks if hindsight else {},
        "filed": run.recording_path is not None,
        "notices": troubles + table.lobby.take_notices(),
    }


def log(table: Table, which: WhichRun) -> list[tuple[int, str]]:
    return look_back(table.find(which.id).recording()).log[-LOG_LINES:]


def _scores(table: Table, troubles: list[str]) -> list[Score]:
    try:
        return table.lobby.leaderboard(table.entry)
    except StorageError as error:
        troubles.append(str(error))
        return []
