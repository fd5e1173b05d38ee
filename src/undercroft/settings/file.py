"""The settings file: read forgivingly, and edited without losing what the player wrote."""

import re
import tomllib
from pathlib import Path

from undercroft.engine.text import quoted, typed_text
from undercroft.settings.values import NAMES, Settings, settings_from
from undercroft.storage import files
from undercroft.storage.errors import StorageError
from undercroft.storage.home import settings_folder

MAX_SETTINGS = 16 * 1024

_SETTING = re.compile(r"\s*([\w.]+)\s*=\s*(.*?)\s*(\s#.*)?")
_QUOTES = "\"'\u201c\u201d\u2018\u2019\u201e"


def settings_path() -> Path:
    return settings_folder() / "settings.toml"


def load_settings() -> Settings:
    """Never fails: whatever cannot be used is in `mistakes`, and the rest still holds."""
    try:
        text, mistakes = _valid_toml(_read())
    except StorageError as error:
        return Settings(mistakes=[str(error)])
    settings = settings_from(tomllib.loads(text))
    settings.mistakes = [f"{settings_path().name}: {each}" for each in mistakes + settings.mistakes]
    return settings


def store_setting(name: str, value: str | bool, table: str | None = None) -> None:
    """Set one value. Comments and other lines stay."""
    import tomlkit

    path = settings_path()
    with files.Lock(path.with_suffix(".lock")):
        document = tomlkit.parse(_valid_toml(_read())[0])
        tables = [part for typed, part in document.items() if typed.lower() == "keys"]
        tables = [part for part in tables if isinstance(part, dict)]
        home = document
        if table:
            if not tables:
                document[table] = tomlkit.table()
                tables = [document[table]]
            home = tables[0]
        for part in (document, *tables):
            for typed in [typed for typed in part if typed.lower() == name]:
                if part is not home or typed != name:
                    del part[typed]
        home[name] = value
        files.replace(path, tomlkit.dumps(document).encode())


def reset_keys() -> None:
    """Remove every rebound key. The preset, the other settings and comments stay."""
    import tomlkit

    path = settings_path()
    with files.Lock(path.with_suffix(".lock")):
        document = tomlkit.parse(_valid_toml(_read())[0])
        for typed, part in document.items():
            if typed.strip().lower() == "keys" and isinstance(part, dict):
                for action in [name for name in part if name.strip().lower() not in NAMES]:
                    del part[action]
        files.replace(path, tomlkit.dumps(document).encode())


def _read() -> str:
    data = files.read(settings_path(), MAX_SETTINGS) or b""
    if len(data) > MAX_SETTINGS:
        limit = MAX_SETTINGS // 1024
        raise StorageError(f"{files.named(settings_path())} is over the limit of {limit} kB.")
    return typed_text(data)


def _valid_toml(text: str) -> tuple[str, list[str]]:
    """Put in the quotes that people leave out, and turn hopeless lines into comments."""
    lines = text.replace("\xa0", " ").splitlines()
    lines = ["" if line.lstrip().startswith("```") else line for line in lines]  # a chat's fence
    typed = lines.copy()
    mistakes: list[str] = []
    while (index := _first_bad_line(lines)) is not None:
        if len(mistakes) == 10:
            raise StorageError(f"{files.named(settings_path())} is not TOML, and was ignored.")
        setting = _SETTING.fullmatch(lines[index])
        if setting and lines[index] == typed[index] and (mended := _quote(setting)) != typed[index]:
            lines[index] = mended
        else:
            mistakes.append(
                f"line {index + 1}, {quoted(typed[index].strip())}, was skipped. "
                'Write each setting once, like theme = "dark".'
            )
            lines[index] = "# " + "".join(filter(str.isprintable, typed[index]))
    return "".join(f"{line}\n" for line in lines), mistakes


def _quote(setting: re.Match[str]) -> str:
    value = setting[2].strip(_QUOTES).replace("\\", "\\\\").replace('"', '\\"')
    return f'{setting[1]} = "{value}"{setting[3] or ""}'


def _first_bad_line(lines: list[str]) -> int | None:
    try:
        tomllib.loads("\n".join(lines))
    except (ValueError, RecursionError) as error:
        if place := re.search(r"at line (\d+)", str(error)):
            return int(place[1]) - 1
        return max(n for n, line in enumerate(lines) if line.strip() and not line.startswith("# "))
    return None
