"""Real challenge codes and a real export of release 1.1.0. Never regenerate them."""

from pathlib import Path

import pytest

from undercroft import games
from undercroft.runs.challenges import open_challenge
from undercroft.runs.ladder import ladder_summary
from undercroft.runs.verify import verify
from undercroft.settings.file import load_settings
from undercroft.transfer.importing import Import

pytestmark = pytest.mark.slow

FIXTURES = Path(__file__).parents[1] / "fixtures" / "release-1.1.0"
CODES = (FIXTURES / "codes.txt").read_text().split()


@pytest.mark.parametrize(("game", "code"), [*zip(games.NAMES, CODES, strict=False)], ids=range(4))
def test_its_codes_are_verified(game, code):
    opened = open_challenge(code)
    assert (opened.entry.name, opened.claim.name, opened.doubt) == (game, "Zoë", None)


def test_its_export_opens_whole_and_its_challenge_goes_on_to_the_same_end(manager, store):
    incoming = Import(manager, (FIXTURES / "export.zip").read_bytes(), Path("export.zip"))
    assert incoming.merge() == []
    assert incoming.report() == ["Imported 1 saved run, 5 scores, 5 recordings, 2 settings."]
    assert load_settings(store).site == "https://example.org/"
    coins = games.entry("coins")
    assert ladder_summary(coins, manager.leaderboard(coins)).startswith("3 of ")
    run = manager.resume(games.entry("delve"))
    friend = open_challenge(run.rival.code).claim
    for step in friend.steps()[len(run.recording()) - 1 :]:
        run.command(step)
    assert (run.score.outcome, run.score.score) == (friend.outcome, friend.score)
    assert verify(run.recording()).startswith("Verified")
