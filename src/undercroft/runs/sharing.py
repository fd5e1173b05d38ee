"""What a player sends to a friend: a result card that spoils nothing, and the run as a code."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import groupby

from msgspec import Struct

from undercroft.engine.entry import Entry
from undercroft.engine.frame import Frame, figure
from undercroft.engine.text import counted
from undercroft.runs.board_links import code_of
from undercroft.runs.ending import HINT, with_aids
from undercroft.runs.start_options import day_of
from undercroft.runs.timeline import entry_of
from undercroft.storage.codes import Challenge, code_for, read_code, tag_of
from undercroft.storage.playback import Recording
from undercroft.storage.saves import Rival

MAX_MESSAGE = 2000  # characters, as Discord has it
_ROW = 13  # squares: a row of them must fit a phone
_ENDINGS = {"won": "🏆", "lost": "💀", "abandoned": "🚪"}


class Share(Struct, frozen=True):
    """`text` is the card, and then the link or else the command that opens the code.

    If that is too long for a chat, `short` is the same without the moves, and so unverified.
    """

    card: list[str]
    code: str
    link: str | None
    text: str
    short: str | None


def share_of(recording: Recording, site: str | None, *, emoji: bool = True) -> Share:
    """For a finished run. A link needs the address of a `site`."""
    entry, challenge = entry_of(recording), claim_of(recording)
    replayable = challenge.rules in entry.versions and not recording.frame(0).turn
    code = code_for(challenge, list(recording.commands()) if replayable else None)
    bulb = " 💡" if emoji and HINT in challenge.aids else ""
    card = [
        f"Undercroft: {title_of(entry, challenge)}",
        *(picture_of(entry, recording, challenge.outcome) if emoji else ()),
        f"{challenge.name} {result_of(entry, challenge)}{bulb}",
    ]

    opening = _opening(entry, challenge) if site and replayable else ""

    def link(code: str) -> str | None:
        return f"{site}#/challenge/{code}{opening}" if site else None

    def text(code: str) -> str:
        return "\n".join([*card, link(code) or f"undercroft play {entry.name} --challenge {code}"])

    too_long = len(text(code).encode("utf-16-le")) > 2 * MAX_MESSAGE  # an emoji counts twice
    short = text(code_for(challenge, None)) if too_long else None
    return Share(card, code, link(code), text(code), short)


def _opening(entry: Entry, challenge: Challenge) -> str:
    """The end of a link: the first board, which the site draws before it has the rules."""
    if not (entry.boards and entry.boards.editor):
        return ""
    (first,) = entry.show(challenge.setup, 1)
    return f"?{entry.name}={code_of(entry, first.text)}"


def claim_in(rival: Rival | None) -> Challenge | None:
    with suppress(ValueError):  # an edited save loses its rival, and nothing else
        return read_code(rival.code)[1] if rival else None
    return None


def claim_of(recording: Recording) -> Challenge:
    end, run = recording.end, recording.header.run
    if end is None:
        raise ValueError("That run is not finished, or its recording was cut off.")
    return Challenge(
        game=run.game,
        rules=run.setup.rules,
        options=run.setup.options,
        seed=run.setup.seed,
        difficulty=run.setup.difficulty,
        board=run.setup.board,
        name=end.name[:60],
        outcome=end.outcome,
        score=end.score,
        turns=recording.frame(len(recording) - 1).turn,
        aids=[*end.aids] or [HINT] * bool(recording.hints),  # release 1.0.0 listed no aids
        tag=tag_of(run.id),
        answers=answered.mark if (answered := claim_in(end.rival)) else None,
    )


def title_of(entry: Entry, challenge: Challenge) -> str:
    terms = entry.terms(challenge.setup)
    day = None if challenge.board else day_of(challenge.seed)
    which = f"daily run of {day}" if day else f"seed {challenge.seed}"
    return f"{entry.title} ({terms}), {which}" if terms else f"{entry.title}, {which}"


def result_of(entry: Entry, challenge: Challenge) -> str:
    """It leaves out what ended the run, which the friend has yet to meet."""
    scoring, turns = entry.scoring, counted(challenge.turns, "turn")
    usual = f"{scoring.label.lower()} {challenge.score} in {turns}"
    score = scoring.in_words(challenge.score) if scoring.in_words else usual
    verb = "gave up" if challenge.outcome == "abandoned" else challenge.outcome
    return f"{verb}, {score}{with_aids(challenge.aids)}"


def picture_of(entry: Entry, recording: Recording, outcome: str) -> list[str]:
    """The game's own line, or else a square for each stage that was left behind."""
    if entry.scoring.card:
        return [entry.scoring.card(recording.frame(len(recording) - 1))]
    stages = groupby(recording.frames(), lambda frame: frame.status.get(entry.scoring.stage))
    squares = [_square(entry, frames) for _, frames in stages]
    squares[len(squares) - (outcome != "won") :] = _ENDINGS[outcome]
    return ["".join(squares[n : n + _ROW]) for n in range(0, len(squares), _ROW)]


def _square(entry: Entry, frames: Iterator[Frame]) -> str:
    """By the deepest fall of HP in a stage: to under two thirds, or to what counts as low."""
    top, lowest = 1, 100
    for frame in frames:
        if "hp" in frame.status:
            top = max(top, figure(frame, "hp"))
            lowest = min(lowest, 100 * figure(frame, "hp") // top)
    return "🟥" if lowest <= entry.scoring.low_hp else "🟨" if lowest < 67 else "🟩"
