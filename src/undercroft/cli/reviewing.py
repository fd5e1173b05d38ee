"""The `review` command."""

from undercroft.cli import arguments
from undercroft.cli.arguments import Json, RecordingFile
from undercroft.cli.exits import FAILED, Stop
from undercroft.lines.protocol import print_json


def review(file: RecordingFile, json: Json = False) -> None:
    """Say what a run has to teach."""
    from undercroft.reviews.report import as_data, as_text
    from undercroft.reviews.review import Review

    found = Review(arguments.recording_in(file)[1])
    found.finish()
    if found.refusal:
        raise Stop(FAILED, found.refusal)
    if json:
        print_json(as_data(found))
    else:
        print(as_text(found))
