import pytest

from tests.bot_play import finish


@pytest.mark.parametrize(("style", "points"), [("careful", 9), ("simple", 0), ("reckless", 0)])
def test_only_a_bot_that_looks_ahead_scores(style, points):
    assert [finish("tactics", seed, style).score.score for seed in "abc"] == [points] * 3
