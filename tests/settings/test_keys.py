"""Presets, layouts and tips."""

import pytest

import undercroft
from undercroft import games
from undercroft.settings.keys import PRESETS, Keymap, all_actions
from undercroft.settings.tips import Tips
from undercroft.settings.values import clash


@pytest.mark.parametrize("preset", PRESETS)
def test_presets_are_free_of_clashes(preset):
    assert set(PRESETS[preset]) <= set(all_actions())
    assert clash(PRESETS[preset]) is None


def test_a_clash_is_found_within_a_game_and_not_across_games():
    assert clash({"undo": "x"}) is None
    assert clash({"undo": "n"}) == ("undo", "new")


@pytest.mark.parametrize(
    ("typed", "action"), [("Ч", "explore"), ("χ", "explore"), ("Ю", "exit"), ("і", "down")]
)
def test_a_foreign_letter_stands_for_the_latin_key_in_its_place(typed, action):
    assert Keymap({}, games.entry("rogue")).action(typed) == action


@pytest.mark.parametrize("game", games.NAMES)
def test_a_tip_names_the_bound_keys_and_is_shown_once(game, store):
    entry, played, keys = games.entry(game), undercroft.new_game(game, "1"), "zqsd"
    if game == "tactics":  # its one tip comes after a move
        played.apply(played.ask("hint").command)
        keys = "again with r."
    frame = played.frame()
    keymap = Keymap(PRESETS["azerty"], entry)
    assert keys in keymap.fill(first := Tips(entry, store).tip(frame))
    assert Tips(entry, store).tip(frame) != first
    assert all("{" not in keymap.fill(tip.text) for tip in entry.guide.tips)


def test_a_newer_action_gives_way_to_a_key_that_was_bound_before_it_came():
    keymap = Keymap({"explore": "f", "wait": "g"}, games.entry("rogue"))
    assert [keymap.action(key) for key in "fgt"] == ["explore", "wait", "fight"]
    assert clash({"explore": "f"}) is None
    assert clash({"fight": "x"}) == ("fight", "explore")
