"""Every test here has a third version of Delve's rules, as do the processes that it starts."""

import os
from pathlib import Path

import pytest

from tests.third_rules.plugin.third_version import VERSION
from undercroft.games.delve import entry
from undercroft.games.delve.versions import VERSIONS


@pytest.fixture(autouse=True)
def third_version(monkeypatch):
    monkeypatch.setitem(VERSIONS, 3, VERSION)
    monkeypatch.setattr(entry, "ENTRY", entry.catalogue_entry())
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parent / "plugin"), prepend=os.pathsep)
