"""Taking an export's settings, wherever the player has not chosen otherwise here."""

from undercroft.settings.file import load_settings, store_setting
from undercroft.settings.values import NAMES, Settings, clash
from undercroft.storage.errors import StorageError
from undercroft.storage.store import Store


def merge_settings(store: Store, theirs: Settings, notes: list[str]) -> int:
    """How many were taken. Trouble with them is no reason to stop an import."""
    mine, default, taken = load_settings(store), Settings(), 0
    try:
        for name in NAMES:
            value = getattr(theirs, name)
            chosen = getattr(mine, name) != getattr(default, name) or (
                name == "preset" and mine.keys
            )
            if not chosen and value != getattr(default, name):
                store_setting(store, name, value)
                taken += 1
        keys = {action: key for action, key in theirs.keys.items() if action not in mine.keys}
        if keys and clash(load_settings(store).bindings | keys):
            notes.append("Its keys clash with yours, and were left out.")
            return taken
        for action, key in keys.items():
            store_setting(store, action, key, "keys")
            taken += 1
    except StorageError as error:
        notes.append(f"Its settings were left out. {error}")
    return taken
