"""Plain mode: typed commands and short sentences."""

import re

import pytest

import undercroft
from tests.bot_play import save_before
from tests.delve_staging import at_depth, at_exit, save
from tests.games.delve.scenes import scene
from tests.processes import command_line
from undercroft import games
from undercroft.bots import new_bot
from undercroft.engine.place_words import whereabouts
from undercroft.lines import sentences


def winning_commands(game):
    for seed in map(str, range(50)):
        played, bot, commands = (
            undercroft.new_game(game, seed, rules=1),
            new_bot(game, "careful", ""),
            [],
        )
        while not played.outcome:
            commands.append(bot(played.frame()))
            played.apply(commands[-1])
        if played.outcome == "won":
            return seed, commands
    raise AssertionError("the bot never won")


@pytest.mark.parametrize("game", games.NAMES)
def test_each_game_can_be_won(game):
    seed, commands = winning_commands(game)
    done = command_line(
        "play", game, "--seed", seed, "--rules", 1, "--no-save", stdin="\n".join(commands)
    )
    assert done.returncode == 0
    assert "You won." in done.stdout
    assert done.stdout.isascii()
    assert "\x1b" not in done.stdout


def test_places_are_told_from_where_you_stand():
    frame = undercroft.new_game("crawler", "7").frame()
    x, y = frame.you
    assert whereabouts(frame, x + 3, y - 1) == f"3 right, 1 up, at {x + 3} {y - 1}"
    assert whereabouts(frame, x, y + 2) == f"2 down, at {x} {y + 2}"


def test_the_crawlers_danger_is_told_with_the_ways_to_go():
    game, bot = undercroft.new_game("crawler", "3"), new_bot("crawler", "reckless", "")
    while "(danger)" not in (told := sentences.choices(games.entry("crawler"), game.frame())[0]):
        game.apply(bot(game.frame()))
    game.apply(re.search(r"(\w+) \(danger\)", told)[1])
    assert game.outcome == "lost" or any("duel" in line.lower() for line in game.frame().messages)


@pytest.mark.smoke
def test_single_keys_move_and_the_map_is_printed_on_request():
    done = command_line("play", "crawler", "--seed", "7", stdin="D\nmap\ni\nhelp\nrules\nq\nup\n")
    game = undercroft.new_game("crawler", "7")
    game.apply("right")
    assert all(row in done.stdout for row in game.frame().map)
    assert all(told in done.stdout for told in ("You carry nothing", "choose N", "Danger."))
    assert done.stdout.endswith("The run is saved.\n")


def test_coin_race_is_told_well_enough_to_play_without_the_map(tmp_path):
    rows = ["P.$.#.....", "....#.....", *["." * 10] * 6, "$$$$......", ".........M"]
    (board := tmp_path / "board").write_text("\n".join(rows))
    told = command_line("play", "coins", "--board", board).stdout
    assert "Walls: row 0: 4; row 1: 4." in told
    assert "The monster reaches (3, 8) in 7 steps: up 1, left 6." in told
    assert "Within reach: (1, 8), you in 9, gone in 9; (0, 8), you in 8, gone in 10;" in told


def test_a_pockets_key_lists_its_items_with_their_commands():
    save_before("rogue", lambda was, _: {"food", "weapon"} <= {s.kind for s in was.inventory})
    told = command_line("play", "rogue", stdin="j\n").stdout
    assert "type use food 1" in told
    assert "use weapon" not in told


def test_a_shortcut_works_by_its_key_and_is_in_the_help():
    done = command_line(
        "play", "rogue", "--seed", 1, "--no-save", stdin="x\n" + "f\n" * 14 + "help"
    )
    assert "the zombie" in done.stdout
    assert "eat: eat what best fits" in done.stdout


def test_the_key_of_a_move_or_an_item_takes_a_direction_and_the_end_tells_the_build():
    save(scene("....... @z....O", hero="dancer", oaths=("hasty",), belt=("bomb",), hp=1))
    told = command_line("play", "delve", stdin="f d\nc right\n" + "wait\n" * 30).stdout
    for words in ("Hero dancer: ", "Oath hasty: ", "You vault.", "You use the bomb."):
        assert words in told
    assert re.search(r"You scored \d+.\n.*hero dancer; oaths hasty", told)


def test_in_tactics_that_key_is_the_move_of_the_rooms_hero(tmp_path):
    (board := tmp_path / "room").write_text("turns: 2\nyou: trickster\n.....\n@z...\n.....\n")
    told = command_line("play", "tactics", "--board", board, stdin="f right\n").stdout
    assert "hero trickster" in told
    assert "You swap." in told


def test_families_stairs_and_the_boss_are_told():
    save(game := at_exit(at_depth(1, rules=2)))
    told = command_line("play", "delve", stdin="choose 1\nchoose 1\n").stdout
    assert f"({game.world.rules.families[game.frame().offers[0].kind]} family)" in told
    assert "Commands now: choose.\n" in told
    assert re.search(f"Depth 2; .*boss {game.world.boss}", told)
