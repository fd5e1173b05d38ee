"""A finished run as a code, and a friend's run against it."""

from functools import cache

import pytest
from msgspec import structs

from tests import bot_play
from tests.bot_play import latest
from tests.runs import sample_runs
from undercroft import games
from undercroft.runs import challenges
from undercroft.runs.challenges import open_challenge
from undercroft.runs.invitation import invitation
from undercroft.runs.manager import RunManager
from undercroft.runs.naming import give_name, wants_name
from undercroft.runs.practice import practice_from
from undercroft.runs.rivalry import comparison, standing
from undercroft.runs.sharing import claim_of, share_of
from undercroft.runs.verify import verify
from undercroft.storage.codes import code_for, read_code

pytestmark = pytest.mark.slow


def finished(name):
    return bot_play.follow(sample_runs.start(name), sample_runs.script(name))


@cache
def code_of(name):
    return share_of(finished(name).recording(), None).code


def forged(game, steps=None, **changes):
    claim = read_code(code_of(game))[1]
    bare = structs.replace(claim, commands=[], moves=None, **changes)
    return code_for(bare, steps or claim.steps())


@pytest.mark.parametrize("name", games.NAMES)
def test_a_code_replays_to_the_same_frames(name):
    recording = finished(name).recording()
    opened = open_challenge(share_of(recording, None).text)
    assert list(opened.watchable().frames()) == list(recording.frames())
    assert verify(opened.watchable()) == verify(recording)


@pytest.mark.parametrize(("name", "most"), [("coins", 400), ("crawler", 400), ("delve", 2000)])
def test_a_won_run_has_a_short_code(manager, name, most):
    seed, steps = bot_play.script(name, bot_play.won)
    manager.stored = False
    run = bot_play.follow(bot_play.start_run(name, seed, manager), steps)
    share = share_of(run.recording(), None)
    assert len(share.code) < most
    assert read_code(share.code)[1].steps() == list(steps)


@pytest.mark.parametrize(
    "changes",
    [
        {"score": 9999},
        {"outcome": "won"},
        {"turns": 1},
        {"seed": "other"},
        {"steps": ["dance"]},
        {"steps": ["explore"]},
        {"steps": ["hint"]},
    ],
    ids=str,
)
def test_a_claim_that_its_moves_do_not_give_is_refused(changes):
    with pytest.raises(ValueError, match="was changed"):
        open_challenge(forged("delve", **changes))


def test_what_cannot_be_replayed_is_unverified_and_can_still_be_played(manager, monkeypatch):
    monkeypatch.setattr(challenges, "REPLAY_SECONDS", -1)
    bare = structs.replace(read_code(code_of("crawler"))[1], commands=[], moves=None)
    for code, doubt in [
        (forged("crawler", rules=2), "other rules"),
        (code_for(bare, None), "no moves"),
        (forged("crawler", name="Slow"), "takes over"),
    ]:
        opened = open_challenge(code)
        assert "unverified" in opened.verdict
        with pytest.raises(ValueError, match=doubt):
            opened.watchable()
        run = manager.start(opened.entry, opened.options)
        assert run.setup.seed == sample_runs.SEED
        assert "(unverified)" in standing(run.entry, run.rival, run.frame)


def test_the_friend_is_kept_in_the_save_and_compared_at_the_end(manager):
    theirs = bot_play.finish("delve", sample_runs.SEED, rules=1).recording()
    first, *rest = theirs.commands()
    opened = open_challenge(code_for(structs.replace(claim_of(theirs), name="Ada"), [first, *rest]))
    manager.start(opened.entry, opened.options).command(first)
    run = latest(manager, opened.entry)
    assert standing(run.entry, run.rival, run.frame).startswith("Ada left depth 1 at turn ")
    bot_play.follow(run, rest)
    assert standing(run.entry, run.rival, run.frame).startswith("Ada fell on depth ")
    assert run.recording().end.rival == opened.rival
    assert comparison(run.entry, run.rival, run.score).verdict == "You and Ada tie"
    richer = structs.replace(run.score, score=run.score.score + 1)
    assert comparison(run.entry, run.rival, richer).verdict == "You beat Ada"
    slower = structs.replace(run.score, turns=run.score.turns + 1)
    assert comparison(run.entry, run.rival, slower).verdict == "Ada beats you"

    def invited(**changes):
        code = code_for(structs.replace(claim_of(theirs), **changes), [first, *rest])
        return invitation(manager, open_challenge(code))

    assert invited(tag=None).is_own
    assert invited(name="Bo", tag=2**20).comparison.lead == 0


def test_in_coin_race_only_the_friends_result_shows_during_play(manager):
    opened = open_challenge(code_of("coins"))
    run = manager.start(opened.entry, opened.options)
    told = {standing(run.entry, run.rival, frame) for frame in opened.watchable().frames()}
    assert told == {opened.introduction[1].rstrip(".")}


def test_the_card_names_every_aid_and_not_the_cause(manager):
    run = sample_runs.start("delve")
    while run.frame.status["phase"] != "fight":
        run.command("explore")
    run.command("hint")
    bot_play.play(run)
    card = share_of(run.recording(), None).card
    assert card[-1].endswith(", with a hint 💡")
    assert card[1].endswith("💀")
    assert len(card[1]) == run.score.figures["depth"]
    assert run.score.cause.partition(",")[0] not in " ".join(card)
    again = bot_play.play(manager.start(run.entry, practice_from(run.recording(), 5)))
    told = open_challenge(share_of(again.recording(), None).code).introduction
    assert "a second chance" in told[1]


def test_an_undo_cannot_be_left_out_of_a_code():
    steps = list(sample_runs.script("coins"))
    first = next(n for n, step in enumerate(steps) if not step.startswith("wall"))
    steps[first:first] = [steps[first], "undo"]
    assert "with an undo" in open_challenge(forged("coins", steps)).introduction[1]


def test_a_name_given_at_the_end_is_on_the_score_the_recording_and_later_runs(manager, store):
    run = finished("crawler")
    assert wants_name(manager)
    give_name(manager, "crawler", run.score, " Zoë ")
    assert not wants_name(manager)
    assert verify(run.recording()).startswith("Verified")
    assert read_code(share_of(run.recording(), None).code)[1].name == "Zoë"
    finished("crawler")
    assert [score.name for score in RunManager(store).leaderboard(run.entry)] == ["Zoë", "Zoë"]


def test_declining_to_give_a_name_ends_the_asking(manager):
    run = finished("crawler")
    give_name(manager, "crawler", run.score, "")
    assert (run.score.name, wants_name(manager)) == ("Adventurer", False)
