"""All that the end screen shows. It reads whole recordings, so make it off the screen's thread."""

from contextlib import suppress

from undercroft.reviews.lesson import lesson_of
from undercroft.runs.challenges import open_challenge
from undercroft.runs.ladder import LadderResult, ladder_result
from undercroft.runs.leaderboard import place
from undercroft.runs.naming import give_name, wants_name
from undercroft.runs.rivalry import comparison
from undercroft.runs.sharing import share_of
from undercroft.runs.timeline import timeline_of
from undercroft.storage.errors import StorageError
from undercroft.storage.playback import Recording
from undercroft.terminal.play.card import Card
from undercroft.terminal.play.comparison import Route, route_of
from undercroft.terminal.play.page import PlayPage
from undercroft.terminal.play.result import RunResult

_VERDICT_INKS = {"won": "cheer", "lost": "alarm"}


class EndReport:
    """The result stands without whatever cannot be read."""

    def __init__(self, play: PlayPage) -> None:
        self._app, self._run = app, run = play.app, play.run
        score = run.score
        assert score
        self.wants_name = wants_name(app.manager) and not run.warning
        self.comparison = comparison(run.entry, run.rival, score)
        self.ladder: LadderResult | None = None
        # The friend's run, if it is verified; and where routes are secret, yours and theirs.
        self.theirs: Recording | None = None
        self.routes: list[Route] = []
        if run.rival and run.rival.verified:
            with suppress(ValueError):
                self.theirs = open_challenge(run.rival.code).recording
        timeline, card, ranking = None, None, f"Unranked: {run.unranked}" if run.unranked else ""
        with suppress(StorageError):
            card = self._card()
            if run.entry.scoring.charted:
                timeline = timeline_of(run.recording())
            if self.theirs and run.entry.scoring.secret_route and play.view.draws_routes:
                self.routes = [route_of(run.recording()), route_of(self.theirs)]
        with suppress(StorageError):
            scores = app.manager.leaderboard(run.entry)
            ranking = ranking or place(scores, score) or ""
            if ladder := ladder_result(run.entry, scores, score):
                self.ladder, ranking = ladder, f"{ladder.title}: {ladder.text}"
        verdict = play.view.verdicts.get(score.outcome, "ABANDONED")
        self.result = RunResult(
            verdict=(f"  {verdict}  ", _VERDICT_INKS.get(score.outcome, "chosen")),
            score=score,
            ranking="This result is not saved" if run.warning else ranking,
            frame=run.frame,
            messages=run.recent,
            timeline=timeline,
            review=lesson_of(run),
            card=card,
        )

    def sign(self, name: str) -> None:
        give_name(self._app.manager, self._run.entry.name, self.result.score, name)
        self.wants_name, self.result.card = False, self._card()

    def _card(self) -> Card:
        run = self._run
        share = share_of(run.recording(), self._app.settings.site)
        stored = run.recording_path is not None
        return Card(share.card, share.text, stored, run.rival is not None, share.short)
