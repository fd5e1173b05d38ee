"""The ways in which stored data fails. Each message names the file, the cause and the cure."""


class StorageError(Exception):
    """Stored data could not be read or written."""


class Damaged(StorageError):
    """A file holds something that Undercroft cannot have written."""


class NotARecording(StorageError):
    """The file is missing, past the limits, or something else altogether."""


class TooLarge(NotARecording):
    """A recording is past the limits, and was not read."""


class TooNew(StorageError):
    """A file comes from a later version, and must be left as it is."""
