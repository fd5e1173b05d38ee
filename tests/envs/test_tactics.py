import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import undercroft
from tests.envs.episodes import make, plain, rows, used
from undercroft import games
from undercroft.envs import tactics
from undercroft.envs.tactics_arrays import BOONS
from undercroft.games.fight.state.powers import Powers
from undercroft.games.fight.terrain import GRID
from undercroft.games.tactics.files.typed_lines import KINDS
from undercroft.games.tactics.files.writing import written
from undercroft.games.tactics.rooms.room import HEROES, RULES, Room, laid_out
from undercroft.games.tactics.rooms.solver import answers
from undercroft.games.tactics.rooms.turning import TURNINGS

pytestmark = pytest.mark.filterwarnings("error")

PIT = "Clear it in 2\n.....\n.@O_.\n.....\nogre: hp 10"
TWO_BLOWS = "Clear it in 2\n....\n.@z.\n....\nzombie: hp 6"
BUSY = """Clear it in 4
~~,"_
u&@.K
.b...
you: spear, blink, ward, bomb, buckler, shove in 1, on oil
knight: hp 1, faces left, rests 2
bloat: hp 1
summoner: hp 1, aims up
"""
LARGEST = (
    "Clear it in 2\n" + "...........\n" * 8 + "........bbb\n........b@b\n........bbb\nyou: ward"
)


def play(env, *commands):
    return [env.step(env.unwrapped.commands.index(command)) for command in commands]


def started(board, **options):
    env = make("tactics", board=board, **options)
    return env, *env.reset(seed=0)


def room_in(observation):
    """Read as the manual tells, with no look at the environment."""
    ground = [row.strip()[1:-1] for row in rows(observation["ground"]) if row.startswith("|")]
    x, y, turns_left, turn, weapon, move, *passing = observation["status"].tolist()
    pack = used(observation["enemies"])
    fight = laid_out(
        ground, GRID.tile(x, y), [(GRID.tile(*e[1:3]), KINDS[chr(e[0])]) for e in pack]
    )
    fight.turn, fight.shove_in, fight.ward, fight.guard, fight.might = turn, *passing
    fight.rules = HEROES[("guard", "dancer", "trickster", "sapper")[move - 1]]
    fight.hero.weapon = list(RULES.weapons)[weapon - 1]
    fight.hero.belt = tuple(list(RULES.items)[n - 1] for n in observation["inventory"] if n)
    fight.hero.powers = Powers(RULES, np.array(BOONS)[observation["boons"] == 1])
    for enemy, row, marks in zip(fight.enemies, pack, observation["marks"], strict=False):
        enemy.hp, _, enemy.rest, enemy.beat = row[3:7]
        enemy.facing = GRID.tile(*row[7:])
        places = [place for code in (2, 1) for place in np.argwhere(marks == code).tolist()]
        enemy.marks = tuple(GRID.tile(x, y) for y, x in places)
    return Room(fight, turns_left)


@pytest.mark.parametrize("options", [{}, {"levels": 5}, {"board": BUSY}])
def test_gymnasiums_checker_has_nothing_to_say(options):
    check_env(make("tactics", render_mode="ansi", **options).unwrapped)


def test_the_id_keeps_its_actions_its_spaces_and_its_limit():
    env = make("tactics")
    commands = env.unwrapped.commands
    assert (env.action_space.n, env.spec.max_episode_steps) == (29, 100)
    assert commands[:6] == ("up", "down", "left", "right", "wait", "shove up")
    assert (commands[9], commands[10], commands[28]) == ("use 1", "use 1 up", "use 4 right")
    assert BOONS[-4:] == ("brawler", "daze", "opportunist", "interrupt")
    assert {key: space.shape for key, space in env.observation_space.items()} == (
        {"boons": (len(RULES.boons),), "enemies": (8, 9), "ground": (13, 13), "inventory": (4,)}
        | {"map": (13, 13), "marks": (8, 13, 13), "status": (10,)}
    )


def test_the_observation_holds_the_whole_room():
    env, seen, _ = started(BUSY)
    assert seen in env.observation_space
    assert [row.rstrip() for row in rows(seen["map"])[:6]] == [
        *("-------", '|~~,"_|', "|u&@.K|", "|.b...|", "-------", "")
    ]
    assert rows(seen["ground"])[2] == "|.&,..|      "
    assert used(seen["enemies"]) == [
        [ord("K"), 5, 2, 1, 5, 2, 0, -1, 0],
        [ord("b"), 2, 3, 1, 5, 0, 0, 0, 0],
        [ord("u"), 1, 2, 1, 3, 0, 0, 0, 0],
    ]
    assert np.argwhere(seen["marks"]).tolist() == [[2, 1, 1], [2, 1, 2]]
    assert seen["marks"][2, 1, 1:3].tolist() == [2, 1]
    guard = RULES.boons["buckler"].amount
    assert seen["status"].tolist() == [3, 2, 4, 0, 2, 1, 1, 0, guard, 0]
    assert seen["inventory"].tolist() == [4, 7, 1, 0]
    assert np.flatnonzero(seen["boons"]).tolist() == [BOONS.index("buckler")]


@pytest.mark.parametrize(
    ("board", "move", "code"),
    [
        ("@v.\nyou: dancer, might 2\nvampire: hp 7", "vault", 2),
        ("@.O\nyou: trickster, backstab, on fire\nogre: hp 5", "swap", 3),
        ("@.z\n.$z\nyou: sapper\nzombie: hp 6\nzombie: hp 6", "mine", 4),
    ],
)
def test_the_observation_alone_is_enough_for_every_hero_and_names_their_move(board, move, code):
    env, seen, info = started(f"Clear it in 2\n{board}", render_mode="rgb_array")
    assert (env.unwrapped.commands[8], seen["status"][5]) == (f"{move} right", code)
    assert env.render().shape == (576, 896, 3)
    while "outcome" not in info:
        assert seen in env.observation_space
        ((seen, *_, info),) = play(env, answers(room_in(seen))[0][0])
    assert info["outcome"] == "won"


def test_the_largest_room_fits():
    env, seen, _ = started(LARGEST, render_mode="rgb_array")
    assert seen in env.observation_space
    assert (len(used(seen["enemies"])), rows(seen["map"])[12]) == (8, "-" * 13)
    assert (env.render().shape, env.render().dtype) == ((576, 896, 3), np.uint8)


@pytest.mark.parametrize("difficulty", ["easy", "expert"])
def test_the_observation_alone_is_enough_to_clear_a_room_in_the_stated_length(difficulty):
    env = make("tactics", difficulty=difficulty)
    for seed in range(9):
        seen, info = env.reset(seed=seed)
        rewards, over = [], False
        while not over:
            ((seen, reward, over, _, info),) = play(env, answers(room_in(seen))[0][0])
            rewards.append(reward)
        assert rewards == [0] * (info["answer_length"] - 1) + [1]
        assert (info["outcome"], info["action_mask"].any()) == ("won", False)


def test_the_answer_of_a_chosen_room_is_its_shortest():
    _, seen, info = started(PIT.replace("in 2", "in 3"))
    assert (info["answer_length"], seen["status"][2]) == (1, 3)


@pytest.mark.parametrize(("seed", "number"), [(0, 1), (7, 2), (11, 3), ("tavoki-42", 1)])
def test_a_seed_picks_a_room_that_show_prints(seed, number):
    entry = games.entry("tactics")
    (shown,) = entry.show(entry.setup(str(seed), {"difficulty": "hard"}), number)
    seen, info = make("tactics", difficulty="hard").reset(options={"seed": seed})
    assert info["room"] == number
    assert plain(seen) == plain(started(shown.text)[1])


def test_an_episode_goes_as_the_games_first_try_does():
    env = make("tactics")
    env.action_space.seed(0)
    for seed in range(0, 90, 3):
        game, (seen, info) = undercroft.new_game("tactics", seed), env.reset(seed=seed)
        commands = env.unwrapped.commands
        while (frame := game.frame()).status["phase"] == "fight":
            assert [row.rstrip() for row in rows(seen["map"]) if row.strip()] == frame.map
            assert {commands[n] for n in info["action_mask"].nonzero()[0]} == set(frame.forecast)
            action = env.action_space.sample(info["action_mask"])
            game.apply(commands[action])
            seen, *_, info = env.step(action)
        if frame.status["failure"] == "Every move from here would hurt.":
            *_, info = env.step(env.action_space.sample(info["action_mask"]))
        assert info["outcome"] == {"solved": "won", "failed": "lost"}[frame.status["phase"]]


@pytest.mark.parametrize(
    ("board", "commands", "why"),
    [(TWO_BLOWS, ["wait"], "hurt by the zombie"), (PIT, ["left", "up"], "out of turns")],
)
def test_a_wound_or_the_last_turn_loses(board, commands, why):
    env, *_ = started(board, render_mode="ansi")
    *_, (last, reward, over, _, info) = play(env, *commands)
    assert (reward, over, info["outcome"]) == (0, True, "lost")
    assert why in env.render()
    ((seen, reward, over, _, _),) = play(env, "wait")
    assert (plain(seen), reward, over) == (plain(last), 0, True)


def test_an_action_outside_the_mask_spends_no_turn():
    env, first, _ = started(TWO_BLOWS)
    *refused, won = play(env, "shove up", "use 1", "right", "right")
    assert [plain(seen) for seen, *_ in refused[:2]] == [plain(first)] * 2
    assert won[1:3] == (1, True)


def test_a_level_is_dealt_once_and_play_leaves_it_as_it_was():
    tactics._kept_puzzle.cache_clear()
    env, first = make("tactics", levels=1, first_level=4), make("tactics").reset(seed=4)[0]
    for _ in range(3):
        seen, _ = env.reset()
        assert plain(seen) == plain(first)
        for array in seen.values():
            array[:] = 1
        play(env, "wait", "wait")
    assert tactics._kept_puzzle.cache_info().misses == 1


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_by_itself(clone):
    env = started(TWO_BLOWS + "\nyou: momentum, terror")[0].unwrapped
    play(env, "right")
    twin = clone(env)
    assert [play(each, "right")[0][1] for each in (env, twin)] == [1, 1]


def test_the_picture_follows_the_try():
    env, *_ = started(TWO_BLOWS, render_mode="rgb_array")
    pictures = [env.render()[48:].tobytes()]
    for _ in range(2):
        play(env, "right")
        pictures.append(env.render()[48:].tobytes())
    assert len(set(pictures)) == 3


def test_a_room_with_no_answer_is_refused_before_any_reset():
    with pytest.raises(ValueError, match="no answer in 1 turn"):
        make("tactics", board=TWO_BLOWS.replace("in 2", "in 1"))


def test_a_vector_tells_each_rooms_answer_length_at_every_step():
    envs = gymnasium.make_vec("undercroft.envs:undercroft/Tactics-v0", 2, "sync", board=TWO_BLOWS)
    envs.reset(seed=0)
    steps = [envs.step(np.array([3, 4])) for _ in range(2)]
    assert [rewards.tolist() for _, rewards, *_ in steps] == [[0, 0], [1, 0]]
    assert [info["answer_length"].tolist() for *_, info in steps] == [[2, 2]] * 2


def test_levels_share_no_room_until_a_band_is_used_up():
    env, rooms = gymnasium.make("undercroft/Tactics-v0", levels=600), set()
    for seed in range(600):
        env.reset(options={"seed": seed})
        room = env.unwrapped._playing().puzzle.room
        rooms.add(min(written(way.room(room)) for way in TURNINGS))
    assert len(rooms) == 600
