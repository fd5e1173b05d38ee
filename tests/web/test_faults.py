"""The page when the server stops, another window plays on, or the disk fails."""

from playwright.sync_api import expect

from undercroft import games
from undercroft.runs.lobby import Lobby


def saved_turn():
    return Lobby().resume(games.entry("rogue")).frame.turn


def test_it_says_when_the_server_has_stopped_and_goes_on_when_it_is_back(server, visit):
    tab = visit("/rogue?seed=1")
    tab.press(".")
    tab.settle()
    server.stop()
    expect(tab.notices).to_contain_text("The server has stopped")
    tab.press(".", ".", ".")
    server.start()
    expect(tab.notices).to_be_empty()
    tab.press(".")
    tab.settle()
    assert saved_turn() == 2
    tab.errors[:] = [error for error in tab.errors if "net::ERR" not in error]


def test_a_move_whose_answer_is_lost_is_sent_again_and_counts_once(visit):
    tab = visit("/rogue?seed=1")
    gate = tab.gate("move")
    tab.press(".")
    request = gate.next()
    request.fetch()
    request.abort()
    expect(tab.notices).to_contain_text("The server has stopped")
    gate.let_one_through()
    expect(tab.notices).to_be_empty()
    assert (tab.commands, saved_turn()) == (["wait", "wait"], 1)
    tab.errors[:] = [error for error in tab.errors if "net::ERR" not in error]


def test_a_second_tab_catches_up_and_says_so(visit):
    first, second = visit("/coins?seed=1"), visit("/coins")
    first.press("h", "Enter")
    expect(second.figure("Walls left")).to_have_text("2")
    expect(second.status).to_contain_text("caught up")


def test_a_disk_that_takes_no_save_is_told_at_once_and_play_goes_on(home, visit):
    tab = visit("/rogue?seed=1")
    obstacle = home / "saves" / "rogue.json.tmp"
    obstacle.mkdir()
    tab.press(".", ".")
    expect(tab.notices).to_contain_text("Not saved!")
    obstacle.rmdir()
    expect(tab.notices).to_be_empty()
    assert saved_turn() == 2


def test_damaged_files_are_named_and_a_newer_save_is_left_alone(home, visit):
    for name, text in (
        ("saves/rogue.json", "{"),
        ("scores/coins.json", "[]"),
        ("saves/crawler.json", '{"format": 99}'),
    ):
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(text)
    tab = visit("/")
    for words in ("rogue.json.damaged-1", "coins.json.damaged-1", "newer Undercroft"):
        expect(tab.notices).to_contain_text(words)
    tab.go("/crawler")
    expect(tab.page.locator("main")).to_contain_text("newer Undercroft")
    assert (home / "saves/crawler.json").read_text() == '{"format": 99}'
    tab.excuse(409)
