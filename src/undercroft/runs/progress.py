"""A game together with its save and its recording, moved forward as one."""

import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Self

from msgspec import Raw

from undercroft.engine.entry import Entry
from undercroft.engine.frame import Frame
from undercroft.engine.game import Game, Setup
from undercroft.storage import files
from undercroft.storage.errors import Damaged
from undercroft.storage.formats import FORMAT, checking, newer
from undercroft.storage.journal import Journal
from undercroft.storage.recordings import Header, Hint, Rules, encode
from undercroft.storage.saves import Save, SaveFile, Ticket
from undercroft.storage.steps import step_between

RECENT_MESSAGES = 12


class Progress:
    def __init__(self, entry: Entry, save: Save, game: Game, journal: Journal) -> None:
        self.entry = entry
        self.save = save
        self.game = game
        self.journal = journal
        self.frame = game.frame()
        # Unknown after loading, since an older version may have drawn it: the next step is whole.
        self._recorded: Frame | None = None

    @classmethod
    def begin(cls, entry: Entry, setup: Setup, journal_path: Path | None) -> Self:
        run_id = f"{entry.name}-{datetime.now(UTC):%Y%m%d-%H%M%S}-{os.urandom(4).hex()}"
        ticket = Ticket(run_id, entry.name, setup)
        save = Save(run=ticket, rules=entry.rules, unranked=None, state=Raw())
        progress = cls(entry, save, entry.start(setup), Journal(None))
        progress.start_recording(journal_path)
        progress.remember(progress.frame.messages)
        return progress

    @classmethod
    def read(cls, entry: Entry, file: SaveFile) -> Self | None:
        """The saved run, if there is one. This changes nothing on disk."""
        save = file.read()
        if save is None:
            return None
        if save.rules > entry.rules:
            raise newer(file.path, f"rules version {save.rules}")
        with checking(file.path):
            setup = save.run.setup
            if save.run.game != entry.name:
                raise ValueError("it is a save of another game")
            entry.setup(setup.seed, setup.difficulty, setup.board)
            game = entry.restore(setup, bytes(save.state))
        progress = cls(entry, save, game, Journal(file.journal_path, save.recorded))
        if save.rules != entry.rules:
            save.rules = entry.rules
            progress.journal.add(encode(Rules(entry.rules)))
        return progress

    @classmethod
    def load(cls, entry: Entry, file: SaveFile, notices: list[str]) -> Self | None:
        """Like `read`, but what is damaged is set aside. The caller holds the lock."""
        try:
            with files.setting_aside(file.path):
                progress = cls.read(entry, file)
        except Damaged:
            if file.journal_path.exists():
                files.set_aside(file.journal_path)
            raise
        if progress and not progress.journal.intact():
            progress.mend_recording(file, notices)
            progress.write(file)
        return progress

    @property
    def over(self) -> bool:
        return self.save.ending is not None or self.frame.outcome is not None

    def step(self, command: str) -> Frame:
        self.game.apply(command)
        self.frame = self.game.frame()
        self.journal.add(encode(step_between(self._recorded, self.frame, command)))
        self._recorded = self.frame
        self.save.commands += 1
        return self.frame

    def note_hint(self, command: str) -> None:
        self.journal.add(encode(Hint(command)))
        self.save.commands += 1
        self.unrank("a hint was taken")

    def unrank(self, reason: str | None) -> None:
        self.save.unranked = self.save.unranked or reason

    def remember(self, messages: list[str]) -> None:
        self.save.recent = [*self.save.recent, *messages][-RECENT_MESSAGES:]

    def write(self, file: SaveFile) -> None:
        """The journal goes first: lines that no save stands for are ignored."""
        self.journal.flush()
        self.save.recorded = self.journal.mark
        self.save.state = Raw(self.game.snapshot())
        file.write(self.save)

    def start_recording(self, path: Path | None) -> None:
        self.journal = Journal(path)
        self.journal.add(encode(Header(FORMAT, self.save.run, self.entry.rules)))
        self.journal.add(encode(step_between(None, self.frame, "")))
        self._recorded = self.frame

    def mend_recording(self, file: SaveFile, notices: list[str]) -> None:
        path = file.journal_path
        fate = (
            f"damaged, and is kept as {files.set_aside(path).name}" if path.exists() else "missing"
        )
        notices.append(f"{files.named(path)} is {fate}. The run goes on, recorded from here.")
        self.start_recording(path)
