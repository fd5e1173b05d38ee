"""The settings, and the checks that turn what was typed into them."""

import re
import unicodedata
from collections.abc import Iterable

from msgspec import Struct

from undercroft import games
from undercroft.engine.text import printable, quoted
from undercroft.settings.keys import PRESETS, Keymap, all_actions, latin

MAX_NAME = 24
MAX_SITE = 200
THEMES = ("auto", "dark", "light")
_SWITCHES = ("ascii", "animation", "sound", "tips", "pad")
_TRUTHS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


class Settings(Struct):
    name: str = "Adventurer"
    site: str = ""
    theme: str = "auto"
    ascii: bool = False
    animation: bool = True
    sound: bool = True
    tips: bool = True
    pad: bool = False
    preset: str = "wasd"
    keys: dict[str, str] = {}
    # What was wrong with the file. Each of these left a setting at its default.
    mistakes: list[str] = []

    @property
    def bindings(self) -> dict[str, str]:
        return PRESETS[self.preset] | self.keys


def settings_from(table: dict[str, object], settings: Settings) -> Settings:
    """Fills in `settings`, which holds the defaults."""
    keys: dict[str, object] = {}
    for typed, value in table.items():
        name = typed.strip().lower()
        try:
            if name == "keys" and isinstance(value, dict):
                keys |= value
            else:
                setattr(settings, name, checked(name, value))
        except ValueError as error:
            settings.mistakes.append(str(error))
    for typed, value in keys.items():
        name = typed.strip().lower()
        try:
            if name in NAMES:  # typed at the end of the file, and so inside [keys]
                setattr(settings, name, checked(name, value))
            else:
                settings.keys[name] = checked_key(name, value)
        except ValueError as error:
            settings.mistakes.append(str(error))
    while settings.keys and (pair := clash(settings.bindings)):
        dropped = next(name for name in reversed(settings.keys) if name in pair)
        settings.mistakes.append(_taken(settings.keys.pop(dropped), dropped, pair))
    return settings


NAMES = ("name", "site", "theme", *_SWITCHES, "preset")


def checked(name: str, value: object) -> str | bool:
    """A setting's value, or a ValueError that says what would do."""
    if name == "keys":
        raise ValueError('keys: this is a table, [keys]. For a whole set, write preset = "vi".')
    if name not in NAMES:
        if name in all_actions():
            raise ValueError(f"{name}: a key belongs under the line [keys].")
        raise ValueError(f"There is no setting {quoted(name)}. {_nearest(name, [*NAMES, 'keys'])}")
    text = printable(str(value)).strip()
    if name == "name":
        if isinstance(value, dict | list) or not 0 < len(text) <= MAX_NAME:
            raise ValueError(f"name: give a text of 1 to {MAX_NAME} characters.")
        return text
    if name == "site":
        return _site(text)
    word = unicodedata.normalize("NFKC", text).lower()
    choices = _TRUTHS if name in _SWITCHES else THEMES if name == "theme" else PRESETS
    if word not in choices:
        raise ValueError(f"{name}: {quoted(text)} is not a choice. {_nearest(word, choices)}")
    return _TRUTHS[word] if name in _SWITCHES else word


def _site(typed: str) -> str:
    """The address of the site's home page, however much or little of it was copied."""
    address = typed.partition("#")[0]
    found = re.fullmatch(r"(?i)(https?://)?([\w.-]+(?::\d+)?(?:/[\w./~%+-]*)?)", address)
    if typed and not (found and (found[1] or "." in found[2]) and len(address) <= MAX_SITE):
        raise ValueError(
            f"site: {quoted(typed)} is not an address such as https://example.org/undercroft/, "
            f"of up to {MAX_SITE} characters."
        )
    if not found:
        return ""
    return f"{found[1] or 'https://'}{found[2]}{'' if address.endswith(('/', '.html')) else '/'}"


def checked_key(action: str, value: object) -> str:
    if action not in (actions := all_actions()):
        raise ValueError(f"keys: there is no action {quoted(action)}. {_nearest(action, actions)}")
    key = latin(str(value))
    if len(key) != 1 or not key.isprintable() or key.isspace() or key.isdigit():
        raise ValueError(f"keys.{action}: {quoted(str(value))} is not one letter or sign.")
    return key


def checked_binding(settings: Settings, action: str, value: object) -> str:
    """A new key for an action, which must be free."""
    key = checked_key(action, value)
    if pair := clash(settings.bindings | {action: key}):
        raise ValueError(_taken(key, action, pair))
    return key


def _taken(key: str, action: str, pair: tuple[str, str]) -> str:
    return f"keys.{action}: '{key}' is already the key for {pair[pair[0] == action]}."


def clash(bindings: dict[str, str]) -> tuple[str, str] | None:
    """Two actions of one game that have the same key, if any do."""
    keymaps = [Keymap(bindings, entry) for entry in games.entries()]
    for name, key in bindings.items():
        theirs = [keymap for keymap in keymaps if name in keymap.keys]
        if theirs and all(keymap.keys[name] != key for keymap in theirs):  # it had to give way
            return name, theirs[0].action(key) or name
    return next(filter(None, (keymap.clash() for keymap in keymaps)), None)


def _nearest(word: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    return f"Did you mean '{get_close_matches(word[:40], list(choices), n=1, cutoff=0)[0]}'?"
