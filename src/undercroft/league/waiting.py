"""The results that have yet to be sent. They follow from the scores, so a crash loses none."""

from datetime import date, timedelta

from msgspec.structs import replace

from undercroft.league.calls import UNREACHED, LeagueError
from undercroft.league.connection import Connection
from undercroft.league.wire import MAX_DAYS_LATE, SUBMIT, Submission
from undercroft.runs.daily import calendar
from undercroft.runs.manager import RunManager
from undercroft.runs.reasons import NOT_THE_TRY, Reason
from undercroft.runs.sharing import claim_of
from undercroft.runs.start_options import day_of, today
from undercroft.storage.codes import code_for, read_code
from undercroft.storage.errors import Damaged, NotARecording
from undercroft.storage.membership import Membership
from undercroft.storage.playback import open_recording
from undercroft.storage.scores import Score
from undercroft.storage.store import Store

# After any other refusal, a result is tried again.
_FINAL = ("second-try", "too-large", "unverified", "late", "missing")
# The help that a code does not name.
_AIDS: dict[str, str] = {
    Reason.PROGRAM: "a program",
    Reason.PIPED: "a program",
    Reason.PRACTISED: "practice",
}


def day_of_try(score: Score) -> str | None:
    """The day whose first try this run was, if any."""
    is_try = NOT_THE_TRY.isdisjoint(score.reasons) and Reason.PRACTICE not in score.reasons
    return day_of(score.seed) if is_try else None


def waiting(manager: RunManager, membership: Membership) -> dict[str, Score]:
    """By "GAME/DAY", oldest first: the first tries that ended on or after the day of joining."""
    oldest = _oldest_day()
    return {
        key: first.score
        for day, results in sorted(calendar(manager).days.items())
        for game, first in results.items()
        if day >= oldest and first.score.date >= membership.since
        if not first.late and day_of_try(first.score)
        if (key := f"{game}/{day}") not in membership.settled
    }


def send_results(connection: Connection, results: dict[str, Score]) -> None:
    """Raises the last trouble that leaves one waiting. Trouble with one holds up no other."""
    trouble = None
    for key, score in results.items():
        if connection.membership.pause_of(key):
            continue
        try:
            connection.ask(SUBMIT, _submission_of(connection.store, score))
            _settle(connection, key)
        except LeagueError as error:
            if error.reason in (
                UNREACHED,
                "busy",
                "down",
                "stranger",
            ):  # the next would fare no better
                raise
            if error.reason in _FINAL:
                _settle(connection, key, error.why)
            elif error.pause:
                connection.pause(key, error.pause, error.why)
            else:
                trouble = error
        except (Damaged, NotARecording, ValueError):
            _settle(connection, key, "Its recording is missing or damaged.")
    if trouble:
        raise trouble


def _settle(connection: Connection, key: str, refusal: str = "") -> None:
    def settled(now: Membership) -> Membership:
        recent = {old: why for old, why in now.settled.items() if old[-10:] >= _oldest_day()}
        return replace(now, settled=recent | {key: refusal})

    connection.change(settled)


def _submission_of(store: Store, score: Score) -> Submission:
    """Raises StorageError or ValueError if its recording is not there, or not whole."""
    recording = open_recording(store, store.recording_path(score.id))
    claim, steps = claim_of(recording), list(recording.commands())
    code = code_for(claim, steps)
    aids = sorted({_AIDS[reason] for reason in score.reasons if reason in _AIDS})
    if not (score.ranked or aids or claim.aids):  # as when a copy of it had help
        aids = ["help"]
    return Submission(code, aids, steps if read_code(code)[1].moves is None else None)


def _oldest_day() -> str:
    """Of those whose results the server still takes."""
    return (date.fromisoformat(today()) - timedelta(MAX_DAYS_LATE)).isoformat()
