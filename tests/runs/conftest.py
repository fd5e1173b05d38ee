from functools import cache

import pytest

from undercroft.games.coins import dealing

_deal_once = cache(dealing.deal)


@pytest.fixture(autouse=True)
def boards_are_dealt_once(monkeypatch):
    """Each `verify` deals its board again, and these tests verify one run hundreds of times."""
    monkeypatch.setattr(dealing, "deal", _deal_once)
