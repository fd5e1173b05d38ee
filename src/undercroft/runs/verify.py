"""Checking a recording by playing its commands again."""

from undercroft.engine.commands import Refused, words
from undercroft.engine.frame import Frame
from undercroft.engine.text import counted, quoted
from undercroft.runs.hindsight import entry_of
from undercroft.storage.playback import Recording
from undercroft.storage.recordings import seal


class Unconfirmed(Exception):
    """The recording could not be confirmed. The message says why."""


def verify(recording: Recording) -> str:
    """A sentence on what was confirmed, or Unconfirmed."""
    entry, setup = entry_of(recording), recording.header.run.setup
    if other := [rules for rules in recording.rules if rules != entry.rules]:
        raise Unconfirmed(
            f"It was played under rules version {other[0]}, and this Undercroft has version "
            f"{entry.rules}. It cannot be verified here, but it can still be watched."
        )
    try:
        game = entry.start(entry.setup(setup.seed, setup.difficulty, setup.board))
    except ValueError as error:
        raise Unconfirmed(f"Its setup is impossible. {error}") from error

    frames = recording.frames()
    opening = next(frames)
    if opening.turn > game.frame().turn:
        raise Unconfirmed(f"It lacks its beginning: its first frame is of turn {opening.turn}.")
    _compare(opening, game.frame())
    for command, recorded in zip(recording.commands(), frames, strict=True):
        try:
            if words(command)[0] in entry.questions:  # never recorded, and some are slow
                raise Refused("That is a question.")
            game.apply(command)
        except Refused as refusal:
            raise Unconfirmed(
                f"Turn {recorded.turn} differs: the rules refuse {quoted(command)}. {refusal}"
            ) from refusal
        _compare(recorded, game.frame())

    end, turn = recording.end, game.frame().turn
    if end is None:
        raise Unconfirmed(
            "It lacks its end: it was cut off, or the run is still being played. "
            f"The frames up to turn {turn} agree with the rules."
        )
    outcome, score = game.outcome or "abandoned", game.summary().score
    if (end.outcome, end.score) != (outcome, score):
        raise Unconfirmed(
            f"Its end differs: it claims {end.outcome} with {end.score}, "
            f"and the rules give {outcome} with {score}."
        )
    if end.checksum != seal(recording.checksum, end.name, end.date):
        raise Unconfirmed("It was altered: its lines do not match the checksum at its end.")
    hints = f", with {counted(recording.hints, 'hint')}" if recording.hints else ""
    return (
        f"Verified: {entry.title}, {counted(len(recording), 'frame')}, {outcome} on turn {turn}, "
        f"{entry.score_label.lower()} {score}{hints}."
    )


def _compare(recorded: Frame, played: Frame) -> None:
    if recorded != played:
        fields = [f for f in Frame.__struct_fields__ if getattr(recorded, f) != getattr(played, f)]
        raise Unconfirmed(f"Turn {played.turn} differs from the rules, in: {', '.join(fields)}.")
