"""From what a player sent to a result that can be trusted. This runs in a worker."""

import re
from datetime import date
from hashlib import sha256

import msgspec
from msgspec import Struct

from undercroft import games
from undercroft.engine.entry import Entry
from undercroft.engine.text import printable
from undercroft.league.wire import MAX_DAYS_LATE, Submission
from undercroft.league_server.limits import HOUR, MINUTE
from undercroft.league_server.refusal import Refusal
from undercroft.runs.challenges import verified
from undercroft.runs.start_options import StartOptions, day_of
from undercroft.storage.codes import Challenge, read_code


class Result(Struct, frozen=True):
    """A run stands below all of a higher `tier`. Having no help gives 2, and the day's terms 1.

    `digest` tells a run that is sent again from another. A run without a `code` cannot be watched.
    """

    day: date
    game: str
    tier: int
    score: int
    outcome: str
    turns: int
    figures: dict[str, int]
    aids: list[str]
    rules: int
    difficulty: str | None
    terms: str
    digest: bytes
    code: str | None


def judge(sent: Submission, today: date) -> Result:
    try:
        return _judged(sent, today)
    except ValueError as error:
        raise Refusal(422, "unverified", str(error)) from None


def _judged(sent: Submission, today: date) -> Result:
    if re.match("UC[2-9]", sent.code):
        raise _too_new()
    code, claim = read_code(sent.code)
    day, entry = _day_of(claim, today), _entry_of(claim)
    steps = sent.steps if claim.moves is None else claim.steps()
    if steps is None:
        raise ValueError("That code holds no moves, so its result cannot be verified.")
    setup = entry.checked(claim.setup)
    figures = verified(entry, setup, claim, steps)
    aids = [*dict.fromkeys([*claim.aids, *map(printable, sent.aids)])]
    usual = setup == StartOptions(day=day.isoformat()).setup(entry)
    return Result(
        day=day,
        game=entry.name,
        tier=2 * (not aids) + usual,
        score=claim.score,
        outcome=claim.outcome,
        turns=claim.turns,
        figures=figures,
        aids=aids,
        rules=setup.rules,
        difficulty=setup.difficulty,
        terms="" if usual else entry.terms(setup),
        digest=sha256(msgspec.json.encode([setup.chosen, steps], order="sorted")).digest(),
        code=None if claim.moves is None else code,
    )


def _day_of(claim: Challenge, today: date) -> date:
    named = day_of(claim.seed)
    if named is None or claim.board is not None:
        raise ValueError("That is no daily run, and the league takes no other.")
    day = date.fromisoformat(named)
    if day > today:
        message = f"That run is for {day}, and on the server it is still {today}."
        raise Refusal(422, "early", message, 10 * MINUTE)
    if (today - day).days > MAX_DAYS_LATE:
        message = f"That run is for {day}, and a result can be {MAX_DAYS_LATE} days late at most."
        raise Refusal(422, "late", message)
    return day


def _entry_of(claim: Challenge) -> Entry:
    if claim.game not in games.NAMES or claim.rules not in games.entry(claim.game).versions:
        raise _too_new()
    return games.entry(claim.game)


def _too_new() -> Refusal:
    message = "The server lacks the rules of that run. Ask its keeper to upgrade Undercroft."
    return Refusal(422, "rules", message, HOUR)
