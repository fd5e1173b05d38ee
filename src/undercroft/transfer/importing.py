"""Merging an export into what is stored here. Doing it twice changes nothing more."""

import os
from pathlib import Path
from typing import Any

from msgspec import Struct

from undercroft.engine.entry import Entry
from undercroft.engine.text import counted, quoted
from undercroft.runs.daily import day_of
from undercroft.runs.ending import archive_run, scores_or_fresh_start
from undercroft.runs.manager import SECOND_TRY_REASON, RunManager
from undercroft.runs.run_state import RunState
from undercroft.settings.tips import mark_seen
from undercroft.storage import files
from undercroft.storage.bundle import Bundle
from undercroft.storage.saves import SaveFile
from undercroft.storage.scores import editing_scores, read_scores
from undercroft.transfer.contents import Contents, GameContents, SavedRun
from undercroft.transfer.preferences import merge_settings


class Conflict(Struct, frozen=True):
    """A run in progress here, at `position`, that the export would replace."""

    game: str
    position: str
    question: str


class Import:
    """Making one checks the file, and stores nothing."""

    def __init__(self, manager: RunManager, data: bytes, source: Path) -> None:
        self._manager, self._store = manager, manager.store
        self._contents = Contents(Bundle(data, source))
        self._notes = self._contents.notes
        self._added = dict.fromkeys(("saved run", "score", "recording", "setting"), 0)

    def merge(self) -> list[Conflict]:
        """Take in all that replaces nothing, and give what has to be asked."""
        for theirs in self._contents.games:
            self._manager.resume_or_notice(theirs.entry)  # a newer save here stops us, untouched
        conflicts = [self._merge_game(theirs) for theirs in self._contents.games]
        self._added["setting"] += merge_settings(self._store, self._contents.settings, self._notes)
        if self._contents.tips:
            mark_seen(self._store, self._contents.tips)
        return [conflict for conflict in conflicts if conflict]

    def replace(self, conflict: Conflict) -> None:
        """The player has agreed."""
        theirs = next(each for each in self._contents.games if each.entry.name == conflict.game)
        if self._merge_game(theirs, conflict.position):
            title = theirs.entry.title
            self._notes.append(f"Your run of {title} has gone on meanwhile, and was kept.")

    def report(self) -> list[str]:
        added = [counted(count, noun) for noun, count in self._added.items() if count]
        return [f"Imported {', '.join(added) or 'nothing new'}.", *self._notes]

    def _merge_game(self, theirs: GameContents, agreed: str | None = None) -> Conflict | None:
        file = SaveFile(self._store, theirs.entry.name)
        with file.lock:
            mine = RunState.load(theirs.entry, file, self._notes)
            scores = scores_or_fresh_start(self._store, theirs.entry.name, self._notes)
            run = theirs.run
            if run and not _is_news(run.state, mine, {score.id for score in scores}):
                run = None
            mine = mine if mine and mine.save.commands else None
            conflict = _conflict(theirs, run, mine) if mine else None
            if mine and conflict and conflict.position == agreed:
                if _further_copy(mine, theirs, run):
                    file.remove()
                else:
                    archive_run(mine, file, self._notes)
                mine = conflict = None
            # Were its ending from elsewhere listed, the run here could never be scored.
            self._add_results(theirs, leave_out=mine.save.run.id if mine else None)
            if run and not mine:
                file.remove()
                files.replace(file.journal_path, run.journal)
                files.replace(file.path, run.save)
                self._added["saved run"] += 1
            self._unrank_a_second_try(theirs.entry, file)
        return conflict

    def _unrank_a_second_try(self, entry: Entry, file: SaveFile) -> None:
        """A daily run in progress may now stand beside a finished try from the other machine."""
        state = RunState.read(entry, file)
        if not state or state.save.unranked or not day_of(seed := state.save.run.setup.seed):
            return
        if any(score.seed == seed for score in read_scores(self._store, entry.name)):
            state.unrank(SECOND_TRY_REASON)
            state.write(file)
            self._notes.append(f"Your run of {entry.title} is unranked: {SECOND_TRY_REASON}.")

    def _add_results(self, theirs: GameContents, leave_out: str | None = None) -> None:
        here = read_scores(self._store, theirs.entry.name)
        turns = {row["id"]: row["turns"] for row in theirs.scores}
        stale = {s.id for s in here if _is_stale(s.outcome, s.turns, turns.get(s.id, 0))}
        for run_id in theirs.recordings:
            path = self._store.recording_path(run_id)
            if run_id != leave_out and (run_id in stale or not files.exists(path)):
                name, bundle = f"recordings/{path.name}", self._contents.bundle
                files.replace(path, bundle.read(name) or b"")
                with files.trying_to("write", path):  # so that `last` is still the last played
                    os.utime(path, (bundle.changed(name),) * 2)
                self._added["recording"] += 1
        known = ({score.id for score in here} - stale) | {leave_out}
        if new := {row["id"]: row for row in theirs.scores if row["id"] not in known}:
            with editing_scores(self._store, theirs.entry.name) as rows:
                rows[:] = [*(row for row in rows if row["id"] not in new), *new.values()]
                # An id is its game, the time of its start, and a random part.
                rows.sort(key=lambda row: (row["date"], row["id"].rpartition("-")[0]))
                _rank_one_try_a_day(rows)
            self._added["score"] += len(new)


def _is_news(theirs: RunState, mine: RunState | None, finished: set[str]) -> bool:
    """An older copy of a run that has since gone on, or ended, is not."""
    if mine and mine.save.run.id == theirs.save.run.id:
        return theirs.save.commands > mine.save.commands
    return theirs.save.run.id not in finished


def _is_stale(outcome: str, turns: int, turns_elsewhere: int) -> bool:
    """A new game files the saved run as abandoned, even if that has gone on elsewhere."""
    return outcome == "abandoned" and turns < turns_elsewhere


def _further_copy(mine: RunState, theirs: GameContents, run: SavedRun | None) -> str | None:
    """How this very run stands in the export, if it has gone on or ended there."""
    if run and run.state.save.run.id == mine.save.run.id:
        return f"on turn {run.state.frame.turn}"
    for row in theirs.scores:
        stale = _is_stale(row["outcome"], row["turns"], mine.frame.turn)
        if row["id"] == mine.save.run.id and not stale:
            return f"{row['outcome']} on turn {row['turns']}"
    return None


def _conflict(theirs: GameContents, run: SavedRun | None, mine: RunState) -> Conflict | None:
    here = f"Your run of {theirs.entry.title} is on turn {mine.frame.turn}."
    if there := _further_copy(mine, theirs, run):
        question = f"{here} The file has the same run {there}. Take that in its place?"
    elif run:
        other = f"seed {quoted(run.state.frame.seed)}, turn {run.state.frame.turn}"
        question = f"{here} The file has another ({other}). Abandon yours for that?"
    else:
        return None
    return Conflict(theirs.entry.name, mine.position, question)


def _rank_one_try_a_day(rows: list[dict[str, Any]]) -> None:
    """Each of two machines took its try for the first."""
    tried = set()
    for row in rows:
        if row["ranked"] and day_of(row["seed"]):
            row["ranked"] = row["seed"] not in tried
            tried.add(row["seed"])
