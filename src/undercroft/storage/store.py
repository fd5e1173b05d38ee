"""Where each of a player's files lives. A Store is made at the top, and passed down."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path

from msgspec import Struct

ORDINARY = "run"  # the slot of a run that is of no special kind


class Store(Struct, frozen=True):
    """`lock` makes the lock at a path. A process that has its folders to itself needs none."""

    data_folder: Path
    settings_folder: Path
    lock: Callable[[Path], AbstractContextManager[object]] = nullcontext

    def save_path(self, game: str, slot: str = ORDINARY) -> Path:
        name = game if slot == ORDINARY else f"{game}.{slot}"
        return self.data_folder / "saves" / f"{name}.json"

    def scores_path(self, game: str) -> Path:
        return self.data_folder / "scores" / f"{game}.json"

    def recording_path(self, run_id: str) -> Path:
        return self.data_folder / "recordings" / f"{run_id}.jsonl.gz"

    @property
    def tips_path(self) -> Path:
        return self.data_folder / "tips.json"

    @property
    def league_path(self) -> Path:
        return self.data_folder / "league.json"

    @property
    def settings_path(self) -> Path:
        return self.settings_folder / "settings.toml"
