"""Opening a friend's code: play its moves again, and see whether they give what it claims."""

import time
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import groupby
from pathlib import Path

from msgspec import structs

from undercroft import games
from undercroft.engine.entry import Entry
from undercroft.engine.frame import Frame, figure
from undercroft.engine.setup import Setup
from undercroft.engine.text import quoted
from undercroft.runs.ending import HINT, UNDO
from undercroft.runs.replaying import NotVerified, played_again
from undercroft.runs.run_state import RunState
from undercroft.runs.sharing import result_of, title_of
from undercroft.runs.start_options import StartOptions, options_from, today
from undercroft.storage.codes import Challenge, read_code
from undercroft.storage.playback import Recording
from undercroft.storage.recordings import End, encode, end_checksum
from undercroft.storage.saves import Rival

REPLAY_SECONDS = 15
_VERIFIED = "This is verified: the moves in the code give that result."


@dataclass
class OpenedChallenge:
    """A verified run has the `figures` that its moves give. Any other has a `doubt`."""

    entry: Entry
    setup: Setup
    code: str
    claim: Challenge
    figures: dict[str, int]
    doubt: str | None = None

    @cached_property
    def recording(self) -> Recording | None:
        """Frames take longer than the moves, so they are built only when they are wanted."""
        if self.doubt:
            return None
        claim, state = self.claim, RunState.begin(self.entry, self.setup, None)
        if HINT in claim.aids:
            state.note_hint("hint")
        for step in claim.steps() or ():
            state.step(step)
        checksum = end_checksum(state.journal.mark.checksum, claim.name, today())
        end = End(claim.outcome, claim.score, claim.name, today(), checksum, tuple(claim.aids))
        return Recording(b"".join([*state.journal.pieces(), encode(end)]), Path("That code"))

    @cached_property
    def rival(self) -> Rival:
        standings = {}
        if not self.entry.scoring.secret_route and self.recording:
            standings = _standings(self.entry, self.claim, self.recording)
        return Rival(self.code, not self.doubt, self.figures, standings)

    @property
    def options(self) -> StartOptions:
        return options_from(self.setup, self.rival)

    @property
    def verdict(self) -> str:
        return f"This is unverified: {self.doubt}." if self.doubt else _VERIFIED

    @property
    def introduction(self) -> list[str]:
        """What the run was, how it went, and whether to believe that."""
        result = f"{self.claim.name} {result_of(self.entry, self.claim)}."
        return [f"{title_of(self.entry, self.claim)}.", result, self.verdict]

    def watchable(self) -> Recording:
        if self.recording is None:
            raise ValueError(f"That run cannot be watched: {self.doubt}.")
        return self.recording


def open_challenge(text: str) -> OpenedChallenge:
    """From a code, a link or a whole message. Raises ValueError for one that does not hold up."""
    return _opened(read_code(text)[0])


@lru_cache(maxsize=2)
def _opened(code: str) -> OpenedChallenge:
    claim = read_code(code)[1]
    if claim.game not in games.NAMES:
        raise ValueError(f"That code is for {quoted(claim.game)}, which this Undercroft lacks.")
    entry, steps = games.entry(claim.game), claim.steps()
    options, known = options_from(claim.setup), claim.rules in entry.versions
    if not known:
        options = structs.replace(options, chosen=entry.chosen_like(claim.setup))
    try:
        setup = options.setup(entry)
    except ValueError as error:
        raise ValueError(f"That code's setup is impossible. {error}") from error
    if not known:
        doubt = "it was played under other rules, so this seed may give another game"
    elif steps is None:
        doubt = "the code holds no moves, as when a run is too long for a link"
    else:
        try:
            return OpenedChallenge(entry, setup, code, claim, verified(entry, setup, claim, steps))
        except TimeoutError:
            doubt = f"playing its moves takes over {REPLAY_SECONDS} seconds here"
    return OpenedChallenge(entry, setup, code, claim, {}, doubt)


def verified(entry: Entry, setup: Setup, claim: Challenge, steps: list[str]) -> dict[str, int]:
    """The figures of the run, if its moves give what is claimed."""
    deadline = time.monotonic() + REPLAY_SECONDS
    try:
        for game in played_again(entry, setup, steps):  # noqa: B007 (the last is wanted)
            if time.monotonic() > deadline:
                raise TimeoutError
    except NotVerified as fault:
        raise ValueError(f"That code was changed. {fault}") from fault
    last, summary = game.frame(), game.summary()
    outcome = last.outcome or "abandoned"
    if (claim.outcome, claim.score, claim.turns) != (outcome, summary.score, last.turn):
        raise ValueError(
            f"That code was changed: it claims {claim.outcome} with {claim.score} on turn "
            f"{claim.turns}, and its moves give {outcome} with {summary.score} on turn {last.turn}."
        )
    if summary.aided and UNDO not in claim.aids:
        claim.aids.append(UNDO)
    return summary.figures


def _standings(entry: Entry, claim: Challenge, recording: Recording) -> dict[str, str]:
    """How the friend stood at the end of each stage."""
    stages = groupby(recording.frames(), lambda frame: str(frame.status[entry.scoring.stage]))
    *left, (last, end) = [(stage, [*frames][-1]) for stage, frames in stages]
    ended = {"won": "won on", "lost": "fell on", "abandoned": "gave up on"}[claim.outcome]
    standings = {stage: _standing(entry, claim, "left", frame) for stage, frame in left}
    return standings | {last: _standing(entry, claim, ended, end)}


def _standing(entry: Entry, claim: Challenge, verb: str, frame: Frame) -> str:
    names = [
        name for name in dict.fromkeys((*entry.scoring.charted, "score")) if name in frame.status
    ]
    figures = "".join(
        f", {entry.speech.labels.get(name, name)} {figure(frame, name)}" for name in names
    )
    stage = f"{entry.scoring.stage} {frame.status[entry.scoring.stage]}"
    return f"{claim.name} {verb} {stage} at turn {frame.turn}{figures}"
