"""The third version's rules, saves, codes, reviews and scores, with the older ones beside them."""

import gymnasium
import pytest

import undercroft
from tests.bot_play import latest, play, start_run
from tests.third_rules.leaping import CHOSEN, SETUP, save_a_fight
from undercroft import Refused, games
from undercroft.reviews.review import Review
from undercroft.runs.challenges import open_challenge
from undercroft.runs.leaderboard import places
from undercroft.runs.sharing import share_of
from undercroft.runs.verify import verify


def test_the_options_decide_the_ruleset():
    frame = undercroft.new_game("delve", "7", **CHOSEN).frame()
    told = [frame.status[name] for name in ("rules", "hero", "oaths", "hp", "weapon", "signature")]
    assert told == [3, "leaper", ["feeble", "hasty"], 15, "rapier", "leap"]
    assert undercroft.new_game("delve", "7").frame().status["signature"] == "shove"
    with pytest.raises(ValueError, match="under rules 1 has no hero"):
        undercroft.new_game("delve", "7", rules=1, hero="leaper")


def test_show_deals_each_version_by_its_own_floor_plan():
    entry = games.entry("delve")
    old, new = (
        [each.data for each in entry.show(entry.setup("7", {"rules": n}), None)] for n in (1, 3)
    )
    assert (len(old), len(new)) == (12, 3)
    doorways = ["".join(levels[0]["map"]).count("'") for levels in (old, new)]
    assert doorways == [10, 8]


def test_the_new_move_and_the_new_boon_are_played_told_and_saved(manager):
    run = save_a_fight()
    assert run.frame.moves["leap right"] == "leap right"
    with pytest.raises(Refused, match="no command 'shove'"):
        run.command("shove right")
    with pytest.raises(Refused, match="nowhere to land"):
        run.command("leap left")
    assert "The left zombie takes 1 from the spite." in run.command("wait").messages
    assert run.command("leap right").messages[:2] == [
        "You leap.",
        "You hit the left zombie for 2.",
    ]
    with pytest.raises(Refused, match="The leap is ready after you land 1 more blow"):
        run.command("leap left")
    resumed = latest(manager, games.entry("delve"))
    assert (resumed.setup, resumed.frame, resumed.frame.you) == (SETUP, run.frame, (4, 3))


def test_help_and_commands_are_those_of_the_run():
    def manual(**chosen):
        entry = start_run("delve", "7", chosen=chosen).entry
        named = {*entry.guide.help, *entry.controls.commands, *(t.kind for t in entry.guide.topics)}
        return named & {"Shove", "shove DIRECTION", "Leap", "leap DIRECTION", "spite", "lich"}

    assert manual(hero="leaper") == {"Leap", "leap DIRECTION", "spite"}
    assert manual(rules=1) == {"Shove", "shove DIRECTION", "lich"}


@pytest.mark.slow
def test_a_won_run_is_verified_shared_reviewed_and_placed_apart(manager):
    run = play(start_run("delve", "7", chosen=CHOSEN), style="careful")
    recording = run.recording()
    assert (run.score.outcome, run.frame.status["depth"]) == ("won", 3)
    assert any(command.startswith("leap") for command in recording.commands())
    assert "spite" in {offer.kind for frame in recording.frames() for offer in frame.offers}
    assert verify(recording).startswith("Verified")

    opened = open_challenge(share_of(recording, None).code)
    assert (opened.doubt, opened.options.setup(opened.entry)) == (None, SETUP)

    review = Review(recording)
    review.finish()
    moments = review.findings.moments
    assert len(moments) == run.score.figures["fights"]
    assert all(m.figures["hp_lost"] == m.figures["bot_hp_lost"] for m in moments)
    assert any(move.words.startswith("leap") for m in moments for move in review.lines(m).played)

    play(start_run("delve", "7", chosen={"rules": 1}))
    scores = manager.leaderboard(games.entry("delve"))
    assert ([score.rules for score in scores], places(scores)) == ([3, 1], [1, 1])


def test_a_save_and_the_environment_of_the_second_version_keep_to_it(manager):
    run = play(start_run("delve", "7", chosen={"rules": 2, "hero": "sapper"}), 5)
    assert latest(manager, games.entry("delve")).frame == run.frame
    env = gymnasium.make("undercroft.envs:undercroft/Delve-v1", hero="sapper", render_mode="ansi")
    env.reset(seed=7)
    assert "rules 2" in env.render()
