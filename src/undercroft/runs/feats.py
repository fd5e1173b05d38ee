"""Which feats a run has earned, and which of them are new. The games say what a feat is."""

from collections.abc import Iterable
from pathlib import Path

from undercroft.engine.feats import Turn
from undercroft.runs.reasons import Reason
from undercroft.runs.run_state import RunState
from undercroft.storage.errors import StorageError
from undercroft.storage.playback import Recording
from undercroft.storage.scores import Score

_MOST_NAMED = 2


def feats_in(state: RunState) -> tuple[str, ...]:
    """Judged from the journal, which costs a turn nothing and outlasts a save."""
    if not (state.entry.feats and state.reasons in ([], [Reason.PUZZLE])):
        return ()
    try:
        recording = Recording(b"".join(state.journal.pieces()), Path("The recording"))
    except StorageError:  # the end screen reports it
        return ()
    if recording.frame(0).turn or len(recording) < 2:  # what was lost might have spoiled a feat
        return ()
    turns = list(map(Turn.of, recording.commands(), recording.frames(1)))
    return tuple(feat.name for feat in state.entry.feats if feat.earned(turns))


def first_earned(scores: Iterable[Score]) -> dict[str, Score]:
    """By each feat's name. An import may have unranked a run since it earned one."""
    counting = (s for s in scores if s.feats and (s.ranked or s.reasons == (Reason.PUZZLE,)))
    latest_first = sorted(counting, key=lambda score: score.finished_at, reverse=True)
    return {name: score for score in latest_first for name in score.feats}


def new_feats(scores: Iterable[Score], run: Score) -> str | None:
    """What no earlier run had earned, in few enough words for a line of the end screen."""
    firsts = first_earned(scores) if run.feats else {}
    new = [name for name in run.feats if name in firsts and firsts[name].id == run.id]
    if not new:
        return None
    more = f" and {len(new) - _MOST_NAMED} more" * (len(new) > _MOST_NAMED)
    return f"New feat{'s' * (len(new) > 1)}: {', '.join(new[:_MOST_NAMED])}{more}"
