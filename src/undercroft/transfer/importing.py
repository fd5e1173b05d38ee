"""Merging an export into what is stored here. Doing it twice changes nothing more."""

from collections import Counter
from pathlib import Path
from typing import IO

from undercroft.engine.text import quoted
from undercroft.runs.ending import archive_run
from undercroft.runs.manager import RunManager
from undercroft.settings.tips import mark_seen
from undercroft.storage.bundle import Bundle
from undercroft.storage.saves import SaveFile
from undercroft.storage.store import ORDINARY
from undercroft.transfer.conflict import Conflict
from undercroft.transfer.contents import Contents, GameContents
from undercroft.transfer.league import merge_league
from undercroft.transfer.merging import GameMerge
from undercroft.transfer.preferences import merge_settings
from undercroft.transfer.progress import Progress


class Import:
    """Making one checks the file, and stores nothing. The file must stay open."""

    def __init__(
        self, manager: RunManager, file: IO[bytes], source: Path, progress: Progress | None = None
    ) -> None:
        self._manager, self._store = manager, manager.store
        self._progress = progress or Progress()
        self._contents = Contents(Bundle(file, source), self._progress)
        self._notes = self._contents.notes
        self._added = Counter(dict.fromkeys(("saved run", "score", "recording", "setting"), 0))

    def merge(self) -> list[Conflict]:
        """Take in all that replaces nothing, and give what has to be asked."""
        for theirs in self._contents.games:
            self._manager.in_progress(theirs.entry)  # a newer save here stops us, untouched
        conflicts = [self._merge_game(theirs) for theirs in self._contents.games]
        self._added["setting"] += merge_settings(self._store, self._contents.settings, self._notes)
        self._added["league"] += merge_league(self._store, self._contents.membership, self._notes)
        if self._contents.tips:
            mark_seen(self._store, self._contents.tips)
        return [conflict for each in conflicts for conflict in each]

    def replace(self, conflict: Conflict) -> None:
        """The player has agreed."""
        theirs = next(each for each in self._contents.games if each.entry.name == conflict.game)
        if any(each.slot == conflict.slot for each in self._merge_game(theirs, conflict)):
            title = theirs.entry.title
            self._notes.append(f"Your run of {title} has gone on meanwhile, and was kept.")

    def report(self) -> list[str]:
        added = [f"{n:,} {noun}{'s' * (n > 1)}" for noun, n in self._added.items() if n]
        return [f"Imported {', '.join(added) or 'nothing new'}.", *self._notes]

    def _merge_game(self, theirs: GameContents, agreed: Conflict | None = None) -> list[Conflict]:
        file, title = SaveFile(self._store, theirs.entry.name), theirs.entry.title
        with file.lock:
            merge = GameMerge(file, self._contents, theirs, self._notes)
            if agreed and agreed in _conflicts(merge, theirs):
                archive_run(merge.mine[agreed.slot], file.beside(agreed.slot), self._notes)
                self._notes.append(f"Your run of {title} is filed as abandoned.")
                merge = GameMerge(file, self._contents, theirs, self._notes)
            self._added.update(merge.store(self._progress))
        for slot in () if agreed else merge.crowded:
            self._notes.append(
                f"Its run {slot} of {title} is left out. Finish another day's first."
            )
        return _conflicts(merge, theirs)


def _conflicts(merge: GameMerge, theirs: GameContents) -> list[Conflict]:
    conflicts = []
    for slot in merge.clashes:
        mine, frame = merge.mine[slot], theirs.runs[slot].state.frame
        kind = "run" if slot == ORDINARY else f"run ({slot})"
        question = (
            f"Your {kind} of {theirs.entry.title} is on turn {mine.frame.turn}. The file has "
            f"another (seed {quoted(frame.seed)}, turn {frame.turn}). Abandon yours for that?"
        )
        conflicts.append(Conflict(theirs.entry.name, slot, mine.position, question))
    return conflicts
