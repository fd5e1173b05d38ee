"""Which runs are ranked, and how they are ordered and told."""

from datetime import UTC, datetime, timedelta

import pytest
from msgspec import structs

from tests.bot_play import play
from tests.runs.sample_runs import leaderboard, resume, start
from undercroft import games
from undercroft.engine.setup import Setup
from undercroft.runs import start_options
from undercroft.runs.daily import calendar
from undercroft.runs.leaderboard import (
    best_first,
    cells,
    columns,
    place,
    wins_and_losses,
)
from undercroft.runs.manager import RunManager
from undercroft.runs.start_options import StartOptions, daily_seed, options_from
from undercroft.storage.scores import Score

BOARD = "P.........\n" + "..$.......\n" * 5 + "..........\n" * 3 + ".........M\n"
PLAIN = Score("id", "Ada", "2026-01-02", 0, "lost", "", 0, "7", None, True, {})


def row(run_id, **fields):
    return structs.replace(PLAIN, id=run_id, **fields)


@pytest.mark.parametrize("name", games.NAMES)
def test_a_run_on_a_random_seed_is_ranked_even_when_continued(name):
    start(name, None)
    play(resume(name), 1)
    start(name)
    assert [score.ranked for score in leaderboard(name)] == [True]


@pytest.mark.slow
def test_a_chosen_seed_or_board_is_unranked_but_a_chosen_difficulty_is_not():
    assert start("coins", "7").unranked == "the seed was chosen"
    assert start("coins", None, board=BOARD).unranked == "the board was chosen"
    assert start("coins", None, difficulty="easy").unranked is None


def test_a_retry_is_unranked(store):
    first = play(start("coins", None))
    retry = play(RunManager(store).start(first.entry, options_from(first.setup)))
    assert retry.setup == first.setup
    assert (first.score.ranked, retry.score.ranked) == (True, False)


def test_a_hint_unranks_for_good_and_a_free_question_does_not():
    run = start("coins", None)
    run.command("look 1 1")
    assert (run.unranked, run.begun) == (None, False)
    run.command("HINT")
    assert resume("coins").unranked == "a hint was taken"
    assert not play(resume("coins")).score.ranked


def test_taking_back_a_wall_is_free_and_taking_back_a_step_is_not():
    run = play(start("coins", None), 3)
    run.command("undo")
    assert run.unranked is None
    play(run, 2).command("undo")
    assert resume("coins").unranked == "a move was taken back"


def test_a_program_unranks_a_run_by_playing_and_not_by_looking():
    run = start("rogue", None)
    run.unranks = "a program played"
    run.command("look 1 1")
    assert resume("rogue").unranked is None
    run.command("wait")
    assert resume("rogue").unranked == "a program played"


def test_a_run_abandoned_before_its_first_command_leaves_nothing(home):
    start("rogue")
    start("rogue")
    assert leaderboard("rogue") == []
    assert not (home / "recordings").exists()


def test_a_score_carries_the_players_name_and_the_day(home):
    home.mkdir()
    (home / "settings.toml").write_text('name = "Ada"')
    before = start_options.today()
    score = play(start("coins")).score
    assert score.name == "Ada"
    assert score.date in (before, start_options.today())


@pytest.fixture
def clock(monkeypatch):
    class Clock:
        moment = datetime(2031, 5, 6, 23, 59, tzinfo=UTC)

        @classmethod
        def now(cls, zone):
            return cls.moment.astimezone(zone)

    monkeypatch.setattr(start_options, "datetime", Clock)
    return Clock


@pytest.mark.parametrize("commands", [1, None], ids=["abandoned", "finished"])
def test_only_the_first_try_at_the_daily_run_is_ranked(commands, clock):
    assert daily_seed() == "daily-2031-05-06"
    assert play(start("coins", " DAILY-2031-05-06"), commands).unranked is None
    assert start("coins", daily_seed()).unranked == "it is not the day's first try"
    assert start("coins", daily_seed(), difficulty="easy").unranked
    assert start("rogue", daily_seed()).unranked is None


def test_a_daily_run_left_before_its_first_command_was_no_try(clock):
    start("coins", daily_seed())
    assert start("coins", daily_seed()).unranked is None


def test_a_daily_run_stays_ranked_past_midnight_but_cannot_be_started_late(clock):
    seed = daily_seed()
    play(start("coins", seed), 1)
    clock.moment = datetime(2031, 5, 7, 0, 1, tzinfo=UTC)
    assert play(resume("coins")).score.ranked
    assert start("coins", daily_seed()).unranked is None
    assert start("rogue", seed).unranked == "the seed was chosen"


@pytest.mark.parametrize("reopened", [False, True], ids=["left open", "reopened"])
def test_a_daily_run_that_was_only_opened_on_its_day_is_late(manager, clock, reopened):
    clock.moment = datetime.now(UTC)
    run, day = start("crawler", daily_seed()), start_options.today()
    clock.moment += timedelta(1)
    if reopened:
        run = resume("crawler")
        assert run.unranked == "it was not begun on its day"
    assert not play(run).score.ranked
    days = calendar(manager)
    assert (days.streak, days.days[day]["crawler"].late) == (0, True)


ORDERS = {
    "rogue": [
        {"score": 9, "figures": {"depth": 1}, "turns": 99},
        {"score": 5, "figures": {"depth": 3}, "turns": 99},
        {"score": 5, "figures": {"depth": 2}, "turns": 10},
        {"score": 5, "figures": {"depth": 2}, "turns": 11},
    ],
    "crawler": [{"score": 9, "turns": 99}, {"score": 5, "turns": 10}, {"score": 5, "turns": 11}],
    "coins": [
        {"difficulty": "expert", "score": 1, "turns": 99},
        {"difficulty": "easy", "score": 5, "turns": 99},
        {"difficulty": "easy", "score": 4, "turns": 10, "outcome": "won"},
        {"difficulty": "easy", "score": 4, "turns": 11, "outcome": "won"},
        {"difficulty": "easy", "score": 2, "turns": 11},
        {"difficulty": "easy", "score": 2, "turns": 10},
        {"difficulty": "expert", "score": 0, "turns": 1, "outcome": "abandoned"},
        {"difficulty": None, "score": 5, "turns": 1},
    ],
}
ORDERS["tactics"] = [
    {"difficulty": "expert", "score": 1},
    {"difficulty": "easy", "score": 9, "outcome": "won"},
    {"difficulty": "easy", "score": 6, "outcome": "won", "figures": {"retries": 3}},
    {"difficulty": "easy", "score": 6, "outcome": "won", "figures": {"retries": 4}},
    {"difficulty": "easy", "score": 6, "figures": {"retries": 0}},
    {"difficulty": "expert", "score": 6, "outcome": "abandoned"},
    {"difficulty": None, "score": 3, "outcome": "won"},
]
ORDERS["delve"] = [
    {"outcome": "won", "difficulty": "expert", "score": 1},
    {"outcome": "won", "difficulty": "easy", "score": 552},
    {"outcome": "lost", "difficulty": "expert", "score": 635},
    *ORDERS["rogue"],
    {"outcome": "abandoned", "difficulty": "expert", "score": 999},
]


@pytest.mark.parametrize("name", games.NAMES)
def test_ranked_runs_come_first_and_each_kind_is_in_its_games_order(name):
    rows = [row("id", ranked=kind, **fields) for kind in (True, False) for fields in ORDERS[name]]
    assert best_first(games.entry(name), rows[::-1]) == rows


@pytest.mark.parametrize("entry", games.entries(), ids=games.NAMES)
def test_giving_up_never_beats_playing_on_to_the_same_score(entry):
    easiest, *_, hardest = entry.options[0].choices if entry.options else (None, None)
    gave_up = row("a", outcome="abandoned", difficulty=hardest, turns=1, figures={"depth": 9})
    lost = row("b", difficulty=easiest, turns=50)
    assert best_first(entry, [gave_up, lost]) == [lost, gave_up]


def test_of_equal_runs_the_earlier_stays_ahead():
    rows = [row("b"), row("a"), row("c")]
    assert best_first(games.entry("rogue"), rows) == rows


def test_a_place_is_among_runs_of_the_same_kind():
    rows = [row("a", outcome="won"), row("b"), row("c", ranked=False, outcome="abandoned")]
    assert place(rows, rows[1]) == "Place 2 of 2 ranked runs"
    assert place(rows, rows[2]) == "Place 1 of 1 unranked run"
    assert place(rows, row("d")) is None
    assert wins_and_losses(rows) == "1 won, 1 lost, 1 abandoned"


@pytest.mark.parametrize("entry", games.entries(), ids=games.NAMES)
def test_a_row_has_a_cell_under_every_heading(entry):
    table = dict(zip(columns(entry), cells(entry, row("a", score=3, turns=8)), strict=True))
    assert (table["Name"], table[entry.scoring.label], table["Turns"]) == ("Ada", "3", "8")


@pytest.mark.parametrize(
    ("asked", "difference"),
    [
        (StartOptions(), None),
        (StartOptions(" ABC "), None),
        (StartOptions(chosen={"difficulty": "Hard"}), None),
        (StartOptions("other"), "has the seed 'abc'"),
        (StartOptions(chosen={"difficulty": "easy"}), "has the difficulty hard"),
        (StartOptions(board=BOARD), "is on another board"),
    ],
)
def test_only_options_that_were_given_can_contradict_a_saved_run(asked, difference):
    assert asked.contradiction(games.entry("coins"), Setup("abc", "hard")) == difference
