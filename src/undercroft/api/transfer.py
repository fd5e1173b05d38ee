"""Exporting and importing for the page. zipfile is slow to load, so it waits to be needed."""

from pathlib import Path
from typing import TYPE_CHECKING

from undercroft.api.requests import ReplaceRequest
from undercroft.runs.manager import RunManager

if TYPE_CHECKING:
    from undercroft.transfer.importing import Conflict, Import


class Transfer:
    """An import is kept only for as long as one of its questions is open."""

    def __init__(self, manager: RunManager) -> None:
        self._manager = manager
        self._waiting: dict[str, tuple[Import, Conflict]] = {}

    def export(self) -> bytes:
        from undercroft.transfer.exporting import exported

        return exported(self._manager)

    def take_in(self, data: bytes) -> dict[str, object]:
        from undercroft.transfer.importing import Import

        self._waiting = {}
        incoming = Import(self._manager, data, Path("That file"))
        conflicts = incoming.merge()
        self._waiting = {conflict.position: (incoming, conflict) for conflict in conflicts}
        return {"report": self._report(incoming), "conflicts": conflicts}

    def answer(self, request: ReplaceRequest) -> dict[str, object]:
        if request.position not in self._waiting:
            raise ValueError("That file is no longer open. Import it again.")
        incoming, conflict = self._waiting.pop(request.position)
        if request.replace:
            incoming.replace(conflict)
        return {"report": self._report(incoming)}

    def _report(self, incoming: "Import") -> list[str]:
        return incoming.report() + self._manager.take_notices()
