"""The ways in which stored data fails. Each message names the file, the cause and the cure."""


class StorageError(Exception):
    """Stored data could not be read or written."""


class Damaged(StorageError):
    """A file holds something that Undercroft cannot have written."""


class Newer(StorageError):
    """A file comes from a later version, and must be left as it is."""
