"""Taking an export's place in a league, unless the player has one here."""

from undercroft.engine.text import quoted
from undercroft.storage.errors import StorageError
from undercroft.storage.membership import (
    Membership,
    membership_lock,
    read_membership,
    write_membership,
)
from undercroft.storage.store import Store


def merge_league(store: Store, theirs: Membership | None, notes: list[str]) -> bool:
    """Whether it was taken. Trouble with it is no reason to stop an import."""
    if not (theirs and theirs.joined):
        return False
    group = f"{quoted(theirs.group, 40)} at {theirs.host}"
    try:
        with membership_lock(store):
            if not ((mine := read_membership(store)) and mine.joined):
                write_membership(store, theirs)
                notes.append(f"You are in the group {group}, and daily results are sent there.")
                return True
    except StorageError as error:
        notes.append(f"Its league was left out. {error}")
    else:
        if (mine.server, mine.token) != (theirs.server, theirs.token):
            notes.append(
                f"The file has another member, of {group}. You stay as you are. "
                "To be that one, leave your group and import again."
            )
    return False
