"""What the page shows about runs: the one to continue, the leaderboard, and the end screen."""

from msgspec import Struct

from undercroft.api.game_session import GameSession
from undercroft.api.recording_cache import RecordingCache
from undercroft.api.requests import DaysRequest, EndingRequest, NameRequest, PageRequest, RunRequest
from undercroft.engine.ladder import LadderBoard
from undercroft.engine.setup import Value
from undercroft.league.waiting import day_of_try
from undercroft.runs import leaderboard
from undercroft.runs.daily import Calendar, calendar
from undercroft.runs.ladder import ladder_summary
from undercroft.runs.manager import RunManager
from undercroft.runs.naming import give_name, wants_name
from undercroft.runs.rivalry import Comparison, comparison
from undercroft.runs.run import Lesson
from undercroft.runs.saved_runs import Listing, last_choice, listing
from undercroft.runs.sharing import Share, share_of
from undercroft.runs.start_options import today
from undercroft.runs.timeline import timeline_of
from undercroft.settings.file import load_settings
from undercroft.storage.errors import StorageError
from undercroft.storage.membership import read_membership
from undercroft.storage.scores import Score

LOG_LINES = 500
LAST_WORDS = 6


class Overview(Struct):
    saved: list[Listing]
    chosen: dict[str, Value]  # for the latest run, and so for the next
    best: Score | None
    ladder: str | None
    lesson: LadderBoard | None  # the one that a newcomer is at
    played: float  # when you last did, or 0
    left_off: bool  # whether that was in the first of `saved`
    warning: str | None
    notices: list[str]


class Row(Struct):
    id: str
    place: int
    seed: str
    cells: list[str]


class Rows(Struct):
    """Some of the `total`."""

    total: int
    record: str
    rows: list[Row]


class Leaderboard(Struct):
    columns: list[str]
    ranked: Rows
    others: Rows
    notices: list[str]


class EndScreen(Struct):
    score: Score
    place: str | None
    share: Share | None
    comparison: Comparison | None
    wants_name: bool
    league_day: str | None  # if the player is in a group, whose table of that day has this run
    last: list[str]
    charts: dict[str, list[int]]
    peaks: dict[str, int]
    filed: bool
    notices: list[str]


def days(manager: RunManager, request: DaysRequest) -> Calendar:
    return calendar(manager, request.month or today())


def overview(session: GameSession) -> Overview:
    """What the home page knows of a game."""
    troubles: list[str] = []
    runs = []
    try:
        runs = session.in_progress()
    except StorageError as error:
        troubles.append(str(error))
    every = _scores(session, troubles)
    begun = [run for run in runs if run.begun]
    finished = max((score.finished_at for score in every), default=0)
    moved = begun[0].played if begun else 0
    return Overview(
        saved=[listing(run) for run in begun],
        chosen=last_choice(session.entry, runs, every),
        best=next((score for score in every if score.ranked), None),
        ladder=ladder_summary(session.entry, every),
        lesson=session.lesson(),
        played=max(finished, moved),
        left_off=moved > finished,
        warning=session.warning,
        notices=troubles + session.manager.take_notices(),
    )


def scores(session: GameSession, request: PageRequest) -> Leaderboard:
    troubles: list[str] = []
    every = _scores(session, troubles)

    def part(ranked: bool) -> Rows:
        peers = [score for score in every if score.ranked == ranked]
        placed = [*zip(leaderboard.places(peers), peers, strict=True)]
        rows = [
            Row(score.id, place, score.seed, leaderboard.cells(session.entry, score))
            for place, score in placed[request.start : request.start + request.count]
        ]
        return Rows(total=len(peers), record=leaderboard.wins_and_losses(peers), rows=rows)

    return Leaderboard(
        columns=leaderboard.columns(session.entry),
        ranked=part(True),
        others=part(False),
        notices=troubles + session.manager.take_notices(),
    )


def ending(session: GameSession, recordings: RecordingCache, which: EndingRequest) -> EndScreen:
    run = session.find(which)
    if run.score is None:
        raise ValueError("The run is not over.")
    troubles: list[str] = []
    timeline = share = None
    try:
        # From the cache it can be watched even if the disk would not take it.
        recording = run.recording()
        timeline = recordings.put(run.score.id, recording)
        share = share_of(recording, which.site or load_settings(session.manager.store).site)
    except (StorageError, ValueError) as error:  # one that was cut off has no code
        troubles.append(str(error))
    return EndScreen(
        score=run.score,
        place=leaderboard.place(_scores(session, troubles), run.score),
        share=share,
        comparison=comparison(session.entry, run.rival, run.score),
        wants_name=wants_name(session.manager),
        league_day=day_of_try(run.score) if _is_in_a_group(session, troubles) else None,
        last=run.recent[-LAST_WORDS:],
        charts=timeline.charts if timeline else {},
        peaks=timeline.peaks if timeline else {},
        filed=run.recording_path is not None,
        notices=troubles + session.manager.take_notices(),
    )


def name(session: GameSession, request: NameRequest) -> None:
    if score := session.find(request).score:
        give_name(session.manager, session.entry.name, score, request.name)


def review(session: GameSession, which: RunRequest) -> Lesson | None:
    return session.find(which).review()


def log(session: GameSession, which: RunRequest) -> list[tuple[int, str]]:
    return timeline_of(session.find(which).recording()).log[-LOG_LINES:]


def _is_in_a_group(session: GameSession, troubles: list[str]) -> bool:
    try:
        mine = read_membership(session.manager.store)
    except StorageError as error:
        troubles.append(str(error))
        return False
    return bool(mine and mine.joined)


def _scores(session: GameSession, troubles: list[str]) -> list[Score]:
    try:
        return session.manager.leaderboard(session.entry)
    except StorageError as error:
        troubles.append(str(error))
        return []
