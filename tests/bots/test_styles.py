import pytest
from msgspec.structs import replace

from undercroft import games
from undercroft.bots import DEFAULT_TURN_LIMIT, STYLES, new_bot, styles_of, trials, turn_limit
from undercroft.games.crawler.entry import ENTRY


@pytest.mark.smoke
@pytest.mark.parametrize(("name", "style"), [(n, s) for n in games.NAMES for s in styles_of(n)])
def test_each_style_opens_with_a_command_that_its_game_accepts(name, style):
    entry = games.entry(name)
    game = entry.start(entry.setup("1"))
    game.apply(new_bot(name, style, "1")(game.frame()))
    assert game.frame().turn > 0


@pytest.mark.parametrize("name", games.NAMES)
def test_each_game_has_every_style_but_that_only_delve_has_a_middling_one(name):
    assert styles_of(name) == [s for s in STYLES if s != "middling" or name == "delve"]


def test_a_game_without_bots_of_its_own_has_the_random_one(monkeypatch):
    monkeypatch.setattr(games, "entry", lambda name: replace(ENTRY, name=name))
    assert trials.play("toy", "random", ENTRY.setup("1")).outcome == "lost"
    assert turn_limit("toy") == DEFAULT_TURN_LIMIT


def test_a_style_that_a_game_lacks_is_refused_with_those_that_it_has():
    with pytest.raises(ValueError, match=r"no style .careful. for toy\. Choose from random\.$"):
        new_bot("toy", "careful", "1")
