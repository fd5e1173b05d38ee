"""Ending a run. Every step can be done again, so an interrupted ending is simply repeated."""

from collections.abc import Iterator

from undercroft.runs.progress import HINT_REASON, UNDO_REASON, Progress
from undercroft.runs.wish import today
from undercroft.storage import files
from undercroft.storage.errors import Damaged
from undercroft.storage.recordings import End, encode, keep_recording, seal
from undercroft.storage.saves import Ending, SaveFile
from undercroft.storage.scores import Score, add_score, read_scores
from undercroft.storage.store import Store

_AIDS = {HINT_REASON: "a hint", UNDO_REASON: "an undo"}


def conclude(store: Store, progress: Progress) -> Score:
    """Mark the run as over, abandoned if it has no outcome, and give its score."""
    save, summary = progress.save, progress.game.summary()
    if save.ending is None:
        from undercroft.settings.file import load_settings  # not needed to start a game

        save.ending = Ending(load_settings(store).name, today())
    cause = summary.cause if progress.frame.outcome else "abandoned"
    if aids := [aid for reason, aid in _AIDS.items() if reason in (save.unranked or "")]:
        cause += f", with {' and '.join(aids)}"
    return Score(
        id=save.run.id,
        name=save.ending.name,
        date=save.ending.date,
        score=summary.score,
        outcome=progress.frame.outcome or "abandoned",
        cause=cause,
        turns=progress.frame.turn,
        seed=save.run.setup.seed,
        difficulty=save.run.setup.difficulty,
        ranked=save.unranked is None,
        figures=summary.figures,
    )


def whole_recording(progress: Progress, score: Score | None) -> Iterator[bytes]:
    """The journal, a little at a time, and its end if the run has one."""
    yield from progress.journal.pieces()
    if score:
        checksum = seal(progress.journal.mark.checksum, score.name, score.date)
        yield encode(End(score.outcome, score.score, score.name, score.date, checksum))


def file_away(progress: Progress, file: SaveFile, notices: list[str]) -> None:
    """Turn a save into a recording and a score. The caller holds the lock."""
    if progress.save.commands:
        score = conclude(file.store, progress)
        progress.write(file)
        publish(file.store, progress, score, notices)
    file.remove()


def publish(store: Store, progress: Progress, score: Score, notices: list[str]) -> None:
    """Keep a run's recording and score, unless they are there. The caller holds the lock."""
    keep_recording(store, score.id, whole_recording(progress, score))
    scores = scores_or_none_yet(store, progress.entry.name, notices)
    if all(other.id != score.id for other in scores):
        add_score(store, progress.entry.name, score)


def scores_or_none_yet(store: Store, game: str, notices: list[str]) -> list[Score]:
    """A game's scores, starting afresh if they are damaged. The caller holds the lock."""
    try:
        with files.setting_aside(store.scores_path(game)):
            return read_scores(store, game)
    except Damaged as error:
        notices.append(f"{error} The leaderboard starts afresh.")
        return []
