"""What the page may ask about a run's review."""

from undercroft.api.recording_cache import RecordingCache
from undercroft.api.requests import Endpoint


def endpoints(recordings: RecordingCache) -> dict[str, Endpoint]:
    return {}
