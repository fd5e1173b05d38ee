"""Which results are taken, and who may watch them."""

from datetime import timedelta

import pytest
from msgspec import structs

from tests.league.server.players import daily_code, daily_run, friends, refusal
from undercroft import games
from undercroft.league import wire
from undercroft.runs.challenges import open_challenge
from undercroft.storage.codes import code_for


@pytest.fixture
def ada(server):
    return friends(server.url, "Ada")[0]


def test_every_games_daily_run_is_verified(ada):
    for game in games.NAMES:
        claim, _ = daily_run(game, style="reckless")
        assert ada.send(daily_code(game, style="reckless")) == wire.Receipt(
            game, "2031-05-05", True
        )
        (row,) = ada.table(game).rows
        assert (row.score, row.outcome, row.turns) == (claim.score, claim.outcome, claim.turns)
        assert (row.aids, row.terms) == ([], "")


def test_what_the_moves_do_not_bear_out_is_refused(ada):
    claim, steps = daily_run()
    for code in (
        daily_code(score=claim.score + 1),
        daily_code(most=3, outcome="won"),
        daily_code(seed="daily-2031-05-04"),
        daily_code(seed="mossy-cellar"),
        daily_code(difficulty="heroic"),
        daily_code("coins", board="@"),
        code_for(claim, [*steps, steps[-1]]),
        code_for(claim, ["", "\x00"]),
        code_for(claim, None),
        daily_code()[:-3],
        "hello",
    ):
        assert refusal(ada.send, code) == (422, "unverified")
    assert ada.table().rows == []
    assert ada.send(daily_code()).new


def test_the_first_try_stands_even_if_it_was_abandoned(ada):
    assert ada.send(daily_code(most=3)).new
    assert not ada.send(daily_code(most=3, name="Renamed since")).new
    assert refusal(ada.send, daily_code()) == (409, "second-try")
    table = ada.table()
    assert ([row.outcome for row in table.rows], table.histogram.total) == (["abandoned"], 1)


def test_a_result_counts_for_its_own_day_for_a_week(ada):
    assert refusal(ada.send, daily_code(day="2031-05-06", most=3)) == (422, "early", "again")
    assert refusal(ada.send, daily_code(day="2031-04-27", most=3)) == (422, "late")
    for day in "2031-05-04", "2031-04-28":
        assert ada.send(daily_code(day=day, most=3)).day == day
        assert len(ada.table(day=day).rows) == 1
    assert ada.table().rows == []


def test_unknown_rules_wait_for_an_upgrade(ada):
    claim, steps = daily_run()
    unknown_game = code_for(structs.replace(claim, game="chess"), steps)
    for code in daily_code(rules=99), unknown_game, daily_code().replace("UC1", "UC2", 1):
        assert refusal(ada.send, code) == (422, "rules", "again")


def test_a_run_too_long_for_its_code_counts_but_cannot_be_watched(ada):
    claim, steps = daily_run()
    assert refusal(ada.send, code_for(claim, None), steps=steps[:3]) == (422, "unverified")
    assert ada.send(code_for(claim, None), steps=steps).new
    assert [(row.score, row.watchable) for row in ada.table().rows] == [(claim.score, False)]
    assert refusal(ada.watch, ada.id) == (404, "missing")


def test_a_run_is_watched_only_after_your_try_or_its_day(server, clock):
    ada, bob, cy = friends(server.url, "Ada", "Bob", "Cy")
    ada.send(daily_code(), aids=["a program"])
    bob.send(daily_code("coins", style="reckless"))
    bob.send(daily_code(day="2031-05-04", most=3))
    assert refusal(bob.watch, ada.id) == (403, "spoiler")
    assert not bob.table().rows[0].watchable

    bob.send(daily_code(most=3))
    assert all(row.watchable for row in bob.table().rows)
    opened = open_challenge(bob.watch(ada.id))
    assert (opened.doubt, opened.claim.name, opened.claim.aids) == (None, "Ada", ["a program"])
    assert refusal(bob.watch, cy.id) == (404, "missing")

    assert refusal(cy.watch, ada.id) == (403, "spoiler")
    clock.moment += timedelta(hours=12)
    assert cy.watch(ada.id, day="2031-05-05") == opened.code
