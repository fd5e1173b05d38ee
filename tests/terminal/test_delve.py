"""Delve, played in a real pseudo-terminal."""

import re

import pytest

from tests.bot_play import saved
from tests.delve_staging import at_depth, in_phase, play_until, save
from tests.games.delve.scenes import play, scene
from tests.terminal.delve_scenes import before_the_boss, crowded_fight, in_the_shop
from tests.terminal.pseudo_terminal import DOWN, ENTER, LEFT, RIGHT, UP
from undercroft import games
from undercroft.settings.keys import Keymap
from undercroft.terminal.play.page import PAUSE_TO_LOOK

SHIFT_RIGHT = "\x1b[1;2C"
FIRST_REPEAT = 0.25
BY_A_PIT = "....... ....... .@z_..z ....... ......."


@pytest.fixture
def playing(terminal):
    def launch(game, **variables):
        save(game)
        return terminal("play", "delve", **{"NO_COLOR": "1"} | variables).sees("q leave")

    return launch


def turn():
    return saved("delve").turn


def at_a_doorway():
    game = at_depth(1)
    while not (game.frame().others and game.frame().ground == "'"):
        game.apply("explore")
    return game


@pytest.mark.smoke
def test_delve_teaches_one_line_at_a_time(terminal):
    screen = terminal().select_game("delve").sees("BLOW").press(RIGHT).sees("The classic")
    screen.press(LEFT, ENTER).sees("normal").press(ENTER).sees("Crypt 1", "Tip: You are the @")
    screen.press("x").sees("Tip: They sleep", "A: pack")
    assert screen.text.count("Tip:") == 1


def test_every_tip_fits_on_one_line():
    entry = games.entry("delve")
    assert max(len(f"Tip: {Keymap({}, entry).fill(tip.text)}") for tip in entry.guide.tips) <= 78


def test_a_fight_is_played_by_keys_and_mouse_and_says_what_hurt(playing):
    screen = playing(scene("....... ....... .@z.... .z..... ......."))
    screen.sees(" -2 ", " -4 ").press(RIGHT).sees("z♥3", " -2 zombie ", "18/20")
    screen.click(*screen.find("z♥3")).sees("The right zombie dies.", "×z")
    x, y = screen.find("@")
    screen.click(x - 6, y).until(lambda: turn() == 3)
    assert saved("delve").you == (1, 3)


@pytest.mark.parametrize("commit", [ENTER, RIGHT])
def test_a_shove_is_previewed_and_only_then_made(playing, commit):
    screen = playing(scene(BY_A_PIT)).press("f").sees("PREVIEW: shove the zombie right")
    screen.sees("dies", "×z")
    screen.press(RIGHT).sees("same way again")
    assert turn() == 0
    screen.press(commit).sees("falls into the pit", "shove in 2")
    assert len(saved("delve").others) == 1


def test_a_preview_is_cancelled_and_a_held_key_does_not_commit_it(playing):
    screen = playing(scene(BY_A_PIT)).press("f", RIGHT)
    screen.read(FIRST_REPEAT)
    screen.hold(RIGHT, 6).sees("same way again").press(UP).sees("Nobody is there").press(
        ENTER, "q"
    ).sees("q leave")
    screen.press(SHIFT_RIGHT).sees("PREVIEW: strike the zombie", "z♥3", "-3♥").press("q").sees(
        "q leave"
    )
    assert turn() == 0


def test_an_item_is_aimed_with_the_mouse(playing):
    screen = playing(scene("....... ....... @...z.. ....... ......z", belt=("food", "bomb")))
    target = screen.find("z♥6")
    screen.click(*screen.find("v bomb")).sees("cancel").point(*target)
    screen.sees("bomb to the right")
    assert turn() == 0
    screen.click(*target).until(lambda: turn() == 1)
    assert [slot.kind for slot in saved("delve").inventory] == ["food"]


def test_digits_are_the_keypad_and_letters_the_belt(playing):
    screen = playing(scene("@...... ....... ....... ....... ......z", hp=9, belt=("food",) * 4))
    screen.press("1").sees("keys are c v b n").press("2").until(lambda: turn() == 1)
    assert (saved("delve").you, len(saved("delve").inventory)) == ((1, 2), 4)
    screen.press("n").sees("PREVIEW: eat the food").press(ENTER).sees("You heal")


def test_a_fatal_move_asks_and_the_end_reviews_it(playing, home):
    game = play(scene("....... ....... @....a. ....... .......", hp=3), "wait")
    screen = playing(game).sees("DIE", "ok").press(".").sees("kills you")
    screen.press(ENTER).until(lambda: "kills you" not in screen.text)
    assert saved("delve").status["hp"] == 3
    screen.press(".").sees("kills you").press(DOWN, ENTER)
    screen.sees("YOU DIED", "Killed by the archer", "Review", "wait, which lost it", "><")
    screen.click(*screen.find("Watch")).sees("playing").press(" ", "\x1b[H").sees("BLOW", " -3 ")


def test_a_held_key_plays_one_turn_though_its_first_repeat_is_late(playing):
    screen = playing(scene("@...... ....... ....... ....... ......z"))
    screen.press(RIGHT).read(FIRST_REPEAT)
    screen.hold(RIGHT, 5).sees("a key press of its own")
    assert turn() == 1


def test_keys_typed_ahead_do_not_play_into_a_new_fight(playing):
    screen = playing(at_a_doorway())
    screen.write("x.wasd.?")
    screen.sees("How to play").press("q").sees("a safe move")
    assert saved("delve").status["fight_turn"] == 0
    screen.read(PAUSE_TO_LOOK + 0.1)
    screen.press(".").until(lambda: saved("delve").status["fight_turn"] == 1)


@pytest.mark.parametrize(
    ("variables", "heart"),
    [({}, "♥"), ({"LANG": "C"}, " "), ({"NO_COLOR": None, "TERM": "xterm"}, "♥")],
    ids=["no colour", "ascii", "16 colours"],
)
def test_six_enemies_are_told_whole_without_colour(playing, variables, heart):
    frame = (game := crowded_fight()).frame()
    screen = playing(game, **variables).sees("f shove", "sword", "c bomb", "n ward")
    for other in frame.others:
        mark = "[◂<]" if "shield" in other.tags else heart
        assert re.search(f"{frame.map[other.y][other.x]}{mark}{other.hp}", screen.text)
    x, y = screen.find("@")
    assert screen.text.splitlines()[y + 1][x - 1 : x + 4] == f" {frame.forecast['wait'] - 20}  "
    screen.press("i").sees("Your gear", frame.status["boons"][0]).press("\x1b[F")
    screen.sees(frame.status["boons"][-1])
    assert screen.output.isascii() == ("LANG" in variables)


def test_a_large_window_has_larger_tiles_and_each_enemys_rule(playing):
    screen = playing(crowded_fight(), size=(150, 46)).sees("vampire", "It winds up a blow")
    (x, y), (ogre_x, ogre_y) = screen.find("@"), screen.find("O♥")
    assert x - ogre_x > 8
    assert y - ogre_y > 3


def test_the_collapse_is_counted_down(playing):
    game = scene("@...... ....... ....... ....... ......z")
    game.world.fight.turn = game.world.fight.collapse_turn - 2
    playing(game).sees("COLLAPSE in 1").press(".").sees("COLLAPSE NOW", "a blow lands here")


def test_a_digit_selects_a_boon_and_enter_takes_it(playing):
    offers = (game := play_until(at_depth(1), in_phase("choose"))).frame().offers
    screen = playing(game).sees(*(offer.name.upper() for offer in offers))
    screen.press("2").sees(f"▸ {offers[1].name.upper()}")
    assert saved("delve").offers
    screen.press(ENTER).sees("Crypt 2").press("i").sees("Your gear", offers[1].effect[:40])


def test_a_click_walks_to_a_ware_and_a_full_belt_asks_what_to_leave(playing):
    game = in_the_shop()
    game.world.hero.belt = ("bomb", "ward", "swap", "stone")
    food = next(t for t in game.frame().things if t.kind == "food" and t.price)
    screen = playing(game).sees("Shop", f"{food.price} gold")
    screen.click(*screen.find(": food")).sees("g buy  l look").press("g").sees("Your belt is full")
    screen.press(DOWN, ENTER).sees("v food", f"Gold {game.world.gold - food.price}")


def test_a_boss_is_announced(playing):
    screen = playing(before_the_boss()).press("x").sees("W A R D E N", "From half its HP")
    screen.press(".", ENTER).sees("Next the warden")
    assert saved("delve").status["fight_turn"] == 0


def test_look_leads_to_an_enemys_page_and_help_to_every_page(playing):
    topics = games.entry("delve").under((game := scene(BY_A_PIT)).setup).guide.topics
    screen = playing(game).press("l").sees("? about: zombie").press("?")
    screen.sees("[enemy]", "z  Zombie").press("q", RIGHT).sees("? about: pit").press("q", "?")
    screen.sees("In a fight", "a blow lands here").press("\t").sees("All about Delve")
    for group in ("boss", "weapon", "item", "boon"):
        second = [topic for topic in topics if topic.group == group][1]
        screen.press(RIGHT, DOWN).sees(f"[{group}]", second.name.capitalize(), second.text[:5])
