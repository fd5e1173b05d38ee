"""Delve-v1. What it shares with Delve-v0 is tested there."""

import copy
import pickle

import pytest
from gymnasium.utils.env_checker import check_env

import undercroft
from tests.delve_staging import at_depth, at_exit
from tests.envs.episodes import make, no_warnings, plain, rows
from tests.games.delve.scenes import play, scene
from undercroft.bots import new_bot
from undercroft.envs import pool
from undercroft.envs.delve_tables import SECOND
from undercroft.envs.rendering import rendered
from undercroft.games.delve.versions.second import HEROES
from undercroft.games.fight.bosses import BOSSES
from undercroft.games.fight.signatures import SIGNATURES

pytestmark = no_warnings


def test_gymnasiums_checker_has_nothing_to_say():
    check_env(make("delve", 1, render_mode="ansi", hero="sapper", levels=3).unwrapped)


def test_the_id_keeps_its_actions_its_spaces_its_codes_and_its_limit():
    old, env = make("delve"), make("delve", 1)
    shapes = {key: space.shape for key, space in old.observation_space.items()}
    shapes |= {"boons": (54,), "oaths": (9,), "status": (21,)}
    assert {key: space.shape for key, space in env.observation_space.items()} == shapes
    assert (env.unwrapped.commands, env.spec.max_episode_steps) == (old.unwrapped.commands, 10_000)
    assert " ".join(SECOND.kinds) == (
        "gold key door exit food bomb frost hook blink stone ward horn sword spear axe hammer "
        "rapier patience riposte bloodlust run-up cleave berserker giant-slayer ambush anvil "
        "executioner whirlwind glass-blade shrapnel terror momentum domino soul-bolt harvest "
        "matador backlash daredevil feud poise thick-skin parting-cut elbows fleet embers trip "
        "sure-foot virtuoso heavy-hand buckler thorns brace roar bulwark trophy vigour "
        "second-wind glutton greed long-arm shockwave crusher high-kick dazzle pirouette backstab "
        "vertigo decoy powder tripwire booby-trap rest shop vault lair"
    )


@pytest.mark.parametrize("hero", HEROES)
def test_an_episode_is_the_game_of_its_seed_and_its_rewards_add_up_to_the_score(hero):
    chosen = {"difficulty": "easy", "hero": hero, "oaths": ["merciless", "hasty"]}
    env, game = make("delve", 1, **chosen), undercroft.new_game("delve", 7, **chosen)
    commands, bot, total = env.unwrapped.commands, new_bot("delve", "middling", ""), 0
    assert commands[5] == f"{SIGNATURES[hero].name} up"
    seen, info = env.reset(seed=7)
    while not game.outcome and game.world.depth < 4:
        command = bot(game.frame())
        for step in [command] if command in commands else game.expand(command):
            assert info["action_mask"][commands.index(step)]
            game.apply(step)
            seen, reward, _, _, info = env.step(commands.index(step))
            frame, total = game.frame(), total + reward
            assert seen in env.observation_space
            assert (rows(seen["map"]), total) == (frame.map, frame.status["score"])
            assert seen["forecast"].tolist() == [frame.forecast.get(c, -1) for c in commands]
            assert reward >= 0
    assert total > frame.status["gold"]
    assert seen["oaths"].tolist() == [0, 0, 0, 1, 1, 0, 0, 0, 0]


def test_the_status_ends_with_your_might_score_and_hero_and_the_boss():
    game = play(scene("@&O", hero="sapper", boons=("patience",)), "wait")
    game.world.gold = 7
    seen, status = SECOND.of(game.frame()), game.frame().status
    boss = ord(BOSSES[status["boss"]].glyph)
    assert seen["status"][-4:].tolist() == [status["might"] or None, 7, 4, boss]
    assert [SECOND.kinds[17 + n] for n in seen["boons"].nonzero()[0]] == ["patience"]


def test_stairs_are_offered_by_their_codes_and_drawn():
    frame = play(at_exit(at_depth(3, rules=2)), "skip").frame()
    first, second, third = SECOND.of(frame)["offers"]
    assert [SECOND.kinds[first - 1], SECOND.kinds[second - 1]] == [o.kind for o in frame.offers]
    assert (third, rendered(frame, "rgb_array").shape) == (0, (576, 896, 3))


def test_a_pool_deals_a_level_once_for_each_hero():
    pool._packed.cache_clear()
    for hero in ("guard", "dancer", "guard"):
        pooled = make("delve", 1, hero=hero, levels=1).reset()[0]
        assert plain(pooled) == plain(make("delve", 1, hero=hero).reset(seed=0)[0])
    assert pool._packed.cache_info().misses == 2


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(clone):
    env = make("delve", 1, hero="trickster", oaths=["frail"], levels=2).unwrapped
    env.reset(seed=1)
    actions = [env.commands.index(command) for command in ("explore", "explore", "wait", "wait")]
    one, other = ([plain(each.step(n)[0]) for n in actions] for each in (clone(env), env))
    assert one == other != other[:1] * 4


@pytest.mark.parametrize(
    ("version", "options", "error"),
    [
        (1, {"hero": "wizard"}, "no hero 'wizard'"),
        (1, {"oaths": ["lazy"]}, "no oath 'lazy'"),
        (0, {"hero": "dancer"}, "under rules 1 has no hero"),
    ],
)
def test_a_bad_option_is_refused_before_any_reset(version, options, error):
    with pytest.raises(ValueError, match=error):
        make("delve", version, **options)
