"""A player's record, from scores that are known."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from tests.bot_play import finish, play, start_run
from tests.processes import command_line
from tests.stats.history import score, write_history, write_scores
from tests.toy.lamplighter import NAME, SEED, WIN
from undercroft import games
from undercroft.runs.ladder import Climb
from undercroft.stats.record import record_of


def of_game(manager, name):
    return next(game for game in record_of(manager).games if game.name == name)


def chart(manager, name, title):
    return next(each for each in of_game(manager, name).charts if each.title.startswith(title))


def values(chart):
    return {point.label: point.value for point in chart.points}


def test_wins_streaks_and_the_spread_are_of_your_own_dealt_runs(store, manager):
    results = [("won", 3), ("won", 4), ("won", 4), ("abandoned", 1), ("lost", 2), ("won", 3)]
    not_counted = [
        score("lost", reasons=("program",)),
        score("won", 5, reasons=("practice",)),
        score("won", 5, difficulty=None, reasons=("board",)),
    ]
    hinted = score("won", 4, reasons=("hint",), aided=True)
    write_scores(store, "coins", [*(score(*each) for each in results), *not_counted, hinted])
    game = of_game(manager, "coins")
    assert (game.runs, game.wins, game.streak, game.best_streak, game.best_score) == (7, 5, 2, 3, 4)
    wins, spread = game.charts
    assert wins.summary == "You won 5 of your last 7, and 2 in a row."
    assert wins.text == "Oldest first: 3 won, 1 abandoned, 1 lost, 2 won."
    assert values(spread) == {"0": 0, "1": 0, "2": 1, "3": 2, "4": 3}


def test_days_begin_at_the_first_and_go_back_a_hundred(store, manager):
    def days_after_playing(*ago):
        now = datetime.now(UTC)
        write_scores(store, "rogue", [score(when=now - timedelta(days)) for days in ago])
        record = record_of(manager)
        return record.days_played, [point.value for point in record.days.points]

    assert days_after_playing(3, 3, 1) == (2, [2, 0, 1, 0])
    assert days_after_playing(100, 99, 0) == (3, [1, *[0] * 98, 1])
    assert days_after_playing(-2) == (1, [0])  # by a clock that was wrong


def test_the_rating_is_the_ladders_and_its_chart_keeps_the_peak(store, manager):
    write_history(store, 600, ["coins"])
    coins = games.entry("coins")
    tries = Climb(coins, manager.leaderboard(coins)).progress.tries.values()
    ratings = [1000, *(each.after for each in tries)]
    drawn = [point.value for point in chart(manager, "coins", "Puzzle rating").points]
    assert len(drawn) < len(ratings)
    assert (drawn[0], drawn[-1], max(drawn)) == (1000, ratings[-1], max(ratings))


def test_delve_has_wins_by_hero_and_deaths_by_killer(store, manager):
    def run(outcome, hero, *oaths, **fields):
        return score(outcome, 90, rules=2, options={"hero": hero, "oaths": oaths}, **fields)

    runs = [
        score("lost", 9000, cause="Killed by the boar"),  # under the first rules
        run("won", "dancer", "frail", "hasty", difficulty="hard"),
        run("lost", "dancer", "frail", cause="Killed by the ogre, with a hint"),
        run("lost", "guard", cause="Killed by the ogre"),
    ]
    write_scores(store, "delve", runs)
    assert of_game(manager, "delve").best_score == 90
    assert values(chart(manager, "delve", "What kills")) == {"ogre": 2, "boar": 1}
    assert chart(manager, "delve", "Heroes").text.startswith(
        "The guard: normal 0 of 1. "
        "The dancer: normal 0 of 1, hard 1 of 1, frail 1 of 2, hasty 1 of 1. The trickster: no"
    )


@pytest.mark.parametrize("name", ["delve", "rogue", "crawler"])
def test_a_real_death_names_its_killer(manager, name):
    run = finish(name, "1")
    (killer,) = values(chart(manager, name, "What kills"))
    assert killer in [other.kind for other in run.frame.others]


def test_the_weakest_theme_is_practised_on_a_new_room_of_it(manager):
    run = start_run("tactics", "1")
    run.command("reveal")
    missed = run.frame.status["theme"]
    play(run, style="careful")
    play(start_run("tactics", "1"), style="careful")  # a room that was seen counts no more
    themes = chart(manager, "tactics", "Themes")
    assert themes.summary == "You cleared 2 of 3 rooms at the first try."
    assert (themes.points[0].label, themes.points[0].value) == (missed, 0)

    first = themes.exercise
    practice = start_run("tactics", first.seed, board=first.board)
    practice.command("reveal")
    assert practice.frame.status["theme"] == missed
    themes = chart(manager, "tactics", "Themes")
    assert themes.points[0].of == 2
    assert themes.exercise.seed != first.seed


def test_a_damaged_leaderboard_is_named_and_the_others_still_show(store, manager):
    write_history(store, 50)
    store.scores_path("rogue").write_text("{")
    record = record_of(manager)
    assert "rogue.json" in record.notices[0]
    assert [game.name for game in record.games if not game.runs] == ["rogue"]


def test_the_command_tells_a_game_that_it_does_not_know(toy):
    assert command_line("stats").stdout.startswith("Finish a run")
    run = start_run(NAME, SEED)
    for command in WIN:
        run.command(command)
    assert "Lamplighter: runs 1, wins 1" in command_line("stats").stdout
    record = json.loads(command_line("stats", "--json").stdout)
    game = record["games"][-1]
    assert (record["latest"], game["wins"], game["feats"]) == (NAME, 1, [])
    assert [each["kind"] for each in game["charts"]] == ["results"]
