"""Ending a run. Every step can be done again, so an interrupted ending is simply repeated."""

import time
from collections.abc import Iterator, Sequence

from undercroft.runs.feats import feats_in
from undercroft.runs.progress import rating_lost
from undercroft.runs.reasons import AIDS, Reason
from undercroft.runs.run_state import RunState
from undercroft.runs.start_options import today
from undercroft.storage import files
from undercroft.storage.errors import Damaged
from undercroft.storage.recordings import End, encode, end_checksum, keep_recording
from undercroft.storage.saves import Ending, SaveFile
from undercroft.storage.scores import Score, editing_scores, read_scores
from undercroft.storage.store import Store

HINT, UNDO = AIDS[Reason.HINT], AIDS[Reason.UNDO]


def final_score(store: Store, state: RunState) -> Score:
    """Mark the run as over, abandoned if it has no outcome, and give its score."""
    save, summary = state.save, state.game.summary()
    if save.ending is None:
        from undercroft.settings.file import load_settings  # not needed to start a game

        save.ending = Ending(load_settings(store).name, today(), time.time())
    cause = summary.cause if state.frame.outcome else "abandoned"
    aids = aids_in(state)
    return Score(
        id=save.run.id,
        name=save.ending.name,
        date=save.ending.date,
        score=summary.score,
        outcome=state.frame.outcome or "abandoned",
        cause=cause + with_aids(aids),
        turns=state.frame.turn,
        seed=save.run.setup.seed,
        difficulty=save.run.setup.difficulty,
        ranked=save.unranked is None,
        figures=summary.figures,
        aided=bool(aids),
        begun=save.begun,
        ended=save.ending.time,
        rules=save.rules,
        options=save.run.setup.options,
        reasons=tuple(state.reasons),
        feats=feats_in(state),
    )


def aids_in(state: RunState) -> tuple[str, ...]:
    return tuple(aid for reason, aid in AIDS.items() if reason in state.reasons)


def with_aids(aids: Sequence[str]) -> str:
    return f", with {' and '.join(aids)}" if aids else ""


def whole_recording(state: RunState, score: Score | None) -> Iterator[bytes]:
    """The journal, a little at a time, and its end if the run has one."""
    yield from state.journal.pieces()
    if score:
        checksum = end_checksum(state.journal.mark.checksum, score.name, score.date)
        aids, rival = aids_in(state), state.save.rival
        yield encode(End(score.outcome, score.score, score.name, score.date, checksum, aids, rival))


def archive_run(
    state: RunState, file: SaveFile, notices: list[str], score: Score | None = None
) -> None:
    """Turn a save into a recording and a score. The caller holds the lock."""
    if state.save.is_begun:
        score = score or final_score(file.store, state)
        state.write(file)
        keep_result(file.store, state, score, notices)
    file.remove()


def keep_result(store: Store, state: RunState, score: Score, notices: list[str]) -> None:
    """Keep a run's recording and score, unless they are there. The caller holds the lock."""
    keep_recording(store, score.id, whole_recording(state, score))
    scores = scores_or_fresh_start(store, state.entry.name, notices)
    if all(other.id != score.id for other in scores):
        with editing_scores(store, state.entry.name) as rows:
            rows.append(score)
        if score.outcome == "abandoned" and (drop := rating_lost(state.entry, scores, score)):
            notices.append(f"Giving up the puzzle took your rating {drop}.")


def scores_or_fresh_start(store: Store, game: str, notices: list[str]) -> list[Score]:
    """A game's scores, starting afresh if they are damaged. The caller holds the lock."""
    try:
        with files.setting_aside(store.scores_path(game)):
            return read_scores(store, game)
    except Damaged as error:
        notices.append(f"{error} The leaderboard starts afresh.")
        return []
