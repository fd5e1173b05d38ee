from collections import Counter
from itertools import count

import numpy as np
import pytest

import undercroft
from tests.envs.episodes import make, rows, used
from undercroft.bots import new_bot
from undercroft.engine.grid import DIRECTIONS
from undercroft.envs.delve_tables import FIRST, INTENTS, PHASES
from undercroft.games.delve.making.layouts import LAYOUTS
from undercroft.games.fight.enemies import ENEMIES

KINDS = FIRST.kinds


def careful_episode(seed):
    """`travel` is no action, so it is walked step by step."""
    env, bot = make("delve", difficulty="easy"), new_bot("delve", "careful", "")
    game, commands = (
        undercroft.new_game("delve", seed, difficulty="easy", rules=1),
        env.unwrapped.commands,
    )
    observation, info = env.reset(seed=seed)
    seen = [(observation, 0.0, info, game.frame())]
    while not game.outcome:
        command = bot(game.frame())
        for step in [command] if command in commands else game.expand(command):
            assert info["action_mask"][commands.index(step)]
            game.apply(step)
            observation, reward, _, truncated, info = env.step(commands.index(step))
            assert observation in env.observation_space
            assert not truncated
            seen.append((observation, reward, info, game.frame()))
    return seen


@pytest.fixture(scope="module")
def win():
    episodes = map(careful_episode, range(3))
    return next(seen for seen in episodes if seen[-1][2]["outcome"] == "won")


def around(observation, key, you):
    plane = observation[key]
    return {(you[0] + x - 10, you[1] + y - 7): plane[y, x] for y, x in np.argwhere(plane)}


def test_the_careful_bot_wins_through_the_environment_and_the_rewards_are_its_gold(win):
    rewards, frame = [reward for _, reward, *_ in win], win[-1][-1]
    assert (frame.status["depth"], sum(rewards)) == (12, frame.status["gold"])
    assert min(rewards) < 0  # it bought something


def test_the_view_marks_and_forecast_are_those_of_the_frame(win):
    commands, kinds = make("delve").unwrapped.commands, set()
    for observation, *_, frame in win:
        x, y = frame.you
        padded = [" " * 61] * 7 + [row.center(61) for row in frame.map] + [" " * 61] * 7
        assert rows(observation["view"]) == [row[x : x + 21] for row in padded[y : y + 15]]
        damage = {"marks": Counter(), "reach": Counter()}
        for threat in [*frame.hazards, *(t for other in frame.others for t in other.threats)]:
            kinds.add(threat.kind)
            for tile in threat.tiles:
                damage["reach" if threat.kind == "reach" else "marks"][tile] += threat.damage
        assert {key: around(observation, key, frame.you) for key in damage} == damage
        assert observation["forecast"].tolist() == [frame.forecast.get(c, -1) for c in commands]
    assert kinds >= {"blow", "reach"}


def test_the_tables_are_those_of_the_frame(win):
    for observation, *_, frame in win:
        (x, y), status = frame.you, frame.status
        pack = [
            [
                *(ord(ENEMIES[each.kind].glyph), each.x - x, each.y - y, each.hp, each.max_hp),
                INTENTS.index(each.intent) + 1,
                max((threat.damage for threat in each.threats), default=0),
                *(each.rest, each.beat, *DIRECTIONS.get(each.facing, (0, 0)), ord(each.ground)),
            ]
            for each in frame.others
        ]
        things = [
            [KINDS.index(each.kind) + 1, each.x - x, each.y - y, each.amount, each.price]
            for each in frame.things
        ]
        for table in [things] if status["phase"] == "fight" else [things, pack]:
            table.sort(key=lambda row: abs(row[1]) + abs(row[2]))
        assert (used(observation["enemies"]), used(observation["things"])) == (
            pack[:16],
            things[:16],
        )
        for key in ("inventory", "offers"):
            held = [KINDS[code - 1] for code in observation[key] if code]
            assert held == [slot.kind for slot in getattr(frame, key)]
        assert {KINDS[18 + n] for n in observation["boons"].nonzero()[0]} == set(status["boons"])
        names = "depth hp max_hp gold streak fight_turn collapse_turn shove_in ward guard scratched"
        assert observation["status"].tolist() == [
            *(x, y, ord(frame.ground), PHASES.index(status["phase"]) + 1),
            *(KINDS.index(status["weapon"]) + 1, len(status["keys"])),
            *(status[name] or 0 for name in names.split()),
        ]


def test_an_id_keeps_its_codes():
    assert " ".join(KINDS) == (
        "gold key door exit food bomb frost hook blink swap stone ward horn "
        "sword spear axe hammer rapier momentum long-arm crusher shockwave brawler daze matador "
        "opportunist ambush anvil executioner interrupt terror shrapnel thorns thick-skin buckler "
        "sure-foot vigour second-wind glutton greed"
    )
    assert " ".join(INTENTS) == "sleep move strike wind land recover heal blink"
    assert " ".join(PHASES) == "roam fight choose over"


def test_the_view_holds_any_floor_from_any_of_its_corners():
    assert max(len(floor[0]) for floor in LAYOUTS.values()) <= 11
    assert max(len(floor) for floor in LAYOUTS.values()) <= 8


@pytest.mark.parametrize("seed", range(6))
def test_the_mask_is_exact_and_always_offers_a_way_on(seed):
    """Fights are the simple bot's, so that the random play between them gets some levels deep."""
    env, bot = make("delve", difficulty="easy").unwrapped, new_bot("delve", "simple", "")
    game = undercroft.new_game("delve", seed, difficulty="easy", rules=1)
    _, info = env.reset(seed=seed)
    env.action_space.seed(seed)
    for step in count():
        frame = game.frame()
        if frame.outcome or frame.status["depth"] == 5:
            break
        assert step < 3000
        allowed = {env.commands[action] for action in info["action_mask"].nonzero()[0]}
        if frame.status["phase"] == "roam":
            assert allowed & {"explore", "exit"}
            assert allowed - set(frame.legal) == set(filter(accepted_by(game), ("explore", "exit")))
        command = bot(frame) if frame.forecast else None
        command = command or env.commands[env.action_space.sample(info["action_mask"])]
        game.apply(command)
        *_, info = env.step(env.commands.index(command))
        assert game.frame().turn > frame.turn
    assert frame.status["depth"] > 1


def accepted_by(game):
    entry = undercroft.games.entry("delve")
    setup = entry.setup(game.frame().seed, {"difficulty": "easy", "rules": 1})

    def accepted(command):
        try:
            entry.restore(setup, game.snapshot()).apply(command)
        except undercroft.Refused:
            return False
        return True

    return accepted
