"""One run shared by tabs and terminals: nothing is done twice, overwritten or given away."""

import asyncio
import errno
import json
import os
import threading

import msgspec
import pytest

from tests.web.scripts import frame_after, lost, script
from undercroft import games
from undercroft.games.coins import advice
from undercroft.runs.lobby import Lobby
from undercroft.web import results
from undercroft.web.preferences import Preferences
from undercroft.web.requests import Check, Deal, Move, Visit, WhichRun
from undercroft.web.routes import application
from undercroft.web.shelf import Shelf
from undercroft.web.table import TRAIL_STEPS, Table

pytestmark = pytest.mark.usefixtures("home")


def dealt(game, seed="1"):
    table = Table(games.entry(game), Preferences())
    return table, table.deal(Deal(id="deal", seed=seed))


def played(table, view, *commands):
    for command in commands:
        view = table.move(Move(os.urandom(4).hex(), view.position, command, confirmed=True))
    return view


def test_a_repeated_request_moves_once():
    table, view = dealt("rogue")
    move = Move("same", view.position, "wait")
    assert table.move(move) == table.move(move)
    assert table.run.frame.turn == 1


def test_a_request_repeated_to_a_restarted_server_moves_once():
    table, view = dealt("rogue")
    move = Move("same", view.position, "wait")
    table.move(move)
    assert Table(table.entry, Preferences()).move(move).frame.turn == 1


def test_a_repeated_deal_starts_one_run():
    table, view = dealt("rogue")
    assert table.deal(Deal(id="deal", seed="1")).position == view.position


def test_a_tab_that_is_behind_catches_up_and_does_not_move():
    table, stale = dealt("rogue")
    ahead = played(table, stale, "wait", "wait")
    view = played(table, stale, "wait")
    assert (view.position, view.frame.turn) == (ahead.position, 2)
    assert "another window" in view.refusal


def test_a_run_is_given_up_only_at_the_position_that_the_player_was_asked_about():
    table, view = dealt("rogue")
    view = played(table, view, "wait")
    first = table.deal(Deal(id="2"))
    assert "turn 1" in first.question
    played(table, view, "wait")
    second = table.deal(Deal(id="3", abandon=first.abandon))
    assert "another window" in second.question
    assert "turn 2" in second.question
    assert table.deal(Deal(id="4", abandon=second.abandon)).frame.turn == 0


def test_the_daily_in_progress_is_continued():
    table = Table(games.entry("rogue"), Preferences())
    view = played(table, table.deal(Deal(id="1", daily=True)), "wait")
    assert table.deal(Deal(id="2", daily=True)).position == view.position


def test_a_link_with_a_seed_alone_means_the_default_difficulty():
    table = Table(games.entry("coins"), Preferences())
    table.visit(Visit(seed="7", difficulty="hard"))
    assert table.visit(Visit(seed="7")).frame.status["difficulty"] == "normal"


def test_a_tab_and_a_terminal_take_turns_on_one_run():
    table, view = dealt("rogue")
    terminal = Lobby().resume(table.entry)
    terminal.command("wait")
    view = played(table, view, "wait")
    assert (view.frame.turn, "caught up" in view.refusal) == (1, True)
    played(table, view, "wait")
    assert Lobby().resume(table.entry).frame.turn == 2


def test_an_idle_tab_learns_that_a_terminal_has_ended_its_run():
    seed, steps = script("crawler", lost, "reckless")
    table, view = dealt("crawler", seed)
    assert table.check(Check(view.position)).frame is None
    terminal = Lobby().resume(table.entry)
    for step in steps:
        terminal.command(step)
    assert table.check(Check(view.position)).frame.outcome == "lost"


def test_a_journey_sends_one_frame_which_is_just_what_the_player_knows():
    table, view = dealt("rogue")
    for _ in range(5):
        view = played(table, view, "explore")
        assert len(view.trail) <= TRAIL_STEPS
    steps = list(table.run.recording().commands())
    assert len(steps) > 5
    assert table.visit(Visit()).frame == frame_after("rogue", "1", steps)


def test_a_hint_cannot_be_had_for_free():
    table, view = dealt("coins", seed=None)
    assert table.ask("HINT").command is None
    assert table.run.unranked is None
    assert played(table, view, "hint").unranked == "a hint was taken"


def test_a_link_with_another_seed_never_discards_a_run():
    table, view = dealt("rogue")
    assert table.visit(Visit(seed="2")).frame.seed == "2"
    played(table, table.visit(Visit()), "wait")
    view = table.visit(Visit(seed="3"))
    assert (view.frame.seed, view.contradiction) == ("2", "has the seed '2'")


def test_on_a_full_disk_the_end_screen_stays_and_the_run_is_filed_later(monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    seed, steps = script("crawler", lost, "reckless")
    table, view = dealt("crawler", seed)
    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", full)
        view = played(table, view, *steps)
        check = table.check(Check(view.position))
        assert (check.frame, "No space left" in check.warning) == (None, True)
        assert results.ending(table, Shelf(), WhichRun(view.finished))["filed"] is False
    assert table.check(Check(view.position)).warning is None
    assert len(Lobby().leaderboard(table.entry)) == 1


def test_the_ending_has_the_true_peak_and_is_the_same_from_a_restarted_server():
    seed, steps = script("rogue", lost, "reckless")
    table, view = dealt("rogue", seed)
    which = WhichRun(played(table, view, *steps).finished)
    ending = results.ending(table, Shelf(), which)
    assert ending["peaks"]["hp"] == max(f.status["hp"] for f in table.run.recording().frames())
    assert results.ending(Table(table.entry, Preferences()), Shelf(), which) == ending


async def post(app, path, **data):
    sent = []

    async def receive():
        return {"type": "http.request", "body": msgspec.json.encode(data)}

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "method": "POST", "path": f"/api/{path}", "headers": []}
    await app(scope, receive, send)
    return json.loads(sent[-1]["body"])


def test_a_slow_solve_holds_up_no_other_game(monkeypatch):
    solving, served = threading.Event(), threading.Event()
    solve = advice.hint

    def slow_hint(state):
        solving.set()
        assert served.wait(20), "the other request waited for the solver"
        return solve(state)

    async def both(app):
        view = await post(app, "coins/deal", id="1", seed="1")
        move = post(app, "coins/move", id="2", position=view["position"], command="hint")
        hint = asyncio.create_task(move)
        await asyncio.to_thread(solving.wait, 20)
        other = await post(app, "rogue/deal", id="3")
        served.set()
        return other, await hint

    monkeypatch.setattr(advice, "hint", slow_hint)
    other, hint = asyncio.run(both(application()))
    assert other["frame"]["game"] == "rogue"
    assert hint["answer"]["command"].startswith("wall")
