"""Trying a run again from one of its moments."""

from itertools import islice

from msgspec import structs

from undercroft.runs.start_options import StartOptions, options_from
from undercroft.runs.verify import NotVerified, replayed
from undercroft.storage.playback import Recording


def practice_from(recording: Recording, step: int) -> StartOptions:
    """The run as it stood after so many recorded steps, or a ValueError that says why not.

    Where the run is over by then, it is tried from before its last step.
    """
    if not 0 <= step < len(recording):
        raise ValueError(f"The recording has only {len(recording) - 1} steps.")
    try:
        game = next(islice(replayed(recording), step, None))
    except NotVerified as doubt:
        raise ValueError(f"This run cannot be tried again. {doubt}") from doubt
    if game.outcome:
        step -= 1
    commands = tuple(islice(recording.commands(), step))
    return structs.replace(options_from(recording.header.run.setup), practice=commands)
