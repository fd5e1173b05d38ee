"""The last escape does what its text says, and no later one exists."""

import re

import pytest

from tests.games.crawler import scenes as crawler
from tests.games.delve import scenes as delve
from tests.reviews.reviewed_runs import (
    copy_of,
    cornered_run,
    found_in,
    game_at,
    lost_runs,
    review_of,
)
from undercroft.engine import escape
from undercroft.engine.escape import CLEAR, MARGIN, Escape, last_escape
from undercroft.engine.events import Dueled
from undercroft.games.crawler.game import Crawler
from undercroft.games.fight.review import EscapeRules
from undercroft.games.fight.turns import turn
from undercroft.reviews.crawler import CrawlerRules, after, result_of
from undercroft.reviews.report import as_data

LOSERS = [
    ("crawler", "reckless", 12, None),
    ("crawler", "simple", 12, None),
    ("delve", "reckless", 8, "expert"),
    ("delve", "simple", 6, "expert"),
]


def searched(rules, positions, played):
    search = last_escape(rules, positions, played)
    while True:
        try:
            next(search)
        except StopIteration as stop:
            return stop.value


def finished(game):
    return game.outcome == "won" or game.frame().status["phase"] in ("choose", "roam")


def breath_of(game):
    return game.world.rules.difficulty.breath


def dueled(events):
    return any(isinstance(event, Dueled) for event in events)


def can_escape(game, turns, recording):
    """Brute force, through the Game protocol alone."""
    for command in game.legal_commands():
        then = copy_of(game, recording)
        if dueled(then.apply(command)) or then.outcome == "lost":
            continue
        if turns == 1 or finished(then) or can_escape(then, turns - 1, recording):
            return True
    return False


@pytest.mark.slow
@pytest.mark.parametrize("losers", LOSERS, ids=str)
def test_the_better_line_does_what_the_text_says(losers):
    escapes = 0
    for run in lost_runs(*losers):
        found, recording = as_data(review_of(run)), run.recording()
        if found["step"] is None:
            assert found["better"] == []
            continue
        escapes += 1
        game, text = game_at(recording, found["step"]), found["text"]
        assert found["played"] == list(recording.commands())[found["step"] :]
        assert not any([dueled(game.apply(command)) for command in found["better"]])  # noqa: C419
        assert game.outcome != "lost"
        if won := re.search(r"wins the fight with (\d+) HP", text):
            assert finished(game)
            assert game.frame().status["hp"] == max(int(won[1]), breath_of(game))
        elif "finishes the level" in text:
            assert finished(game)
        else:
            assert "keeps you alive until 3 turns after your death" in text
            assert game.frame().turn == run.frame.turn + 3
    assert escapes > losers[2] // 2


@pytest.mark.slow
@pytest.mark.parametrize("losers", LOSERS, ids=str)
def test_no_later_moment_has_an_escape(losers):
    checked = 0
    for run in lost_runs(*losers):
        found, recording = as_data(review_of(run)), run.recording()
        last = len(recording) - 1
        margin = MARGIN + CLEAR * (found["moments"][0].title != "A delay")
        for back in range(1, min(4, last - (found["step"] or last))):
            assert not can_escape(game_at(recording, last - back), back + margin, recording)
            checked += 1
        if found["step"] == last - 1:
            assert can_escape(game_at(recording, last - 1), 1 + margin, recording)
            checked += 1
    assert checked


def positions_of(game: Crawler, commands):
    positions = [game._state]
    for command in commands:
        positions.append(after(positions[-1], command))
    assert positions.pop().outcome == "lost"
    return positions


def test_the_escape_from_a_dead_end_lies_before_its_mouth():
    game = crawler.scene("""
        .##...
        ...@.C
        ###...
    """)
    played = ["left", "left", "left", "up", "down", "up", "down"]
    found = searched(CrawlerRules(), positions_of(game, played), played)
    assert (found.back, found.proven, len(found.line)) == (7, 6, 7 + MARGIN)
    assert found.line[0] in ("up", "down")


def test_the_last_escape_does_not_end_in_a_trap():
    found = found_in(recording := cornered_run().recording())
    game = game_at(recording, found["step"])
    crawler.play(game, *found["better"])
    assert can_escape(game, CLEAR, recording)


def test_a_line_that_cannot_get_clear_is_called_a_delay():
    game = crawler.scene("......@.C #########")
    found = searched(CrawlerRules(), positions_of(game, ["right"]), ["right"])
    assert (found.line, found.title()) == (["left"] * 4, "A delay")
    assert found.doubt() == " It only delays the end."


def test_a_duel_is_no_escape_even_with_a_loaded_die():
    game = crawler.scene("C@C ###", tiers=(5, 40), items=["die"])
    assert searched(CrawlerRules(), positions_of(game, ["right"]), ["right"]) == Escape(1, [], 1)


def test_an_item_can_be_the_escape():
    def escape_with(*belt):
        fight = delve.scene("z@z", hp=1, hps=(3, 3), belt=belt).world.fight
        assert not turn.after(fight, "wait").hero.hp
        return searched(EscapeRules(), [fight], ["wait"]).line

    assert escape_with() == []
    assert "use 1" in escape_with("ward")


@pytest.mark.slow
def test_a_search_that_was_cut_short_claims_no_more_than_it_knows(monkeypatch):
    runs, titles = lost_runs("crawler", "simple", 12), set()
    recordings = [run.recording() for run in runs]
    whole = [as_data(review_of(run))["step"] for run in runs]
    for limit in (2, 5, 7, 20):
        monkeypatch.setattr(escape, "MOMENT_LIMIT", limit)
        for recording, step in zip(recordings, whole, strict=True):
            found = found_in(recording)
            titles.add(title := found["moments"][0].title)
            assert ("too many positions" in found["text"]) == (title != "The last escape")
            assert title != "The last escape" or found["step"] == step
    assert {"The last escape", "The last moves"} <= titles


def test_the_words_tell_what_was_searched_to_its_end():
    assert Escape(5, [], 5).none_found() == "There was no escape in the last 5 turns."
    assert Escape(5, [], 0).none_found().startswith("None was found in the last 5 turns")
    assert Escape(5, [], 2).none_found().startswith("There was no escape in the last 2 turns. None")
    assert Escape(4, ["up"], 2).title() == "An escape"
    assert "may be a later one" in Escape(4, ["up"], 2).doubt()


def test_a_line_says_so_if_a_monster_that_nobody_could_foresee_might_have_spoiled_it():
    start = crawler.scene(".@L# ..##", hp=10, tiers=[5])._state
    assert "could not have known" in result_of(start, ["right", "left", "left"])
    assert "could not have known" not in result_of(start, ["right", "left"])


@pytest.mark.slow
def test_without_an_escape_delve_says_where_the_hp_went(monkeypatch):
    monkeypatch.setattr(EscapeRules, "survivable", lambda self, position: [])
    found = found_in(lost_runs("delve", "simple", 6, "expert")[0].recording())
    assert (found["step"], found["better"]) == (None, [])
    assert re.search(
        r"There was no escape in the last \d+ turns\..*You went in with", found["text"]
    )
    assert found["moments"][0].figures["hp_lost"] > 0
