"""What Delve's second rules add to the terminal. No test depends on their numbers or seeds."""

import re

import pytest
from msgspec.structs import replace

from tests.bot_play import latest
from tests.delve_staging import at_depth, at_exit, save
from tests.games.delve.scenes import play, scene
from tests.terminal.pseudo_terminal import DOWN, ENTER, LEFT, RIGHT, UP
from tests.terminal.test_views import drawn, rows_of
from undercroft import games
from undercroft.games.delve.versions import newest_ruleset
from undercroft.games.fight.signatures import SIGNATURES
from undercroft.runs.start_options import StartOptions
from undercroft.storage.scores import Score
from undercroft.terminal.games import view_of
from undercroft.terminal.games.delve.portraits import boss_portrait
from undercroft.terminal.games.delve.state import DelveState
from undercroft.terminal.play.result import RunResult

DELVE, RULES = games.entry("delve"), newest_ruleset()
OPTIONS = {option.name: option for option in DELVE.options}
OATHS = tuple(OPTIONS["oaths"].choices)


def text_of(frame, **state):
    return "\n".join(rows_of(drawn(frame, **state)))


def previewed(game, command):
    state = DelveState(game.frame(), rules=game.world.rules, previewed=command)
    state.preview, canvas = game.ask(f"preview {command}").preview, drawn(game.frame())
    canvas.box()
    view_of(DELVE).paint(canvas, state)
    return "\n".join(rows_of(canvas))


def test_a_hero_and_oaths_are_chosen_on_one_screen_and_kept(terminal, manager):
    screen = terminal(LANG="C").select_game("delve")
    assert "Rules" not in screen.text
    screen.press(ENTER).sees("> GUARD <", *OATHS, *OPTIONS["difficulty"].choices)
    for words in OPTIONS["hero"].choices.values():
        screen.sees(*words.split())
    screen.press(UP, LEFT, DOWN, RIGHT, DOWN, ENTER).sees("[x] frail")
    screen.click(*screen.find("hasty")).sees("[x] hasty", OPTIONS["oaths"].choices["hasty"])
    screen.click(*screen.find("Start")).sees("Crypt 1").press("i").sees("The dancer", "f vault")
    setup = latest(manager, DELVE).setup
    assert setup.difficulty == "easy"
    assert setup.options == {"hero": "dancer", "oaths": ("frail", "hasty")}
    screen.press("q", "q")
    screen.click(*screen.find("New game")).sees("> DANCER <", "easy ]", "[x] frail", "[x] hasty")
    assert screen.output.isascii()


def test_a_boon_then_stairs_which_cannot_be_skipped(terminal, manager):
    game = at_exit(at_depth(2, rules=2, stairs="lair"))
    save(game)
    screen = terminal("play", "delve").sees("Take a rare boon", game.world.boss.upper())
    screen.sees(*(f"─ {offer.group} ─" for offer in game.frame().offers))
    screen.press(ENTER).sees("way down to level 3", "Enter go down").read(0.5)
    assert "without one" not in screen.text
    second = latest(manager, DELVE).frame.offers[1]
    screen.press(RIGHT, DOWN).sees(f"▸ {second.name.upper()}").press(ENTER).sees("Crypt 3")


def test_the_line_on_a_fight_that_hurt_stays_beside_its_room(terminal):
    save(play(scene("....... ....... .@z.... ....... ......z", hps=(1,), rules=2), "wait"))
    screen = terminal("play", "delve").sees("q leave").press(RIGHT).sees("yield", "That fight cost")
    assert "Tip: That" not in screen.text
    screen.press(UP).until(lambda: "CLEARED" not in screen.text).sees("That fight cost")


def test_a_mine_is_seen_in_its_preview_and_once_laid():
    game = scene("....... .@..... ....... ....... .....Oz", hero="sapper")
    on_a_tile = re.compile("█.* mine .*█")
    assert not on_a_tile.search(text_of(game.frame()))
    assert on_a_tile.search(previewed(game, "mine up"))
    assert "<O>" in text_of(play(play(game, "mine up"), "left").frame(), in_ascii=True)


def test_a_preview_tells_who_dies_from_who_yields():
    room = previewed(scene(".@z...z ....... .......", hps=(1,), rules=2), "right")
    assert room.index(" dies ") < room.index(" quit ")


def test_might_stands_beside_your_hp():
    frame = play(scene("@...... .....zO", boons=("patience",), rules=2), "wait").frame()
    assert f"might {frame.status['might']}" in rows_of(drawn(frame))[0]


def test_the_acts_boss_is_named_only_where_it_might_be_another():
    game = at_depth(4, rules=2, stairs="rest")
    assert game.world.boss in text_of(game.frame())
    assert "boss" not in text_of(at_depth(1).frame())


def test_every_hero_boss_and_stairs_has_a_picture_and_every_card_holds_its_words():
    assert all(view_of(DELVE).portrait(name)[0] for name in (*SIGNATURES, *RULES.stairs))
    assert all(boss_portrait(throne.boss) for act in RULES.acts for throne in act.thrones)
    for depth, kinds in ((1, RULES.boons), (2, RULES.stairs)):
        frame = at_exit(at_depth(depth, rules=2, stairs="rest")).frame()
        for kind in kinds:
            offer = replace(frame.offers[0], kind=kind, effect=RULES.offer_text(kind))
            shown = " ".join(text_of(replace(frame, offers=[offer])).replace("│", "").split())
            assert offer.effect in shown


def test_the_end_screen_holds_the_largest_build():
    boons = tuple(RULES.boons)[:9]
    frame = at_depth(1, hero="trickster", oaths=OATHS, boons=boons).frame()
    score = Score(
        id="1", name="Ada", date="", score=1234, outcome="lost", cause="", turns=1, seed="1",
        difficulty="hard", rules=2, ranked=True, figures={}, options={"hero": "trickster"},
    )  # fmt: skip
    canvas = drawn(frame)
    canvas.box()
    view_of(DELVE).paint_result(canvas, RunResult(("", ""), score, "", frame, [], None, None, None))
    shown = " ".join(rows_of(canvas))
    for words in ("Score 1,234", "trickster", frame.status["weapon"], *OATHS, *boons):
        assert words in shown


@pytest.mark.parametrize(("hero", "move"), SIGNATURES.items())
def test_a_room_of_tactics_names_its_hero_and_their_rule(hero, move):
    board = f"turns: 2\nyou: {hero}\n.....\n@z...\n.....\n"
    entry = games.entry("tactics")
    frame = entry.start(StartOptions("any", board=board).setup(entry)).frame()
    shown = text_of(frame, legend=view_of(entry).met(frame))
    assert f" {hero} " in shown
    assert f"{move.name.capitalize()}: {move.help[:12]}" in shown
