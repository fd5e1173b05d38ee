"""Which runs earn a feat, and how it is kept and told."""

from unittest.mock import patch

import pytest

from tests.bot_play import latest, play, start_run
from tests.transfer.homes import carry
from undercroft import games
from undercroft.runs import start_options
from undercroft.runs.feats import first_earned
from undercroft.runs.ladder import ladder_result
from undercroft.runs.leaderboard import place
from undercroft.runs.manager import RunManager
from undercroft.runs.reasons import Reason
from undercroft.storage.store import Store

TACTICS = games.entry("tactics")
FEATS = ("bystander", "hat trick", "clean sweep")


def ranked(manager):
    with patch.object(start_options, "random_seed", return_value="1"):
        return start_run("tactics", None, manager)


def test_a_run_that_is_left_and_continued_earns_feats_which_are_new_only_once(manager):
    play(ranked(manager), 6, "careful")
    first = play(latest(manager, TACTICS), style="careful").score
    second = play(ranked(manager), style="careful").score
    scores = manager.leaderboard(TACTICS)
    assert [score.feats for score in scores] == [FEATS, FEATS]
    assert place(scores, first).endswith("runs. New feats: bystander, hat trick and 1 more")
    assert place(scores, second) == "Place 2 of 2 ranked runs"


@pytest.mark.parametrize("spoiled_by", ["seed", "hint", "program", "lost journal"])
def test_the_same_moves_earn_nothing_unranked_or_half_recorded(manager, home, spoiled_by):
    run = start_run("tactics", "1") if spoiled_by == "seed" else ranked(manager)
    run.unranks = Reason.PROGRAM if spoiled_by == "program" else None
    play(run, 1, "careful")
    if spoiled_by == "hint":
        run.command("hint")
    if spoiled_by == "lost journal":
        (home / "saves" / "tactics.recording.jsonl").write_text("damaged")
        run = latest(manager, TACTICS)
    assert (play(run, style="careful").score.score, run.score.feats) == (9, ())


def test_a_run_that_is_given_up_keeps_what_it_earned(manager):
    run = ranked(manager)
    while run.frame.status["room"] < 3:
        play(run, 1, "careful")
    ranked(manager)
    (score,) = manager.leaderboard(TACTICS)
    assert score.outcome == "abandoned"
    assert {*score.feats} < {*FEATS}
    assert score.feats


def test_a_rated_puzzle_earns_at_its_first_try_alone(manager):
    def solve():
        score = play(start_run("tactics", "puzzle-1-rated-1123"), style="careful").score
        return ladder_result(TACTICS, manager.leaderboard(TACTICS), score).text, score.feats

    assert solve() == ("Your rating is 1134 (+134). New feat: bystander.", ("bystander",))
    assert solve()[1] == ()


def test_feats_travel_in_an_export_but_not_from_a_second_try_at_a_daily_run(
    manager, tmp_path, clock
):
    other = RunManager(Store(tmp_path / "other", tmp_path / "other"))
    play(start_run("tactics", None, manager, day="2031-05-05"), style="reckless")
    daily = play(start_run("tactics", None, other, day="2031-05-05"), style="careful").score
    dealt = play(ranked(other), style="careful").score
    assert first_earned(other.leaderboard(TACTICS))["clean sweep"].id == daily.id
    carry(other, manager)
    assert first_earned(manager.leaderboard(TACTICS))["clean sweep"].id == dealt.id
